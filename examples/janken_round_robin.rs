//! Prints how much each janken opponent gains on each other, as the table in `docs/janken.md`.

use draw_poker::Error;
use draw_poker::janken::{Battle, Opponent};

const MATCHES: u32 = 1_000;
const ROUNDS: u32 = 1_000;

fn main() -> Result<(), Error> {
    println!("| | {} |", Opponent::ALL.map(Opponent::name).join(" | "));
    println!("| --- |{}", " --: |".repeat(Opponent::ALL.len()));
    for row in Opponent::ALL {
        print!("| {row} |");
        for column in Opponent::ALL {
            let mut lead = 0;
            for number in 0..MATCHES {
                let players = [row, column].map(Opponent::player);
                let [own, other] = Battle::new(players, &number.to_string().parse()?).play(ROUNDS);
                lead += own - other;
            }
            #[expect(clippy::cast_precision_loss, reason = "far below 2^53")]
            let gain = lead as f64 / f64::from(MATCHES * ROUNDS);
            print!(" {gain:+.2} |");
        }
        println!();
    }
    Ok(())
}
