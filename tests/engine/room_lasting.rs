//! A room from one evening to the next: its people, its results and its hands.

use poker_app::coach::{FinishedHand, Judgement, Replay};
use poker_app::room::{Happening, results_as_csv};
use serde_json::{Value, json};

use crate::room_support::{Evening, HOST, HOUR, Person, refused, settings, token};

fn join_as(evening: &mut Evening, person: Person, name: &str) -> Result<(), String> {
    evening.ask(person, json!({ "join": { "name": name } }))
}

fn end_and_start_again(evening: &mut Evening) {
    for order in ["end", "again", "start"] {
        evening.order(json!(order)).unwrap();
    }
}

/// The numbers of all the hands that a person can get, from the latest.
fn hands_of(evening: &mut Evening, person: Person) -> Vec<u64> {
    let (mut numbers, mut next) = (Vec::new(), Value::Null);
    loop {
        let page = evening.recall(person, json!({ "hands": next }));
        numbers.extend(
            page["hands"].as_array().unwrap().iter().filter_map(|hand| hand["number"].as_u64()),
        );
        next = page["next"].clone();
        if next.is_null() {
            return numbers;
        }
    }
}

#[test]
fn names_that_look_alike_are_alike() {
    let mut evening = Evening::gathered("names", &settings("fixed", false), 1);
    for (person, name) in (1..).zip(["Ann", "René", "Ian", "ガク", "Leaver"]) {
        join_as(&mut evening, person, name).unwrap();
    }
    evening.order(json!("start")).unwrap();
    evening.ask(5, json!("leave")).unwrap();
    for (reason, names) in [
        (
            "name-taken",
            &["Ann\u{200d}", "A nn", "\u{410}nn", "𝐀𝐧𝐧", "Rene\u{301}", "lan", "ｶﾞｸ", "leaver"][..],
        ),
        ("name-reserved", &["You", "ＹＯＵ", "Steady", "s\u{ad}hark", "あなた"]),
        ("bad-name", &["\u{3164}", "\u{2800}", "\u{fe0f}\u{e0041}", "\u{115f} \u{1160}"]),
    ] {
        for name in names {
            assert_eq!(join_as(&mut evening, 9, name), refused(reason), "{name}");
        }
    }
    for name in ["Anna", "Rene", "カク", "Youssef", "👩\u{200d}🚀"] {
        assert_eq!(join_as(&mut evening, 9, name), Ok(()), "{name}");
    }
}

#[test]
fn a_new_game_seats_those_who_are_there() {
    for tournament in [false, true] {
        let mut evening = Evening::started(tournament, 3);
        evening.order(json!("end")).unwrap();
        while evening.wait() {}
        assert_eq!(evening.member(HOST)["presence"], "sitting-out");
        evening.order(json!("again")).unwrap();
        evening.hang_up(2);
        evening.order(json!("start")).unwrap();
        assert_eq!(
            evening.views[&HOST]["game"]["seats"],
            json!([1, 2, null, null, null, null, null, null])
        );
        assert_eq!(evening.due(), Some(HOST));
    }
}

#[test]
fn every_games_result_stays_and_adds_to_the_season() {
    let mut evening = Evening::started(false, 3);
    for _ in 0..30 {
        evening.fold_out();
        end_and_start_again(&mut evening);
    }
    evening.restart();
    let page = evening.recall(1, json!({ "games": null }));
    let row = |row: &Value| json!([row["player"]["name"], row["tally"]]);
    assert_eq!(
        row(&page["season"][0]),
        json!(["P2", { "games": 30, "wins": 30, "points": 60, "net": 30 }])
    );
    assert_eq!(
        row(&page["season"][2]),
        json!(["P1", { "games": 30, "wins": 0, "points": 0, "net": -30 }])
    );
    let earlier = evening.recall(1, json!({ "games": page["next"] }));
    let first = &earlier["games"][4];
    assert_eq!(
        json!([first["number"], first["standings"][0]["bought_in"], earlier["next"]]),
        json!([0, 200, null])
    );

    assert_eq!(evening.ask(1, json!({ "host": "new_season" })), refused("not-owner"));
    evening.order(json!("new_season")).unwrap();
    let after = evening.recall(1, json!({ "games": null }));
    assert_eq!(
        (&after["season"][0]["tally"]["games"], &after["games"]),
        (&json!(0), &page["games"])
    );
}

