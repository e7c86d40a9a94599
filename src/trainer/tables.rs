//! The pay tables on offer: the presets, and those that the player has saved.

use serde::{Deserialize, Serialize};

use super::{Machine, read_pay};
use crate::Error;
use crate::link::Query;
use crate::odds::Variant;

const MOST_SAVED: usize = 50;
const LONGEST_NAME: usize = 60;

/// A pay table and what the player calls it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedTable {
    /// Empty for a preset.
    pub name: String,
    /// The game and its pays.
    pub machine: Machine,
}

impl NamedTable {
    fn preset(game: Variant) -> Self {
        Self { name: String::new(), machine: Machine::preset(game) }
    }

    /// The query of a link to this table.
    pub fn link(&self) -> String {
        let pays: Vec<_> = self.machine.pays().iter().map(u32::to_string).collect();
        // `game` is required and comes last, so a link cut short never has a shortened pay.
        let game = self.machine.game().name();
        Query::write(&[("name", &self.name), ("pays", &pays.join("-")), ("game", game)])
    }

    /// The table in a link's query.
    ///
    /// # Errors
    ///
    /// If the link is damaged.
    pub fn from_link(query: &str) -> Result<Self, Error> {
        let query = Query::parse(query, &["name", "pays", "game"])?;
        let game = query.require("game")?;
        let pays = query.get("pays").unwrap_or_default().split('-').map(|pay| read_pay(pay, false));
        let machine = Machine::new(game, &pays.collect::<Result<Vec<_>, _>>()?)?;
        Ok(Self { name: checked_name(query.get("name").unwrap_or_default())?, machine })
    }
}

fn checked_name(name: &str) -> Result<String, Error> {
    let name = name.trim();
    if name.chars().nth(LONGEST_NAME).is_some() {
        return Err(Error::TooLong { what: "the name", limit: "60 characters" });
    }
    Ok(name.to_owned())
}

/// The saved tables, and the one that is chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tables {
    chosen: NamedTable,
    saved: Vec<NamedTable>,
}

impl Default for Tables {
    fn default() -> Self {
        Self { chosen: NamedTable::preset(Variant::default()), saved: Vec::new() }
    }
}

impl Tables {
    /// How many can be on offer at once.
    pub(super) const MOST: usize = Variant::ALL.len() + MOST_SAVED;

    /// Whether these pays are a preset's or a saved table's.
    pub(super) fn offers(&self, machine: &Machine) -> bool {
        *machine == Machine::preset(machine.game())
            || self.saved.iter().any(|table| table.machine == *machine)
    }

    /// The table for the next deal.
    pub const fn chosen(&self) -> &NamedTable {
        &self.chosen
    }

    /// The player's own tables.
    pub fn saved(&self) -> &[NamedTable] {
        &self.saved
    }

    /// Chooses a game at its usual pays.
    pub fn choose_preset(&mut self, game: Variant) {
        self.chosen = NamedTable::preset(game);
    }

    /// Chooses a saved table.
    ///
    /// # Errors
    ///
    /// If none has this name.
    pub fn choose_saved(&mut self, name: &str) -> Result<(), Error> {
        let table = self.saved.iter().find(|table| table.name == name);
        self.chosen =
            table.ok_or_else(|| Error::bad_value("name", "a saved table's", name))?.clone();
        Ok(())
    }

    /// Saves a table in place of any of that name, and chooses it.
    ///
    /// # Errors
    ///
    /// If the name is empty or over 60 characters, or 50 tables are saved already.
    pub fn save(&mut self, table: NamedTable) -> Result<(), Error> {
        let table = NamedTable { name: checked_name(&table.name)?, ..table };
        if table.name.is_empty() {
            return Err(Error::bad_value("name", "1 to 60 characters", "empty"));
        }
        match self.saved.iter().position(|saved| saved.name == table.name) {
            Some(index) => self.saved[index] = table.clone(),
            None if self.saved.len() < MOST_SAVED => self.saved.push(table.clone()),
            None => return Err(Error::TooLong { what: "the list of tables", limit: "50" }),
        }
        self.chosen = table;
        Ok(())
    }

    /// Deletes the chosen table if it is a saved one, and goes back to its game's usual pays.
    pub fn delete_chosen(&mut self) {
        self.saved.retain(|table| table.name != self.chosen.name);
        self.choose_preset(self.chosen.machine.game());
    }
}
