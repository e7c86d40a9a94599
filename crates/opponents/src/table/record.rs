//! A table as it is saved.

use poker_cards::Error;
use poker_table::{Dealer, TableHand};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Table, check_occupants, migration};
use crate::Occupant;

/// The first form had no version, and is read by [`migration`].
const VERSION: u64 = 2;
/// A hand of thousands of raises takes far less.
const MOST_BYTES: usize = 20_000_000;

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    version: u64,
    seats: Vec<Occupant>,
    dealer: Dealer,
    previous: Option<TableHand>,
}

impl Table {
    /// The whole table as text, hidden cards included. It restores in every later release.
    #[expect(clippy::missing_panics_doc, reason = "it cannot panic")]
    pub fn save(&self) -> String {
        serde_json::to_string(self).expect("a table is plain data")
    }

    /// The table that [`save`](Self::save) gave this text for.
    ///
    /// # Errors
    ///
    /// If it is not such a text, is from a later release, or has a move that was never possible.
    pub fn restore(text: &str) -> Result<Self, Error> {
        if text.len() > MOST_BYTES {
            return Err(Error::TooLong { what: "the saved table", limit: "20 MB" });
        }
        let json: Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(unreadable)?;
        json.try_into()
    }
}

impl From<Table> for Record {
    fn from(Table { occupants, dealer, previous }: Table) -> Self {
        Self { version: VERSION, seats: occupants, dealer, previous }
    }
}

impl TryFrom<Value> for Table {
    type Error = Error;

    fn try_from(saved: Value) -> Result<Self, Error> {
        let current = match saved.get("version") {
            None => migration::table(&saved).ok_or_else(|| unreadable("it has no version"))?,
            Some(version) if *version == VERSION => saved,
            Some(version) => return Err(unreadable(format!("it has version {version}"))),
        };
        let Record { seats, dealer, previous, .. } =
            serde_json::from_value(current).map_err(unreadable)?;
        check_occupants(&seats)?;
        let table = Self { occupants: seats, dealer, previous };
        table.is_whole().then_some(table).ok_or_else(|| unreadable("no play leads to it"))
    }
}

impl Table {
    fn is_whole(&self) -> bool {
        let (seats, dealt) = (self.occupants.len(), self.dealer.dealt());
        let is_finished = |hand: &TableHand| hand.is_over() && hand.deal().stacks.len() == seats;
        dealt.len() == seats
            && self
                .players()
                .zip(dealt)
                .all(|(own, dealt)| dealt.is_none_or(|player| player == own))
            && self.dealer.accounts().iter().map(|account| account.player).eq(self.players())
            && self.previous.as_ref().is_none_or(is_finished)
            && self.computer_due().is_none()
            && !self.must_play_out()
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is passed to `map_err`")]
fn unreadable(why: impl ToString) -> Error {
    let found = format!("this ({})", why.to_string());
    Error::bad_value("the saved table", "a text that save() gave in this release or before", &found)
}
