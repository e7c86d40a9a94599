//! The Table screen's state.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::support::named::named_enum;
use crate::table::{Action, Strategy, Street, Table};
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

/// A table, and the cards that the person has marked at it.
#[derive(Serialize, Deserialize)]
struct Sitting {
    table: Table,
    marked: Positions,
}

impl Sitting {
    fn new(opponents: u32) -> Result<Self, Error> {
        Ok(Self { table: Table::new(opponents, Seed::fresh(), None)?, marked: Positions::NONE })
    }
}

/// The table in play, and those of other sizes, which wait until they are chosen again.
#[derive(Serialize, Deserialize)]
pub struct TableSession {
    current: Sitting,
    waiting: Vec<Sitting>,
    /// How quickly the opponents' actions are shown.
    pub pace: Pace,
}

impl Default for TableSession {
    fn default() -> Self {
        let current = Sitting::new(1).expect("one opponent is allowed");
        Self { current, waiting: Vec::new(), pace: Pace::default() }
    }
}

impl TableSession {
    /// The table in play.
    pub const fn table(&self) -> &Table {
        &self.current.table
    }

    /// The cards marked for the draw.
    pub const fn marked(&self) -> Positions {
        self.current.marked
    }

    /// See [`Table::use_strategy`].
    pub fn use_strategy(&mut self, strategy: Option<Rc<Strategy>>) {
        self.current.table.use_strategy(strategy);
    }

    /// Marks a card for the draw, or unmarks it.
    pub fn toggle(&mut self, position: usize) -> Result<(), Error> {
        if self.current.table.view().street != Street::Draw {
            return Err(Error::IllegalAction("marking a card outside the draw".to_owned()));
        }
        self.current.marked = self.current.marked.toggled(position)?;
        Ok(())
    }

    /// Plays the person's action.
    pub fn play(&mut self, action: Action) -> Result<(), Error> {
        self.current.table.act(action)?;
        self.current.marked = Positions::NONE;
        Ok(())
    }

    /// Deals the next hand.
    pub fn next_hand(&mut self) -> Result<(), Error> {
        self.current.table.next_hand()
    }

    /// Moves to the table with this many opponents, resuming it if it has been played.
    pub fn choose(&mut self, opponents: u32) -> Result<(), Error> {
        let fits = |sitting: &Sitting| sitting.table.names().len() - 1 == opponents as usize;
        if let Some(waiting) = self.waiting.iter_mut().find(|sitting| fits(sitting)) {
            std::mem::swap(waiting, &mut self.current);
        } else if !fits(&self.current) {
            self.waiting.push(std::mem::replace(&mut self.current, Sitting::new(opponents)?));
        }
        Ok(())
    }
}
