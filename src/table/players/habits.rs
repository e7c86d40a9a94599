//! What a player has noticed of the others' betting.

use serde::{Deserialize, Serialize};

use crate::table::Event;

/// Each seat's habits.
pub type Notes = [Habits; 5];

/// How often a seat has done each thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habits {
    folds: u32,
    checks: u32,
    calls: u32,
    bets: u32,
    raises: u32,
}

impl Habits {
    pub(super) fn note(&mut self, event: Event) {
        let count = match event {
            Event::Fold => &mut self.folds,
            Event::Check => &mut self.checks,
            Event::Call(_) => &mut self.calls,
            Event::Bet(_) => &mut self.bets,
            Event::Raise(_) => &mut self.raises,
            Event::Draw(_) => return,
        };
        *count = count.saturating_add(1);
    }

    /// Of the bets that it has faced, on top of five folds in twelve to begin with.
    pub(super) fn fold_rate(self) -> f64 {
        (5.0 + f64::from(self.folds)) / (12.0 + total(&[self.folds, self.calls, self.raises]))
    }

    /// Bets and raises among its decisions, on top of five in twenty to begin with.
    fn aggression(self) -> f64 {
        let Self { folds, checks, calls, bets, raises } = self;
        (5.0 + total(&[bets, raises])) / (20.0 + total(&[folds, checks, calls, bets, raises]))
    }

    /// A seat that raises one time in four is taken to do so with the best quarter of its hands,
    /// and to call with those that it does not fold. A little is left over for bluffs.
    pub(super) fn narrow(self, weights: &mut [f64], event: Event) {
        let kept_share = match event {
            Event::Bet(_) | Event::Raise(_) => self.aggression(),
            Event::Call(_) => 1.0 - self.fold_rate(),
            _ => return,
        };
        let mut to_drop = weights.iter().sum::<f64>() * (1.0 - kept_share);
        for weight in weights {
            let dropped = weight.min(to_drop);
            *weight -= 0.92 * dropped;
            to_drop -= dropped;
        }
    }
}

fn total(counts: &[u32]) -> f64 {
    counts.iter().copied().map(f64::from).sum()
}
