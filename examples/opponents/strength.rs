//! The table of strengths in `docs/table.md`.

use std::sync::Mutex;

use draw_poker::Seed;
use draw_poker::table::{Level, Opponent, Strategy};

use crate::dice::Dice;
use crate::learner::Learner;
use crate::matches::{Rate, Setting};
use crate::ranges::Deck;
use crate::scripts::Script;

const INVENTED_SCRIPTS: usize = 50;

/// Prints a row for each setting, working on two at once.
fn print_rows(columns: &[&str], row: impl Fn(Setting) -> Vec<String> + Sync) {
    println!("| Limit | Big blinds | Seats | {} |", columns.join(" | "));
    println!("| --- |{}", " --: |".repeat(columns.len() + 2));
    let settings = Mutex::new(Setting::all().into_iter().filter(|s| {
        std::env::var("ONLY").map_or(true, |o| o.split(',').any(|o| s.to_string().contains(o)))
    }));
    let next = || settings.lock().ok()?.next();
    let work =
        || std::iter::from_fn(next).for_each(|s| println!("| {s} | {} |", row(s).join(" | ")));
    std::thread::scope(|scope| {
        scope.spawn(work);
        work();
    });
}

/// Each seed invents other scripts.
pub fn print_matches(seed: &Seed) {
    let columns =
        ["Best script against experts", "Against casual seats", "An expert against those"];
    print_rows(&columns, |setting| {
        let [experts, casual] = [Level::Expert, Level::Casual].map(|level| {
            let (script, rate) = best_script(setting, level, 200_000, seed);
            eprintln!("{setting}, {level}: {script:#}");
            rate
        });
        let expert = setting.duplicate_match(&Opponent::Expert, Level::Casual, 300_000, seed);
        [experts, casual, expert].map(|rate| rate.to_string()).into()
    });
}

pub fn print_learners(deck: &Deck, seed: &Seed) {
    print_rows(&["A learner against experts", "In the model"], |setting| {
        let learner = Learner::train(deck, Strategy::trained(setting.limit), setting, seed);
        let rate = setting.duplicate_match(&learner, Level::Expert, 600_000, seed);
        vec![rate.to_string(), format!("{:+.1}", 100.0 * learner.model_gain)]
    });
}

/// The script that does best. Those that are plainly behind are dropped early, to save time.
pub fn best_script(setting: Setting, level: Level, hands: u32, seed: &Seed) -> (Script, Rate) {
    let mut dice = Dice::new(seed);
    let mut field = Script::classics();
    field.extend((0..INVENTED_SCRIPTS).map(|_| Script::invent(&mut dice)));
    let mut results = Vec::new();
    for (hands, most_kept) in [(hands / 80, 16), (hands / 12, 2), (hands, 1)] {
        let play = |script| (script, setting.duplicate_match(&script, level, hands, seed));
        results = field.into_iter().map(play).collect::<Vec<_>>();
        results.sort_by(|(_, a), (_, b)| (b.mean + b.margin).total_cmp(&(a.mean + a.margin)));
        field = results.iter().take(most_kept).map(|&(script, _)| script).collect();
    }
    results[0]
}
