//! Trains the Table's opponents, and measures them. `docs/opponents.md` explains the method.
//!
//! `cargo run --release --package train -- <strategy> [seed]`, or `measure <game> [seed]`
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "training mixes small counts with approximate floats throughout"
)]

mod attack;
mod classes;
mod dice;
mod grow;
mod measure;
mod recipe;
mod rounding;
mod self_play;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use poker_cards::Seed;
use poker_opponents::{CLASSES, Strategy, StrategyName};

use dice::Dice;
use recipe::Recipe;

/// Two deep stacks at fixed limit have so few situations that they can afford this many classes.
const FINE_CLASSES: usize = 256;

const USAGE: &str = "name a strategy to train, or `measure` and a game, and optionally a seed";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let seed = |rest: &[&str]| rest.first().unwrap_or(&"opponents").parse::<Seed>();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["measure", game, rest @ ..] => {
            read_strategies()?;
            measure::print(game.parse()?, &seed(rest)?);
        }
        [name, rest @ ..] if *name != "measure" => {
            let recipe = Recipe::of(name.parse()?);
            let bytes = train(&recipe, &seed(rest)?).to_bytes();
            println!("{name}: {} bytes gzipped", rounding::gzipped(&bytes));
            fs::write(file_of(recipe.name), bytes)?;
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn train(recipe: &Recipe, seed: &Seed) -> Strategy {
    match recipe.name {
        StrategyName::HeadsUp => train_with::<FINE_CLASSES>(recipe, seed),
        _ => train_with::<CLASSES>(recipe, seed),
    }
}

fn train_with<const N: usize>(recipe: &Recipe, seed: &Seed) -> Strategy {
    let mut dice = Dice::new(seed);
    let (stages, model) = classes::derive::<N>(recipe.name.variant(), recipe.draws, &mut dice);
    let situations = self_play::learn(&model, recipe, dice);
    rounding::strategy(&stages, &model, &situations, recipe.bytes)
}

fn file_of(name: StrategyName) -> PathBuf {
    format!("{}/../../crates/opponents/strategies/{name}.bin", env!("CARGO_MANIFEST_DIR")).into()
}

/// Has the opponents play by the files as they are now, which may be newer than this program.
fn read_strategies() -> std::io::Result<()> {
    for name in StrategyName::ALL {
        if name.read(&fs::read(file_of(name))?).is_none() {
            eprintln!("{name}.bin is damaged");
        }
    }
    Ok(())
}
