//! Training one strategy for every table of a limit: self-play, then hardening, then rounding.

use draw_poker::Seed;
use draw_poker::table::{Chips, Limit, Public, Stakes, Strategy};

use crate::dice::Dice;
use crate::ranges::Deck;
use crate::{hardening, self_play};

pub struct Plan {
    pub limit: Limit,
    /// How many hands of self-play there are.
    pub hands: u32,
    pub situations: usize,
    pub attacks: u32,
    /// An attack leaves out a line whose chance times its pot, in big blinds, is below this.
    pub least_stake: f32,
    /// How far a chance moves at its first attack.
    pub stride: f32,
    /// The stack, in big blinds, below which most attackers are blind.
    pub blindness: f32,
    /// The most that the file may take.
    pub bytes: usize,
}

impl Plan {
    pub const FIXED: Self = Self {
        limit: Limit::Fixed,
        hands: 4_000_000,
        situations: 7_000,
        attacks: 5_000,
        least_stake: 0.003,
        stride: 0.06,
        blindness: 3.1,
        bytes: 185_000,
    };
    pub const NO_LIMIT: Self = Self {
        limit: Limit::NoLimit,
        hands: 1_500_000,
        situations: 6_000,
        attacks: 10_000,
        least_stake: 0.015,
        stride: 0.15,
        blindness: 4.5,
        bytes: 350_000,
    };

    pub fn train(&self, deck: &Deck, seed: &Seed) -> Strategy {
        let mut dice = Dice::new(seed);
        let draft = self_play::draft(deck, self, &mut dice);
        let (draft, stakes) = hardening::harden(deck, draft, self, &mut dice);
        draft.rounded(&stakes, self.bytes)
    }
}

/// Any size of table, with the usual stacks, with equal short ones, or with uneven ones.
pub fn random_table(limit: Limit, dice: &mut Dice) -> Public {
    let seats = [2, 2, 2, 2, 3, 3, 4, 5, 6, 6][dice.below(10)];
    let (usual, deepest) = if limit == Limit::Fixed { (50.0, 30.0) } else { (100.0, 300.0) };
    let big_blind = [2, 20][dice.below(2)];
    let chips = |blinds: f32| (blinds * big_blind as f32).ceil() as Chips;
    let stacks: Vec<_> = match dice.below(10) {
        0..4 => vec![chips(usual); seats],
        4..7 => vec![chips(dice.between(2.5, deepest / 3.0 + 5.0)); seats],
        _ => (0..seats).map(|_| chips(dice.between(1.0, deepest))).collect(),
    };
    Public::new(Stakes { limit, big_blind }, &stacks, 0).expect("a valid table")
}
