//! Refusals as JavaScript errors.

use js_sys::Reflect;
use wasm_bindgen::JsValue;

use crate::Error;

/// An `Error` with the public `code`, and a `reason` and `subject` for the page's translations.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (reason, subject) = match &error {
            Error::UnknownOption(name) => ("unknown-option", name.clone()),
            Error::BadValue { option, .. } => ("bad-value", (*option).to_owned()),
            Error::OutOfRange { min, max, .. } => ("out-of-range", format!("{min} {max}")),
            Error::BadCard(piece) => ("bad-card", piece.clone()),
            Error::JokerNotInGame => ("joker-not-in-game", String::new()),
            Error::DuplicateCard(card) => ("duplicate-card", card.to_string()),
            Error::CardCount { found, .. } => ("card-count", found.to_string()),
            _ => (error.code(), String::new()),
        };
        let thrown = js_sys::Error::new(&error.to_string());
        for (key, value) in [("code", error.code()), ("reason", reason), ("subject", &subject)] {
            // Setting a property on a new error cannot fail.
            let _ = Reflect::set(&thrown, &key.into(), &value.into());
        }
        thrown.into()
    }
}
