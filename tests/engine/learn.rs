//! The lessons, the Circuit, the rating and the puzzles.

use std::rc::Rc;

use draw_poker::table::{Action, Limit, Table, TableOptions, Variant};
use poker_app::Screen;
use poker_app::coach::{FinishedHand, Judgement, Leak, PlayedHand};
use poker_app::learn::circuit::{Attempt, Circuit, CircuitAction, MATCHES};
use poker_app::learn::lessons::{LESSONS, Lessons};
use poker_app::learn::puzzles::{Marking, PuzzleOrder, Puzzles};
use poker_app::learn::rating::Ratings;
use poker_app::saves::{MemoryStorage, Store};
use poker_app::spot::Spot;
use poker_opponents::Opponent;
use serde_json::{Value, json};

use crate::support::{open, press, seed, shown};
use crate::table_support::every_game;

#[test]
fn every_lesson_plays_to_its_end_and_a_wrong_move_gets_another_go() {
    let storage = Rc::new(MemoryStorage::default());
    for lesson in LESSONS.iter() {
        for number in 0..lesson.steps() {
            let mut lessons = open::<Lessons>(&storage);
            assert_eq!(
                press(&mut lessons, json!({ "open": lesson.id }))["step"]["number"],
                number + 1
            );
            let now = lesson.moment(number).unwrap();
            let (wrong, right) = match (now.wanted, now.better()) {
                (Some(action), _) => (json!("next"), json!({ "play": action })),
                (_, Some(which)) => (json!({ "pick": 1 - which }), json!({ "pick": which })),
                _ => (json!({ "pick": 0 }), json!("next")),
            };
            assert_eq!(press(&mut lessons, wrong)["step"]["slips"], 1);
            press(&mut lessons, right);
        }
    }
    let view = shown(&mut open::<Lessons>(&storage));
    assert!(view["lessons"].as_array().unwrap().iter().all(|lesson| lesson[1] == true));
    assert_eq!(view["next"], Value::Null);
}

#[test]
fn no_lesson_asks_for_what_the_coach_calls_a_mistake() {
    let mut mistakes = Vec::new();
    for lesson in LESSONS.iter() {
        for now in (0..lesson.steps()).map(|number| lesson.moment(number).unwrap()) {
            let Some(action) = now.wanted else { continue };
            if Marking::new(&Spot::new(&now.hand, 0).unwrap(), action).unwrap().leak.is_some() {
                mistakes.push((&lesson.id, &now.step.id));
            }
        }
    }
    assert_eq!(mistakes, []);
}

#[test]
fn every_match_comes_to_an_end() {
    for rung in 0..MATCHES.len() {
        let mut attempt = Attempt::new(rung, seed(rung)).unwrap();
        while !attempt.table.is_over() {
            let hand = attempt.table.dealer().hand();
            if hand.is_over() {
                attempt.next_hand()
            } else {
                attempt.act(Opponent::Expert.decide(hand))
            }
            .unwrap();
        }
        assert!(attempt.is_whole());
    }
}

/// Folds or calls its way through a match, with the coach finding `cost` in each of 12 decisions a hand.
fn play_out(circuit: &mut Store<Circuit>, folds: bool, cost: f64) -> Value {
    let mut view = press(circuit, json!({ "start": 0 }));
    while view["attempt"]["report"].is_null() {
        let (attempt, costs) =
            (&view["attempt"], vec![json!({ "turn": 0, "cost": cost, "stake": 0.3 }); 12]);
        let legal = attempt["frames"].as_array().unwrap().last().unwrap()["legal"].clone();
        let choice = &legal[usize::from(!folds && legal[0] == "fold")];
        let action = match choice.as_str() {
            _ if !attempt["unjudged"].is_null() => json!({ "note": [attempt["unjudged"], costs] }),
            Some("next-hand") => json!("next_hand"),
            _ => json!({ "act": { "type": choice, "discard": [] } }),
        };
        view = press(circuit, action);
    }
    view
}

