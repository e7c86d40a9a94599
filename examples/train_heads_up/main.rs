//! Trains the heads-up opponent from scratch, and measures how far it can be exploited.
//!
//! `cargo run --release --example train_heads_up` rewrites the strategy file. With `-- --measure`
//! it only measures the file that is there. `docs/table.md` explains the method.

mod best_response;
mod cfr;
mod model;
mod rounding;
mod tree;

use std::error::Error;
use std::fs;

use draw_poker::internal::Strategy;

use cfr::Solver;
use model::{Grading, Model};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/table/heads-up.bin");

/// Grades and iterations. A rough first solution shows where the grades need to be finest.
const STAGES: [(usize, u32); 2] = [(100, 150), (300, 1_000)];

fn main() -> Result<(), Box<dyn Error>> {
    println!("Counting every draw of every hand");
    let model = Model::new();
    if !std::env::args().any(|argument| argument == "--measure") {
        fs::write(FILE, train(&model).to_bytes())?;
    }
    let bytes = fs::read(FILE)?;
    let exploitability = best_response::exploitability(&model, &Strategy::from_bytes(&bytes)?);
    println!("{} bytes, exploitable in the model for {exploitability:.1} mbb a hand", bytes.len());
    Ok(())
}

fn train(model: &Model) -> Strategy {
    let solve = |(grades, iterations), importance: &[f64]| {
        println!("Solving with {grades} grades, for {iterations} iterations");
        let mut solver = Solver::new(model, Grading::by_importance(model, importance, grades));
        (1..=iterations).for_each(|iteration| solver.iterate(iteration));
        solver
    };
    let rough = solve(STAGES[0], &vec![1.0; model.ranks.len()]);
    let fine = solve(STAGES[1], &rough.importance(model));
    rounding::round(model, &fine)
}
