//! A hand as little data, to be kept or handed to a worker.

use poker_cards::Error;
use poker_opponents::{Kind, Occupant, Table, YOU};
use poker_table::{Deal, TableHand};
use serde::{Deserialize, Serialize};

/// A hand so far. It is checked by being played again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PlayedHand {
    pub(super) kind: Kind,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "unknown"))]
    pub(crate) deal: Deal,
    /// The text of its [`Moves`](poker_table::Moves).
    pub(super) moves: String,
}

impl PlayedHand {
    /// The hand in play at a table, or just finished there.
    pub fn at(table: &Table) -> Self {
        let hand = table.dealer().hand();
        Self { kind: table.kind(), deal: hand.deal().clone(), moves: hand.moves().to_string() }
    }

    pub(crate) fn hand(&self) -> Result<TableHand, Error> {
        Kind::OPPONENTS.check(self.kind.opponents)?;
        if self.deal.stacks.len() != self.kind.seats() {
            return Err(Error::damaged("the seats"));
        }
        TableHand::played(self.deal.clone(), &self.moves.parse()?)
    }

    pub(super) fn finished(&self) -> Result<TableHand, Error> {
        let is_finished = |hand: &TableHand| hand.is_over() && hand.held(YOU).is_some();
        Some(self.hand()?).filter(is_finished).ok_or(Error::NoFinishedHand)
    }

    pub(super) fn names(&self) -> Vec<&'static str> {
        Occupant::names(&self.kind.occupants())
    }
}
