//! The Trainer's calculations that change nothing: analysis, typed figures and strategy cards.

use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::odds::{Detail, Line, Odds, Scheme, StrategyCard};
use crate::trainer::{self, Bet, Machine, NamedTable};
use crate::wasm::screens::hold_view::{HoldNameView, HoldsView};
use crate::wasm::screens::read;
use crate::wasm::{to_js, typed};
use crate::{Card, Error, Hand, Positions, Rank, Rules, parse_cards};

#[derive(Serialize, Tsify)]
pub struct StrategyView {
    lines: Vec<LineView>,
    /// The ranks that count as high cards.
    high: Vec<u8>,
    return_rate: f64,
    perfect_rate: f64,
}

#[derive(Serialize, Tsify)]
pub struct LineView {
    name: HoldNameView,
    /// If it is only for certain ranks: each set of them, highest first.
    ranks: Vec<Vec<u8>>,
    /// If it is only for certain draws: each one's ways and high cards.
    #[tsify(type = "[number | null, number][]")]
    draws: Vec<(Option<usize>, u32)>,
    #[tsify(type = "string[]")]
    cards: [Card; 5],
    #[tsify(type = "number[]")]
    kept: Positions,
}

fn rank_numbers(set: u16) -> Vec<u8> {
    let ace_first = [Rank::Ace].into_iter().chain(Rank::ALL[1..].iter().copied().rev());
    ace_first.map(Rank::number).filter(|number| set >> number & 1 == 1).collect()
}

impl LineView {
    fn new(scheme: Scheme, Line { name, only, example: (hand, kept) }: Line) -> Self {
        let (mut ranks, mut draws) = (Vec::new(), Vec::new());
        for detail in only {
            match detail {
                Detail::None => {}
                Detail::Ranks(set) => ranks.push(rank_numbers(set)),
                Detail::Draw { ways, high } => draws.push((ways, high)),
            }
        }
        let sorted = Rules::Standard.sorted(hand);
        let kept = sorted.positions(|card| hand.at(kept).any(|other| other == card));
        Self { name: HoldNameView::new(scheme, name), ranks, draws, cards: sorted.cards(), kept }
    }
}

/// @internal For the game's own page. It may change in any release.
#[wasm_bindgen]
pub struct InternalTrainerTools;

#[wasm_bindgen]
impl InternalTrainerTools {
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn deck(
        #[wasm_bindgen(unchecked_param_type = "Machine")] machine: JsValue,
    ) -> Result<JsValue, Error> {
        let scheme = Scheme::Video(read::<Machine>(machine)?.game());
        Ok(to_js(&Card::all(scheme.has_joker()).collect::<Vec<_>>()))
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn read_cards(text: &str) -> Result<JsValue, Error> {
        Ok(to_js(&parse_cards(text)?))
    }

    pub fn holds(
        #[wasm_bindgen(unchecked_param_type = "Machine")] machine: JsValue,
        coins: u32,
        cards: &str,
    ) -> Result<Ts<HoldsView>, Error> {
        let (table, hand) =
            (read::<Machine>(machine)?.table(coins.try_into()?), cards.parse::<Hand>()?);
        let holds = Odds::cached(table).holds(hand)?;
        Ok(typed(&HoldsView::new(table.scheme(), hand, &holds, Positions::NONE)))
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

    pub fn link(
        #[wasm_bindgen(unchecked_param_type = "NamedTable")] table: JsValue,
    ) -> Result<String, Error> {
        Ok(read::<NamedTable>(table)?.link())
    }

    #[wasm_bindgen(unchecked_return_type = "NamedTable")]
    pub fn read_link(query: &str) -> Result<JsValue, Error> {
        Ok(to_js(&NamedTable::from_link(query)?))
    }

    pub fn strategy(
        #[wasm_bindgen(unchecked_param_type = "Machine")] machine: JsValue,
        #[wasm_bindgen(unchecked_param_type = "(done: number) => void")] report: &Function,
    ) -> Result<Ts<StrategyView>, Error> {
        let table = read::<Machine>(machine)?.table(Bet::MAX);
        let report = |done: f64| _ = report.call1(&JsValue::NULL, &done.into());
        let StrategyCard { lines, return_rate, perfect_rate } =
            StrategyCard::new(&Odds::cached(table), report);
        let lines = lines.into_iter().map(|line| LineView::new(table.scheme(), line)).collect();
        let high = rank_numbers(table.scheme().high_ranks());
        Ok(typed(&StrategyView { lines, high, return_rate, perfect_rate }))
    }
}
