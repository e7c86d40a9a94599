//! What every hand of a game is worth at each stage, from its ranking alone.
//!
//! A final hand is worth more the fewer hands beat it. A keep is worth the average of the hands that
//! hold it, and a hand with a draw to come is worth its best keep.

use poker_cards::{HandValue, Holding, Ranking};
use poker_opponents::{CHOICES, Promises, SHAPES, every_deal, shapes};
use poker_table::Variant;

/// How hands are drawn to depends on what they must beat, and that on how they are drawn to.
const REVISIONS: usize = 3;
/// Even hands that nobody should hold by then have this share of their chance of being dealt.
const STRAYS: f32 = 0.03;

/// A hand that stands for all its renamings of suits.
pub struct Hand {
    pub holding: Holding,
    pub value: HandValue,
    /// Of being dealt it.
    pub chance: f32,
    /// For each way to draw: how many cards, and the shape that is kept.
    keeps: Vec<(u8, u16)>,
}

/// One stage. Its lists are by hand.
#[derive(Clone, Default)]
pub struct Prospects {
    /// Unless the draws are over.
    pub promises: Option<Promises>,
    /// What each number of cards drawn is worth, from 0 to 1.
    pub draws: Vec<[f32; CHOICES]>,
    /// Of holding it, with each dealt hand counted by its worth, since better ones are played more.
    pub chances: Vec<f32>,
}

impl Prospects {
    pub fn worth(&self, hand: usize) -> f32 {
        self.draws[hand].into_iter().fold(0.0, f32::max)
    }

    /// Of equal draws it is the smallest.
    pub fn best_draw(&self, hand: usize) -> usize {
        self.draws[hand].iter().position(|&worth| worth >= self.worth(hand)).unwrap_or(0)
    }
}

pub struct Study {
    pub variant: Variant,
    /// From the worst.
    pub hands: Vec<Hand>,
    /// By the number of draws made.
    pub stages: Vec<Prospects>,
    /// By shape: the chance of being dealt it, counting each time that a hand holds it.
    shape_chances: Vec<f64>,
}

impl Study {
    pub fn new(variant: Variant) -> Self {
        let hands = hands(variant.ranking());
        let dealt =
            Prospects { chances: hands.iter().map(|h| h.chance).collect(), ..Prospects::default() };
        let stages = vec![dealt; variant.draws() + 1];
        let mut study = Self { variant, hands, stages, shape_chances: Vec::new() };
        study.shape_chances = study.sums_by_shape(|_| 1.0);
        for _ in 0..REVISIONS {
            study.value_final_hands();
            (0..variant.draws()).rev().for_each(|stage| study.value_draws(stage));
            study.play_dealt_hands();
            (0..variant.draws()).for_each(|stage| study.make_draws(stage));
        }
        study
    }

    /// The square root spreads out the best hands, among which the largest pots are decided. The
    /// square makes a chance of a good hand count for more than a sure middling one.
    fn value_final_hands(&mut self) {
        let last = &mut self.stages[self.variant.draws()];
        last.draws.clear();
        let mut not_worse: f64 = last.chances.iter().copied().map(f64::from).sum();
        for equals in self.hands.chunk_by(|a, b| a.value == b.value) {
            let chances = &last.chances[last.draws.len()..][..equals.len()];
            let tied: f64 = chances.iter().copied().map(f64::from).sum();
            let worth = (1.0 - (not_worse - tied / 2.0).max(0.0).sqrt()).powi(2);
            last.draws.extend(equals.iter().map(|_| [worth as f32, 0.0, 0.0, 0.0, 0.0]));
            not_worse -= tied;
        }
    }

    fn value_draws(&mut self, stage: usize) {
        let next = &self.stages[stage + 1];
        let sums = self.sums_by_shape(|hand| next.worth(hand));
        let promise =
            |(sum, chance): (&f64, &f64)| (sum / chance * f64::from(Promises::BEST)) as u16;
        let promises = Promises(sums.iter().zip(&self.shape_chances).map(promise).collect());
        let draws_of = |(number, hand): (usize, &Hand)| {
            let mut draws = [next.worth(number), 0.0, 0.0, 0.0, 0.0];
            for &(count, shape) in &hand.keeps {
                if usize::from(count) <= self.variant.most_drawn().min(CHOICES - 1) {
                    let worth =
                        f32::from(promises.0[usize::from(shape)]) / f32::from(Promises::BEST);
                    draws[usize::from(count)] = draws[usize::from(count)].max(worth);
                }
            }
            draws
        };
        self.stages[stage].draws = self.hands.iter().enumerate().map(draws_of).collect();
        self.stages[stage].promises = Some(promises);
    }

    fn play_dealt_hands(&mut self) {
        let first = &mut self.stages[0];
        let played =
            self.hands.iter().enumerate().map(|(number, hand)| hand.chance * first.worth(number));
        first.chances = normalised(played.collect());
    }

    fn make_draws(&mut self, stage: usize) {
        let now = &self.stages[stage];
        let Some(promises) = &now.promises else { return };
        let mut chances: Vec<_> = self.hands.iter().map(|hand| STRAYS * hand.chance).collect();
        let mut kept = vec![0.0; SHAPES];
        for (number, hand) in self.hands.iter().enumerate() {
            let count = now.best_draw(number);
            let keeps = hand.keeps.iter().filter(|&&(drawn, _)| usize::from(drawn) == count);
            match keeps.map(|&(_, shape)| usize::from(shape)).max_by_key(|&shape| promises.0[shape])
            {
                Some(shape) => {
                    kept[shape] += f64::from(now.chances[number]) / self.shape_chances[shape];
                }
                None => chances[number] += now.chances[number],
            }
        }
        for (chance, hand) in chances.iter_mut().zip(&self.hands) {
            let drawn_to: f64 = hand.keeps.iter().map(|&(_, shape)| kept[usize::from(shape)]).sum();
            *chance += hand.chance * drawn_to as f32;
        }
        self.stages[stage + 1].chances = normalised(chances);
    }

    fn sums_by_shape(&self, number: impl Fn(usize) -> f32) -> Vec<f64> {
        let mut sums = vec![0.0; SHAPES];
        for (place, hand) in self.hands.iter().enumerate() {
            let weighted = f64::from(hand.chance * number(place));
            for &(_, shape) in &hand.keeps {
                sums[usize::from(shape)] += weighted;
            }
        }
        sums
    }
}

fn hands(ranking: Ranking) -> Vec<Hand> {
    let deals = every_deal(ranking);
    let all: u32 = deals.iter().map(|dealt| u32::from(dealt.ways)).sum();
    let hand = |dealt: &poker_opponents::Dealt| Hand {
        holding: dealt.holding,
        value: ranking.value(dealt.holding).expect("it was dealt for this ranking"),
        chance: f32::from(dealt.ways) / all as f32,
        keeps: shapes(ranking, dealt.holding)
            .map(|(out, shape)| (out.len() as u8, shape as u16))
            .collect(),
    };
    let mut hands: Vec<_> = deals.iter().map(hand).collect();
    hands.sort_by_key(|hand| hand.value);
    hands
}

fn normalised(chances: Vec<f32>) -> Vec<f32> {
    let total: f64 = chances.iter().copied().map(f64::from).sum();
    chances.into_iter().map(|chance| chance / total as f32).collect()
}
