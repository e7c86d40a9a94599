//! The Trainer's calculations that change nothing: its games, and the analysis of a hand.

use serde::Serialize;

use crate::app::views::HoldsView;
use crate::odds::{Family, Odds, Variant, Wild};
use crate::trainer::Machine;
use crate::{Card, Error, Hand, Positions};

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
