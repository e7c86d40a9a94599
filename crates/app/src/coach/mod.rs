//! The coach at the Table: hints, reviews, and the hands that are kept.
//!
//! It has a record of its own, so that a press at the table neither reads nor writes any of it.

mod cost;
mod decision;
mod facts;
mod played;
mod precision;
mod reason;
mod recorded;
mod review;
mod second_opinion;
mod shelf;
mod summary;

use poker_cards::Error;
use poker_games::part::Part;
use poker_opponents::Kind;
use serde::{Deserialize, Serialize};

use super::saves::Migration;
use super::{Saved, Screen};
pub use cost::{DecisionCost, Way};
pub use decision::{Hint, Mark};
pub use played::PlayedHand;
pub use reason::Why;
pub use recorded::{HandSummary, RecordedHand};
pub use review::{Costliest, FinishedHand, HandVerdict, Judgement, Leak, Replay};
pub use shelf::Shelf;
pub use summary::{HandOrder, PastHands};

/// Whether the coach is on, and the latest hands of each kind of game.
#[derive(Default, Serialize, Deserialize)]
pub struct Coach {
    on: bool,
    #[serde(skip)]
    shelves: Vec<Part<Shelf>>,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "snake_case")]
pub enum CoachAction {
    Switch(bool),
    /// Keeps a finished hand, unless it is kept already.
    Keep(PlayedHand),
    /// Notes what was made of a hand, if it is still kept.
    Note(PlayedHand, HandVerdict),
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TableCoachView {
    on: bool,
}

impl Coach {
    /// What all the kept hands may take. It is a third of what a browser gives.
    pub const MOST_BYTES: usize = 1_600_000;

    /// The kept hands of a kind of game, from the latest, each with any verdict on it.
    pub fn hands(&self, kind: Kind) -> impl Iterator<Item = (PlayedHand, Option<&HandVerdict>)> {
        self.shelves.iter().filter(move |shelf| shelf.kind == kind).flat_map(|shelf| shelf.hands())
    }

    /// The latest of them that has yet to be judged.
    pub fn unjudged(&self, kind: Kind) -> Option<PlayedHand> {
        let mut waiting = self.hands(kind).filter(|(_, verdict)| verdict.is_none());
        waiting.find_map(|(played, _)| played.finished().is_ok().then_some(played))
    }

    /// All of them as one PHHS file, from the earliest.
    pub fn histories(&self, kind: Kind) -> String {
        let history =
            |(played, _): (PlayedHand, _)| played.finished().ok()?.history(&played.names());
        let histories: Vec<_> = self.hands(kind).filter_map(history).collect();
        recorded::as_phhs(histories.into_iter().rev())
    }

    /// The shelves are in the order that they were last used.
    fn shelf(&mut self, kind: Kind) -> &mut Shelf {
        let place = self.shelves.iter().position(|shelf| shelf.kind == kind);
        let latest =
            place.map_or_else(|| Part::new(Shelf::new(kind)), |place| self.shelves.remove(place));
        self.shelves.push(latest);
        let last = self.shelves.len() - 1;
        self.shelves[last].edit()
    }

    /// Lets go of the kinds of game that were played longest ago, until the rest fit.
    fn make_room(&mut self) {
        let could_overflow =
            |shelves: &[Part<Shelf>]| shelves.len() * Shelf::MOST_BYTES > Self::MOST_BYTES;
        let bytes =
            |shelves: &[Part<Shelf>]| shelves.iter().map(|shelf| shelf.bytes()).sum::<usize>();
        while could_overflow(&self.shelves) && bytes(&self.shelves) > Self::MOST_BYTES {
            self.shelves.remove(0);
        }
    }
}

impl Saved for Coach {
    const NAME: &'static str = "coach";
    const MIGRATIONS: &'static [Migration] = &[shelf::from_version_1];
    type Part = Shelf;

    fn parts(&self) -> &[Part<Shelf>] {
        &self.shelves
    }

    fn with_parts(mut self, shelves: Vec<Part<Shelf>>) -> Result<Self, Error> {
        for shelf in shelves {
            if !shelf.is_sound() || self.shelves.iter().any(|other| other.kind == shelf.kind) {
                return Err(Error::damaged("the kept hands"));
            }
            self.shelves.push(shelf);
        }
        Ok(self)
    }
}

impl Screen for Coach {
    type Action = CoachAction;
    type View = TableCoachView;

    fn act(&mut self, action: CoachAction) -> Result<(), Error> {
        match action {
            CoachAction::Switch(on) => self.on = on,
            CoachAction::Keep(played) => {
                played.finished()?;
                self.shelf(played.kind).keep(&played);
            }
            CoachAction::Note(played, verdict) => {
                played.finished()?;
                self.shelf(played.kind).note(&played, verdict);
            }
        }
        self.make_room();
        Ok(())
    }

    fn view(&self) -> TableCoachView {
        TableCoachView { on: self.on }
    }
}
