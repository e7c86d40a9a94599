//! A room, for the two hosts in `server/`.

use std::hint::black_box;

use js_sys::{Array, Function};
use poker_app::room::{Change, Connection, Happening, Key, Millis, Refusal, RoomReply, Service};
use poker_cards::Seed;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::screens::read;
use crate::wasm::error::Thrown;

#[wasm_bindgen(typescript_custom_section)]
const CHANGE: &str = r#"
/** @internal What a host must do to a room's storage, all at once or not at all. */
export type RoomChange = [record: string, entries: [key: string, text: string][]] | "delete";
"#;

/// Ample: a room of six, with the views that it last sent, takes about 20 KB.
const BYTES_A_ROOM: usize = 64_000;

/// @internal For the game's own server. It may change in any release.
#[wasm_bindgen]
pub struct InternalRoom(Service);

#[wasm_bindgen]
impl InternalRoom {
    /// The room that has this record, or with none, one that has yet to be created.
    #[wasm_bindgen(constructor)]
    pub fn new(record: Option<String>, written: Option<f64>) -> Result<Self, JsError> {
        let Some(record) = record else { return Ok(Self(Service::new(Seed::fresh()))) };
        let service = Service::resume(&record, written.map_or(0, millis));
        service.map(Self).map_err(|why| JsError::new(why.name()))
    }

    /// Begins on a message, and gives any change to make before `finish`.
    #[wasm_bindgen(unchecked_return_type = "RoomChange | undefined")]
    pub fn hear(&mut self, from: Connection, text: &str, now: f64) -> JsValue {
        self.begin(Happening::Message(from, text), now)
    }

    /// The same, for a connection that has closed.
    #[wasm_bindgen(unchecked_return_type = "RoomChange | undefined")]
    pub fn lose(&mut self, connection: Connection, now: f64) -> JsValue {
        self.begin(Happening::Closed(connection), now)
    }

    /// The same, for the alarm.
    #[wasm_bindgen(unchecked_return_type = "RoomChange | undefined")]
    pub fn wake(&mut self, now: f64) -> JsValue {
        self.begin(Happening::Alarm, now)
    }

    /// Gives the messages to send. `failure` is why the change was not made.
    #[wasm_bindgen(unchecked_return_type = "[connection: number, text: string][]")]
    pub fn finish(
        &mut self,
        failure: Option<Ts<Refusal>>,
        now: f64,
        #[wasm_bindgen(unchecked_param_type = "(key: string) => string | undefined")]
        stored: &Function,
    ) -> Result<Array, Thrown> {
        let failure: Option<Refusal> = failure.map(read).transpose()?;
        let stored = |key: &str| stored.call1(&JsValue::NULL, &key.into()).ok()?.as_string();
        let messages = self.0.finish(failure.map_or(Ok(()), Err), millis(now), &stored);
        Ok(messages.into_iter().map(pair).collect())
    }

    #[expect(clippy::cast_precision_loss, reason = "it is exact for 285,000 years")]
    pub fn alarm(&self) -> Option<f64> {
        self.0.alarm().map(|time| time as f64)
    }

    pub fn exists(&self) -> bool {
        self.0.exists()
    }

    pub fn has_dealt(&self) -> bool {
        self.0.has_dealt()
    }

    /// Whose a connection is, for a host that keeps its sockets and loses its memory.
    pub fn key_of(&self, connection: Connection) -> Option<String> {
        self.0.key_of(connection).map(|key| key.0.clone())
    }

    /// Takes such a connection back.
    pub fn recall(&mut self, connection: Connection, key: String) {
        self.0.recall(connection, Key(key));
    }

    /// Grows the module's memory for this many rooms, in one step. Otherwise it grows a page at a
    /// time, and each sets off V8's full garbage collection. Pages cost nothing until they are used.
    pub fn reserve(rooms: usize) {
        black_box(Vec::<u8>::with_capacity(rooms * BYTES_A_ROOM));
    }

    pub fn refusal(reason: Ts<Refusal>) -> Result<String, Thrown> {
        Ok(RoomReply::from(read::<Refusal>(reason)?).to_text())
    }
}

impl InternalRoom {
    /// Not by way of JSON, as the page's values go: these texts are long, and are JSON already.
    fn begin(&mut self, happening: Happening, now: f64) -> JsValue {
        match self.0.begin(happening, millis(now)) {
            None => JsValue::UNDEFINED,
            Some(Change::Delete) => "delete".into(),
            Some(Change::Save { record, entries }) => {
                pair((record, entries.into_iter().map(pair).collect::<Array>())).into()
            }
        }
    }
}

fn pair((first, second): (impl Into<JsValue>, impl Into<JsValue>)) -> Array {
    Array::of2(&first.into(), &second.into())
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it saturates")]
const fn millis(time: f64) -> Millis {
    time as Millis
}
