//! What Study asks for beside its views.

use js_sys::Function;
use poker_app::coach::Hint;
use poker_app::spot::Spot;
use poker_app::study::{Equity, Import, LibraryRow, OpeningChart, Playout, Race};
use poker_cards::Seed;
use poker_opponents::StrategyName;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::other_screens::{InternalCoach, InternalLibrary, InternalStudy};
use super::read;
use crate::wasm::error::Thrown;
use crate::wasm::typed;

#[wasm_bindgen]
impl InternalStudy {
    /// Refuses cards that cannot race, before the worker is troubled with them.
    pub fn check_race(race: Ts<Race>) -> Result<(), Thrown> {
        Ok(read::<Race>(race)?.cards().map(drop)?)
    }

    pub fn strategy(variant: &str, limit: &str) -> Result<String, Thrown> {
        Ok(StrategyName::for_game(variant.parse()?, limit.parse()?).to_string())
    }
}

#[wasm_bindgen]
impl InternalLibrary {
    pub fn rows(&mut self, count: usize) -> Vec<Ts<LibraryRow>> {
        self.0.state().rows(count).iter().map(typed).collect()
    }

    pub fn room_for(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "RecordedHand[]")] hands: JsValue,
    ) -> Result<Vec<usize>, Thrown> {
        Ok(self.0.state().room_for(read(hands)?).into())
    }
}

#[wasm_bindgen]
impl InternalCoach {
    pub fn study(spot: Ts<Spot>) -> Result<Ts<Hint>, Thrown> {
        Ok(typed(&read::<Spot>(spot)?.hint()?))
    }

    pub fn deal_out(spot: Ts<Spot>) -> Result<Ts<Playout>, Thrown> {
        Ok(typed(&Playout::new(&read(spot)?, Seed::fresh())?))
    }

    pub fn equity(race: Ts<Race>) -> Result<Ts<Equity>, Thrown> {
        Ok(typed(&read::<Race>(race)?.equity()?))
    }

    pub fn chart(variant: &str, limit: &str) -> Result<Ts<OpeningChart>, Thrown> {
        Ok(typed(&OpeningChart::new(variant.parse()?, limit.parse()?)?))
    }

    /// `report` is called with the share that is done, at each hundredth.
    pub fn read(text: &str, report: &Function) -> Result<Ts<Import>, Thrown> {
        let mut reported = 0.0;
        Ok(typed(&Import::of(text, |done| {
            if done >= reported + 0.01 {
                reported = done;
                _ = report.call1(&JsValue::NULL, &done.into());
            }
        })?))
    }
}
