//! Exports for the screens' calculations that are not saved.

use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::read;
use crate::app::deck::TrialView;
use crate::app::janken::{BattleView, ChartedBattle};
use crate::app::links;
use crate::app::trainer::tools::{self, GameView};
use crate::app::trainer::{StrategyView, TripView};
use crate::app::views::HoldsView;
use crate::odds::Trip;
use crate::shuffle_lab::ShuffleTrial;
use crate::trainer::{self, Bet, Machine, NamedTable};
use crate::wasm::{to_js, typed};
use crate::{Error, Seed, parse_cards};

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

/// @internal For the game's own page. It may change in any release.
#[wasm_bindgen]
pub struct InternalTrainerTools;

#[wasm_bindgen]
impl InternalTrainerTools {
    pub fn games() -> Vec<Ts<GameView>> {
        tools::games().iter().map(typed).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "Card[]")]
    pub fn deck(
        #[wasm_bindgen(unchecked_param_type = "TrainerMachine")] machine: JsValue,
    ) -> Result<JsValue, Error> {
        Ok(to_js(&tools::deck(&read(machine)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Card[]")]
    pub fn read_cards(text: &str) -> Result<JsValue, Error> {
        Ok(to_js(&parse_cards(text)?))
    }

    pub fn holds(
        #[wasm_bindgen(unchecked_param_type = "TrainerMachine")] machine: JsValue,
        coins: u32,
        cards: &str,
    ) -> Result<Ts<HoldsView>, Error> {
        Ok(typed(&tools::analyse(&read(machine)?, coins, cards)?))
    }

    pub fn read_pay(text: &str, per_coin: bool) -> Result<u32, Error> {
        trainer::read_pay(text, per_coin)
    }

    pub fn read_coin_value(text: &str) -> Result<f64, Error> {
        trainer::read_coin_value(text)
    }

    pub fn read_hands_an_hour(text: &str) -> Result<u32, Error> {
        trainer::read_hands_an_hour(text)
    }

    pub fn cost_an_hour(share: f64, coin_value: f64, hands: u32) -> f64 {
        trainer::cost_an_hour(share, coin_value, hands)
    }

    pub fn link(table: Ts<NamedTable>) -> Result<String, Error> {
        Ok(links::to_pay_table(&read(table)?))
    }

    pub fn read_link(query: &str) -> Result<Ts<NamedTable>, Error> {
        Ok(typed(&links::read_pay_table(query)?))
    }

    /// For five coins.
    pub fn break_even_royal(
        #[wasm_bindgen(unchecked_param_type = "TrainerMachine")] machine: JsValue,
    ) -> Result<Option<u32>, Error> {
        let machine: Machine = read(machine)?;
        Ok(machine.table(Bet::MAX).break_even_royal())
    }

    pub fn trip(
        #[wasm_bindgen(unchecked_param_type = "TrainerMachine")] machine: JsValue,
        hands: u32,
        rounds: u32,
        bankroll: u32,
        risk: f64,
        #[wasm_bindgen(unchecked_param_type = "(done: number) => void")] report: &Function,
    ) -> Result<Ts<TripView>, Error> {
        let report = |done: f64| _ = report.call1(&JsValue::NULL, &done.into());
        Ok(typed(&TripView::new(&read(machine)?, Trip { hands, rounds, bankroll }, risk, report)?))
    }

    pub fn strategy(
        #[wasm_bindgen(unchecked_param_type = "TrainerMachine")] machine: JsValue,
        #[wasm_bindgen(unchecked_param_type = "(done: number) => void")] report: &Function,
    ) -> Result<Ts<StrategyView>, Error> {
        let report = |done: f64| _ = report.call1(&JsValue::NULL, &done.into());
        Ok(typed(&StrategyView::new(&read(machine)?, report)))
    }
}
