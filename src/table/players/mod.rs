//! The computer players.

mod style;

use std::sync::Arc;

use super::strategy::{Chances, Choice, HeadsUp, Strategy, class_of};
use super::{Action, Level, Public};
use crate::{Hand, Random};
pub use style::Style;

/// A computer player. It is handed what is public and its own cards, so it cannot cheat.
pub trait Player {
    /// Chooses a legal action for the seat that is due, which holds these sorted cards.
    fn choose(&self, public: &Public, hand: Hand, random: &mut Random) -> Action;
}

/// One of the game's own opponents. Each draws lots by the chances that it looks up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Plays the trained strategies as they are.
    Expert,
    /// Plays them with a lean.
    Casual(Style),
    /// An expert with a heads-up strategy of the caller's.
    Given(Arc<HeadsUp>),
}

impl Opponent {
    const EXPERTS: [&str; 5] = ["solver", "sage", "shark", "sphinx", "maestro"];

    /// Who sits in a seat, from 1 to 5.
    pub const fn at(level: Level, seat: usize) -> Self {
        match level {
            Level::Casual => Self::Casual(Style::ALL[seat - 1]),
            Level::Expert => Self::Expert,
        }
    }

    /// What it is called there.
    pub const fn name_at(level: Level, seat: usize) -> &'static str {
        match level {
            Level::Casual => Style::ALL[seat - 1].name(),
            Level::Expert => Self::EXPERTS[seat - 1],
        }
    }

    /// How likely it is to make each choice with these sorted cards.
    pub fn chances(&self, public: &Public, hand: Hand) -> Chances {
        let policy = || Strategy::trained(public.stakes().limit).policy(public);
        let heads_up = match self {
            Self::Casual(style) => return style.chances(public, policy(), class_of(public, hand)),
            Self::Expert => HeadsUp::trained(),
            Self::Given(strategy) => strategy,
        };
        let row = heads_up.row_for(public, hand);
        row.map_or_else(|| policy().of(class_of(public, hand)), |row| row.map(usize::from))
    }
}

impl Player for Opponent {
    fn choose(&self, public: &Public, hand: Hand, random: &mut Random) -> Action {
        Choice(random.weighted(&self.chances(public, hand))).action(public, hand)
    }
}
