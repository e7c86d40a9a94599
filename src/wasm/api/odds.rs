//! Exact odds.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::odds::{Analysis, Odds, PayTable};
use crate::wasm::input::{self, Fields};
use crate::wasm::typed;
use crate::{Card, Error, Hand};

/// One way to play a hand.
#[derive(Serialize, Tsify)]
pub struct HoldOdds {
    /// In the order that the cards were given.
    #[tsify(type = "string[]")]
    kept: Vec<Card>,
    /// How many draws are possible.
    outcomes: u32,
    /// How many of them end in each row or category.
    #[tsify(type = "Record<string, number>")]
    counts: CountsByName,
    /// The average pay for a coin, or the average points.
    expected: f64,
    /// Whether no other hold is worth more, compared exactly.
    best: bool,
}

struct CountsByName(Vec<(&'static str, u32)>);

impl Serialize for CountsByName {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}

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
    let table = match (given(["rules", "joker"]), given(["game", "pays"])) {
        (true, true) => return Err(Error::bad_value("options", "for Play or for a game", "both")),
        (false, true) => read_pay_table(&fields)?,
        _ => PayTable::points(fields.parse("rules")?.unwrap_or_default(), fields.flag("joker")?),
    };
    let hand = Hand::try_from(input::cards(cards)?.as_slice())?;
    let names = table.scheme().row_names();
    let holds = Odds::cached(table).holds(hand)?.ranked().into_iter().map(|hold| HoldOdds {
        kept: hand.at(hold.kept).collect(),
        outcomes: hold.outcomes(),
        counts: CountsByName(names.iter().copied().zip(hold.counts).collect()),
        expected: hold.expected / f64::from(table.coins()),
        best: hold.best,
    });
    Ok(holds.map(|hold| typed(&hold)).collect())
}

/// A pay table under perfect play.
#[derive(Serialize, Tsify)]
pub struct PayTableAnalysis {
    return_rate: f64,
    variance: f64,
    /// Ends with `nothing`.
    rows: Vec<RowFrequency>,
}

/// How often perfect play ends in a row.
#[derive(Serialize, Tsify)]
pub struct RowFrequency {
    id: &'static str,
    /// For each coin, at five coins.
    pay: f64,
    probability: f64,
}

impl PayTableAnalysis {
    pub fn new(table: PayTable) -> Self {
        let analysis: Analysis = Odds::cached(table).analyze();
        let row = |(row, id)| RowFrequency {
            id,
            pay: f64::from(table.pays()[row]) / f64::from(table.coins()),
            probability: analysis.probability(row),
        };
        let rows = table.scheme().row_names().into_iter().enumerate().map(row).collect();
        Self { return_rate: analysis.return_rate(), variance: analysis.variance(), rows }
    }
}

/// Plays every deal of a video poker game perfectly.
#[wasm_bindgen]
pub fn analyze_paytable(
    #[wasm_bindgen(unchecked_param_type = "PayTableOptions")] options: JsValue,
) -> Result<Ts<PayTableAnalysis>, Error> {
    let table = read_pay_table(&Fields::read(Some(options), &["game", "pays"])?)?;
    Ok(typed(&PayTableAnalysis::new(table)))
}

fn read_pay_table(fields: &Fields) -> Result<PayTable, Error> {
    let variant = fields.required_text("game")?.parse()?;
    match fields.get("pays") {
        None => Ok(PayTable::preset(variant)),
        Some(pays) => PayTable::custom(variant, &input::list("pays", pays, input::five_coin_pay)?),
    }
}
