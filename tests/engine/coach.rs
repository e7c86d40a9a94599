//! The coach on the page: what it keeps, how it marks, and what it sums up.

use std::rc::Rc;

use draw_poker::table::{Action, Kind, Level, Limit, Table, TableOptions};
use draw_poker::{Positions, Seed};
use poker_app::Screen;
use poker_app::coach::{
    Coach, CoachAction, FinishedHand, HandOrder, Hint, Judgement, PastHands, PlayedHand, Replay,
    Shelf,
};
use poker_app::saves::{MemoryStorage, Store, read_record, whole_record};
use poker_app::table::TableSession;
use serde_json::{Value, json};

use crate::support::{hand, open, press, seed, shown};
use crate::table_support::{PAT, every_game, kind};

const ROYAL: &str = "As Ks Qs Js Ts";
const KINGS: &str = "Kd Kc 9h 5s 2d";

fn heads_up(name: &str, hands: [&str; 2]) -> Table {
    let mut options = TableOptions::default();
    options.hands = hands.map(|cards| Some(hand(cards).into())).to_vec();
    options.seed = Some(seed(name));
    Table::new(options).unwrap()
}

fn call_down(table: &mut Table, draw: Action) -> PlayedHand {
    while table.view().turn.is_some() {
        [draw, Action::Check, Action::Call].into_iter().find(|&a| table.act(a).is_ok()).unwrap();
    }
    PlayedHand::at(table)
}

fn folded(name: &str, hands: [&str; 2]) -> PlayedHand {
    let mut table = heads_up(name, hands);
    table.act(Action::Fold).unwrap();
    PlayedHand::at(&table)
}

fn judged(played: &PlayedHand) -> Value {
    json!(Judgement::new(&FinishedHand::Played(played.clone())).unwrap())
}

fn past(coach: &mut Store<Coach>, kind: Kind, order: HandOrder) -> Value {
    json!(PastHands::new(coach.state(), kind, order))
}

/// Keeps this many hands of six seats at no limit, each with a verdict, and gives the last.
fn fill(coach: &mut Store<Coach>, hands: usize) -> Table {
    let mut options = TableOptions::default();
    options.kind = kind(6, Limit::NoLimit, Level::Casual, false);
    options.seed = Some(seed("f".repeat(Seed::fresh().as_str().len())));
    let mut table = Table::new(options).unwrap();
    for number in 0..hands {
        if number > 0 {
            table.next_hand().unwrap();
        }
        let played = call_down(&mut table, Action::Draw(Positions::ALL));
        press(coach, json!({ "keep": played }));
        let verdict = json!([-12.5, [["loose", 10.5], ["draws", 10.5], ["pays-off", 10.5]]]);
        press(coach, json!({ "note": [played, verdict] }));
    }
    table
}

#[test]
fn the_coach_is_off_until_it_is_switched_on() {
    let storage = Rc::default();
    assert_eq!(shown(&mut open::<Coach>(&storage))["on"], false);
    press(&mut open::<Coach>(&storage), json!({ "switch": true }));
    assert_eq!(shown(&mut open::<Coach>(&storage))["on"], true);
}

#[test]
fn the_last_200_hands_fit_their_share_and_play_back() {
    let storage = Rc::<MemoryStorage>::default();
    let table = fill(&mut open(&storage), 205);
    assert!(storage.bytes() < Shelf::MOST_BYTES, "{}", storage.bytes());

    let mut coach = open::<Coach>(&storage);
    press(&mut coach, json!({ "keep": PlayedHand::at(&table) }));
    let past = past(&mut coach, table.kind(), HandOrder::Latest);
    let numbers: Vec<_> = past["hands"].as_array().unwrap().iter().map(|h| &h["number"]).collect();
    assert_eq!(json!(numbers), json!((6..=205).rev().collect::<Vec<_>>()));
    let file = coach.state().histories(table.kind());
    assert!(file.starts_with("[1]\nvariant"));
    assert!(file.ends_with(&format!("\n[200]\n{}", table.history().unwrap())));
    assert_eq!(coach.state().histories(Kind::default()), "");
}

