//! The computer players.

mod baseline;
mod draws;
mod equilibrium;
mod habits;
mod range;
mod styled;

use super::{Action, SeatView};
use crate::Random;
pub use baseline::Baseline;
pub(super) use draws::prospect;
pub use draws::{discards_for, usual_discards};
pub use equilibrium::Equilibrium;
use habits::Habits;
pub use habits::Notes;
pub use styled::Style;

/// A computer player. It is handed its own seat's view and nothing else, so it cannot cheat.
pub trait Player {
    /// What the table calls it.
    fn name(&self) -> &'static str;

    /// Chooses one of the view's offers.
    fn think(&mut self, view: &SeatView, random: &mut Random) -> Action;

    /// Learns from a hand that is over.
    fn observe(&mut self, _view: &SeatView) {}

    /// What it has learnt, for a save.
    fn notes(&self) -> Notes {
        Notes::default()
    }

    /// Takes up saved notes.
    fn recall(&mut self, _notes: Notes) {}
}
