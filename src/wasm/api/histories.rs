//! Reading hand histories.

use poker_table::Histories;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::wasm::error::Thrown;
use crate::wasm::{input, typed};

/// Reads PHH, PHHS or PokerStars text of up to 20 MB, and plays each hand again under our rules.
#[wasm_bindgen]
pub fn read_hands(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<Ts<Histories>, Thrown> {
    let text = input::document("the hand history", text)?;
    Ok(typed(&poker_table::read_hands(&text)?))
}