#[test]
fn hands_that_outgrow_their_share_push_the_earliest_out() {
    let storage = Rc::<MemoryStorage>::default();
    let mut coach = open::<Coach>(&storage);
    let played = |number: u32| folded(&format!("{number:0>256}"), [ROYAL, KINGS]);
    (0..150).for_each(|number| _ = press(&mut coach, json!({ "keep": played(number) })));
    assert!(storage.bytes() < Shelf::MOST_BYTES + 100);
    assert_eq!(coach.state().unjudged(Kind::default()), Some(played(149)));
}

#[test]
fn a_press_at_the_table_touches_no_kept_hand() {
    let traffic = |hands| {
        let storage = Rc::<MemoryStorage>::default();
        fill(&mut open(&storage), hands);
        let mut table = open::<TableSession>(&storage);
        storage.traffic.set(0);
        press(&mut table, json!({ "set_pace": "quick" }));
        storage.traffic.get()
    };
    // The two tables have had different deals.
    assert!(traffic(60).abs_diff(traffic(0)) < 200);
}

#[test]
fn a_decision_is_judged_by_what_was_known_and_not_by_what_was_hidden() {
    let [lucky, unlucky] = [KINGS, "Ah Kh Qh Jh Th"].map(|cards| folded(cards, [ROYAL, cards]));
    assert_eq!(judged(&lucky), judged(&unlucky));
    assert_eq!(judged(&lucky)["mark"], "mistake");
    assert_eq!(judged(&lucky)["verdict"][1][0][0], "folds");
}

#[test]
fn a_hint_gives_the_price_and_calls_nothing_within_its_margin_a_mistake() {
    for cards in [ROYAL, "2c 3d 4h 7s 9d", "8c 8d 4h 7s 9d", "2h 5h 7h Jh Js"] {
        let table = heads_up("hint", [cards, KINGS]);
        let hint = json!(Hint::ask(&PlayedHand::at(&table), Positions::NONE).unwrap());
        assert_eq!(hint["price"], json!([1, 0.25]));
        let options = table.advice(None).unwrap().options;
        for (shown, option) in hint["options"].as_array().unwrap().iter().zip(options) {
            assert_eq!(shown["mark"] == "best", option.best);
            let tenths = shown["value"].as_f64().unwrap() * 10.0;
            assert!((tenths - tenths.round()).abs() < 1e-9, "{shown}");
        }
    }
}

#[test]
fn the_summary_adds_up_and_names_the_costliest_habits_with_their_hands() {
    let mut coach = open::<Coach>(&Rc::default());
    let broken =
        |name| call_down(&mut heads_up(name, [ROYAL, KINGS]), Action::Draw(Positions::ALL));
    let mut hands = ["a", "b", "c"].map(|name| folded(name, [ROYAL, KINGS])).to_vec();
    hands.extend(["d", "e"].map(broken));
    for played in &hands {
        press(&mut coach, json!({ "keep": played }));
    }
    while let Some(played) = coach.state().unjudged(Kind::default()) {
        press(&mut coach, json!({ "note": [played, judged(&played)["verdict"]] }));
    }
    let past = past(&mut coach, Kind::default(), HandOrder::Costliest);
    let column = |list: &str, name: &str| -> Vec<f64> {
        past[list].as_array().unwrap().iter().map(|row| row[name].as_f64().unwrap()).collect()
    };
    assert!(column("hands", "cost").is_sorted_by(|a, b| a >= b));
    assert!(column("habits", "cost").is_sorted_by(|a, b| a >= b));
    let chips = |name: &str| past["chips"][name].as_f64().unwrap();
    let is_same = |a: f64, b: f64| (a - b).abs() < 1e-9;
    assert!(is_same(chips("net"), column("hands", "gain").iter().sum()));
    assert!(is_same(chips("play"), -column("hands", "cost").iter().sum::<f64>().round()));
    assert!(is_same(chips("dealt") + chips("play") + chips("luck"), chips("net")));

    // Two broken hands are not yet a habit.
    let habits = past["habits"].as_array().unwrap();
    assert_eq!(
        json!([habits.len(), habits[0]["leak"], habits[0]["hands"]]),
        json!([1, "folds", 3])
    );
    let examples = habits[0]["examples"].as_array().unwrap();
    assert!(hands[..3].iter().all(|hand| examples.iter().any(|own| own["played"] == json!(hand))));
}

