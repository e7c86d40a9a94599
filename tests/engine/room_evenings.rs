//! Whole evenings of people doing anything at all, and what must hold throughout.

use std::collections::{BTreeMap, BTreeSet};

use draw_poker::Random;
use draw_poker::table::Variant;
use poker_app::room::Happening;
use poker_cards::Stream;
use poker_table::TableHand;
use serde_json::{Value, json};

use crate::room_support::{Evening, HOST, Person, plain, refused, settings, token};
use crate::support::seed;

/// More than there are seats, so that some watch.
const PEOPLE: Person = 10;

fn any_action(table: &Value, random: &mut Random) -> Value {
    let legal = table["legal"].as_array().unwrap();
    match legal[random.below(legal.len())].as_str().unwrap() {
        "draw" => {
            json!({ "type": "draw", "discard": (0..4).filter(|_| random.below(2) == 0).take(3).collect::<Vec<_>>() })
        }
        raise @ ("bet" | "raise") => {
            json!({ "type": raise, "to": table[["raise_to", "raise_to", "raise_max"][random.below(3)]] })
        }
        action => plain(action),
    }
}

/// Mostly a turn or a wait, and now and then a coming or going, which may well be refused.
fn do_anything(evening: &mut Evening, random: &mut Random) {
    let person = Person::try_from(random.below(PEOPLE as usize)).unwrap();
    let request = match (random.below(60), evening.due()) {
        (0, _) => return evening.hang_up(person),
        (1, _) => return evening.restart(),
        (2..6, _) => json!({ "join": { "name": format!("P{person}") } }),
        (6, _) => json!("leave"),
        (7, _) => json!("sit_out"),
        (8, _) => json!({ "wait_for_blind": random.below(2) == 0 }),
        (9..12, _) => json!("come_back"),
        (12..15, _) => json!({ "ready": { "top_up": random.below(2) == 0 } }),
        (15..18, _) => json!({ "host": "add_computer" }),
        (18..21, _) => json!({ "host": { "remove": { "member": random.below(12) } } }),
        (22, _) => {
            json!({ "host": { "reseat": { "member": random.below(12), "seat": random.below(8) } } })
        }
        (23, _) => json!({ "say": { "text": "hello" } }),
        (24, _) => json!({ "host": (["pause", "resume", "resume"][random.below(3)]) }),
        (25..28, _) => {
            json!({ "plan": { "step": u32::MAX, "plan": (["call", "check-fold"][random.below(2)]) } })
        }
        (28..31, _) => json!({ "choose": Variant::ALL[random.below(6)] }),
        (31..34, _) => json!({ "recall": { "hands": null } }),
        (34..40, None) => {
            let hand = evening.views.get(&person).map(|view| &view["game"]["table"]["hand"]);
            json!({ "show": { "hand": hand } })
        }
        (21, _) | (_, None) => {
            evening.wait();
            return;
        }
        (_, Some(due)) => {
            let action = any_action(evening.table(due), random);
            return evening.act(due, action).unwrap();
        }
    };
    assert_ne!(evening.ask(person, request), refused("engine-failed"));
}

fn begun_evening(number: u32) -> Evening {
    let mut chosen = settings(["fixed", "none"][number as usize % 2], number % 4 >= 2);
    chosen["dealers_choice"] = json!(number.is_multiple_of(3));
    chosen["rebuys"] = json!([None, Some(0), Some(1), Some(2), None][number as usize % 5]);
    let mut evening = Evening::gathered(format!("room {number}"), &chosen, 2 + number % 7);
    drop(evening.order(json!("add_computer")));
    evening.ask(HOST, json!({ "host": "start" })).unwrap();
    evening
}

/// Plays a while, and then has whoever is the host end the game.
fn whole_evening(number: u32) -> Evening {
    let mut evening = begun_evening(number);
    let mut random = Random::new(&seed(number), Stream::Deal);
    (0..300).for_each(|_| do_anything(&mut evening, &mut random));

    (0..PEOPLE).for_each(|person| evening.join(person).unwrap());
    (0..PEOPLE).for_each(|person| drop(evening.ask(person, json!({ "host": "end" }))));
    while evening.wait() {}
    evening
}

/// Every card that a text names, however it is laid out.
fn cards_in(text: &str) -> BTreeSet<String> {
    let is_card =
        |code: &[u8]| matches!(code, [r, s] if b"23456789TJQKA".contains(r) && b"shdc".contains(s));
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    let runs = words.filter(|word| word.as_bytes().chunks(2).all(is_card));
    runs.flat_map(|run| (0..run.len()).step_by(2).map(|at| run[at..at + 2].to_owned())).collect()
}

/// By the room's number for each finished hand: the hand with all its cards, and who sat where.
fn filed_hands(evening: &Evening) -> BTreeMap<u64, (TableHand, Value)> {
    let hands = evening.entries.iter().filter(|(key, _)| key.starts_with("hand/"));
    let read = |(_, text): (_, &String)| {
        let filed: Value = serde_json::from_str(text).unwrap();
        let hand = serde_json::from_value(filed["hand"].clone()).unwrap();
        (filed["number"].as_u64().unwrap(), (hand, filed["players"].clone()))
    };
    hands.map(read).collect()
}

/// The cards that a person has had, and those that were turned over at the end.
fn open_cards(
    (hand, players): &(TableHand, Value),
    person: Person,
    is_over: bool,
) -> BTreeSet<String> {
    let seats = 0..hand.deal().stacks.len();
    let own = seats.clone().find(|&seat| players[seat][1]["name"] == format!("P{person}"));
    let held = hand.replay().filter_map(|then| then.held(own?));
    let shown = seats.filter_map(|seat| hand.shown(seat).filter(|_| is_over));
    held.chain(shown).flat_map(|holding| cards_in(&holding.to_string())).collect()
}