#[test]
fn a_name_is_never_a_formula() {
    let mut evening = Evening::gathered("csv", &settings("fixed", false), 1);
    for (person, name) in (1..).zip(["=1+1", "@SUM(A1)", "＋2", "-\"x\",y", "a; =b", "Jo-Ann"]) {
        join_as(&mut evening, person, name).unwrap();
    }
    evening.order(json!("start")).unwrap();
    evening.fold_out();
    evening.order(json!("end")).unwrap();
    let game = evening.recall(HOST, json!({ "games": null }))["games"][0].take();
    let csv = results_as_csv(&[("2026-12-31".to_owned(), serde_json::from_value(game).unwrap())]);
    let csv = csv.unwrap();
    assert!(csv.starts_with("date,game_number,game,format,position,player,hands,bought_in,"));
    for cell in [
        ",'=1+1,1,100,0,99,-1\n",
        ",'@SUM(A1),",
        ",'＋2,",
        ",\"'-\"\"x\"\",y\",",
        ",a; '=b,",
        ",Jo-Ann,",
    ] {
        assert!(csv.contains(cell), "{cell} in {csv}");
    }
}

#[test]
fn each_player_gets_the_hands_that_they_were_in_even_after_leaving() {
    let mut evening = Evening::started(false, 2);
    evening.call_down();
    evening.join(2).unwrap();
    assert!(evening.wait());
    evening.call_down();
    evening.ask(1, json!("leave")).unwrap();
    end_and_start_again(&mut evening);
    evening.fold_out();
    evening.restart();
    assert_eq!(
        [HOST, 1, 2].map(|person| hands_of(&mut evening, person)),
        [vec![2, 1, 0], vec![1, 0], vec![2, 1]]
    );
}

#[test]
fn a_past_hand_says_when_its_game_began() {
    let mut evening = Evening::started(false, 2);
    evening.fold_out();
    evening.now = HOUR;
    end_and_start_again(&mut evening);
    evening.now += 1_000;
    evening.fold_out();
    evening.restart();
    let hands = &evening.recall(1, json!({ "hands": null }))["hands"];
    assert_eq!(json!([hands[0]["game_began"], hands[1]["game_began"]]), json!([HOUR, 0]));
}

#[test]
fn the_coach_judges_every_game_from_what_a_player_saw() {
    let mut evening = Evening::started_with(&json!({ "mixed": true, "limit": "fixed" }), 2);
    for _ in 0..12 {
        evening.call_down();
        let seen = json!({ "recorded": evening.views[&1]["seen"]["seen"] });
        let hand: FinishedHand = serde_json::from_value(seen).unwrap();
        let replay = json!(Replay::new(&hand).unwrap());
        let (last, live) = (replay["frames"].as_array().unwrap().last().unwrap(), evening.table(1));
        assert_eq!([&last["pots"], &last["actions"]], [&live["pots"], &live["actions"]]);
        assert!((0..2).all(|seat| last["seats"][seat]["cards"] == live["seats"][seat]["cards"]));
        let judgement = json!(Judgement::new(&hand).unwrap());
        assert_eq!(
            judgement["decisions"].as_array().unwrap().len(),
            replay["turns"].as_array().unwrap().len()
        );
        assert!(evening.wait());
    }
}

#[test]
fn slow_a_room_keeps_its_latest_2000_hands_and_its_record_does_not_grow() {
    let mut evening = Evening::started(false, 2);
    let mut sizes = Vec::new();
    for _ in 0..2_050 {
        evening.fold_out();
        sizes.push(evening.record.len());
        assert!(evening.wait());
        evening.frames.clear();
    }
    assert_eq!(hands_of(&mut evening, 1), (50..2_050).rev().collect::<Vec<_>>());
    assert_eq!(evening.entries.len(), 2_000);
    assert!(sizes[2_049] < sizes[0] + 100, "{} and {}", sizes[0], sizes[2_049]);
}

