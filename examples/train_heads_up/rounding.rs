//! From a solution to a small file: neighbouring sorts of hand that play alike share one row.

use draw_poker::internal::{Spot, Strategy, StrategyRow as Row};

use crate::cfr::Solver;
use crate::model::Model;
use crate::tree::{Policy, ranges};

/// How much a run may blur its hands' play, against the root of the whole range's size.
const TOLERANCE: f64 = 2e-5;

pub fn round(model: &Model, solver: &Solver) -> Strategy {
    let mut rows = Vec::new();
    // Ranges follow the rounded play, so hands that it never brings to a spot cost nothing there.
    ranges(&solver.grading, |spot, range| {
        rows.push(round_spot(&solver.average(spot), range));
        policy_of(spot, &rows[spot.index()])
    });
    let floors = solver.grading.starts[1..].iter().map(|&start| model.ranks[start].strength());
    Strategy::new(floors.collect(), |spot| rows[spot.index()].clone())
}

pub fn policy_of(spot: Spot, rows: &[Row]) -> Policy {
    let chances = |choice| rows.iter().map(|row: &Row| f64::from(row[choice]) / 255.0).collect();
    (0..spot.choices().end).map(chances).collect()
}

/// A run plays its hands' weighted mean, so each choice is made as often as the solution makes it.
fn round_spot(policy: &Policy, range: &[f64]) -> Vec<Row> {
    let allowance = TOLERANCE * range.iter().sum::<f64>().sqrt();
    let mut rows = Vec::new();
    let mut run = Run::default();
    for (sort, &weight) in range.iter().enumerate() {
        let chances = policy.iter().map(|chances| chances[sort]);
        let longer = run.with(weight, chances.clone());
        run = if longer.blur() > allowance {
            rows.resize(sort, run.row());
            Run::default().with(weight, chances)
        } else {
            longer
        };
    }
    rows.resize(range.len(), run.row());
    rows
}

#[derive(Clone, Copy, Default)]
struct Run {
    weight: f64,
    /// By choice: the weight that makes it.
    sums: [f64; 6],
    squares: f64,
}

impl Run {
    fn with(mut self, weight: f64, chances: impl Iterator<Item = f64>) -> Self {
        self.weight += weight;
        for (sum, chance) in self.sums.iter_mut().zip(chances) {
            *sum += weight * chance;
            self.squares += weight * chance * chance;
        }
        self
    }

    /// The weighted sum of squared distances from the mean.
    fn blur(&self) -> f64 {
        let spread =
            self.squares - self.sums.iter().map(|sum| sum * sum).sum::<f64>() / self.weight;
        spread.max(0.0)
    }

    /// Hands out 255ths one at a time, each to the choice that is furthest short.
    fn row(&self) -> Row {
        let mut row = [0; 6];
        for _ in 0..u8::MAX {
            let short =
                |choice: usize| 255.0 * self.sums[choice] - self.weight * f64::from(row[choice]);
            // Starting from choice 1 gives it the row where no hand arrives at all.
            row[(0..6).fold(
                1,
                |best, choice| if short(choice) > short(best) { choice } else { best },
            )] += 1;
        }
        row
    }
}
