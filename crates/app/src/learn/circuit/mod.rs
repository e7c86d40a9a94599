//! The Circuit: a ladder of matches, and the stars that they have earned.

mod attempt;
mod exploit;
mod ladder;
mod view;

use std::collections::BTreeMap;

use poker_cards::{Error, Seed};
use poker_games::part::Part;
use poker_table::Action;
use serde::{Deserialize, Serialize};

use crate::Screen;
use crate::coach::{DecisionCost, RecordedHand};
use crate::saves::Saved;
pub use attempt::Attempt;
pub use ladder::{MATCHES, Match};
pub use view::CircuitView;

#[derive(Default, Serialize, Deserialize)]
pub struct Circuit {
    /// By the match's id: the best of each kind over all tries.
    stars: BTreeMap<String, Stars>,
    /// The latest, if there has been one.
    #[serde(skip)]
    attempts: Vec<Part<Attempt>>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Stars {
    won: bool,
    /// Up to two, which do not depend on winning.
    for_play: u8,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "snake_case")]
pub enum CircuitAction {
    /// Begins the match at this place on the ladder, in place of any other.
    Start(usize),
    Act(#[cfg_attr(target_arch = "wasm32", tsify(type = "TableAction"))] Action),
    NextHand,
    /// What the coach made of a finished hand.
    Note(Box<RecordedHand>, Vec<DecisionCost>),
}

impl Stars {
    const ALL: Self = Self { won: true, for_play: 2 };

    fn earned_by(attempt: &Attempt) -> Self {
        Self { won: attempt.is_won(), for_play: attempt.stars_for_play() }
    }

    fn count(self) -> u32 {
        u32::from(self.won) + u32::from(self.for_play)
    }
}

impl Circuit {
    fn attempt(&self) -> Option<&Attempt> {
        self.attempts.first().map(|part| &**part)
    }

    fn attempt_mut(&mut self) -> Result<&mut Attempt, Error> {
        self.attempts.first_mut().map(Part::edit).ok_or(Error::NoDecision)
    }

    fn stars_of(&self, rung: usize) -> Stars {
        self.stars.get(MATCHES[rung].id).copied().unwrap_or_default()
    }

    fn is_open(&self, rung: usize) -> bool {
        rung < MATCHES.len() && rung.checked_sub(1).is_none_or(|before| self.stars_of(before).won)
    }
}

impl Saved for Circuit {
    const NAME: &'static str = "circuit";
    type Part = Attempt;

    fn parts(&self) -> &[Part<Attempt>] {
        &self.attempts
    }

    fn with_parts(self, attempts: Vec<Part<Attempt>>) -> Result<Self, Error> {
        let is_known = |(id, stars): (&String, &Stars)| {
            MATCHES.iter().any(|one| one.id == id) && stars.for_play <= Stars::ALL.for_play
        };
        let is_whole = attempts.len() <= 1
            && attempts.iter().all(|attempt| attempt.is_whole())
            && self.stars.iter().all(is_known);
        is_whole.then_some(Self { attempts, ..self }).ok_or_else(|| Error::damaged("the Circuit"))
    }
}

impl Screen for Circuit {
    type Action = CircuitAction;
    type View = CircuitView;

    fn act(&mut self, action: CircuitAction) -> Result<(), Error> {
        match action {
            CircuitAction::Start(rung) if self.is_open(rung) => {
                self.attempts = vec![Part::new(Attempt::new(rung, Seed::fresh())?)];
            }
            CircuitAction::Start(_) => {
                return Err(Error::IllegalAction("a match that is not open yet".to_owned()));
            }
            CircuitAction::Act(action) => self.attempt_mut()?.act(action)?,
            CircuitAction::NextHand => self.attempt_mut()?.next_hand()?,
            CircuitAction::Note(recorded, costs) => {
                self.attempt_mut()?.note(&recorded.hand, &costs);
            }
        }
        let attempt = &self.attempts[0];
        let (earned, best) = (Stars::earned_by(attempt), self.stars_of(attempt.rung));
        let best =
            Stars { won: best.won || earned.won, for_play: best.for_play.max(earned.for_play) };
        self.stars.insert(attempt.of().id.to_owned(), best);
        Ok(())
    }

    fn view(&self) -> CircuitView {
        CircuitView::new(self)
    }
}