#[test]
fn all_kinds_of_game_share_one_budget_and_the_longest_unplayed_goes_first() {
    let mut coach = Coach::default();
    let mut kinds = Vec::new();
    for (variant, limit) in every_game() {
        for seats in 2..=6 {
            let mut options = TableOptions::default();
            options.kind = kind(seats, limit, Level::Casual, false);
            options.kind.variant = variant;
            kinds.push(options.kind);
            // A long seed of its own makes each hand large, so that few fill a shelf.
            for number in 0..50 {
                options.seed = Some(seed(format!("{number:€>256}")));
                let played = call_down(&mut Table::new(options.clone()).unwrap(), PAT);
                coach.act(CoachAction::Keep(played)).unwrap();
            }
        }
    }
    assert!(whole_record(&coach).len() <= Coach::MOST_BYTES + 1_000);
    let kept: Vec<_> = kinds.iter().map(|&kind| coach.hands(kind).count() > 0).collect();
    assert!(kept.is_sorted() && !kept[0] && kept[kinds.len() - 40], "{kept:?}");
}

#[test]
fn a_second_opinion_is_only_against_characters_and_differs_from_the_pick() {
    let opinions = |level| {
        let hint = |number: u32| {
            let mut options = TableOptions::default();
            (options.kind, options.seed) =
                (kind(2, Limit::NoLimit, level, false), Some(seed(number)));
            json!(
                Hint::ask(&PlayedHand::at(&Table::new(options).unwrap()), Positions::NONE).unwrap()
            )
        };
        (0..25).map(hint).filter(|hint| !hint["second_opinion"].is_null()).collect::<Vec<_>>()
    };
    assert_eq!(opinions(Level::Expert), [Value::Null; 0]);
    let against_steady = opinions(Level::Casual);
    assert!(!against_steady.is_empty());
    for hint in against_steady {
        let pick = usize::try_from(hint["pick"].as_u64().unwrap()).unwrap();
        assert_ne!(hint["second_opinion"]["choice"], hint["options"][pick]["choice"]);
        assert_eq!(hint["second_opinion"]["seats"], json!([1]));
    }
}

#[test]
fn a_replay_hides_the_others_cards_until_its_last_frame() {
    let replay = json!(
        Replay::new(&FinishedHand::Played(call_down(&mut heads_up("r", [ROYAL, KINGS]), PAT)))
            .unwrap()
    );
    let (last, earlier) = replay["frames"].as_array().unwrap().split_last().unwrap();
    assert!(earlier.iter().all(|frame| frame["seats"][1]["cards"].is_null()));
    assert!(last["seats"][1]["cards"].is_array());
    assert!(
        Replay::new(&FinishedHand::Played(PlayedHand::at(&heads_up("r", [ROYAL, KINGS])))).is_err()
    );
}

#[test]
fn an_edited_hand_that_does_not_play_back_is_left_out() {
    let mut coach = open::<Coach>(&Rc::default());
    press(&mut coach, json!({ "keep": folded("a", [ROYAL, KINGS]) }));
    for moves in ["", "ff", "k", "7", "r", "r99999999999", "cd9", "é"] {
        let text = whole_record(coach.state()).replace(r#""f""#, &json!(moves).to_string());
        let edited: Coach = read_record(&text).unwrap();
        assert_eq!(edited.unjudged(Kind::default()), None, "{moves}");
        let past = PastHands::new(&edited, Kind::default(), HandOrder::Latest);
        assert_eq!(json!(past)["hands"], json!([]));
    }
}
