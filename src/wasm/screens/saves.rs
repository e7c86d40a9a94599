//! All the screens' records together: exporting, importing and erasing them.

use js_sys::{JSON, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use super::preferences::Preferences;
use super::read;
use crate::Error;
use crate::explorer::Explorer;
use crate::game::PlaySession;
use crate::janken::JankenSession;
use crate::table::TableSession;
use crate::trainer::Trainer;
use crate::wasm::storage::{
    SaveNotice, Saved, aside_keys, copy_aside, decode, key_of, local_storage, stored,
};
use crate::wasm::{to_js, typed};

const FORMAT: &str = "draw-poker";
const MAX_BYTES: usize = 5_000_000;

/// A record's name, and its check.
type Kind = (&'static str, fn(&str) -> Result<(), SaveNotice>);

const fn kind<T: Saved>() -> Kind {
    (T::NAME, |text| decode::<T>(text).map(drop))
}

const KINDS: [Kind; 6] = [
    kind::<Preferences>(),
    kind::<PlaySession>(),
    kind::<Trainer>(),
    kind::<TableSession>(),
    kind::<Explorer>(),
    kind::<JankenSession>(),
];

/// What importing a file would do.
#[derive(Default, Serialize, Tsify)]
pub struct ImportPlan {
    /// The name and text of each record that can be read.
    readable: Vec<(&'static str, String)>,
    /// The others, which would be left out.
    unreadable: Vec<(&'static str, SaveNotice)>,
}

impl ImportPlan {
    fn read(file: &str) -> Result<Self, Error> {
        if file.len() > MAX_BYTES {
            return Err(Error::TooLong { what: "the file", limit: "5 MB" });
        }
        let refuse = || Error::bad_value("the file", "a Draw Poker export", "this");
        let json = JSON::parse(file.trim_start_matches('\u{feff}')).map_err(|_| refuse())?;
        let field =
            |object: &JsValue, key: &str| Reflect::get(object, &key.into()).unwrap_or_default();
        let records = field(&json, "records");
        if field(&json, "format") != FORMAT || !records.is_object() {
            return Err(refuse());
        }
        let mut plan = Self::default();
        for (name, check) in KINDS {
            // A missing record gives no text.
            let text = JSON::stringify(&field(&records, name)).ok().and_then(|t| t.as_string());
            match text.map(|text| check(&text).map(|()| text)) {
                Some(Ok(text)) => plan.readable.push((name, text)),
                Some(Err(why)) => plan.unreadable.push((name, why)),
                None => {}
            }
        }
        Ok(plan)
    }
}

/// A record that is still in place because its screen has not met it yet, or could not move it.
fn unreadable((name, check): Kind) -> Option<String> {
    stored(&key_of(name)).filter(|text| check(text).is_err())
}

/// The file that holds these records, each exactly as it is given.
fn file_of(records: &[(&str, String)]) -> String {
    let entries: Vec<_> =
        records.iter().map(|(name, text)| format!(r#""{name}":{text}"#)).collect();
    format!(r#"{{"format":"{FORMAT}","records":{{{}}}}}"#, entries.join(","))
}

fn put(storage: &Storage, key: &str, text: Option<&str>) -> bool {
    text.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text)).is_ok()
}

/// @internal For the game's own page. It may change in any release.
#[wasm_bindgen]
pub struct InternalSaves;

#[wasm_bindgen]
impl InternalSaves {
    /// One JSON file of every record. Those of open screens are given, as storage may be failing.
    pub fn export(
        #[wasm_bindgen(unchecked_param_type = "string[][]")] open: JsValue,
    ) -> Result<String, Error> {
        let open: Vec<(String, String)> = read(open)?;
        let record = |(name, check): Kind| {
            let live = open.iter().find(|(other, _)| other == name).map(|(_, text)| text.clone());
            Some((name, live.or_else(|| stored(&key_of(name))).filter(|t| check(t).is_ok())?))
        };
        Ok(file_of(&KINDS.into_iter().filter_map(record).collect::<Vec<_>>()))
    }

    pub fn plan_import(file: &str) -> Result<Ts<ImportPlan>, Error> {
        Ok(typed(&ImportPlan::read(file)?))
    }

    /// Stores the file's readable records. If storage refuses any, it stores none and gives `false`.
    pub fn import(file: &str) -> Result<bool, Error> {
        let records = ImportPlan::read(file)?.readable;
        let Some(storage) = local_storage() else { return Ok(false) };
        let replaced = KINDS.into_iter().filter(|kind| records.iter().any(|(n, _)| *n == kind.0));
        let mut at_risk = replaced.filter(|&kind| unreadable(kind).is_some());
        if !at_risk.all(|(name, _)| copy_aside(&storage, &key_of(name))) {
            return Ok(false);
        }
        let keys: Vec<_> = records.iter().map(|(name, _)| key_of(name)).collect();
        let before: Vec<_> = keys.iter().map(|key| stored(key)).collect();
        let written =
            keys.iter().zip(&records).all(|(key, (_, text))| put(&storage, key, Some(text)));
        if !written {
            // Cleared first, so that there is room for what was there before.
            for key in &keys {
                put(&storage, key, None);
            }
            for (key, text) in keys.iter().zip(before) {
                put(&storage, key, text.as_deref());
            }
        }
        Ok(written)
    }

    /// Every record that could not be read: its name, and a file that imports once it can be.
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn set_aside() -> JsValue {
        let mut found = Vec::new();
        for kind @ (name, _) in KINDS {
            let key = key_of(name);
            let texts = aside_keys(&key).map_while(|key| stored(&key)).chain(unreadable(kind));
            found.extend(texts.map(|text| (name, file_of(&[(name, text)]))));
        }
        to_js(&found)
    }

    /// Removes all progress, and all that was set aside. The preferences stay.
    pub fn erase() {
        let Some(storage) = local_storage() else { return };
        for (name, _) in KINDS {
            let aside: Vec<_> =
                aside_keys(&key_of(name)).take_while(|k| stored(k).is_some()).collect();
            for key in aside.into_iter().chain((name != Preferences::NAME).then(|| key_of(name))) {
                put(&storage, &key, None);
            }
        }
    }
}
