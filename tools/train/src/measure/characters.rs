//! How the casual characters play, and whether twenty hands are enough to tell them apart.

use poker_cards::{Random, Seed, Stream};
use poker_opponents::{Character, Habits, Level, Opponent};
use poker_table::Variant;

use super::matches::{Setting, play};

const HANDS: u32 = 20;
const SEATS: usize = 1 + Character::ALL.len();

/// What the page counts of a seat.
fn counts(habits: &Habits) -> [f64; 9] {
    let Habits { played, raised, pats, shown_bets, bluffs, traps, calls, bets, folds, .. } =
        *habits;
    [played - raised, raised, pats, shown_bets - bluffs, bluffs, traps, calls, bets, folds]
        .map(f64::from)
}

/// By seat, the habits seen in each of many short sittings at a full table with an expert.
fn sittings(variant: Variant, count: u32, seed: &Seed) -> Vec<[Habits; SEATS]> {
    let setting = Setting::usual(variant, variant.limits()[0], SEATS);
    let mut random = Random::new(seed, Stream::Player(0));
    let mut watch = |first: u32| {
        let mut habits = [Habits::default(); SEATS];
        for number in first * HANDS..(first + 1) * HANDS {
            let hand = setting.deal(seed, number, number as usize % SEATS);
            let hand = play(hand, &Opponent::Expert, Level::Casual, &mut random);
            habits.iter_mut().enumerate().for_each(|(seat, habits)| habits.watch(&hand, seat));
        }
        habits
    };
    (0..count).map(&mut watch).collect()
}

/// For each character: its average counts, and how often it is told from the other four by which
/// average its own counts are likeliest under.
pub fn recognition(variant: Variant, count: u32, seed: &Seed) -> Vec<([f64; 9], f64)> {
    let sittings = sittings(variant, 2 * count, seed);
    let (known, unknown) = sittings.split_at(count as usize);
    let average = |seat: usize| -> [f64; 9] {
        std::array::from_fn(|i| {
            known.iter().map(|h| counts(&h[seat])[i]).sum::<f64>() / f64::from(count)
        })
    };
    let averages: Vec<_> = (1..SEATS).map(average).collect();
    let fit = |habits: &Habits, style: usize| -> f64 {
        let poisson = |(seen, usual): (f64, f64)| seen * (usual + 0.01).ln() - usual;
        counts(habits).into_iter().zip(averages[style]).map(poisson).sum()
    };
    let is_named = |habits: &Habits, style| {
        (0..Character::ALL.len()).all(|other| fit(habits, other) <= fit(habits, style))
    };
    let share = |style: usize| {
        unknown.iter().filter(|h| is_named(&h[style + 1], style)).count() as f64 / f64::from(count)
    };
    averages.iter().enumerate().map(|(style, &average)| (average, share(style))).collect()
}

pub fn print(variant: Variant, seed: &Seed) {
    println!("| {variant} | Calls in | Raises in | Stands pat | Caught bluffing | Recognised |");
    println!("| --- | --: | --: | --: | --: | --: |");
    for (style, (average, share)) in Character::ALL.into_iter().zip(recognition(variant, 500, seed))
    {
        let ([called, raised, pats, _, bluffs, ..], percent) = (average, 100.0 * share);
        println!(
            "| {style} | {called:.1} | {raised:.1} | {pats:.1} | {bluffs:.1} | {percent:.0}% |"
        );
    }
}
