//! The Table screen's state.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Action, Strategy, Street, Table};
use crate::named::named_enum;
use crate::{Error, Positions, Seed};

named_enum! {
    /// How quickly the opponents' actions are shown.
    #[derive(Default)]
    pub enum Pace as "pace" {
        /// One after another, with time to read each.
        #[default]
        Steady = "steady",
        /// One after another, briskly.
        Quick = "quick",
        /// All at once.
        Instant = "instant",
    }
}

/// The table in play, and those of other sizes, which wait until they are chosen again.
#[derive(Serialize, Deserialize)]
pub struct TableSession {
    table: Table,
    waiting: Vec<Table>,
    marked: Positions,
    /// How quickly the opponents' actions are shown.
    pub pace: Pace,
}

impl Default for TableSession {
    fn default() -> Self {
        let table = Table::new(1, Seed::fresh(), None).expect("one opponent is allowed");
        Self { table, waiting: Vec::new(), marked: Positions::NONE, pace: Pace::default() }
    }
}

#[expect(clippy::missing_errors_doc, reason = "each passes on what `Table` refuses")]
impl TableSession {
    /// The table in play.
    pub const fn table(&self) -> &Table {
        &self.table
    }

    /// The cards marked for the draw.
    pub const fn marked(&self) -> Positions {
        self.marked
    }

    /// See [`Table::use_strategy`].
    pub fn use_strategy(&mut self, strategy: Option<Rc<Strategy>>) {
        self.table.use_strategy(strategy);
    }

    /// Marks a card for the draw, or unmarks it.
    pub fn toggle(&mut self, position: usize) -> Result<(), Error> {
        if self.table.view().street != Street::Draw {
            return Err(Error::IllegalAction("marking a card outside the draw".to_owned()));
        }
        self.marked = self.marked.toggled(position)?;
        Ok(())
    }

    /// Plays the person's action.
    pub fn play(&mut self, action: Action) -> Result<(), Error> {
        self.table.act(action)?;
        self.marked = Positions::NONE;
        Ok(())
    }

    /// Deals the next hand.
    pub fn next_hand(&mut self) -> Result<(), Error> {
        self.table.next_hand()
    }

    /// Moves to the table with this many opponents, resuming it if it has been played.
    pub fn choose(&mut self, opponents: u32) -> Result<(), Error> {
        let fits = |table: &Table| table.names().len() - 1 == opponents as usize;
        if let Some(waiting) = self.waiting.iter_mut().find(|table| fits(table)) {
            std::mem::swap(waiting, &mut self.table);
        } else if !fits(&self.table) {
            let fresh = Table::new(opponents, Seed::fresh(), None)?;
            self.waiting.push(std::mem::replace(&mut self.table, fresh));
        }
        self.marked = Positions::NONE;
        Ok(())
    }
}
