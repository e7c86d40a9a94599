//! The Trainer's calculations that change nothing: analysis and strategy cards.

use serde::Serialize;

use crate::app::views::{HoldNameView, HoldsView};
use crate::odds::{Detail, Family, Line, Odds, Scheme, StrategyCard, Variant, Wild};
use crate::trainer::{Bet, Machine};
use crate::{Card, Error, Hand, Positions, Rank, Rules};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct StrategyView {
    lines: Vec<LineView>,
    /// The ranks that count as high cards.
    high: Vec<u8>,
    return_rate: f64,
    perfect_rate: f64,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LineView {
    name: HoldNameView,
    /// If it is only for certain ranks: each set of them, highest first.
    ranks: Vec<Vec<u8>>,
    /// If it is only for certain draws: each one's ways and high cards.
    draws: Vec<(Option<usize>, u32)>,
    cards: [Card; 5],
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

impl StrategyView {
    /// Works out a machine's card, reporting the share that is done as it goes.
    pub fn new(machine: &Machine, report: impl Fn(f64)) -> Self {
        let table = machine.table(Bet::MAX);
        let StrategyCard { lines, return_rate, perfect_rate } =
            StrategyCard::new(&Odds::cached(table), report);
        let lines = lines.into_iter().map(|line| LineView::new(table.scheme(), line)).collect();
        Self { lines, high: rank_numbers(table.scheme().high_ranks()), return_rate, perfect_rate }
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GameView {
    game: Variant,
    family: Family,
    wild: Wild,
}

/// Every game that has a name.
pub fn games() -> Vec<GameView> {
    Variant::ALL.map(|game| GameView { game, family: game.family(), wild: game.wild() }).into()
}

/// The cards that a machine deals from.
pub fn deck(machine: &Machine) -> Vec<Card> {
    Card::all(machine.game().scheme().has_joker()).collect()
}

/// The holds of typed cards.
pub fn analyse(machine: &Machine, coins: u32, cards: &str) -> Result<HoldsView, Error> {
    let (table, hand) = (machine.table(coins.try_into()?), cards.parse::<Hand>()?);
    let holds = Odds::cached(table).holds(hand)?;
    Ok(HoldsView::new(table.scheme(), hand, &holds, Positions::NONE))
}