#[test]
fn winning_opens_the_next_match_and_good_play_earns_stars_even_in_a_loss() {
    assert!(Circuit::default().act(CircuitAction::Start(1)).is_err());
    // A match is dealt afresh each time, so it is played until it goes the way that is wanted.
    let until = |is_won: bool, cost: f64| loop {
        let storage = Rc::default();
        let view = play_out(&mut open(&storage), !is_won, cost);
        if view["attempt"]["report"]["stars"]["won"] == is_won {
            return shown(&mut open::<Circuit>(&storage));
        }
    };
    let (lost_well, won_badly) = (until(false, 0.0), until(true, 0.3));
    assert_eq!(
        [&lost_well["stars"], &lost_well["matches"][1]["is_open"]],
        [&json!(2), &json!(false)]
    );
    assert_eq!(
        [&won_badly["stars"], &won_badly["matches"][1]["is_open"]],
        [&json!(1), &json!(true)]
    );
}

/// Plays thirty hands, and gives the rating in five-card draw.
fn rating_after(choose: impl Fn(&poker_table::TableHand) -> Action, takes_hints: bool) -> Value {
    let mut ratings = open::<Ratings>(&Rc::default());
    let mut options = TableOptions::default();
    options.seed = Some(seed("rating"));
    let mut table = Table::new(options).unwrap();
    for _ in 0..30 {
        while !table.dealer().hand().is_over() {
            if takes_hints {
                press(&mut ratings, json!({ "hinted": PlayedHand::at(&table) }));
            }
            table.act(choose(table.dealer().hand())).unwrap();
        }
        let played = PlayedHand::at(&table);
        let costs = Judgement::new(&FinishedHand::Played(played.clone())).unwrap().costs;
        for _ in 0..2 {
            press(&mut ratings, json!({ "rate": [{ "played": played }, costs] }));
        }
        table.next_hand().unwrap();
    }
    shown(&mut ratings)["games"][0].clone()
}

#[test]
fn slow_a_rating_rewards_sound_play_but_not_folding_or_hints() {
    let expert = |hand: &_| Opponent::Expert.decide(hand);
    let (sound, folder) =
        (rating_after(expert, false), rating_after(|hand| hand.legal()[0], false));
    assert!((25..=30).contains(&sound["hands"].as_u64().unwrap()), "no hand counts twice");
    assert!(sound["rating"]["points"].as_u64() > Some(1_450), "{sound}");
    assert!(folder["rating"]["points"].as_u64() < Some(1_100), "{folder}");
    assert_eq!(rating_after(expert, true)["hands"], 0);
}

fn puzzle((variant, limit): (Variant, Limit), habit: Option<Leak>) -> Spot {
    PuzzleOrder { seed: seed(variant), variant, limit, level: 2, habit }.find().unwrap().spot
}

#[test]
fn slow_a_puzzle_has_a_right_and_a_wrong_answer_and_its_link_tells_no_hidden_card() {
    for game in every_game() {
        let spot = puzzle(game, None);
        let hint = json!(spot.hint().unwrap());
        let marks: Vec<_> =
            hint["options"].as_array().unwrap().iter().map(|option| &option["mark"]).collect();
        assert!(marks.contains(&&json!("best")) && marks.contains(&&json!("mistake")), "{hint}");

        let shared = Spot::from_link(&spot.link()).unwrap();
        assert_eq!(json!(shared.hint().unwrap()), hint);
        let mut rivals = (0..spot.hand.deal().stacks.len()).filter(|&seat| seat != spot.seat);
        assert!(rivals.all(|seat| spot.hand.held(seat).is_none()));
        assert!(Spot::from_link(&spot.link().replace("seat=", "seat=0")).is_err());
    }
}

#[test]
fn puzzles_get_harder_with_right_answers_and_come_back_to_a_slip() {
    let mut puzzles = open::<Puzzles>(&Rc::default());
    let spot = puzzle((Variant::FiveCardDraw, Limit::Fixed), None);
    let answer = |puzzles: &mut Store<Puzzles>, leak: Option<Leak>| {
        press(puzzles, json!({ "set": spot }));
        press(puzzles, json!({ "answer": [Action::Fold, leak] }))["level"].clone()
    };
    let levels: Vec<_> = (0..4).map(|_| answer(&mut puzzles, None)).collect();
    assert_eq!(levels, [1, 1, 1, 2]);
    assert_eq!(answer(&mut puzzles, Some(Leak::PaysOff)), 1);
    assert_eq!(puzzles.state().order(None, seed("next")).0.habit, Some(Leak::PaysOff));

    press(&mut puzzles, json!({ "open_link": spot.link() }));
    press(&mut puzzles, json!({ "answer": [Action::Fold, null] }));
    assert_eq!(json!(puzzles.state().view())["tried"], 5);
}
