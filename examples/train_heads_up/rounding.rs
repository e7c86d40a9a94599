//! From a solution to a small file: chances in fifteenths, in long runs.

use draw_poker::internal::{Spot, Strategy, StrategyRow as Row};

use crate::cfr::Solver;
use crate::model::Model;
use crate::tree::{Policy, ranges};

/// How much of a range may be misplayed to lengthen a run, against the root of the range's size.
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
    let chances = |choice| rows.iter().map(|row: &Row| f64::from(row[choice]) / 15.0).collect();
    (0..spot.choices().end).map(chances).collect()
}

fn round_spot(policy: &Policy, range: &[f64]) -> Vec<Row> {
    let allowance = TOLERANCE * range.iter().sum::<f64>().sqrt();
    let wanted = |sort: usize| -> Vec<f64> { policy.iter().map(|chances| chances[sort]).collect() };
    let first = range.iter().position(|&weight| weight > 0.0);
    let mut row = nearest(&first.map_or(vec![0.0, 1.0], wanted));
    let mut misplayed = 0.0;
    let next_row = |(sort, weight): (usize, &f64)| {
        let (wanted, fresh) = (wanted(sort), nearest(&wanted(sort)));
        misplayed += weight * (distance(row, &wanted) - distance(fresh, &wanted));
        if misplayed > allowance {
            (row, misplayed) = (fresh, 0.0);
        }
        row
    };
    range.iter().enumerate().map(next_row).collect()
}

fn distance(row: Row, chances: &[f64]) -> f64 {
    row.iter().zip(chances).map(|(&share, chance)| (f64::from(share) / 15.0 - chance).powi(2)).sum()
}

/// Hands out fifteenths one at a time, each to the choice that is furthest short.
fn nearest(chances: &[f64]) -> Row {
    let mut row = [0; 6];
    for _ in 0..15 {
        let short = |choice: usize| 15.0 * chances[choice] - f64::from(row[choice]);
        let neediest = (0..chances.len()).max_by(|&a, &b| short(a).total_cmp(&short(b)));
        row[neediest.expect("there is always a choice")] += 1;
    }
    row
}
