//! Study: editing a spot, playing it out, equity, the charts and imported hands.

use std::rc::Rc;

use draw_poker::table::{Limit, Variant};
use poker_app::Screen;
use poker_app::coach::{FinishedHand, Judgement, RecordedHand, Replay};
use poker_app::saves::Store;
use poker_app::spot::Spot;
use poker_app::study::{Import, Library, LibraryAction, OpeningChart, Playout, Race, Study};
use poker_opponents::Opponent;
use serde_json::{Value, json};

use crate::support::{open, press, seed, shown};
use crate::table_support::{any_action, every_game, random, uneven_hand};

const EVENING: &str = include_str!("../histories/evening.txt");

fn act(study: &mut Store<Study>, action: &str, to: Option<u32>) -> Value {
    press(study, json!({ "act": { "type": action, "to": to } }))
}

fn story(view: &Value) -> Vec<String> {
    let told = |event: &Value| format!("{} {}", event["type"].as_str().unwrap(), event["amount"]);
    view["whole"]["actions"].as_array().unwrap().iter().map(told).collect()
}

#[test]
fn a_changed_bet_or_card_keeps_the_actions_that_still_follow() {
    let storage = Rc::default();
    let mut study = open::<Study>(&storage);
    let setting = json!({
        "variant": "five-card-draw", "limit": "none", "small_blind": 1, "big_blind": 2, "ante": 0,
        "stacks": [200, 200, 200], "seat": 1,
    });
    press(&mut study, json!({ "set": setting }));
    act(&mut study, "raise", Some(6));
    act(&mut study, "fold", None);
    act(&mut study, "call", None);
    let drawn = press(&mut study, json!({ "act": { "type": "draw", "discard": [0, 1, 2] } }));
    assert_eq!(story(&drawn), ["raise 6", "fold 0", "call 4", "draw 3"]);

    press(&mut study, json!({ "go_to": 0 }));
    assert_eq!(
        story(&act(&mut study, "raise", Some(20))),
        ["raise 20", "fold 0", "call 18", "draw 3"]
    );
    let changed = press(&mut study, json!({ "hold": "As Ah Ad 3s 2c" }));
    assert_eq!(story(&changed).len(), 4);
    assert_eq!(changed["table"]["seats"][1]["rank"]["category"], "three-of-a-kind");
    assert_eq!(shown(&mut open::<Study>(&storage)), changed);

    press(&mut study, json!({ "go_to": 0 }));
    assert!(
        study
            .act(serde_json::from_value(json!({ "act": { "type": "raise", "to": 3 } })).unwrap())
            .is_err()
    );
    assert_eq!(story(&act(&mut study, "fold", None)), ["fold 0", "fold 0"]);
}

#[test]
fn slow_any_decision_of_any_hand_is_a_link_and_can_be_played_out() {
    let mut random = random("study");
    for (number, game) in every_game().into_iter().cycle().take(45).enumerate() {
        let mut hand = uneven_hand(game, number, &mut random);
        for _ in 0..random.below(14) {
            if !hand.is_over() {
                hand.act(any_action(&hand, &mut random)).unwrap();
            }
        }
        let Some((seat, held)) = hand.due() else { continue };
        let spot = Spot::from_link(&Spot::new(&hand, seat).unwrap().link()).unwrap();
        assert_eq!((spot.hand.public(), spot.hand.due()), (hand.public(), Some((seat, held))));

        let mut study = open::<Study>(&Rc::default());
        let mut view =
            press(&mut study, json!({ "play": Playout::new(&spot, seed(number)).unwrap() }));
        while let Ok(next) = serde_json::from_value::<Spot>(view["decision"].clone()) {
            assert!(
                (0..next.hand.deal().stacks.len())
                    .all(|other| other == seat || next.hand.held(other).is_none())
            );
            view = press(&mut study, json!({ "act": Opponent::Expert.decide(&next.hand) }));
        }
        assert!(view["table"]["phase"] == "done" || view["table"]["deals"] != 1, "{view}");
    }
}

fn race(variant: Variant, first: &str, second: &str, dead: &str) -> Race {
    Race { variant, kept: [first, second].map(str::to_owned), dead: dead.to_owned() }
}

