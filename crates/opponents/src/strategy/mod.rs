//! The trained strategies, and the terms that they are in. `tools/train` makes them.

mod file;
mod library;
mod menu;
mod situation;
mod size;

use std::sync::OnceLock;

use poker_cards::Holding;
use poker_table::{Action, Public, Street};

use crate::{Model, Outcomes, Policy, Range, Stage, Tree};
pub use library::StrategyName;
pub use menu::{CHOICES, Menu, Oddity};
pub use situation::{FEATURES, Feature, Situation};
pub use size::Size;

/// The chance of each choice with one class of hand.
pub type Chances = [f32; CHOICES];

/// Neighbouring classes that play alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The last of them.
    pub last: u8,
    /// The chance of each choice, in parts of [`Self::WHOLE`]. Draws count on from the class's usual
    /// one, and round again, so that classes which draw as usual share a run.
    pub parts: [u8; CHOICES],
}

impl Run {
    /// What its parts add up to.
    pub const WHOLE: u8 = 100;
}

/// How to play one game, at any table that it was trained for.
#[derive(Debug)]
pub struct Strategy {
    stages: Vec<Stage>,
    /// The [`Outcomes`] of every draw, row after row, each chance as 255 times its square root. Only
    /// the coach needs them, so a strategy that it does not use has none.
    odds: Vec<u8>,
    /// Over a [`Situation`]'s features.
    tree: Tree,
    /// Those of every leaf in turn.
    runs: Vec<Run>,
    /// Where each leaf's start, and then where the last leaf's end.
    starts: Vec<usize>,
    model: OnceLock<Model>,
}

impl Strategy {
    /// From its classes, the odds of their draws, its situations, and the runs of every leaf in turn.
    pub fn new(stages: Vec<Stage>, odds: Vec<u8>, tree: Tree, runs: Vec<Run>) -> Self {
        let classes = stages.first().map_or(0, |stage| stage.classes.len());
        let ends = runs.iter().zip(1..).filter(|(run, _)| usize::from(run.last) + 1 == classes);
        let starts = [0].into_iter().chain(ends.map(|(_, end)| end)).collect();
        Self { stages, odds, tree, runs, starts, model: OnceLock::new() }
    }

    /// Its classes of hand, by the number of draws made.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// The chances of the cards, if it is a strategy for any table.
    pub fn model(&self) -> &Model {
        self.model.get_or_init(|| {
            let row = |roots: &[u8]| Range::from_fn(|class| f32::from(roots[class]).powi(2));
            let rows: Vec<Range> = self.odds.chunks(crate::CLASSES).map(row).collect();
            let draw =
                |rows: &[Range]| Outcomes::new(rows.iter().map(|row| row.normalised()).collect());
            let draws: Vec<_> = rows.chunks(crate::CLASSES).map(draw).collect();
            Model::new(&self.stages, draws.chunks(CHOICES).map(<[_]>::to_vec).collect())
        })
    }

    /// How to play the decision that is due.
    pub fn plan(&self, public: &Public) -> Plan<'_> {
        let menu = Menu::of(public);
        self.plan_in(public, menu, Situation::of(public, &menu))
    }

    /// For each class: how likely a good player is to do something odd here, if one does it at all.
    pub fn odd_chances(&self, public: &Public, oddity: Oddity) -> Range {
        let menu = Menu::of(public);
        let plan = self.plan_in(public, menu, Situation::of(public, &menu).weighing(oddity));
        Range::from_fn(|class| plan.as_stored(class)[Menu::CALL])
    }

    fn plan_in(&self, public: &Public, menu: Menu, situation: Situation) -> Plan<'_> {
        let runs_of = |leaf: usize| &self.runs[self.starts[leaf]..self.starts[leaf + 1]];
        Plan {
            menu,
            stage: &self.stages[Stage::number_at(public)],
            is_draw: public.street() == Street::Draw,
            runs: situation.leaves(&self.tree).map(runs_of),
            lean: situation.lean,
        }
    }
}

/// A strategy's play at one decision, for every class of hand.
#[derive(Clone, Copy, Debug)]
pub struct Plan<'a> {
    /// What its choices come to.
    pub menu: Menu,
    /// The classes that it is for.
    pub stage: &'a Stage,
    is_draw: bool,
    /// For the known sizes on either side of the real one.
    runs: [&'a [Run]; 2],
    lean: f32,
}

impl Plan<'_> {
    /// The chances for one class.
    pub fn chances(&self, class: usize) -> Chances {
        let mut chances = [0.0; CHOICES];
        for (stored, chance) in self.as_stored(class).into_iter().enumerate() {
            if chance > 0.0 {
                chances[self.choice(stored, class)] += chance;
            }
        }
        chances
    }

    /// What a choice comes to with these sorted cards.
    pub fn action(&self, choice: usize, public: &Public, holding: Holding) -> Action {
        match self.menu.action(choice) {
            Some(Action::Draw(_)) => Action::Draw(self.stage.discards(
                public.stakes().variant.ranking(),
                holding,
                choice,
            )),
            action => action.unwrap_or_else(|| public.passive()),
        }
    }

    /// The chances for all of them.
    pub fn policy<const N: usize>(&self) -> Policy<N> {
        let mut policy = [Range::ZERO; CHOICES];
        for (runs, weight) in self.runs.into_iter().zip(self.weights()).filter(|&(_, w)| w > 0.0) {
            let mut first = 0;
            for run in runs {
                let classes = first..usize::from(run.last) + 1;
                for (stored, &parts) in run.parts.iter().enumerate().filter(|&(_, &p)| p > 0) {
                    let chance = weight * f32::from(parts);
                    if self.is_draw {
                        classes.clone().for_each(|c| policy[self.choice(stored, c)][c] += chance);
                    } else {
                        let chances = &mut policy[self.menu.nearest(stored)][classes.clone()];
                        for sum in chances {
                            *sum += chance;
                        }
                    }
                }
                first = classes.end;
            }
        }
        policy
    }

    fn weights(&self) -> [f32; 2] {
        [1.0 - self.lean, self.lean].map(|weight| weight / f32::from(Run::WHOLE))
    }

    fn as_stored(&self, class: usize) -> Chances {
        let mut chances = [0.0; CHOICES];
        for (runs, weight) in self.runs.into_iter().zip(self.weights()) {
            let run = runs[runs.partition_point(|run| usize::from(run.last) < class)];
            for (chance, parts) in chances.iter_mut().zip(run.parts) {
                *chance += weight * f32::from(parts);
            }
        }
        chances
    }

    /// A menu that training never met can share a leaf with one that has other choices.
    fn choice(&self, stored: usize, class: usize) -> usize {
        let usual = if self.is_draw { self.stage.classes[class].usual_draw.into() } else { 0 };
        self.menu.nearest((stored + usual) % CHOICES)
    }
}
