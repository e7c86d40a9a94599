//! Quick versions of the measurements, so that a change that weakens the opponents is noticed.

use poker_cards::Seed;
use poker_opponents::{Level, Opponent, StrategyName};
use poker_table::{Limit, Variant};

use super::book::Book;
use super::matches::Setting;
use super::{SPOTS, best_script, characters, exact, leads, learner};
use crate::attack::{Attacker, Sizes};

fn seed() -> Seed {
    crate::read_strategies().unwrap();
    "tests".parse().unwrap()
}

const fn draw_poker(limit: Limit, seats: usize, big_blinds: u32) -> Setting {
    Setting { big_blinds, ..Setting::usual(Variant::FiveCardDraw, limit, seats) }
}

const SETTINGS: [Setting; 4] = [
    draw_poker(Limit::Fixed, 3, 50),
    draw_poker(Limit::Fixed, 2, 5),
    draw_poker(Limit::NoLimit, 2, 100),
    draw_poker(Limit::NoLimit, 5, 15),
];

fn other_games() -> impl Iterator<Item = Setting> {
    Variant::ALL.into_iter().skip(1).map(|variant| Setting::usual(variant, variant.limits()[0], 3))
}

#[test]
fn the_heads_up_strategy_is_no_more_exploitable_than_the_first_releases() {
    crate::read_strategies().unwrap();
    let won = exact::best_response(StrategyName::HeadsUp.strategy());
    assert!((0.0..=0.97).contains(&won), "{won}");
}

#[test]
fn plain_poker_is_right_99_times_in_100() {
    let faults: Vec<_> = SPOTS.iter().flat_map(|spot| spot.faults(20, &seed())).collect();
    assert!(100 * faults.len() <= 20 * SPOTS.len(), "{faults:#?}");
}

#[test]
fn no_blind_script_wins() {
    let at_each_level = |setting| Level::ALL.map(|level| (setting, level));
    let heads_up_for_antes = Setting::usual(Variant::JacksToOpen, Limit::Fixed, 2);
    let settings = SETTINGS.into_iter().chain(other_games()).chain([heads_up_for_antes]);
    for (setting, level) in settings.flat_map(at_each_level) {
        let (script, rate) = best_script(setting, level, 24_000, &seed());
        assert!(rate.mean + rate.margin < 0.0, "{setting}, {level}: {script:#} wins {rate}");
    }
}

#[test]
fn a_book_player_loses_in_every_game() {
    for setting in other_games().chain([SETTINGS[0]]) {
        let rate = setting.duplicate_match(&Book, Level::Expert, 45_000, &seed());
        assert!(rate.mean + rate.margin < 0.0, "{setting}: {rate}");
    }
}

#[test]
fn an_expert_beats_a_casual_table() {
    let rate = SETTINGS[0].duplicate_match(&Opponent::Expert, Level::Casual, 300_000, &seed());
    assert!(rate.mean - rate.margin >= 5.0, "{rate}");
}

#[test]
fn each_character_is_usually_recognised_in_twenty_hands_of_any_game() {
    for variant in Variant::ALL {
        for (average, share) in characters::recognition(variant, 200, &seed()) {
            assert!(share > 0.6, "{variant}, {average:?}: {share}");
        }
    }
}

/// What a best response wins in the model at every seat in turn, in big blinds in 100 hands.
fn attacked(setting: Setting, seed: &Seed) -> f32 {
    let strategy = StrategyName::for_game(setting.variant, setting.limit).strategy();
    let experts = &|public: &_| {
        let plan = strategy.plan(public);
        (plan.menu, plan.policy())
    };
    let win = |seat| {
        let sizes = Sizes::always(&learner::SIZES);
        let attacker =
            Attacker { model: strategy.model(), experts, seat, sizes, least_stake: 0.001 };
        attacker.attack(setting.deal(seed, 0, 0).public()).0
    };
    100.0 * (0..setting.seats).map(win).sum::<f32>() / setting.seats as f32
}

#[test]
fn a_best_response_with_any_size_of_bet_wins_little_from_the_experts() {
    for setting in Setting::all(Variant::FiveCardDraw).into_iter().filter(|own| own.seats <= 3) {
        let most = if setting.limit == Limit::Fixed { 7.0 } else { 25.0 };
        let won = attacked(setting, &seed());
        assert!((0.0..most).contains(&won), "{setting}: {won}");
    }
}

#[test]
fn the_learner_wins_with_real_cards_what_a_best_response_does_in_the_model() {
    let setting = draw_poker(Limit::NoLimit, 2, 5);
    let expected = attacked(setting, &seed());
    let won = learner::settled_winnings(setting, 100_000, &seed());
    assert!(won.mean > won.margin, "{won}");
    assert!((won.mean - f64::from(expected)).abs() < 2.0 * won.margin, "{won}, not {expected}");
}

#[test]
fn a_lead_with_the_luck_taken_out_is_what_a_long_match_shows() {
    let setting = draw_poker(Limit::Fixed, 2, 50);
    let lead = leads::of_player(&Book, setting, 400, &seed());
    let won = setting.duplicate_match(&Book, Level::Expert, 45_000, &seed());
    assert!(lead.mean + lead.margin < 0.0, "{lead}");
    assert!((lead.mean - won.mean).abs() < 1.5 * (lead.margin + won.margin), "{lead}, not {won}");
}
