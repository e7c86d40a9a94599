//! Exports for the coach at the Table.

use poker_app::coach::{FinishedHand, HandOrder, Hint, Judgement, PastHands, PlayedHand, Replay};
use poker_opponents::Kind;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::other_screens::InternalCoach;
use super::read;
use crate::wasm::error::Thrown;
use crate::wasm::typed;

#[wasm_bindgen]
impl InternalCoach {
    pub fn past(&mut self, kind: Ts<Kind>, order: Ts<HandOrder>) -> Result<Ts<PastHands>, Thrown> {
        Ok(typed(&PastHands::new(self.0.state(), read(kind)?, read(order)?)))
    }

    pub fn unjudged(&mut self, kind: Ts<Kind>) -> Result<Option<Ts<PlayedHand>>, Thrown> {
        Ok(self.0.state().unjudged(read(kind)?).as_ref().map(typed))
    }

    pub fn histories(&mut self, kind: Ts<Kind>) -> Result<String, Thrown> {
        Ok(self.0.state().histories(read(kind)?))
    }

    pub fn replay(hand: Ts<FinishedHand>) -> Result<Ts<Replay>, Thrown> {
        Ok(typed(&Replay::new(&read(hand)?)?))
    }

    pub fn hint(
        played: Ts<PlayedHand>,
        #[wasm_bindgen(unchecked_param_type = "number[]")] marked: JsValue,
    ) -> Result<Ts<Hint>, Thrown> {
        Ok(typed(&Hint::ask(&read(played)?, read(marked)?)?))
    }

    pub fn judge(hand: Ts<FinishedHand>) -> Result<Ts<Judgement>, Thrown> {
        Ok(typed(&Judgement::new(&read(hand)?)?))
    }
}
