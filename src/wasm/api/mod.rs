//! The public JavaScript API. Nothing here touches storage.

mod game;
mod histories;
mod janken;
mod matches;
mod odds;
mod table;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
