//! What one hand is played for.

use poker_cards::named_enum;
use serde::{Deserialize, Serialize};

use crate::{Chips, Places, Variant};

named_enum! {
    /// How much may be bet.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Limit as "limit" {
        /// One big blind at a time in the first half of the rounds and two in the rest, four times
        /// a round at most.
        #[default]
        Fixed = "fixed",
        /// Anything from the big blind, or the last full raise, up to the whole stack.
        NoLimit = "none",
        /// The same, but a bet or raise adds at most the pot after calling.
        PotLimit = "pot",
    }
}

/// The game, and the sizes of its bets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stakes {
    /// The game.
    pub variant: Variant,
    /// How much may be bet.
    pub limit: Limit,
    /// In a game with no blinds it is what everyone antes, unless there is an `ante`.
    pub small_blind: Chips,
    /// It is also the least bet.
    pub big_blind: Chips,
    /// From every seat.
    pub ante: Chips,
    /// From the big blind alone.
    pub big_blind_ante: Chips,
}

/// What one seat must put in before the deal. A seat that is short pays them in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ForcedBet {
    /// Like a bet, it wins only as much from each rival.
    #[serde(skip_serializing_if = "is_zero")]
    pub ante: Chips,
    /// It counts toward the seat's bet in the first round.
    #[serde(skip_serializing_if = "is_zero")]
    pub blind: Chips,
    /// It goes to the main pot, and nobody need match it.
    #[serde(skip_serializing_if = "is_zero")]
    pub dead: Chips,
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
pub(crate) const fn is_zero(chips: &u32) -> bool {
    *chips == 0
}

impl Stakes {
    /// The most bets in a round at fixed limit. The big blind is the first.
    pub const CAP: Chips = 4;

    /// Five-card draw with no antes, and a small blind of half the big one.
    pub const fn plain(limit: Limit, big_blind: Chips) -> Self {
        let variant = Variant::FiveCardDraw;
        Self { variant, limit, small_blind: big_blind / 2, big_blind, ante: 0, big_blind_ante: 0 }
    }

    /// The same forced bets in another game, at its usual limit.
    #[must_use]
    pub const fn for_game(self, variant: Variant) -> Self {
        Self { variant, limit: variant.limits()[0], ..self }
    }

    /// The least bet in a round, counted from 0.
    pub const fn least_bet(self, round: usize) -> Chips {
        let is_late = 2 * round > self.variant.draws();
        match self.limit {
            Limit::Fixed if is_late => 2 * self.big_blind,
            _ => self.big_blind,
        }
    }

    /// By seat: what each that has chips must put in, when the blinds fall at these places.
    pub fn forced_bets(self, stacks: &[Chips], places: Places) -> Vec<ForcedBet> {
        let bet_of = |(seat, &stack): (usize, &Chips)| match stack {
            0 => ForcedBet::default(),
            _ => self.forced_bet(seat, places),
        };
        stacks.iter().enumerate().map(bet_of).collect()
    }

    fn forced_bet(self, seat: usize, places: Places) -> ForcedBet {
        let ante = ForcedBet { ante: self.ante, blind: 0, dead: 0 };
        if !self.variant.has_blinds() {
            ForcedBet { ante: if self.ante > 0 { self.ante } else { self.small_blind }, ..ante }
        } else if seat == places.big_blind {
            ForcedBet { blind: self.big_blind, dead: self.big_blind_ante, ..ante }
        } else if seat == places.small_blind {
            ForcedBet { blind: self.small_blind, ..ante }
        } else {
            ante
        }
    }
}
