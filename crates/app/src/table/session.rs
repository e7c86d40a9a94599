//! The Table screen's state: a table for each kind of game that has been played.

use poker_cards::{Error, Positions, named_enum};
use poker_games::part::Part;
use poker_opponents::Kind;
use poker_table::{Action, Street};
use serde::{Deserialize, Serialize};

use super::Sitting;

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

/// Each table is a part of the record and its marks are not, so marking a card saves only that.
#[derive(Serialize, Deserialize)]
pub struct TableSession {
    /// The one in play, and then those that wait until they are chosen again.
    #[serde(skip)]
    sittings: Vec<Part<Sitting>>,
    /// For each of those, the cards marked for the draw.
    marks: Vec<Positions>,
    pub pace: Pace,
}

impl Default for TableSession {
    fn default() -> Self {
        // With four seats the first hand cannot end before the player has had a turn.
        let mut kind = Kind::default();
        kind.opponents = 3;
        let first = Sitting::new(kind).expect("a valid kind");
        Self {
            sittings: vec![Part::new(first)],
            marks: vec![Positions::NONE],
            pace: Pace::default(),
        }
    }
}

impl TableSession {
    pub fn current(&self) -> &Sitting {
        &self.sittings[0]
    }

    /// Every table, starting with the one in play.
    pub fn sittings(&self) -> &[Part<Sitting>] {
        &self.sittings
    }

    pub fn marked(&self) -> Positions {
        self.marks[0]
    }

    pub(super) fn toggle(&mut self, position: usize) -> Result<(), Error> {
        let public = self.current().table().dealer().hand().public();
        if public.street() != Street::Draw {
            return Err(Error::IllegalAction("marking a card outside the draw".to_owned()));
        }
        let cards = public.stakes().variant.ranking().cards();
        if position >= cards {
            return Err(Error::NoSuchPosition { position, cards });
        }
        self.marks[0] = self.marked().toggled(position)?;
        Ok(())
    }

    pub(super) fn play(&mut self, action: Action) -> Result<(), Error> {
        self.sittings[0].edit().play(action)?;
        self.marks[0] = Positions::NONE;
        Ok(())
    }

    pub(super) fn next_hand(&mut self, top_up: bool) -> Result<(), Error> {
        self.sittings[0].edit().next_hand(top_up)
    }

    /// Moves to the table of this kind, resuming it if it has been played.
    pub(super) fn choose(&mut self, kind: Kind) -> Result<(), Error> {
        if self.place_of(kind).is_none() {
            self.sittings.push(Part::new(Sitting::new(kind)?));
            self.marks.push(Positions::NONE);
        }
        let place = self.place_of(kind).unwrap_or_default();
        self.sittings.swap(0, place);
        self.marks.swap(0, place);
        Ok(())
    }

    pub(super) fn with_sittings(self, sittings: Vec<Part<Sitting>>) -> Result<Self, Error> {
        let session = Self { sittings, ..self };
        let is_sound = |(place, sitting): (usize, &Part<Sitting>)| {
            sitting.is_usual() && session.place_of(sitting.table().kind()) == Some(place)
        };
        let is_whole = !session.sittings.is_empty()
            && session.marks.len() == session.sittings.len()
            && session.sittings.iter().enumerate().all(is_sound);
        is_whole.then_some(session).ok_or_else(|| Error::damaged("the list of tables"))
    }

    fn place_of(&self, kind: Kind) -> Option<usize> {
        self.sittings.iter().position(|sitting| sitting.table().kind() == kind)
    }
}
