//! The sizes of bet that strategies know.

use poker_table::{Chips, Public};

use crate::numbers::amount;

/// What a bet or raise adds, as a share of the pot after calling.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Size(pub f32);

impl Size {
    /// Each has an answer of its own, and one between two is answered by a blend.
    pub const KNOWN: [Self; 8] = [
        Self(0.1),
        Self(0.25),
        Self::HALF,
        Self::POT,
        Self::OVERBET,
        Self(6.0),
        Self(20.0),
        Self(100.0),
    ];
    /// Half the pot.
    pub const HALF: Self = Self(0.5);
    /// The pot.
    pub const POT: Self = Self(1.0);
    /// The largest that an expert bets with chips to spare.
    pub const OVERBET: Self = Self(2.5);
    /// The largest that it goes all in for.
    pub const LARGEST: Self = Self(4.0);

    /// That of a raise to this much, by the seat that is due.
    pub fn of(public: &Public, total: Chips) -> Self {
        let added = total.saturating_sub(public.rounds()[public.round()].price);
        Self(amount(added) / amount(public.pot() + public.to_call()))
    }

    /// The number of the known size at or below it, and how far it is toward the next, from 0 to 1.
    ///
    /// This is the pseudo-harmonic mapping of Ganzfried and Sandholm (2013).
    pub fn between(self) -> (u8, f32) {
        let below = (1..8).filter(|&number| Self::KNOWN[usize::from(number)] <= self).max();
        let below = below.unwrap_or(0);
        let &[Self(low), Self(high), ..] = &Self::KNOWN[usize::from(below)..] else {
            return (below, 0.0);
        };
        (below, ((self.0 - low) * (1.0 + high) / ((high - low) * (1.0 + self.0))).max(0.0))
    }

    /// The number of the nearest known size.
    pub fn nearest(self) -> u8 {
        let (below, lean) = self.between();
        below + u8::from(lean > 0.5)
    }
}