#[test]
fn no_frame_to_a_player_or_a_watcher_holds_a_secret() {
    let (mut watched_showdowns, mut histories, mut mucks) = (0, 0, 0);
    for number in 0..12 {
        let evening = whole_evening(number);
        let record: Value = serde_json::from_str(&evening.record).unwrap();
        let members = record["state"]["roster"]["members"].as_object().unwrap().values();
        let keys = members.filter_map(|member| member["who"]["person"]["key"].as_str());
        let secrets: Vec<_> = (keys.map(str::to_owned).chain((0..PEOPLE).map(token)))
            .chain([record["state"]["seed"].as_str().unwrap().to_owned()])
            .collect();
        assert!(secrets.len() > 2 * PEOPLE as usize);
        let filed = filed_hands(&evening);
        mucks += filed.values().filter(|(hand, _)| hand.moves().to_string().contains('m')).count();

        for (person, frame) in &evening.frames {
            assert!(secrets.iter().all(|secret| !frame.contains(secret)), "{frame}");
            let mut reply = serde_json::from_str::<Value>(frame).unwrap()["reply"].take();
            let recalled = reply.pointer_mut("/hands/hands").map(Value::take).unwrap_or_default();
            for hand in recalled.as_array().into_iter().flatten() {
                let open = open_cards(&filed[&hand["number"].as_u64().unwrap()], *person, true);
                assert!(cards_in(&hand.to_string()).is_subset(&open), "{hand}");
                histories += 1;
            }

            let (game, named) = (&reply["room"]["game"], cards_in(&reply.to_string()));
            let is_over = game["table"]["phase"] == "done";
            let open = game["table"]["hand"]
                .as_u64()
                .map(|hand| open_cards(&filed[&(hand - 1)], *person, is_over));
            assert!(named.is_subset(&open.unwrap_or_default()), "{frame}");
            watched_showdowns += u32::from(game["dealt"].is_null() && !named.is_empty());
        }
    }
    assert!(watched_showdowns > 0 && histories > 0 && mucks > 0);
}

/// What a page that connects now is sent whole.
fn fresh_view(evening: &mut Evening, person: Person) -> Value {
    let hello = json!({ "version": 2, "token": token(person), "request": "hello" }).to_string();
    evening.happen(Happening::Message(PEOPLE, &hello)).unwrap();
    let view = evening.views[&PEOPLE].clone();
    evening.hang_up(PEOPLE);
    view
}

#[test]
fn the_changes_that_a_page_is_sent_add_up_to_the_whole_view() {
    for number in 0..6 {
        let mut evening = begun_evening(number);
        let mut random = Random::new(&seed(number), Stream::Deal);
        for _ in 0..300 {
            do_anything(&mut evening, &mut random);
            let person = Person::try_from(random.below(PEOPLE as usize)).unwrap();
            evening.ask(person, json!("hello")).unwrap();
            assert_eq!(fresh_view(&mut evening, person), evening.views[&person]);
        }
    }
}

#[test]
fn a_hand_is_told_in_a_fifth_of_the_bytes_of_its_views() {
    let mut evening = Evening::started(false, 6);
    (evening.frames, evening.bytes_sent) = Default::default();
    evening.call_down();
    let views: usize = evening.frames.iter().map(|(_, frame)| frame.len()).sum();
    assert!(5 * evening.bytes_sent < views, "{} of {views}", evening.bytes_sent);
}

#[test]
fn no_two_people_are_told_of_the_same_card() {
    let mut evening = Evening::started(false, 6);
    let dealt = |person| cards_in(&evening.views[&person]["game"]["dealt"].to_string());
    assert_eq!((0..6).flat_map(dealt).collect::<BTreeSet<_>>().len(), 30);

    let first = evening.views[&HOST]["game"]["dealt"].clone();
    evening.call_down();
    assert!(evening.wait());
    assert_ne!(evening.views[&HOST]["game"]["dealt"], first);
}

#[test]
fn every_evening_ends_with_standings_that_add_up() {
    for number in 8..24 {
        let mut evening = whole_evening(number);
        let view = evening.views[&HOST].clone();
        assert_eq!(
            [&view["game"]["is_last"], &evening.table(HOST)["phase"]],
            [&json!(true), &json!("done")]
        );
        let nets: Vec<_> = view["members"]
            .as_array()
            .unwrap()
            .iter()
            .map(|m| m["net"].as_i64().unwrap())
            .collect();
        assert_eq!(nets.iter().sum::<i64>(), 0, "evening {number}");
        assert!(nets.iter().any(|&net| net != 0));

        evening.restart();
        assert_eq!(evening.views[&HOST]["members"], view["members"]);
        assert_eq!(evening.views[&HOST]["game"], view["game"]);
        assert!((0..PEOPLE).any(|person| evening.ask(person, json!({ "host": "again" })).is_ok()));
        assert_eq!(evening.views[&HOST]["game"], Value::Null);
    }
}

#[test]
fn a_tournament_ends_when_one_seat_has_every_chip() {
    let mut evening = Evening::started(true, 4);
    while evening.views[&HOST]["game"]["is_last"] == false {
        assert!(evening.due().is_some() || evening.wait());
        evening.all_in();
    }
    let first = &evening.views[&HOST]["members"][0];
    assert_eq!(json!([first["place"], first["stack"], first["net"]]), json!([1, 6_000, 4_500]));
    assert!((0..4).all(|person| evening.member(person)["place"].is_u64()));
    assert!(!evening.wait());
}