#[test]
fn equity_is_counted_where_it_can_be_and_says_when_it_is_not() {
    // Nine of the 42 cards left are diamonds.
    let flush =
        race(Variant::FiveCardDraw, "2d 7d 9d Jd", "5s 6s 7h 8c 9s", "Kc").equity().unwrap();
    assert_eq!((flush.wins, flush.ties, flush.outcomes, flush.is_exact), (9, 0, 42, true));
    // Three each of the fives, sixes, eights and jacks win, and all four nines and tens.
    let low = race(Variant::SingleDraw, "2s 3h 4d 7c", "Js 8h 6d 5c 2d", "").equity().unwrap();
    assert_eq!((low.wins, low.outcomes), (3 * 3 + 2 * 4 + 3, 43));

    let even = race(Variant::FiveCardDraw, "As", "Ah", "").equity().unwrap();
    assert!(!even.is_exact && even.margin > 0.0 && (even.share - 0.5).abs() < 2.0 * even.margin);
    assert!(race(Variant::Badugi, "As 2h", "As", "").equity().is_err());
}

#[test]
fn slow_a_chart_plays_the_best_hands_folds_the_worst_and_opens_more_on_the_button() {
    for (variant, limit) in every_game() {
        let chart = OpeningChart::new(variant, limit).unwrap();
        let plays = |row: usize, column: usize| {
            !["fold", "check"].contains(&chart.rows[row].moves[column].0)
        };
        let opened =
            |column: usize| (0..chart.rows.len()).filter(|&row| plays(row, column)).count();
        let last = chart.rows.len() - 1;
        assert!(plays(0, 3) && !plays(last, 0), "{variant} {limit}");
        assert!(opened(3) > opened(0) || variant == Variant::JacksToOpen, "{variant} {limit}");
        assert!(last < 48, "{variant} {limit} must fit a sheet");
    }
    assert!(OpeningChart::new(Variant::Badugi, Limit::NoLimit).is_err());
}

fn imported() -> Vec<RecordedHand> {
    Import::of(EVENING, drop).unwrap().hands.into()
}

fn judged(hand: &RecordedHand) -> Judgement {
    Judgement::new(&FinishedHand::Recorded(Box::new(hand.clone()))).unwrap()
}

#[test]
fn imported_hands_are_kept_once_and_come_with_the_costliest_decision_first() {
    let storage = Rc::default();
    let mut library = open::<Library>(&storage);
    for _ in 0..2 {
        press(&mut library, json!({ "add": imported().into_iter().rev().collect::<Vec<_>>() }));
    }
    while let Some(hand) = library.state().view().unjudged {
        press(&mut library, json!({ "note": [hand, judged(&hand).costliest] }));
    }
    let rows = open::<Library>(&storage).state().rows(10);
    // Four kings are folded at the fourth decision.
    let worst = rows[0].costliest.unwrap();
    assert_eq!((rows.len(), worst.decision), (2, 3));
    assert!(worst.big_blinds > 6.0);
}

#[test]
fn a_rival_who_showed_is_coached_only_from_where_their_cards_are_known() {
    let mut library = open::<Library>(&Rc::default());
    press(&mut library, json!({ "add": [imported().remove(1)] }));
    let view = press(&mut library, json!({ "follow": "short" }));
    let hand: RecordedHand = serde_json::from_value(view["unjudged"].clone()).unwrap();
    let replay = json!(Replay::new(&FinishedHand::Recorded(Box::new(hand.clone()))).unwrap());
    assert_eq!((judged(&hand).costs.len(), &replay["turns"]), (1, &json!([6])));
    assert!(Spot::from_link(replay["spots"][0].as_str().unwrap()).unwrap().hint().is_ok());
}

#[test]
fn the_library_says_what_must_go_before_it_keeps_more_than_its_share() {
    let numbered = |numbers: std::ops::Range<usize>| {
        let text: String =
            numbers.map(|number| EVENING.replace("#200", &format!("#{number}"))).collect();
        Vec::from(Import::of(&text, drop).unwrap().hands)
    };
    let mut library = Library::default();
    library.act(LibraryAction::Add(numbered(1..500))).unwrap();
    assert_eq!(library.room_for(numbered(499..503)), [6, 4]);
    library.act(LibraryAction::Add(numbered(499..503))).unwrap();
    assert_eq!(library.view().hands, Library::MOST_HANDS);
}
