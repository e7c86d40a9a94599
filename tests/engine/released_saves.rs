//! What the first release saved arrives whole, and what cannot be shown is refused.

use std::rc::Rc;

use poker_app::janken::JankenSession;
use poker_app::play::PlaySession;
use poker_app::saves::archive::{ImportPlan, export};
use poker_app::saves::{MemoryStorage, Storage, Unreadable};
use poker_app::table::TableSession;
use poker_app::trainer::ProgressView;
use poker_games::deck::Explorer;
use poker_games::trainer::Trainer;
use poker_table::{Action, Move, Moves};
use serde_json::{Value, json};

use crate::support::{open, press, shown};

const VERSION_1: &str = include_str!("../fixtures/saves/version-1.json");

fn released() -> Value {
    serde_json::from_str(VERSION_1).unwrap()
}

/// Storage as the first release left it.
fn stored(file: &Value) -> Rc<MemoryStorage> {
    let storage = MemoryStorage::default();
    for (name, record) in file["records"].as_object().unwrap() {
        storage.set(&format!("draw-poker.{name}"), &record.to_string()).unwrap();
    }
    Rc::new(storage)
}

/// Whether every value in `old` is in the same place in `new`.
fn arrives(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(key, value)| arrives(value, &new[key])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| arrives(old, new))
        }
        (Value::Number(_), _) => old.as_f64() == new.as_f64(),
        _ => old == new,
    }
}

/// One of the Table's sittings and its marks, in the form that version 1 had.
fn sitting_as_released((sitting, marked): (&Value, &Value)) -> Value {
    let (table, dealer) = (&sitting["table"], &sitting["table"]["dealer"]);
    let as_released = |step: Move| match step {
        Move::Act(Action::Draw(discards)) => json!({ "draw": discards }),
        Move::Act(action) => json!(action.name()),
        _ => unreachable!("nobody could leave, muck or show"),
    };
    let moves = |hand: &Value| {
        let Moves(moves) = hand["moves"].as_str().unwrap_or_default().parse().unwrap();
        let actions: Value = moves.into_iter().map(as_released).collect();
        json!({ "stacks": hand["deal"]["stacks"], "actions": actions })
    };
    let accounts = dealer["accounts"].as_array().unwrap();
    let table = json!({
        "seed": dealer["hand"]["deal"]["seed"],
        "number": dealer["hand"]["deal"]["number"],
        "hand": moves(&dealer["hand"]),
        "previous": moves(&table["previous"]),
        "nets": accounts.iter().map(|account| account["net"].clone()).collect::<Value>(),
        "timeline": sitting["timeline"],
        "notes": sitting["habits"].as_array().unwrap()[..5],
    });
    json!({ "table": table, "marked": marked })
}

#[test]
fn every_value_of_version_1_arrives_whether_stored_or_imported() {
    let imported = MemoryStorage::default();
    ImportPlan::read(VERSION_1).unwrap().carry_out(&imported).unwrap();
    let exported = export(&imported, &[]);
    assert_eq!(exported, export(&*stored(&released()), &[]));

    // Each value is put back where version 1 had it.
    let mut now = serde_json::from_str::<Value>(&exported).unwrap()["records"].take();
    now["trainer"]["state"]["ledgers"] = now["trainer"]["parts"].take();
    let marks = now["table"]["state"]["marks"].as_array().unwrap();
    let sittings = now["table"]["parts"].as_array().unwrap().iter().zip(marks);
    let sittings: Vec<_> = sittings.map(sitting_as_released).collect();
    now["table"]["state"]["current"] = json!(sittings[0]);
    now["table"]["state"]["waiting"] = json!(sittings[1..]);
    for series in ["/janken/state/current", "/janken/state/waiting/0"] {
        let series = now.pointer_mut(series).unwrap();
        *series = series["recent"].take();
    }
    for (name, record) in released()["records"].as_object().unwrap() {
        assert!(arrives(&record["state"], &now[name]["state"]), "{name}: {}", now[name]);
    }
}

#[test]
fn each_screen_carries_on_from_version_1() {
    let storage = stored(&released());
    let mut play = open::<PlaySession>(&storage);
    assert_eq!(press(&mut play, json!("draw"))["coach"]["hands"], 3);
    assert_eq!(press(&mut open::<Explorer>(&storage), json!("deal"))["left"], 22);
    assert_eq!(press(&mut open::<JankenSession>(&storage), json!("think"))["rounds"], 5);
    assert_eq!(shown(&mut open::<TableSession>(&storage))["pace"], "instant");

    let mut trainer = open::<Trainer>(&storage);
    assert_eq!(press(&mut trainer, json!({ "toggle": 0 }))["credits"], 980);
    assert_eq!(json!(ProgressView::new(open::<Trainer>(&storage).state()))["hands"], 3);
    assert!(storage.keys().iter().all(|key| !key.contains("aside")));
}

