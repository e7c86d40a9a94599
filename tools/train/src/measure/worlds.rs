//! Real cards that fit what a seat has seen of the experts, and hands played out with them.
//!
//! This asks the experts what they would do with five cards, as a table does. It knows nothing of
//! ranges or of the model, so it checks the trainer and the coach from outside.

use poker_cards::{Card, Holding, Positions, Ranking};
use poker_opponents::{Opponent, Plan, by_lot};
use poker_table::{Action, Exchange, Public, SEATS, TableHand};

use crate::dice::Dice;

/// How many hands are sought for each rival, and how many may be tried for that.
const POOL: usize = 300;
const MOST_TRIES: usize = 40_000;

/// Cards, with a bit for each.
type Used = u64;

/// One way that the hidden cards could lie.
#[derive(Clone, Copy)]
pub struct World {
    held: [Option<Holding>; SEATS],
    used: Used,
    /// By seat, so that each gets the same luck whichever option is tried.
    dice: [Dice; SEATS],
    /// For the cards that are drawn, which the betting must not disturb.
    deck: Dice,
}

/// This many, or none if some rival has played as the experts all but never do.
pub fn imagine(hand: &TableHand, count: usize, dice: &mut Dice) -> Vec<World> {
    let Some((viewer, own)) = hand.due() else { return Vec::new() };
    let own_draws = hand.exchanges().iter().copied().filter(|exchange| exchange.seat == viewer);
    let seen = own_draws.flat_map(Exchange::discarded).chain(own.at(Positions::ALL)).map(bit).sum();
    let rivals = hand.public().contenders().filter(|&seat| seat != viewer);
    let pools: Vec<_> = rivals.map(|seat| (seat, pool(hand, seat, seen, dice))).collect();
    let mut world = || {
        let mut world = World {
            held: [None; SEATS],
            used: seen,
            deck: dice.split(),
            dice: [(); SEATS].map(|()| dice.split()),
        };
        world.held[viewer] = Some(own);
        for (seat, pool) in &pools {
            let mut picks =
                std::iter::repeat_with(|| pool.get(dice.below(pool.len()))).take(POOL).flatten();
            let &holding = picks.find(|&&holding| bits(holding) & world.used == 0)?;
            (world.held[*seat], world.used) = (Some(holding), world.used | bits(holding));
        }
        Some(world)
    };
    (0..count).filter_map(|_| world()).collect()
}

/// Hands that a seat could hold now, found by dealing it hands until they play as it has.
fn pool(hand: &TableHand, seat: usize, seen: Used, dice: &mut Dice) -> Vec<Holding> {
    let ranking = hand.public().stakes().variant.ranking();
    let own_steps = hand.story().into_iter().filter(|(public, _)| public.turn() == Some(seat));
    let steps: Vec<_> = own_steps.map(|(public, action)| (public, plan(&public), action)).collect();
    let mut attempt = || {
        let mut used = seen;
        let cards = [(); 5].map(|()| next_card(&mut used, dice));
        let mut holding = ranking.sorted(Holding::try_from(&cards[..ranking.cards()]).ok()?);
        for (public, plan, taken) in &steps {
            let action = choose(public, plan, holding, dice);
            match (action, taken) {
                (Action::Draw(own), Action::Draw(seen)) if own.len() == seen.len() => {
                    holding = drawn(ranking, holding, own, &mut used, dice);
                }
                _ if action == *taken => {}
                _ => return None,
            }
        }
        Some(holding)
    };
    (0..MOST_TRIES).filter_map(|_| attempt()).take(POOL).collect()
}

impl World {
    /// The chips that the seat which is due ends with, if it takes this action and then plays as an expert.
    pub fn play_out(mut self, mut public: Public, first: Action) -> f64 {
        let (viewer, ranking) =
            (public.turn().unwrap_or_default(), public.stakes().variant.ranking());
        let mut given = Some(first);
        while let Some((seat, holding)) =
            public.turn().and_then(|seat| Some((seat, self.held[seat]?)))
        {
            if public.seats()[viewer].folded || public.is_passed_out() {
                break;
            }
            let action = given
                .take()
                .unwrap_or_else(|| choose(&public, &plan(&public), holding, &mut self.dice[seat]));
            if let Action::Draw(discards) = action {
                let mut dice = self.deck.keyed((seat * SEATS + public.round()) as u64);
                self.held[seat] =
                    Some(drawn(ranking, holding, discards, &mut self.used, &mut dice));
            }
            public.act(action).expect("players choose legal actions");
        }
        f64::from(public.seats()[viewer].stack) + self.winnings(&public, viewer)
    }

    fn winnings(&self, public: &Public, viewer: usize) -> f64 {
        let (seats, ranking) = (public.seats(), public.stakes().variant.ranking());
        if public.is_passed_out() {
            return f64::from(public.pot()) / public.contenders().count() as f64;
        }
        let value = |seat: usize| self.held[seat].and_then(|holding| ranking.value(holding).ok());
        let share = |(chips, level): (u32, u32)| {
            let rivals = || public.contenders().filter(|&seat| seats[seat].in_pot >= level);
            let best = rivals().map(value).max().flatten();
            let winners = || rivals().filter(|&seat| value(seat) == best);
            let wins = winners().any(|seat| seat == viewer);
            if wins { f64::from(chips) / winners().count() as f64 } else { 0.0 }
        };
        public.layers().map(share).sum()
    }
}

pub fn plan(public: &Public) -> Plan<'static> {
    Opponent::Expert.strategy(public).plan(public)
}

fn choose(public: &Public, plan: &Plan, holding: Holding, dice: &mut Dice) -> Action {
    let chances = Opponent::Expert.chances(public, plan, holding);
    plan.action(by_lot(&chances, dice.share().into()), public, holding)
}

fn drawn(
    ranking: Ranking,
    holding: Holding,
    discards: Positions,
    used: &mut Used,
    dice: &mut Dice,
) -> Holding {
    // Whether or not the deck has run out, and the discards are shuffled in.
    *used = bits(holding) | if used.count_ones() > 45 { 0 } else { *used };
    let mut cards = holding.cards().to_vec();
    discards.iter().for_each(|position| cards[position] = next_card(used, dice));
    ranking.sorted(Holding::try_from(&cards[..]).expect("no card is dealt twice"))
}

fn next_card(used: &mut Used, dice: &mut Dice) -> Card {
    loop {
        let card = Card::all(false).nth(dice.below(52)).unwrap_or(Card::JOKER);
        if *used & bit(card) == 0 {
            *used |= bit(card);
            return card;
        }
    }
}

const fn bit(card: Card) -> Used {
    1 << card.number()
}

fn bits(holding: Holding) -> Used {
    holding.cards().iter().copied().map(bit).sum()
}
