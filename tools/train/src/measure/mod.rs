//! How well the opponents and the coach play, as the tables in `docs/opponents.md`.

mod book;
mod characters;
mod exact;
mod exact_odds;
mod leads;
mod learner;
mod matches;
pub mod path;
mod plain_poker;
mod scripts;
#[cfg(test)]
mod tests;
mod worlds;

use std::sync::Mutex;

use poker_cards::Seed;
use poker_opponents::{Level, Opponent, StrategyName};
use poker_table::Variant;

use crate::dice::Dice;
use book::Book;
use matches::{Rate, Setting};
use plain_poker::SPOTS;
use scripts::Script;

const INVENTED_SCRIPTS: usize = 50;
const PLAIN_CASES: usize = 200;

const COLUMNS: [&str; 6] =
    ["Script, experts", "Script, casual", "Book", "Expert, casual", "Learner", "Local"];

/// Every figure for one game. Each seed deals other cards, and invents other scripts.
pub fn print(variant: Variant, seed: &Seed) {
    for spot in SPOTS.iter().filter(|spot| spot.games.iter().any(|&(own, _)| own == variant)) {
        let faults = spot.faults(PLAIN_CASES, seed);
        println!("{}: {} of {PLAIN_CASES}", spot.name, PLAIN_CASES - faults.len());
        for fault in faults {
            eprintln!("{fault}");
        }
    }
    characters::print(variant, seed);
    println!("| Game | Limit | Big blinds | Seats | {} |", COLUMNS.join(" | "));
    println!("| --- | --- |{}", " --: |".repeat(COLUMNS.len() + 2));
    let followers = on_two_threads(Setting::all(variant), |setting| {
        println!("| {setting} | {} |", row(setting, seed).join(" | "));
        leads::follower(setting, 120 / variant.draws() as u32, seed)
    });
    println!(
        "A player who follows the coach, over all those tables: {}",
        Rate::mean_of(&followers)
    );
}

fn on_two_threads<Job: Send, Done: Send>(
    jobs: Vec<Job>,
    work_on: impl Fn(Job) -> Done + Sync,
) -> Vec<Done> {
    let jobs = Mutex::new(jobs.into_iter().enumerate());
    let next = || jobs.lock().ok()?.next();
    let work =
        || std::iter::from_fn(next).map(|(place, job)| (place, work_on(job))).collect::<Vec<_>>();
    let mut done = std::thread::scope(|scope| {
        let (helper, mut own) = (scope.spawn(work), work());
        own.extend(helper.join().expect("a measurement has failed"));
        own
    });
    done.sort_by_key(|&(place, _)| place);
    done.into_iter().map(|(_, result)| result).collect()
}

fn row(setting: Setting, seed: &Seed) -> [String; COLUMNS.len()] {
    let [experts, casual] = [Level::Expert, Level::Casual].map(|level| {
        let (script, rate) = best_script(setting, level, 40_000, seed);
        eprintln!("{setting}, {level}: {script:#}");
        rate.to_string()
    });
    let has_antes = setting.ante > 0 || !setting.variant.has_blinds();
    let learner = match StrategyName::for_hand(setting.deal(seed, 0, 0).public()) {
        name @ StrategyName::HeadsUp => {
            format!("{:+.2} exactly", exact::best_response(name.strategy()))
        }
        // Three draws, or many seats with antes, have too many lines for it to search.
        _ if setting.variant.draws() > 1 || setting.seats > 3 && has_antes => String::new(),
        _ => learner::settled_winnings(setting, 600_000 / setting.seats as u32, seed).to_string(),
    };
    [
        experts,
        casual,
        setting.duplicate_match(&Book, Level::Expert, 60_000, seed).to_string(),
        setting.duplicate_match(&Opponent::Expert, Level::Casual, 150_000, seed).to_string(),
        learner,
        leads::local_best_response(setting, 240 / setting.variant.draws() as u32, seed).to_string(),
    ]
}

/// The script that does best. Those that are plainly behind are dropped early, to save time.
fn best_script(setting: Setting, level: Level, hands: u32, seed: &Seed) -> (Script, Rate) {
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
