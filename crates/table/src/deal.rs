//! All that fixes a hand before anyone acts.

use poker_cards::{Error, Holding, Seed};
use serde::{Deserialize, Serialize};

use crate::{Chips, ForcedBet, Known, Stakes, clockwise};

/// The seats at which the button and the blinds fall. Only the big blind's is sure to be dealt in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Places {
    /// The draws and the later rounds start at its left.
    pub button: usize,
    /// Heads-up, it is the button's.
    pub small_blind: usize,
    /// The first round starts at its left.
    pub big_blind: usize,
}

impl Places {
    /// With the blinds at the next seats from the button that have chips, as in a first hand.
    pub fn after_button(button: usize, stacks: &[Chips]) -> Self {
        let playing = |from: usize| {
            clockwise(stacks.len(), from.min(stacks.len().saturating_sub(1)))
                .filter(|&seat| stacks[seat] > 0)
        };
        let next = |from| playing(from).next().unwrap_or(from);
        let small_blind = if playing(button).count() == 2 { button } else { next(button) };
        Self { button, small_blind, big_blind: next(small_blind) }
    }
}

/// A hand before its first action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// The game, and what it is played for.
    pub stakes: Stakes,
    /// With the number, it fixes the deck.
    pub seed: Seed,
    /// How many hands came before this one.
    pub number: u32,
    /// By seat. One with none is not dealt in.
    pub stacks: Vec<Chips>,
    /// Where the button and the blinds are.
    pub places: Places,
    /// By seat.
    pub forced_bets: Vec<ForcedBet>,
    /// By seat: any hands that are set up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hands: Vec<Option<Holding>>,
    /// By seat, if the hand is a record. Its cards then come from here, and none from the seed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub known: Vec<Known>,
}

impl Deal {
    /// One with the forced bets that its stakes call for, and nothing set up.
    pub fn new(
        stakes: Stakes,
        seed: Seed,
        number: u32,
        stacks: Vec<Chips>,
        places: Places,
    ) -> Self {
        let forced_bets = stakes.forced_bets(&stacks, places);
        Self {
            stakes,
            seed,
            number,
            stacks,
            places,
            forced_bets,
            hands: Vec::new(),
            known: Vec::new(),
        }
    }

    /// The same for a record, in which no card is known yet.
    ///
    /// # Errors
    ///
    /// None: its seed is a valid one, and is never used.
    pub fn recorded(
        stakes: Stakes,
        number: u32,
        stacks: Vec<Chips>,
        places: Places,
    ) -> Result<Self, Error> {
        let known = vec![Known::default(); stacks.len()];
        Ok(Self { known, ..Self::new(stakes, "seen".parse()?, number, stacks, places) })
    }

    /// Whether its cards are those that someone saw, and the rest are unknown.
    pub const fn is_record(&self) -> bool {
        !self.known.is_empty()
    }

    pub(crate) fn standing(&self, seat: usize) -> Option<usize> {
        self.known.get(seat)?.standing
    }
}
