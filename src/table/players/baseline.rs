//! Simple players to measure the others against.

use super::{Player, usual_discards};
use crate::support::named::named_enum;
use crate::table::{Action, SeatView, Street};
use crate::{Positions, Random};

named_enum! {
    /// A player with no judgement.
    pub enum Baseline as "baseline" {
        /// Checks or calls, and draws as usual.
        AlwaysCall = "always-call",
        /// Bets or raises whenever it can, and draws as usual.
        AlwaysRaise = "always-raise",
        /// Takes any legal action, and discards any cards.
        Random = "random",
    }
}

impl Player for Baseline {
    fn name(&self) -> &'static str {
        Self::name(*self)
    }

    fn think(&mut self, view: &SeatView, random: &mut Random) -> Action {
        match (*self, view.street) {
            (Self::Random, Street::Draw) => {
                Action::Draw(Positions::every().nth(random.below(32)).unwrap_or_default())
            }
            (Self::Random, _) => view.offers[random.below(view.offers.len())].action,
            (_, Street::Draw) => Action::Draw(usual_discards(view.hand)),
            (Self::AlwaysCall, _) => view.first_open(&[]),
            (Self::AlwaysRaise, _) => view.first_open(&[Action::Bet, Action::Raise]),
        }
    }
}
