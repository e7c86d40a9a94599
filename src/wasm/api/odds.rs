//! Exact odds.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::odds::{HoldOdds, PayTableAnalysis, Payouts};
use crate::wasm::input::{self, Fields};
use crate::wasm::typed;
use crate::{Error, Hand};

/// All 32 holds of a hand, best first.
#[wasm_bindgen]
pub fn hold_odds(
    #[wasm_bindgen(unchecked_param_type = "Cards")] cards: &JsValue,
    #[wasm_bindgen(
        unchecked_optional_param_type = "{ rules?: Rules, joker?: boolean } | PayTableOptions"
    )]
    options: Option<JsValue>,
) -> Result<Vec<Ts<HoldOdds>>, Error> {
    let fields = Fields::read(options, &["rules", "joker", "game", "pays"])?;
    let given = |names: [&str; 2]| names.into_iter().any(|name| fields.get(name).is_some());
    let payouts = match (given(["rules", "joker"]), given(["game", "pays"])) {
        (true, true) => return Err(Error::bad_value("options", "for Play or for a game", "both")),
        (false, true) => read_game(&fields)?,
        _ => Payouts::play(fields.parse("rules")?.unwrap_or_default(), fields.flag("joker")?),
    };
    let hand = Hand::try_from(input::cards(cards)?.as_slice())?;
    Ok(payouts.holds(hand)?.iter().map(typed).collect())
}

/// Plays every deal of a video poker game perfectly.
#[wasm_bindgen]
pub fn analyze_paytable(
    #[wasm_bindgen(unchecked_param_type = "PayTableOptions")] options: JsValue,
) -> Result<Ts<PayTableAnalysis>, Error> {
    let payouts = read_game(&Fields::read(Some(options), &["game", "pays"])?)?;
    Ok(typed(&payouts.analyze()))
}

fn read_game(fields: &Fields) -> Result<Payouts, Error> {
    let id = fields.required_text("game")?;
    let usual = Payouts::game(&id)?;
    let Some(pays) = fields.get("pays") else { return Ok(usual) };
    Payouts::game_with_pays(&id, &input::list("pays", pays, input::five_coin_pay)?)
}
