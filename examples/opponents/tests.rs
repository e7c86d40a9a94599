//! Quick versions of the measurements, so that a change that weakens the opponents is noticed.

use draw_poker::Seed;
use draw_poker::table::{HeadsUp, Level, Limit, Opponent};

use crate::matches::Setting;
use crate::ranges::Deck;
use crate::self_play::{Plan, train};
use crate::{characters, heads_up, strength};

fn seed() -> Seed {
    "tests".parse().unwrap()
}

const SETTINGS: [Setting; 4] = [
    Setting { limit: Limit::Fixed, seats: 3, big_blinds: 50 },
    Setting { limit: Limit::Fixed, seats: 2, big_blinds: 5 },
    Setting { limit: Limit::NoLimit, seats: 2, big_blinds: 100 },
    Setting { limit: Limit::NoLimit, seats: 5, big_blinds: 15 },
];

#[test]
fn the_heads_up_strategy_is_no_more_exploitable_than_the_first_releases() {
    let mbb = heads_up::exploitability(&heads_up::model(), HeadsUp::trained());
    assert!((0.0..=9.7).contains(&mbb), "{mbb}");
}

#[test]
fn no_blind_script_wins() {
    for setting in SETTINGS {
        for level in Level::ALL {
            let (script, rate) = strength::best_script(setting, level, 40_000, &seed());
            assert!(rate.mean + rate.margin < 0.0, "{setting}, {level}: {script:#} wins {rate}");
        }
    }
}

#[test]
fn an_expert_beats_a_casual_table() {
    let rate = SETTINGS[0].duplicate_match(&Opponent::Expert, Level::Casual, 90_000, &seed());
    assert!(rate.mean - rate.margin >= 5.0, "{rate}");
}

#[test]
fn each_character_is_usually_recognised_in_twenty_hands() {
    for (average, share) in characters::recognition(Limit::Fixed, 200, &seed()) {
        assert!(share > 0.6, "{average:?}: {share}");
    }
}

#[test]
fn training_is_fixed_by_its_seed() {
    let (deck, plan) = (
        Deck::new(),
        Plan {
            limit: Limit::NoLimit,
            hands: 1_000,
            situations: 200,
            blind_share: 0.2,
            bytes: 20_000,
        },
    );
    let [first, again, other] =
        ["a", "a", "b"].map(|seed| train(&deck, &plan, &seed.parse().unwrap()));
    assert!(first == again && first != other);
}