#[test]
fn a_personal_link_moves_a_seat_once() {
    let mut evening = Evening::started(false, 3);
    let before = evening.views[&1].clone();
    evening.ask(1, json!({ "offer_seat": token(77) })).unwrap();
    assert!(!evening.record.contains(&token(77)));
    assert_eq!(evening.ask(8, json!({ "take_seat": token(78) })), refused("bad-pass"));
    evening.ask(8, json!({ "take_seat": token(77) })).unwrap();
    assert_eq!(evening.views[&8], before);
    assert_eq!(evening.views[&1]["door"]["known_as"], Value::Null);
    assert_eq!(evening.ask(1, json!({ "recall": { "hands": null } })), refused("not-joined"));
    assert_eq!(evening.ask(9, json!({ "take_seat": token(77) })), refused("bad-pass"));
}

#[test]
fn a_name_that_the_host_frees_passes_on_with_its_chips_and_without_its_hands() {
    let mut evening = Evening::started(false, 3);
    evening.fold_out();
    let release = json!({ "release": { "member": evening.member(1)["id"] } });
    assert_eq!(evening.order(release.clone()), refused("still-online"));
    evening.hang_up(1);
    assert_eq!(join_as(&mut evening, 8, "P1"), refused("name-taken"));
    evening.order(release).unwrap();
    join_as(&mut evening, 8, "P1").unwrap();
    assert_eq!(
        json!([evening.member(1)["stack"], evening.views[&8]["game"]["dealt"]]),
        json!([199, null])
    );
    assert!(evening.wait());
    evening.fold_out();
    assert_eq!(hands_of(&mut evening, 8), [1]);
}

#[test]
fn only_those_present_fill_a_room_and_its_record_is_bounded() {
    let mut evening = Evening::started(true, 2);
    evening.fold_out();
    evening.order(json!("end")).unwrap();
    let mut sizes = Vec::new();
    for person in 100..400 {
        evening.join(person).unwrap();
        assert!(evening.ask(person, json!({ "ready": { "top_up": false } })).is_err());
        if person % 2 == 0 {
            evening.ask(person, json!("leave")).unwrap();
        }
        evening.hang_up(person);
        sizes.push(evening.record.len());
    }
    assert!(sizes[299] < sizes[249] + 100);
    assert_eq!(hands_of(&mut evening, 1), [0]);

    (500..548).for_each(|person| evening.join(person).unwrap());
    assert_eq!(evening.join(548), refused("room-full"));
}

#[test]
fn an_empty_room_lasts_an_hour_or_if_it_has_dealt_a_year() {
    for (mut evening, hours) in [
        (Evening::gathered("lobby", &settings("fixed", false), 2), 1),
        (Evening::started_with(&json!({ "clock": null }), 2), 366 * 24),
    ] {
        evening.now = evening.service.alarm().unwrap();
        evening.happen(Happening::Alarm).unwrap();
        assert!(evening.service.exists(), "it is not empty");
        evening.now += 1_000;
        for person in [1, HOST] {
            evening.hang_up(person);
        }
        evening.restart();
        assert_eq!(evening.service.alarm(), Some(evening.now + hours * HOUR));
        evening.now += hours * HOUR;
        evening.happen(Happening::Alarm).unwrap();
        assert!(evening.record.is_empty());
    }
}

#[test]
fn the_host_can_delete_the_room() {
    let mut evening = Evening::started(false, 2);
    evening.fold_out();
    assert_eq!(evening.order(json!("delete")), refused("deleted"));
    assert!(evening.record.is_empty() && evening.entries.is_empty());
    assert!(evening.frames.iter().any(|(to, frame)| *to == 1 && frame.contains("deleted")));
    assert_eq!(evening.ask(1, json!("hello")), refused("no-room"));
}
