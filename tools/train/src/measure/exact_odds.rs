//! The exact chances of five-card draw, as if each player drew from a deck of their own.

use std::collections::HashMap;

use poker_cards::{Card, Hand, HandRank, Positions, Rank, Ranking, Rules, Suit};
use poker_odds::{Odds, PayTable};
use poker_opponents::Stage;

/// How many ways there are to draw 0 to 5 of the 47 cards.
pub const DRAWS: [f64; 6] = [1.0, 47.0, 1_081.0, 16_215.0, 178_365.0, 1_533_939.0];

/// A deal, standing for all its renamings of suits.
pub struct Deal {
    pub chance: f64,
    /// The state of each subset of its cards.
    pub subsets: [u16; 32],
}

pub struct ExactOdds {
    /// A hand of every strength, from the worst. These are also the first states.
    pub finals: Vec<Hand>,
    pub deals: Vec<Deal>,
    /// By class.
    pub chances: Vec<f64>,
    /// By class and cards drawn: the chance of each strength.
    outcomes: Vec<[Vec<f64>; 6]>,
    states: usize,
    /// From each set of under five cards to those one larger, smallest first, with the share of
    /// the larger one's hands that count toward the smaller's.
    edges: Vec<(usize, usize, f64)>,
}

/// Up to five cards, as how many there are of each rank and whether they share a suit.
type State = ([u8; 13], bool);

impl ExactOdds {
    /// For a player who sorts its deals, and draws, as this stage does.
    pub fn new(stage: &Stage) -> Self {
        let mut deals = Vec::new();
        Odds::new(PayTable::points(Rules::Standard, false)).each_deal(|group| deals.extend(group));
        let deals: Vec<_> = deals
            .into_iter()
            .map(|deal: poker_odds::Deal| {
                let weight = u32::try_from(deal.weight).expect("at most 24");
                (Rules::Standard.sorted(deal.hand), f64::from(weight) / 2_598_960.0)
            })
            .collect();

        let mut whole: Vec<_> = deals.iter().map(|&(hand, _)| hand).collect();
        whole.sort_by_cached_key(|&hand| HandRank::of(hand, Rules::Standard));
        whole.dedup_by_key(|hand| HandRank::of(*hand, Rules::Standard));
        let mut numbers: HashMap<_, _> = whole
            .iter()
            .enumerate()
            .map(|(n, &hand)| (state_of(hand, Positions::ALL), n))
            .collect();
        let edges = link_states(&mut numbers);

        let deal = |&(hand, chance): &(Hand, f64)| {
            let mut subsets = Positions::every().map(|kept| numbers[&state_of(hand, kept)]);
            let mut next = || subsets.next().and_then(|state| state.try_into().ok());
            Deal { chance, subsets: [(); 32].map(|()| next().expect("under 12,000 states")) }
        };
        let mut odds = Self {
            finals: whole,
            deals: deals.iter().map(deal).collect(),
            chances: vec![0.0; stage.classes.len()],
            outcomes: Vec::new(),
            states: numbers.len(),
            edges,
        };
        odds.count_outcomes(stage, deals.iter().map(|&(hand, _)| hand));
        odds
    }

    /// Takes a range over classes through a draw, to one over strengths.
    pub fn draw(&self, range: &[f64], count: usize) -> Vec<f64> {
        let mut strengths = vec![0.0; self.finals.len()];
        for (weight, outcomes) in range.iter().zip(&self.outcomes) {
            strengths
                .iter_mut()
                .zip(&outcomes[count])
                .for_each(|(sum, chance)| *sum += weight * chance);
        }
        strengths
    }

    /// For each state, the total of `values` over all five-card hands that contain its cards.
    pub fn totals(&self, values: &[f64]) -> Vec<f64> {
        let mut totals = values.to_vec();
        totals.resize(self.states, 0.0);
        for &(smaller, larger, share) in self.edges.iter().rev() {
            totals[smaller] += share * totals[larger];
        }
        totals
    }

    /// Runs [`totals`](Self::totals) backwards, on the inclusion and exclusion of each hold.
    fn count_outcomes(&mut self, stage: &Stage, hands: impl Iterator<Item = Hand>) {
        let mut outcomes = vec![[(); 6].map(|()| vec![0.0; self.states]); self.chances.len()];
        for (hand, deal) in hands.zip(&self.deals) {
            let class = stage.class_of(Ranking::High, hand.into());
            self.chances[class] += deal.chance;
            for (count, states) in outcomes[class].iter_mut().enumerate() {
                let kept = (!stage.discards(Ranking::High, hand.into(), count)).index();
                for subset in (0..32).filter(|subset| subset & kept == kept) {
                    let sign =
                        if (subset ^ kept).count_ones().is_multiple_of(2) { 1.0 } else { -1.0 };
                    states[usize::from(deal.subsets[subset])] += sign * deal.chance / DRAWS[count];
                }
            }
        }
        for (by_count, &chance) in outcomes.iter_mut().zip(&self.chances) {
            for states in by_count {
                for &(smaller, larger, share) in &self.edges {
                    states[larger] += share * states[smaller];
                }
                // Cancellation leaves specks where the true chance is zero.
                let conditional = |&joint: &f64| if joint > 1e-16 { joint / chance } else { 0.0 };
                *states = states[..self.finals.len()].iter().map(conditional).collect();
            }
        }
        self.outcomes = outcomes;
    }
}

fn state_of(hand: Hand, kept: Positions) -> State {
    let mut counts = [0; 13];
    hand.at(kept)
        .filter_map(Card::rank)
        .for_each(|rank| counts[usize::from(rank.number() - 1)] += 1);
    (counts, Suit::ALL.iter().any(|&suit| hand.at(kept).all(|card| card.suit() == Some(suit))))
}

fn link_states(numbers: &mut HashMap<State, usize>) -> Vec<(usize, usize, f64)> {
    let mut edges = Vec::new();
    let mut queue = std::collections::VecDeque::from([([0; Rank::ALL.len()], true)]);
    numbers.insert(queue[0], numbers.len());
    while let Some(state @ (counts, suited)) = queue.pop_front() {
        let size: u8 = counts.iter().sum();
        for (rank, held) in counts.into_iter().enumerate() {
            let in_suit = if size == 0 { 4 } else { u8::from(suited && held == 0) };
            for (cards, stays_suited) in [(in_suit, true), (4 - held - in_suit, false)] {
                if cards == 0 {
                    continue;
                }
                let mut larger = (counts, stays_suited);
                larger.0[rank] += 1;
                let next = numbers.len();
                let number = *numbers.entry(larger).or_insert_with(|| {
                    queue.push_back(larger);
                    next
                });
                edges.push((numbers[&state], number, f64::from(cards) / f64::from(5 - size)));
            }
        }
    }
    edges
}
