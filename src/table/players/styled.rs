//! Opponents that weigh their chances against the price, each with a temperament.

use super::range::{equity, grades_after, read};
use super::{Notes, Player, usual_discards};
use crate::support::named::named_enum;
use crate::table::{Action, SeatView, Street};
use crate::{Positions, Random};

named_enum! {
    /// How a rule-based opponent leans. None of them is an equilibrium.
    pub enum Style as "style" {
        /// Plays by the odds.
        Steady = "steady",
        /// Raises on less, and bluffs often.
        Bold = "bold",
        /// Waits for good hands, and never bluffs.
        Careful = "careful",
        /// Calls to see, and seldom raises.
        Curious = "curious",
    }
}

struct Temperament {
    /// How far from an even share of the pot toward certainty it must be to raise.
    edge_to_raise: f64,
    /// The multiple of the pot odds that it wants before calling.
    caution: f64,
    /// How many times in 100 it bluffs, when the rivals might fold.
    bluffs: usize,
}

impl Style {
    /// A player of this style that knows nothing yet of its rivals.
    pub fn player(self) -> Box<dyn Player> {
        Box::new(Styled::new(self))
    }

    const fn temperament(self) -> Temperament {
        let (edge_to_raise, caution, bluffs) = match self {
            Self::Steady => (0.22, 1.0, 15),
            Self::Bold => (0.1, 0.95, 35),
            Self::Careful => (0.32, 1.2, 0),
            Self::Curious => (0.42, 0.75, 5),
        };
        Temperament { edge_to_raise, caution, bluffs }
    }
}

pub(super) struct Styled {
    style: Style,
    habits: Notes,
}

impl Styled {
    pub fn new(style: Style) -> Self {
        Self { style, habits: Notes::default() }
    }
}

impl Player for Styled {
    fn name(&self) -> &'static str {
        self.style.name()
    }

    fn think(&mut self, view: &SeatView, random: &mut Random) -> Action {
        let discards = match view.street {
            Street::Draw => return Action::Draw(usual_discards(view.hand)),
            Street::FirstRound => usual_discards(view.hand),
            _ => Positions::NONE,
        };
        let rivals: Vec<_> =
            (0..view.seats.len()).filter(|&s| s != view.seat && !view.seats[s].folded).collect();
        let ranges: Vec<_> = rivals.iter().map(|&s| read(view, s, self.habits[s])).collect();
        // Acting last after the draw is worth a little.
        let place = |seat: usize| (seat + view.seats.len() - view.button - 1) % view.seats.len();
        let acts_last = rivals.iter().all(|&rival| place(rival) < place(view.seat));
        let share = equity(&grades_after(view.hand, discards), &ranges)
            * if acts_last { 1.04 } else { 1.0 };

        let Temperament { edge_to_raise, caution, bluffs } = self.style.temperament();
        let even_share = 1.0 / rivals.iter().fold(1.0, |players, _| players + 1.0);
        let call = view.offers.iter().find(|offer| offer.action == Action::Call);
        let (price, pot) = (f64::from(call.map_or(0, |call| call.amount)), f64::from(view.pot()));
        let might_fold = |&seat: &usize| match view.seats[seat].stack {
            0 => 0.0,
            _ => self.habits[seat].fold_rate(),
        };
        let unopposed = view.log.iter().rev().take(rivals.len()).all(|(_, e)| !e.is_aggressive());
        let can_steal = unopposed && rivals.iter().map(might_fold).product::<f64>() > 0.12;

        if share > even_share + edge_to_raise * (1.0 - even_share)
            || can_steal && random.below(100) < bluffs
        {
            view.first_open(&[Action::Bet, Action::Raise])
        } else if share >= caution * price / (pot + price) {
            view.first_open(&[])
        } else {
            view.first_open(&[Action::Fold])
        }
    }

    fn observe(&mut self, view: &SeatView) {
        for &(seat, event) in &view.log {
            self.habits[seat].note(event);
        }
    }

    fn notes(&self) -> Notes {
        self.habits
    }

    fn recall(&mut self, notes: Notes) {
        self.habits = notes;
    }
}
