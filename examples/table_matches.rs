//! Plays seeded duplicate matches against the baselines, and prints the table in `docs/table.md`.

use std::error::Error;
use std::rc::Rc;

use draw_poker::internal::{Baseline, Equilibrium, Player, Strategy, Style, duplicate_match};

/// Hands in each match.
const HANDS: u32 = 600_000;

fn main() -> Result<(), Box<dyn Error>> {
    let strategy = Rc::new(Strategy::from_bytes(include_bytes!("../www/table/heads-up.bin"))?);
    println!("| Opponent | Seats | {} |", Baseline::ALL.map(Baseline::name).join(" | "));
    println!("| --- | --: | --: | --: | --: |");
    print_row(2, HANDS, || Box::new(Equilibrium::new(Rc::clone(&strategy))))?;
    for style in Style::ALL {
        for seats in if style == Style::Steady { 2..=5 } else { 3..=5 } {
            print_row(seats, HANDS / 20, || style.player())?;
        }
    }
    Ok(())
}

fn print_row(
    seats: u32,
    hands: u32,
    hero: impl Fn() -> Box<dyn Player>,
) -> Result<(), Box<dyn Error>> {
    print!("| {} | {seats} |", hero().name());
    for baseline in Baseline::ALL {
        let mut players = vec![hero()];
        players.extend((1..seats).map(|_| Box::new(baseline) as Box<dyn Player>));
        let rate = duplicate_match(&mut players, hands / seats, &"matches".parse()?)?;
        print!(" {:.0} ± {:.0} |", rate.mean, rate.margin);
    }
    println!();
    Ok(())
}