#[test]
fn tables_keep_their_results_and_a_heads_up_one_continues_against_an_expert() {
    let kind = |opponents, level| json!({ "opponents": opponents, "limit": "fixed", "level": level, "tournament": false, "variant": "five-card-draw", "mixed": false, "antes": false });
    let mut table = open::<TableSession>(&stored(&released()));
    assert_eq!(shown(&mut table)["kind"], kind(3, "casual"));
    assert_eq!(shown(&mut table)["results"][0]["hands"], 2);

    let view = press(&mut table, json!({ "choose": kind(1, "expert") }));
    assert_eq!(view["timeline"], json!([[0, 0], [1, -8]]));
    let now = view["frames"].as_array().unwrap().last().unwrap();
    assert_eq!((&now["hand"], &now["legal"]), (&json!(2), &json!(["draw"])));
    assert_eq!((&now["seats"][1]["name"], &now["seats"][1]["net"]), (&json!("solver"), &json!(8)));
    press(&mut table, json!({ "act": { "type": "draw" } }));
}

#[test]
fn a_table_with_stacks_of_100_000_000_plays_on() {
    let mut file = released();
    file["records"]["table"]["state"]["current"]["table"]["hand"]["stacks"] =
        json!(vec![100_000_000; 4]);
    let storage = stored(&file);
    let view = press(&mut open::<TableSession>(&storage), json!({ "ready": { "top_up": false } }));
    assert_eq!(view["frames"][0]["hand"], 3);
    assert!(view["frames"][0]["seats"][0]["stack"].as_u64() > Some(99_999_000));
    assert_eq!(shown(&mut open::<TableSession>(&storage)), view);
}

#[test]
fn a_match_of_100_000_rounds_keeps_its_score() {
    let mut file = released();
    file["records"]["janken"]["state"]["current"]["rounds"] = json!("prrs".repeat(50_000));
    let view = shown(&mut open::<JankenSession>(&stored(&file)));
    assert_eq!((&view["rounds"], &view["score"]), (&json!(100_000), &json!([1_000_000, -250_000])));
    assert_eq!(view["tally"], json!([50_000, 50_000, 0]));
}

#[test]
fn what_could_not_be_shown_is_left_out_and_the_rest_is_taken() {
    let points = |value: Value| (1..=200).map(|hand| json!([hand, value])).collect::<Value>();
    let original = released();
    let repeated = |path: &str, times| json!(vec![original.pointer(path).unwrap(); times]);
    let progress = "/records/trainer/state/ledgers/0/progress";
    for (path, value) in [
        (format!("{progress}/mistakes/0/kind/kept/kind"), json!("pat")),
        (format!("{progress}/mistakes/0/kind/best/row"), json!(99)),
        (format!("{progress}/mistakes/0/kind/best/wilds"), json!(9)),
        (format!("{progress}/mistakes"), repeated(&format!("{progress}/mistakes/0"), 25)),
        (format!("{progress}/history"), points(json!([0, 0]))),
        (format!("{progress}/history/1/0"), json!(1)),
        (format!("{progress}/history/1/1/0"), json!(-1e308)),
        (format!("{progress}/actual"), json!(1e308)),
        (format!("{progress}/correct"), json!(4)),
        ("/records/trainer/state/ledgers/0/lessons/0/kind/best/size".into(), json!(6)),
        ("/records/trainer/state/ledgers".into(), repeated("/records/trainer/state/ledgers/0", 99)),
        ("/records/trainer/state/credits".into(), json!(u64::MAX)),
        ("/records/trainer/state/tables/saved/0/name".into(), json!("x".repeat(61))),
        ("/records/table/state/current/table/timeline".into(), points(json!(0))),
        ("/records/janken/state/waiting".into(), json!(7)),
        ("/records/preferences/state/language".into(), json!("../x")),
    ] {
        let mut file = released();
        *file.pointer_mut(&path).unwrap() = value;
        let plan = ImportPlan::read(&file.to_string()).unwrap();
        let name = path.split('/').nth(2).unwrap();
        assert_eq!(plan.unreadable, [(name, Unreadable::Damaged)], "{path}");
        assert_eq!(plan.readable.len(), 5);
    }
}
