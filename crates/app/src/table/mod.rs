//! The Table screen.

mod games;
mod migration;
mod session;
mod sitting;
mod sizes;
mod view;

use poker_cards::Error;
use poker_games::part::Part;
use poker_opponents::Kind;
use poker_table::Action;
use serde::Deserialize;

use super::saves::Migration;
use super::{Saved, Screen};
pub use games::{GameOffer, GameRung, ladder};
pub use session::{Pace, TableSession};
pub use sitting::Sitting;
pub use sizes::{BetSize, read_amount, sizes};
pub use view::{HandReview, TableScreenView, frames_at};

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "snake_case")]
pub enum TableScreenAction {
    Act(#[cfg_attr(target_arch = "wasm32", tsify(type = "TableAction"))] Action),
    /// Marks or unmarks a card for the draw.
    Toggle(usize),
    /// Deals the next hand, or starts a new tournament once the last is over.
    Ready {
        top_up: bool,
    },
    Choose(Kind),
    SetPace(Pace),
}

impl Saved for TableSession {
    const NAME: &'static str = "table";
    const MIGRATIONS: &'static [Migration] =
        &[migration::add_kinds_of_game, migration::keep_marks_apart];
    type Part = Sitting;

    fn parts(&self) -> &[Part<Sitting>] {
        self.sittings()
    }

    fn holds_progress(&self) -> bool {
        self.sittings().iter().any(|sitting| sitting.table().last_finished().is_some())
    }

    fn with_parts(self, sittings: Vec<Part<Sitting>>) -> Result<Self, Error> {
        self.with_sittings(sittings)
    }
}

impl Screen for TableSession {
    type Action = TableScreenAction;
    type View = TableScreenView;

    fn act(&mut self, action: TableScreenAction) -> Result<(), Error> {
        match action {
            TableScreenAction::Act(action) => self.play(action)?,
            TableScreenAction::Toggle(position) => self.toggle(position)?,
            TableScreenAction::Ready { top_up } => self.next_hand(top_up)?,
            TableScreenAction::Choose(kind) => self.choose(kind)?,
            TableScreenAction::SetPace(pace) => self.pace = pace,
        }
        Ok(())
    }

    fn view(&self) -> TableScreenView {
        TableScreenView::new(self)
    }
}
