//! What the page works out for itself in a room. The server does the rest.

use poker_app::coach::{HandSummary, RecordedHand};
use poker_app::invitation::qr_rows;
use poker_app::room::{Amounts, GameResult, RoomSettings, results_as_csv};
use poker_cards::Error;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::read;
use crate::wasm::error::Thrown;
use crate::wasm::typed;

/// @internal For the game's own page. It may change in any release.
#[wasm_bindgen]
pub struct InternalFriends;

#[wasm_bindgen]
impl InternalFriends {
    pub fn qr_rows(link: &str) -> Result<Vec<String>, Thrown> {
        Ok(qr_rows(link)?)
    }

    pub fn amounts(settings: Ts<RoomSettings>) -> Result<Ts<Amounts>, Thrown> {
        Ok(typed(&read::<RoomSettings>(settings)?.amounts()))
    }

    pub fn summary(hand: Ts<RecordedHand>) -> Result<Ts<HandSummary>, Thrown> {
        Ok(typed(&read::<RecordedHand>(hand)?.summary()?))
    }

    /// The strategy that the coach needs for a hand.
    pub fn strategy(hand: Ts<RecordedHand>) -> Result<String, Thrown> {
        Ok(read::<RecordedHand>(hand)?.strategy().to_string())
    }

    pub fn histories(
        #[wasm_bindgen(unchecked_param_type = "RecordedHand[]")] hands: JsValue,
    ) -> Result<String, Thrown> {
        Ok(RecordedHand::histories(&read::<Vec<_>>(hands)?))
    }

    pub fn csv(
        #[wasm_bindgen(unchecked_param_type = "[date: string, GameResult][]")] games: JsValue,
    ) -> Result<String, Thrown> {
        let games: Vec<(String, GameResult)> = read(games)?;
        Ok(results_as_csv(&games).map_err(|_| Error::damaged("the results"))?)
    }
}
