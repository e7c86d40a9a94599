//! What a room does about each thing that people do.

use poker_app::coach::RecordedHand;
use poker_app::room::{Happening, Refusal, Service};
use poker_app::saves::Unreadable;
use serde_json::{Value, json};

use crate::room_support::{Evening, HOST, HOUR, plain, refused, settings, token};

/// Three people and a computer player, in the draw of a no-limit hand.
const VERSION_1: &str = include_str!("../fixtures/rooms/version-1.jsonl");

#[test]
fn nobody_acts_out_of_turn_or_twice_or_without_a_seat() {
    let mut evening = Evening::started(false, 3);
    let (due, before) = (evening.due().unwrap(), evening.record.clone());
    let call = json!({ "act": { "step": evening.views[&due]["step"], "action": plain("call") } });
    assert_eq!(evening.ask((due + 1) % 3, call.clone()), refused("not-your-turn"));
    assert_eq!(evening.ask(9, call.clone()), refused("not-joined"));
    assert_eq!(evening.act(due, plain("check")), refused("illegal-move"));
    assert_eq!(evening.act(due, json!({ "type": "raise", "to": 3 })), refused("illegal-move"));
    assert_eq!(evening.ask(1, json!({ "host": "end" })), refused("not-host"));
    assert_eq!(evening.record, before);

    assert_eq!(evening.ask(due, call.clone()), Ok(()));
    assert_eq!(evening.ask(due, call), refused("stale"));
}

#[test]
fn the_link_alone_shows_the_door_and_a_name_takes_no_seat() {
    let mut evening = Evening::started(false, 2);
    evening.ask(9, json!("hello")).unwrap();
    let door = json!({ "host": "P0", "settings": settings("none", false), "known_as": null, "face": "cat" });
    assert_eq!(evening.views[&9]["door"], door);
    for past in [json!("chat"), json!({ "hands": null }), json!({ "games": null })] {
        assert_eq!(evening.ask(9, json!({ "recall": past })), refused("not-joined"));
    }
    for name in ["P1", " p1 ", "Ｐ１", "P\u{200b}1"] {
        assert_eq!(evening.ask(9, json!({ "join": { "name": name } })), refused("name-taken"));
    }
    let again = json!({ "create": { "name": "Eve", "settings": settings("none", false) } });
    assert_eq!(evening.ask(9, again), refused("room-exists"));
}

#[test]
fn a_name_is_one_line_of_text_in_views_and_in_histories() {
    let mut evening = Evening::gathered("names", &settings("fixed", false), 1);
    let mut join = |name: &str| evening.ask(1, json!({ "join": { "name": name } }));
    for name in ["", " \n\u{3000}", "\u{202e}", &"あ".repeat(25)] {
        assert_eq!(join(name), refused("bad-name"));
    }
    assert_eq!(join(&"あ".repeat(24)), Ok(()));
    assert_eq!(join(" <b>\"x\\\n'] # "), Ok(()));
    evening.ask(HOST, json!({ "host": "start" })).unwrap();
    evening.call_down();

    let name = "<b>\"x\\ '] #";
    assert_eq!(evening.table(HOST)["seats"][1]["name"], name);
    let seen = serde_json::from_value(evening.views[&HOST]["seen"]["seen"].clone()).unwrap();
    let history = RecordedHand::histories(&[seen]);
    let players = history.lines().find_map(|line| line.strip_prefix("players = ")).unwrap();
    assert_eq!(serde_json::from_str::<Value>(players).unwrap(), json!([name, "P0"]));
}

#[test]
fn bad_messages_are_refused_by_their_cause() {
    let mut evening = Evening::started(false, 2);
    let message = |version, token: &str, request: Value| {
        json!({ "version": version, "token": token, "request": request }).to_string()
    };
    for (text, reason) in [
        (String::new(), "malformed"),
        ("[".repeat(4_000), "malformed"),
        (" ".repeat(4_097), "too-long"),
        (message(1, "", json!(null)), "other-version"),
        (message(2, "abc", json!("hello")), "malformed"),
        (message(2, &token(0), json!("cheat")), "malformed"),
        (
            message(2, &token(0), json!({ "host": { "reseat": { "member": 1, "seat": 8 } } })),
            "no-seat",
        ),
        (message(2, &token(0), json!({ "host": { "remove": { "member": 77 } } })), "no-member"),
    ] {
        assert_eq!(evening.happen(Happening::Message(HOST, &text)), refused(reason), "{text}");
    }
}

