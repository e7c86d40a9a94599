//! Any file that is imported can be shown and played on without a panic, and opens again after.
#![no_main]

use std::rc::Rc;

use poker_app::Screen;
use poker_app::daily::DailySession;
use poker_app::janken::JankenSession;
use poker_app::learn::{circuit::Circuit, lessons::Lessons, puzzles::Puzzles, rating::Ratings};
use poker_app::play::PlaySession;
use poker_app::saves::archive::{self, ImportPlan};
use poker_app::saves::{MemoryStorage, Storage, Store};
use poker_app::study::{Library, Study};
use poker_app::table::TableSession;
use poker_app::trainer::ProgressView;
use poker_games::deck::Explorer;
use poker_games::trainer::Trainer;
use serde_json::{Value, json};

/// Sends each action, allowed or not, if the file has a record for this screen.
fn play_on<T: Screen>(storage: &Rc<dyn Storage>, actions: &Value, look: impl Fn(&T)) {
    if storage.get(&format!("draw-poker.{}", T::NAME)).is_none() {
        return;
    }
    let mut store = Store::<T>::open(Rc::clone(storage));
    drop(store.state().view());
    for action in actions.as_array().unwrap() {
        drop(store.act(serde_json::from_value(action.clone()).unwrap()));
        look(store.state());
    }
    assert_eq!(Store::<T>::open(Rc::clone(storage)).notices(), []);
}

libfuzzer_sys::fuzz_target!(|file: &str| {
    let Ok(plan) = ImportPlan::read(file) else { return };
    let storage: Rc<dyn Storage> = Rc::new(MemoryStorage::default());
    plan.carry_out(&*storage).unwrap();

    play_on::<PlaySession>(&storage, &json!(["hint", "draw", "deal"]), |_| ());
    let daily =
        ["arrive", "draw", "next"].map(|make| json!({ "today": "2026-12-25", "make": make }));
    play_on::<DailySession>(&storage, &json!(daily), |_| ());
    play_on::<Explorer>(&storage, &json!(["deal", "shuffle"]), |_| ());
    play_on::<JankenSession>(&storage, &json!(["think", { "choose": "white" }, "think"]), |_| ());
    let trainer = json!(["deal", "draw", "fix", "draw", "check_drill"]);
    play_on::<Trainer>(&storage, &trainer, |trainer| drop(ProgressView::new(trainer)));
    let actions =
        ["raise", "call", "check", "draw", "fold"].map(|name| json!({ "act": { "type": name } }));
    let table = json!([&actions[..], &[json!({ "ready": { "top_up": true } })], &actions].concat());
    play_on::<TableSession>(&storage, &table, |_| ());
    play_on::<Lessons>(&storage, &json!(["next", { "pick": 0 }, "restart"]), |_| ());
    play_on::<Circuit>(&storage, &json!([&actions[..], &[json!("next_hand")]].concat()), |_| ());
    play_on::<Ratings>(&storage, &json!([]), |_| ());
    play_on::<Puzzles>(&storage, &json!([{ "answer": [{ "type": "fold" }, null] }]), |_| ());
    play_on::<Study>(&storage, &json!(actions), |study| drop(study.view()));
    play_on::<Library>(&storage, &json!([{ "follow": "Hero" }]), |library| drop(library.rows(9)));

    let again = ImportPlan::read(&archive::export(&*storage, &[])).unwrap();
    assert_eq!((again.readable.len(), again.unreadable), (plan.readable.len(), vec![]));
});
