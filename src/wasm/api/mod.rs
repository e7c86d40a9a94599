//! The public JavaScript API. Nothing here touches storage.

mod game;
mod janken;
pub(super) mod odds;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