#[test]
fn a_turn_that_runs_out_costs_nothing_more_and_sits_the_player_out() {
    let mut evening = Evening::started(false, 3);
    let late = evening.due().unwrap();
    assert!(evening.wait());
    assert_eq!(evening.now, 30_000);
    assert_eq!(evening.table(late)["actions"][0]["type"], "fold");
    assert_eq!(evening.member(late)["presence"], "sitting-out");

    let next = evening.due().unwrap();
    evening.act(next, plain("call")).unwrap();
    assert!(evening.wait());
    assert_eq!(evening.table(late)["actions"][2]["type"], "check");
    evening.call_down();
    while evening.table(late)["phase"] != "done" {
        assert!(evening.wait());
        evening.call_down();
    }
    assert!(!evening.wait(), "one player is left, so there is no deal");

    evening.ask(late, json!("come_back")).unwrap();
    assert!(evening.wait());
    assert_eq!(evening.table(late)["hand"], 2);
    assert!(evening.views[&late]["game"]["dealt"].is_array());
}

#[test]
fn the_host_can_lengthen_the_clock_or_switch_it_off() {
    let mut evening = Evening::started(false, 2);
    let mut set = |clock: Value| {
        let mut chosen = settings("none", false);
        chosen["clock"] = clock;
        evening
            .ask(HOST, json!({ "host": { "configure": chosen } }))
            .map(|()| evening.service.alarm())
    };
    assert_eq!(set(json!(180)), Ok(Some(180_000)));
    assert!(set(json!(null)).unwrap() > Some(HOUR));
    assert_eq!(set(json!(5)), Err("bad-clock".into()));
}

#[test]
fn whoever_is_away_from_a_tournament_still_posts_blinds() {
    let mut evening = Evening::started(true, 2);
    evening.ask(1, json!("sit_out")).unwrap();
    while evening.table(HOST)["hand"] != 4 {
        evening.call_down();
        assert!(evening.wait());
    }
    assert_eq!(evening.member(1)["hands"], 4);
    evening.join(2).unwrap();
    assert_eq!(evening.member(2)["seat"], Value::Null);
}

#[test]
fn a_latecomer_waits_for_the_next_deal_and_a_ninth_for_a_seat() {
    let mut evening = Evening::started(false, 7);
    (7..9).for_each(|person| evening.join(person).unwrap());
    assert_eq!([&evening.member(7)["seat"], &evening.member(8)["seat"]], [&json!(7), &Value::Null]);
    assert_eq!(evening.views[&7]["game"]["dealt"], Value::Null);

    evening.call_down();
    evening.ask(2, json!("leave")).unwrap();
    assert!(evening.wait());
    assert_eq!(evening.member(8)["seat"], 2);
    assert!([7, 8].iter().all(|person| evening.views[person]["game"]["dealt"].is_array()));
}

#[test]
fn the_next_hand_comes_at_once_when_everyone_is_ready() {
    let mut evening = Evening::started(false, 2);
    evening.call_down();
    for (person, hand) in [(0, 1), (1, 2)] {
        evening.ask(person, json!({ "ready": { "top_up": true } })).unwrap();
        assert_eq!(evening.table(HOST)["hand"], hand);
    }
    let seats = evening.table(HOST)["seats"].as_array().unwrap();
    assert_eq!(seats.iter().filter(|seat| seat["bought"] == 2).count(), 1);
}

#[test]
fn a_dropped_connection_returns_to_its_seat_and_an_empty_room_stands_still() {
    let mut evening = Evening::started(false, 2);
    let before = evening.views[&1].clone();
    evening.hang_up(1);
    assert_eq!(evening.member(1)["online"], false);
    evening.hang_up(HOST);
    assert!(!evening.wait());

    evening.now += HOUR;
    (0..2).for_each(|person| evening.ask(person, json!("hello")).unwrap());
    assert_eq!(evening.views[&1], before);
}

#[test]
fn the_role_of_host_passes_on_leaving_or_after_two_minutes_away() {
    let mut evening = Evening::gathered("hosts", &settings("fixed", false), 3);
    evening.hang_up(HOST);
    assert!(evening.wait());
    assert_eq!((evening.now, &evening.views[&1]["host"]), (120_000, &evening.views[&1]["you"]));
    assert_eq!(evening.ask(1, json!({ "host": "delete" })), refused("not-owner"));
    evening.ask(1, json!("leave")).unwrap();
    assert_eq!(evening.views[&2]["host"], evening.views[&2]["you"]);

    evening.ask(HOST, json!("hello")).unwrap();
    assert_eq!(evening.views[&2]["host"], evening.views[&HOST]["you"]);
}

