//! What the puzzles ask for beside their view.

use poker_app::coach::Leak;
use poker_app::learn::puzzles::{Marking, PuzzleOrder};
use poker_app::spot::Spot;
use poker_cards::Seed;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::other_screens::{InternalCoach, InternalPuzzles};
use super::read;
use crate::wasm::error::Thrown;
use crate::wasm::{to_js, typed};

#[wasm_bindgen]
impl InternalPuzzles {
    #[wasm_bindgen(unchecked_return_type = "[order: PuzzleOrder, strategy: string]")]
    pub fn order(&mut self, weakness: Option<Ts<Leak>>) -> Result<JsValue, Thrown> {
        Ok(to_js(&self.0.state().order(weakness.map(read).transpose()?, Seed::fresh())))
    }
}

#[wasm_bindgen]
impl InternalCoach {
    pub fn find_puzzle(order: Ts<PuzzleOrder>) -> Result<Ts<Spot>, Thrown> {
        Ok(typed(&read::<PuzzleOrder>(order)?.find()?.spot))
    }

    pub fn mark(
        spot: Ts<Spot>,
        #[wasm_bindgen(unchecked_param_type = "TableAction")] action: JsValue,
    ) -> Result<Ts<Marking>, Thrown> {
        Ok(typed(&Marking::new(&read(spot)?, read(action)?)?))
    }
}
