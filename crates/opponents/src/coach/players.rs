//! How each seat is taken to play.

use std::collections::HashMap;

use poker_table::{Action, Public, SEATS};

use super::{Knowledge, Rivals};
use crate::numbers::counted;
use crate::{CLASSES, Menu, Oddity, Opponent, Plan, Range, Size, Strategy};

/// Each action that might be taken at a decision, and the chance of it with each class.
pub type Play = Vec<(Action, Range)>;

/// Whatever the strategy says, a player takes an action this often with the hands that most suit it,
const PLAUSIBLE: f32 = 0.02;
/// and this often with any. So a line that the strategy seldom takes is not read from a few strays.
const POSSIBLE: f32 = 0.001;
/// A player who limps still raises this share of the hands that sound play would.
const RAISED_INSTEAD: f32 = 0.6;

pub struct Players {
    pub strategy: &'static Strategy,
    /// By seat.
    opponents: [Opponent; SEATS],
    /// The decisions that have been solved afresh.
    solved: HashMap<Public, Play>,
}

impl Players {
    pub fn new(knowledge: &Knowledge, rivals: Rivals) -> Self {
        let opponent = |seat| match rivals {
            Rivals::Known(rivals) if seat != knowledge.seat => rivals.get(seat).copied(),
            _ => None,
        };
        let opponents = std::array::from_fn(|seat| opponent(seat).unwrap_or(Opponent::Expert));
        Self { strategy: knowledge.strategy(), opponents, solved: HashMap::new() }
    }

    /// Has these decisions played so, in place of the strategy's way.
    pub fn adopt(&mut self, solved: HashMap<Public, Play>) {
        self.solved = solved;
    }

    /// At the decision that is due.
    pub fn play(&self, public: &Public) -> Play {
        if let Some(play) = self.solved.get(public) {
            return play.clone();
        }
        let plan = self.strategy.plan(public);
        let policy = self.due(public).policy(public, &plan);
        plan.menu.all().map(|(choice, action)| (action, policy[choice])).collect()
    }

    /// How likely each class was to take this action.
    pub fn likelihood(&self, public: &Public, action: Action) -> Range {
        let plan = self.strategy.plan(public);
        let solved =
            self.solved.get(public).and_then(|play| play.iter().find(|&&(own, _)| own == action));
        let chances = match (solved, plan.menu.reading(public, action), self.due(public)) {
            (Some(&(_, chances)), ..) => chances,
            (_, Ok(choice), due) => due.policy(public, &plan)[choice],
            (_, Err(Oddity::Limp), due @ Opponent::Casual(_)) => {
                due.policy(public, &plan)[Menu::CALL]
            }
            (_, Err(Oddity::Limp), _) => limps(&plan),
            (_, Err(oddity), _) => {
                // People also raise an odd amount with whatever they would raise.
                self.strategy.odd_chances(public, oddity) + raises(&plan) * rarity(public, action)
            }
        };
        chances + self.floor(public, action)
    }

    /// How likely each class is taken to be to take this action, at the least.
    pub fn floor(&self, public: &Public, action: Action) -> Range {
        let floor = floor(public, &self.strategy.plan(public), action);
        self.strategy.model().allowed(public, action).map_or(floor, |&allowed| floor * allowed)
    }

    fn due(&self, public: &Public) -> Opponent {
        self.opponents[public.turn().unwrap_or_default()]
    }
}

/// How often sound play raises with each class.
fn raises(plan: &Plan) -> Range {
    plan.policy().into_iter().skip(Menu::SMALL).fold(Range::ZERO, |sum, chances| sum + chances)
}

/// Only a trap gains by a limp, but people limp with middling hands far more than they trap.
fn limps(plan: &Plan) -> Range {
    let raises = raises(plan);
    Range::from_fn(|class| {
        plan.stage.classes[class].standing.powi(4) * (1.0 - RAISED_INSTEAD * raises[class])
    })
}

/// A larger bet is rarer.
fn rarity(public: &Public, action: Action) -> f32 {
    let size = action.total().map_or(0.0, |total| Size::of(public, total).0);
    (1.0 + size.min(100.0)).recip()
}

fn floor(public: &Public, plan: &Plan, action: Action) -> Range {
    let suits = |class: usize| {
        let strength = counted(class + 1) / counted(CLASSES);
        match action {
            Action::Draw(discards) => {
                f32::from(discards.len() == usize::from(plan.stage.classes[class].usual_draw))
            }
            Action::Call => strength.powi(2),
            Action::Bet(_) | Action::Raise(_) => strength.powi(4),
            _ => 1.0,
        }
    };
    Range::from_fn(|class| POSSIBLE + PLAUSIBLE * suits(class)) * rarity(public, action)
}
