//! Exports for the long runs of the Deck and Janken screens, which are not saved.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::app::deck::TrialView;
use crate::app::janken::{BattleView, ChartedBattle};
use crate::shuffle_lab::ShuffleTrial;
use crate::wasm::typed;
use crate::{Error, Seed};

/// @internal For the game's own page. It may change in any release.
#[wasm_bindgen]
pub struct InternalTrial(ShuffleTrial);

#[wasm_bindgen]
impl InternalTrial {
    #[wasm_bindgen(constructor)]
    pub fn new(method: &str, runs: &str) -> Result<Self, Error> {
        ShuffleTrial::new(method.parse()?, runs, &Seed::fresh()).map(Self)
    }

    /// Does a moment's shuffling, and tells whether any runs remain.
    pub fn advance(&mut self) -> bool {
        self.0.advance(100)
    }

    pub fn view(&self) -> Ts<TrialView> {
        typed(&TrialView::from(&self.0))
    }
}

/// @internal For the game's own page. It may change in any release.
#[wasm_bindgen]
pub struct InternalBattle(ChartedBattle);

#[wasm_bindgen]
impl InternalBattle {
    #[wasm_bindgen(constructor)]
    pub fn new(first: &str, second: &str, rounds: &str) -> Result<Self, Error> {
        ChartedBattle::new(first, second, rounds).map(Self)
    }

    pub fn advance(&mut self) -> bool {
        self.0.advance()
    }

    pub fn view(&self) -> Ts<BattleView> {
        typed(self.0.view())
    }
}
