//! Refusals as JavaScript errors.

use js_sys::Reflect;
use wasm_bindgen::JsValue;

use crate::Error;
use crate::app::reason_and_subject;

/// An `Error` with the public `code`, and a `reason` and `subject` for the page's translations.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (reason, subject) = reason_and_subject(&error);
        let thrown = js_sys::Error::new(&error.to_string());
        for (key, value) in [("code", error.code()), ("reason", reason), ("subject", &subject)] {
            // Setting a property on a new error cannot fail.
            let _ = Reflect::set(&thrown, &key.into(), &value.into());
        }
        thrown.into()
    }
}
