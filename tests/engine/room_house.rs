//! The house rules, and the customs of the table.

use draw_poker::table::Variant;
use serde_json::{Value, json};

use crate::room_support::{Evening, HOST, Person, plain, refused, settings};

fn plan(evening: &mut Evening, person: Person, plan: &str) -> Result<(), String> {
    let step = evening.views[&person]["step"].clone();
    evening.ask(person, json!({ "plan": { "step": step, "plan": plan } }))
}

fn show(evening: &mut Evening, person: Person) -> Result<(), String> {
    let hand = evening.table(person)["hand"].clone();
    evening.ask(person, json!({ "show": { "hand": hand } }))
}

#[test]
fn the_host_sets_the_blinds_the_ante_the_stacks_and_the_levels() {
    let rules = json!({ "tournament": true, "small_blind": 25, "antes": true, "ante": 5, "stack": 9_000, "hands_a_level": 2 });
    let mut evening = Evening::started_with(&rules, 3);
    let table = evening.table(HOST);
    assert_eq!(
        json!([table["big_blind"], table["pot"], table["seats"][0]["stack"]]),
        json!([50, 90, 8_995])
    );
    for _ in 0..2 {
        evening.fold_out();
        assert!(evening.wait());
    }
    evening.restart();
    assert_eq!(evening.table(HOST)["big_blind"], 75);
}

#[test]
fn rules_that_no_game_can_have_are_refused() {
    let mut evening = Evening::gathered("rules", &settings("none", false), 1);
    for (name, amount) in
        [("small_blind", 0), ("big_blind", u32::MAX), ("stack", 1), ("hands_a_level", 0)]
    {
        let mut chosen = settings("none", false);
        chosen[name] = json!(amount);
        assert_eq!(evening.order(json!({ "configure": chosen })), refused("bad-rules"), "{name}");
    }
}

#[test]
fn a_player_is_out_once_their_rebuys_are_spent() {
    for tournament in [false, true] {
        let mut evening = Evening::started_with(
            &json!({ "tournament": tournament, "rebuys": 2, "stack": 100 }),
            2,
        );
        evening.all_in();
        while evening.wait() {
            evening.restart();
            evening.all_in();
        }
        let (winner, loser) =
            (&evening.views[&HOST]["members"][0], &evening.views[&HOST]["members"][1]);
        assert_eq!(
            json!([loser["stack"], loser["bought_in"], winner["net"]]),
            json!([0, 300, 300])
        );
        assert_eq!(evening.views[&HOST]["game"]["has_ended"], tournament);
    }
}

#[test]
fn in_dealers_choice_the_button_names_the_game() {
    let mut evening =
        Evening::started_with(&json!({ "dealers_choice": true, "limit": "fixed" }), 3);
    evening.ask(1, json!({ "choose": Variant::SingleDraw })).unwrap();
    evening.ask(HOST, json!({ "choose": Variant::Badugi })).unwrap();
    let mut games = Vec::new();
    for chooser in [1, 2, 0] {
        evening.fold_out();
        assert_eq!(evening.views[&HOST]["game"]["chooser"], evening.member(chooser)["id"]);
        assert!(evening.wait());
        evening.restart();
        games.push(json!([evening.table(HOST)["variant"], evening.table(HOST)["limit"]]));
    }
    assert_eq!(
        json!(games),
        json!([["single-draw", "none"], ["single-draw", "none"], ["badugi", "fixed"]])
    );
}

#[test]
fn a_pause_stops_the_moves_and_the_clock() {
    let mut evening = Evening::started(false, 2);
    let due = evening.due().unwrap();
    evening.now += 25_000;
    assert_eq!(evening.ask(1, json!({ "host": "pause" })), refused("not-host"));
    evening.order(json!("pause")).unwrap();
    assert_eq!(evening.act(due, plain("call")), refused("paused"));
    assert!(!evening.wait());
    evening.order(json!("resume")).unwrap();
    assert_eq!((evening.due(), &evening.views[&due]["wait"]), (Some(due), &json!(30_000)));
}

#[test]
fn the_host_can_give_an_absent_players_seat_to_a_watcher_but_not_in_a_tournament() {
    for (tournament, answer) in [(true, refused("seats-fixed")), (false, Ok(()))] {
        let mut evening = Evening::started(tournament, 9);
        evening.call_down();
        evening.hang_up(3);
        let member = evening.member(8)["id"].clone();
        assert_eq!(evening.order(json!({ "reseat": { "member": member, "seat": 3 } })), answer);
        evening.order(json!({ "reseat": { "member": 1, "seat": 5 } })).unwrap();
        assert!(evening.wait());
        assert_eq!(evening.views[&8]["game"]["dealt"].is_array(), !tournament);
        assert_eq!([&evening.table(HOST)["seat"], &evening.table(5)["seat"]], [5, 0]);
    }
}

