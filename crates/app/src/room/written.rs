//! Parts of a view that everyone is sent.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

/// Most of a step's time goes on writing JSON, so what the viewers share is written once.
pub type Written = Box<RawValue>;

pub fn written(part: &impl Serialize) -> Written {
    to_raw_value(part).unwrap_or_default()
}