#[test]
fn whoever_is_removed_is_shown_the_door_and_stays_in_the_standings() {
    let mut evening = Evening::started(false, 3);
    evening.call_down();
    let before = evening.member(1).clone();
    evening.ask(HOST, json!({ "host": { "remove": { "member": before["id"] } } })).unwrap();
    assert!(evening.views[&1]["door"].is_object());
    assert_eq!(evening.ask(1, json!("come_back")), refused("not-joined"));
    assert_eq!(
        [&evening.member(1)["presence"], &evening.member(1)["net"]],
        [&json!("gone"), &before["net"]]
    );
}

#[test]
fn what_cannot_be_saved_does_not_happen() {
    let mut evening = Evening::started(false, 2);
    let (due, views) = (evening.due().unwrap(), evening.views.clone());
    evening.disk = Err(Refusal::NotSaved);
    assert_eq!(evening.act(due, plain("call")), refused("not-saved"));
    for _ in 0..10 {
        assert!(evening.wait());
        assert_eq!(evening.views[&due]["game"], views[&due]["game"]);
        assert_eq!(evening.views[&due]["trouble"], "not-saved");
    }

    // The room finds out by itself, and nobody has lost any of their turn.
    evening.disk = Ok(());
    assert!(evening.wait());
    assert_eq!(evening.views, views);
    assert_eq!(evening.act(due, plain("call")), Ok(()));
}

#[test]
fn a_room_of_version_1_resumes_where_it_stood() {
    let mut evening = Evening::of(Service::resume(VERSION_1, 0).unwrap());
    (0..3).for_each(|person| evening.ask(person, json!("hello")).unwrap());
    let seen: Value =
        serde_json::from_str(include_str!("../fixtures/rooms/version-1-seen.json")).unwrap();
    for (person, seen) in (0..).zip(seen.as_array().unwrap()) {
        let table = evening.table(person);
        let own = &table["seats"][person as usize];
        assert_eq!(
            &json!([own["name"], own["cards"], own["stack"], own["net"], table["pot"]]),
            seen
        );
    }
    evening.call_down();
    assert!(evening.wait());
}

#[test]
fn a_record_that_play_could_not_have_made_is_refused() {
    let whole: Value = serde_json::from_str(VERSION_1).unwrap();
    let with = |path: &str, value: Value| {
        let mut record = whole.clone();
        *record.pointer_mut(path).unwrap() = value;
        Service::resume(&record.to_string(), 0).err()
    };
    assert_eq!(with("/version", json!(3)), Some(Unreadable::Newer));
    for (path, value) in [
        ("/state", json!(null)),
        ("/state/roster/host", json!(99)),
        ("/state/roster/members/2/seat", json!(0)),
        ("/state/game/dealt/0", json!(99)),
        ("/state/game/hand/actions/0", json!("check")),
        ("/state/settings/tournament", json!(true)),
    ] {
        assert_eq!(with(path, value), Some(Unreadable::Damaged), "{path}");
    }
}

#[test]
fn a_mixed_room_deals_every_game_to_people_and_a_computer_through_restarts() {
    let mut chosen = settings("fixed", false);
    chosen["mixed"] = json!(true);
    let mut evening = Evening::gathered("mixed", &chosen, 2);
    evening.ask(HOST, json!({ "host": "add_computer" })).unwrap();
    evening.ask(HOST, json!({ "host": "start" })).unwrap();
    let mut games = Vec::new();
    while evening.table(HOST)["hand"].as_u64() < Some(19) {
        evening.restart();
        games.push(evening.table(HOST)["variant"].clone());
        evening.call_down();
        assert!(evening.wait());
    }
    games.dedup();
    assert_eq!(json!(games), json!(draw_poker::table::Variant::ALL));
}

#[test]
fn a_restart_keeps_the_clock_unless_it_would_leave_no_time() {
    let mut evening = Evening::started(false, 2);
    evening.now += 12_000;
    evening.restart();
    assert_eq!(evening.views[&HOST]["wait"], 18_000);
    evening.now += 15_000;
    evening.restart();
    assert_eq!(evening.views[&HOST]["wait"], 30_000);
}

#[test]
fn a_refusal_gives_the_engines_own_cause() {
    let mut evening = Evening::started(false, 2);
    let due = evening.due().unwrap();
    assert!(evening.act(due, json!({ "type": "raise", "to": 3 })).is_err());
    assert!(evening.frames.last().unwrap().1.contains("must be from 4 to 200"));
}
