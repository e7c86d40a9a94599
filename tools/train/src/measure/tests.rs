//! Quick versions of the measurements, so that a change that weakens the opponents is noticed.

use std::sync::LazyLock;

use poker_cards::Seed;
use poker_opponents::{HeadsUp, Level, Opponent, Strategy};
use poker_table::Limit;

use crate::attack::Attacker;
use crate::dice::Dice;
use crate::draft::Draft;
use crate::hardening::harden;
use crate::matches::Setting;
use crate::menu::ALL_IN;
use crate::plan::Plan;
use crate::ranges::Deck;
use crate::{characters, heads_up, learner, self_play, strategy, strength};

static DECK: LazyLock<Deck> = LazyLock::new(Deck::new);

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
    let rate = SETTINGS[0].duplicate_match(&Opponent::Expert, Level::Casual, 450_000, &seed());
    assert!(rate.mean - rate.margin >= 5.0, "{rate}");
}

#[test]
fn each_character_is_usually_recognised_in_twenty_hands() {
    for (average, share) in characters::recognition(Limit::Fixed, 200, &seed()) {
        assert!(share > 0.6, "{average:?}: {share}");
    }
}

const SHORT: Plan = Plan {
    hands: 1_000,
    situations: 200,
    attacks: 20,
    least_stake: 0.1,
    bytes: 20_000,
    ..Plan::NO_LIMIT
};

#[test]
fn training_is_fixed_by_its_seed() {
    // Just enough to reach every stage.
    let plan = Plan { hands: 200, attacks: 4, ..SHORT };
    let [first, again, other] =
        ["a", "a", "b"].map(|seed| strategy(&DECK, &plan, &seed.parse().unwrap()));
    assert!(first == again && first != other);
}

/// What a best response wins at every seat in turn, in big blinds in 100 hands.
fn attacked(draft: &Draft, setting: Setting, shares: &[f32]) -> f32 {
    let win = |seat| {
        let attacker = Attacker::with_sizes(seat, shares, 0.005);
        attacker.attack(&DECK, &|public| draft.policy(public), &setting.public()).0
    };
    100.0 * (0..setting.seats).map(win).sum::<f32>() / setting.seats as f32
}

const FEW_SIZES: [f32; 3] = [0.4, 1.5, ALL_IN];

#[test]
fn a_best_response_wins_little_from_the_experts() {
    for setting in Setting::all().into_iter().filter(|setting| setting.seats <= 3) {
        let won = attacked(&Strategy::trained(setting.limit).into(), setting, &FEW_SIZES);
        let most = if setting.limit == Limit::Fixed { 15.0 } else { 50.0 };
        assert!((0.0..most).contains(&won), "{setting}: {won}");
    }
}

#[test]
fn no_size_of_raise_is_unguarded_however_many_came_before() {
    let experts = Strategy::trained(Limit::NoLimit).into();
    let won = attacked(&experts, SETTINGS[2], &learner::SIZES);
    assert!((0.0..30.0).contains(&won), "{won}");
}

#[test]
fn the_learner_wins_with_real_cards_what_a_best_response_does_in_the_model() {
    let setting = Setting { limit: Limit::NoLimit, seats: 2, big_blinds: 5 };
    let expected = attacked(&Strategy::trained(setting.limit).into(), setting, &learner::SIZES);
    let won = learner::settled_winnings(&DECK, setting, 100_000, &seed());
    assert!(won.mean > won.margin, "{won}");
    assert!((won.mean - f64::from(expected)).abs() < 2.0 * won.margin, "{won}, not {expected}");
}

#[test]
fn hardening_closes_leaks() {
    let mut dice = Dice::new(&seed());
    let draft = self_play::draft(&DECK, &SHORT, &mut dice);
    let before = attacked(&draft, SETTINGS[2], &FEW_SIZES);
    let (draft, _) = harden(&DECK, draft, &Plan { attacks: 60, ..SHORT }, &mut dice);
    let after = attacked(&draft, SETTINGS[2], &FEW_SIZES);
    assert!(after < 0.8 * before, "{before}, then {after}");
}
