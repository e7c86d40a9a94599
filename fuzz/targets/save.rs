//! Any record that is accepted can be played on without a panic, and is accepted again once saved.
#![no_main]

use draw_poker::Seed;
use draw_poker::internal::{Explorer, PlaySession, TableSession, Trainer};
use draw_poker::janken::JankenSession;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

fn resume<T: Serialize + DeserializeOwned>(state: &Value, play: impl FnOnce(&mut T)) {
    if let Ok(mut resumed) = T::deserialize(state) {
        play(&mut resumed);
        assert!(T::deserialize(serde_json::to_value(&resumed).unwrap()).is_ok());
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(record) = serde_json::from_slice::<Value>(bytes) else { return };
    let state = &record["state"];
    let seed = || "fuzz".parse::<Seed>().unwrap();
    resume(state, |play: &mut PlaySession| {
        let _ = (play.hint(), play.draw(), play.decision(), play.link());
    });
    resume(state, |deck: &mut Explorer| drop((deck.hands(), deck.deal(), deck.hands())));
    resume(state, |janken: &mut JankenSession| janken.play(None));
    resume(state, |trainer: &mut Trainer| {
        let _ = (trainer.deal(seed()), trainer.draw(), trainer.fix(), trainer.draw());
        trainer.next_drill(seed());
        trainer.check_drill().unwrap();
    });
    resume(state, |session: &mut TableSession| {
        for _ in 0..8 {
            let _ = (session.table().replay(), session.table().timeline());
            let _ = session.table().last_finished().map(|hand| hand.history());
            match session.table().view().offers.last() {
                Some(offer) => session.play(offer.action).unwrap(),
                None => drop(session.next_hand()),
            }
        }
    });
});
