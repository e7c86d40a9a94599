//! What the Table screen asks for beside its view.

use poker_app::coach::PlayedHand;
use poker_app::table::{GameOffer, GameRung, HandReview, TableScreenAction, ladder, read_amount};
use poker_cards::Error;
use poker_opponents::{Kind, StrategyName};
use poker_table::{Chips, Variant};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::other_screens::InternalTable;
use super::read;
use crate::wasm::error::Thrown;
use crate::wasm::{to_js, typed};

#[wasm_bindgen]
impl InternalTable {
    /// Marks or unmarks a card, and gives the marks. Nothing else in the view changes.
    #[wasm_bindgen(unchecked_return_type = "Positions")]
    pub fn toggle(&mut self, position: usize) -> Result<JsValue, Thrown> {
        Ok(to_js(&self.0.apply(TableScreenAction::Toggle(position))?.marked()))
    }

    /// The hand in play, or just finished.
    pub fn played(&mut self) -> Ts<PlayedHand> {
        typed(&PlayedHand::at(self.0.state().current().table()))
    }

    /// The last hand that was finished, with all cards up.
    pub fn review(&mut self) -> Option<Ts<HandReview>> {
        HandReview::latest(self.0.state().current().table()).as_ref().map(typed)
    }

    pub fn games() -> Vec<Ts<GameOffer>> {
        GameOffer::all().iter().map(typed).collect()
    }

    pub fn ladder(variant: &str) -> Result<Vec<Ts<GameRung>>, Thrown> {
        Ok(ladder(variant.parse()?)?.iter().map(typed).collect())
    }

    /// The strategies that a kind of game needs, and that have yet to be loaded.
    pub fn missing_strategies(kind: Ts<Kind>) -> Result<Vec<String>, Thrown> {
        let missing =
            read::<Kind>(kind)?.strategies().filter(|name| name.ensure_at_hand().is_err());
        Ok(missing.map(|name| name.to_string()).collect())
    }

    pub fn has_strategy(name: &str) -> Result<bool, Thrown> {
        Ok(name.parse::<StrategyName>()?.ensure_at_hand().is_ok())
    }

    pub fn load_strategy(name: &str, file: &[u8]) -> Result<(), Thrown> {
        name.parse::<StrategyName>()?.read(file).ok_or_else(|| Error::damaged("a strategy"))?;
        Ok(())
    }

    /// Whether a game lets these of a seat's cards be exchanged.
    pub fn may_discard(
        variant: &str,
        cards: &str,
        #[wasm_bindgen(unchecked_param_type = "number[]")] marked: JsValue,
    ) -> Result<bool, Thrown> {
        Ok(variant.parse::<Variant>()?.check_discards(cards.parse()?, read(marked)?).is_ok())
    }

    /// What a bet or raise should come to, as it was typed.
    pub fn read_amount(text: &str, least: Chips, most: Chips) -> Result<Chips, Thrown> {
        Ok(read_amount(text, least..=most)?)
    }
}
