//! What the page works out for itself in a room. The server does the rest.

use wasm_bindgen::prelude::*;

use crate::Error;
use crate::app::invitation::qr_rows;
use crate::app::table::read_amount;
use crate::table::Chips;

/// @internal For the game's own page. It may change in any release.
#[wasm_bindgen]
pub struct InternalFriends;

#[wasm_bindgen]
impl InternalFriends {
    pub fn qr_rows(link: &str) -> Result<Vec<String>, Error> {
        qr_rows(link)
    }

    pub fn read_amount(text: &str, least: Chips, most: Chips) -> Result<Chips, Error> {
        read_amount(text, least..=most)
    }
}
