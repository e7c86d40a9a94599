//! Helpers that the tests share.

use draw_poker::{Card, Hand, Seed};
use proptest::test_runner::{Config, RngSeed};

pub fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

pub fn seed(text: impl std::fmt::Display) -> Seed {
    text.to_string().parse().unwrap()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

/// Visits every way to choose `count` of the cards.
pub fn each_choice(cards: &[Card], count: usize, mut visit: impl FnMut(&[Card])) {
    fn extend(chosen: &mut Vec<Card>, rest: &[Card], left: usize, visit: &mut impl FnMut(&[Card])) {
        if left == 0 {
            return visit(chosen);
        }
        for (index, &card) in rest.iter().enumerate() {
            chosen.push(card);
            extend(chosen, &rest[index + 1..], left - 1, visit);
            chosen.pop();
        }
    }
    extend(&mut Vec::new(), cards, count, &mut visit);
}

pub fn each_hand(joker: bool, mut visit: impl FnMut(Hand)) {
    let deck: Vec<_> = Card::all(joker).collect();
    each_choice(&deck, 5, |cards| visit(cards.try_into().unwrap()));
}
