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

const USAGE: &str = "give a strategy to train, `measure <game>`, `circuit`, `ordering`, `landmarks <game> <hands>` \
    or `puzzles <count>`, and optionally a seed";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let seed = |rest: &[&str]| rest.first().unwrap_or(&"opponents").parse::<Seed>();
    if arguments.first().is_some_and(|first| first.parse::<StrategyName>().is_err()) {
        read_strategies()?;
    }
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["measure", game, rest @ ..] => measure::print(game.parse()?, &seed(rest)?),
        ["circuit", rest @ ..] => measure::path::print_circuit(&seed(rest)?),
        ["ordering", rest @ ..] => measure::path::print_ordering(&seed(rest)?),
        ["landmarks", game, hands, rest @ ..] => {
            measure::path::print_landmarks(game.parse()?, hands.parse()?, &seed(rest)?);
        }
        ["puzzles", count, rest @ ..] => measure::path::print_puzzles(count.parse()?, &seed(rest)?),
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

#[cfg(test)]
mod tests {
    use poker_opponents::{Model, StrategyName};
    use poker_table::{Limit, Public, Stakes, Variant};

    use super::{CLASSES, Dice, Recipe, classes, self_play, train};
    use crate::attack::{ALL_IN, Attacker, Sizes};

    const SHORT: Recipe = Recipe {
        draws: 200,
        hands: 1_000,
        attacks: 0,
        least_stake: 0.1,
        situations: 400,
        ..Recipe::of(StrategyName::NoLimit)
    };

    #[test]
    fn training_is_fixed_by_its_seed() {
        // Badugi has the fewest deals to sort. This is just enough to reach every phase.
        let recipe =
            Recipe { draws: 200, hands: 1, situations: 400, ..Recipe::of(StrategyName::Badugi) };
        let [first, again, other] =
            ["a", "a", "b"].map(|seed| train(&recipe, &seed.parse().unwrap()).to_bytes());
        assert!(first == again && first != other);
    }

    #[test]
    fn attacks_close_leaks() {
        let mut dice = Dice::new(&"tests".parse().unwrap());
        let (_, model): (_, Model<CLASSES>) =
            classes::derive(Variant::FiveCardDraw, SHORT.draws, &mut dice);
        let table = Public::new(Stakes::plain(Limit::NoLimit, 2), &[200; 2], 0).unwrap();
        let [before, after] = [0, 300].map(|attacks| {
            let situations = self_play::learn(&model, &Recipe { attacks, ..SHORT }, dice);
            let experts = &|public: &_| situations.play(public);
            let sizes = Sizes::always(&[0.4, 1.5, ALL_IN]);
            let won = |seat| {
                Attacker { model: &model, experts, seat, sizes: sizes.clone(), least_stake: 0.005 }
                    .attack(&table)
                    .0
            };
            won(0) + won(1)
        });
        assert!(after < 0.8 * before, "{before}, then {after}");
    }
}
