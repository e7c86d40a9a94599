//! How well the opponents and the coach play, as the tables in `docs/opponents.md`.

mod book;
mod characters;
mod exact;
mod exact_odds;
mod leads;
mod learner;
mod matches;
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

const COLUMNS: [&str; 7] =
    ["Script, experts", "Script, casual", "Book", "Expert, casual", "Learner", "Local", "Follower"];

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
    let settings = Mutex::new(Setting::all(variant).into_iter());
    let next = || settings.lock().ok()?.next();
    let work = || {
        std::iter::from_fn(next).for_each(|s| println!("| {s} | {} |", row(s, seed).join(" | ")));
    };
    std::thread::scope(|scope| {
        scope.spawn(work);
        work();
    });
}

fn row(setting: Setting, seed: &Seed) -> [String; COLUMNS.len()] {
    let [experts, casual] = [Level::Expert, Level::Casual].map(|level| {
        let (script, rate) = best_script(setting, level, 40_000, seed);
        eprintln!("{setting}, {level}: {script:#}");
        rate.to_string()
    });
    let learner = match StrategyName::for_hand(setting.deal(seed, 0, 0).public()) {
        name @ StrategyName::HeadsUp => {
            format!("{:+.2} exactly", exact::best_response(name.strategy()))
        }
        // Three draws have too many lines for it to search.
        _ if setting.variant.draws() > 1 => String::new(),
        _ => learner::settled_winnings(setting, 300_000, seed).to_string(),
    };
    [
        experts,
        casual,
        setting.duplicate_match(&Book, Level::Expert, 60_000, seed).to_string(),
        setting.duplicate_match(&Opponent::Expert, Level::Casual, 150_000, seed).to_string(),
        learner,
        leads::local_best_response(setting, 240, seed).to_string(),
        leads::follower(setting, 120, seed).to_string(),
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

//DEVSTART
pub fn dev(variant: Variant, what: &str, rest: &[&str]) {
    let seed = &"opponents".parse().unwrap();
    let n: u32 = rest[0].parse().unwrap();
    if what.contains('p') {
        for spot in SPOTS.iter().filter(|spot| spot.games.iter().any(|&(own, _)| own == variant)) {
            let t = std::time::Instant::now();
            let faults = spot.faults(n as usize, seed);
            println!("{}: {} faults {:?}", spot.name, faults.len(), t.elapsed());
            for fault in faults.iter().take(4) { println!("   {fault}"); }
        }
    }
    if what.contains('w') {
        let s = Setting::all(variant)[n as usize];
        let mut public = *s.deal(seed, 0, 0).public();
        let st = StrategyName::for_game(variant, s.limit).strategy();
        for ch in rest[1].chars() {
            let plan = st.plan(&public);
            let policy: poker_opponents::Policy = plan.policy();
            println!("round {} seat {:?} {:?} then {ch}", public.round(), public.turn(), public.street());
            if public.street() == poker_table::Street::Draw { println!("   usual {}", plan.stage.classes.iter().map(|c| c.usual_draw.to_string()).collect::<String>()); }
            for (c, a) in plan.menu.all() { println!("   {c}     {} {a:?}", (0..64).map(|k| { let p = (policy[c][k] * 10.0).round() as u32; if p == 0 { '.' } else if p == 10 { '#' } else { char::from_digit(p, 10).unwrap() } }).collect::<String>()); }
            public.act(plan.menu.action(ch.to_digit(10).unwrap() as usize).unwrap()).unwrap();
        }
        return;
    }
    if what.contains('c') { characters::print(variant, seed); }
    for (i, s) in Setting::all(variant).into_iter().enumerate() {
        if rest.len() > 1 && !rest[1..].contains(&&*i.to_string()) { continue; }
        for w in what.chars() {
            let t = std::time::Instant::now();
            let r = match w {
                'b' => s.duplicate_match(&Book, Level::Expert, 600 * n, seed).to_string(),
                'e' => s.duplicate_match(&Opponent::Expert, Level::Casual, 600 * n, seed).to_string(),
                's' => { let (a, b) = best_script(s, Level::Expert, 200 * n, seed); format!("{b} {a:#}") }
                'S' => { let (a, b) = best_script(s, Level::Casual, 200 * n, seed); format!("{b} {a:#}") }
                'l' => leads::local_best_response(s, n, seed).to_string(),
                'f' => leads::follower(s, n, seed).to_string(),
                'L' => learner::settled_winnings(s, 1000 * n, seed).to_string(),
                _ => continue,
            };
            println!("{s} {w}: {r} {:.1?}", t.elapsed());
        }
    }
}