#[test]
fn a_winner_whom_nobody_called_may_show() {
    let mut evening = Evening::started(false, 3);
    assert_eq!(show(&mut evening, 2), refused("stale"));
    evening.fold_out();
    assert_eq!(evening.table(HOST)["seats"][2]["cards"], Value::Null);
    assert_eq!(show(&mut evening, HOST), refused("stale"));
    show(&mut evening, 2).unwrap();
    evening.restart();
    assert_eq!(evening.table(HOST)["seats"][2]["cards"], evening.views[&2]["game"]["dealt"]);
    let kept = evening.recall(HOST, json!({ "hands": null }));
    assert!(kept["hands"][0]["seen"]["hand"]["deal"]["known"][2]["shown"].is_string());
}

#[test]
fn a_beaten_hand_is_mucked_until_its_player_shows_it() {
    let mut evening = Evening::started(false, 8);
    evening.call_down();
    let is_hidden = |evening: &Evening, person: Person| {
        evening.table((person + 1) % 8)["seats"][person as usize]["cards"].is_null()
    };
    let mucker = (0..8).find(|&person| is_hidden(&evening, person)).unwrap();
    assert!(!is_hidden(&evening, 1), "the first from the button shows");
    show(&mut evening, mucker).unwrap();
    assert!(!is_hidden(&evening, mucker));

    assert!(evening.wait());
    evening.all_in();
    assert!((0..8).all(|person| !is_hidden(&evening, person)));
}

#[test]
fn moves_that_are_chosen_ahead_are_played_in_turn_and_kept_secret() {
    let mut evening = Evening::started(false, 3);
    let told = evening.frames.len();
    plan(&mut evening, 1, "check-fold").unwrap();
    plan(&mut evening, 2, "check-fold").unwrap();
    assert_eq!(evening.frames[told..].iter().map(|(to, _)| *to).collect::<Vec<_>>(), [1, 2]);

    evening.act(HOST, plain("call")).unwrap();
    assert_eq!((evening.due(), &evening.views[&HOST]["wait"]), (None, &json!(30_000)));
    assert!(evening.wait() && evening.wait());
    let actions = evening.table(HOST)["actions"].as_array().unwrap();
    assert_eq!(
        actions.iter().map(|one| &one["type"]).collect::<Vec<_>>(),
        ["call", "fold", "check"]
    );
    assert_eq!(evening.member(1)["presence"], "playing");
}

#[test]
fn they_are_withdrawn_when_the_price_changes_even_on_their_way() {
    let mut evening = Evening::started(false, 3);
    let before = evening.views[&2]["step"].clone();
    plan(&mut evening, 1, "call").unwrap();
    evening.act(HOST, json!({ "type": "raise", "to": 50 })).unwrap();
    assert_eq!(evening.due(), Some(1));
    assert_eq!(
        evening.ask(2, json!({ "plan": { "step": before, "plan": "call" } })),
        refused("stale")
    );
    assert_eq!(evening.views[&2]["game"]["planning"], json!({ "price": 48, "chosen": null }));
}

#[test]
fn the_chat_keeps_its_latest_hundred_for_those_inside() {
    let mut evening = Evening::gathered("chat", &settings("fixed", false), 2);
    evening.ask(9, json!("hello")).unwrap();
    let mut say = |text: &str| evening.ask(1, json!({ "say": { "text": text } }));
    for text in ["", " \u{200d}\n", &"あ".repeat(201)] {
        assert_eq!(say(text), refused("bad-chat"));
    }
    say(&"あ".repeat(200)).unwrap();
    (0..110).for_each(|number| say(&format!(" <b>{number}\n\u{202e}x")).unwrap());
    assert_eq!(evening.frames.iter().filter(|(to, _)| *to == 9).count(), 1);

    evening.restart();
    let chat = evening.recall(HOST, json!("chat"));
    assert_eq!((chat.as_array().unwrap().len(), evening.entries.len()), (100, 100));
    assert_eq!([&chat[0]["words"]["text"], &chat[99]["words"]["text"]], ["<b>10 x", "<b>109 x"]);
}
