//! Holds as the coaching screens show them.

use serde::Serialize;
use tsify::Tsify;

use crate::odds::{Hold, HoldKind, HoldName, Holds, Scheme};
use crate::{Card, Hand, Positions};

#[derive(Serialize, Tsify)]
pub struct HoldNameView {
    #[tsify(type = "string")]
    kind: HoldKind,
    size: usize,
    wilds: usize,
    #[tsify(type = "string | null")]
    row: Option<&'static str>,
}

impl HoldNameView {
    pub fn new(scheme: Scheme, name: HoldName) -> Self {
        let HoldName { kind, size, wilds, row } = name;
        Self { kind, size, wilds, row: row.and_then(|row| scheme.row_names().get(row).copied()) }
    }
}

#[derive(Serialize, Tsify)]
pub struct HoldView {
    #[tsify(type = "number[]")]
    kept: Positions,
    name: HoldNameView,
    /// For the whole bet.
    expected: f64,
    /// How far that falls short of the best hold's.
    cost: f64,
    best: bool,
    outcomes: u32,
    /// By row.
    counts: Vec<u32>,
}

impl HoldView {
    pub fn new(scheme: Scheme, hand: Hand, hold: &Hold, best: &Hold) -> Self {
        Self {
            kept: hold.kept,
            name: HoldNameView::new(scheme, HoldName::of(scheme, hand, hold.kept)),
            expected: hold.expected,
            cost: best.expected - hold.expected,
            best: hold.best,
            outcomes: hold.outcomes(),
            counts: hold.counts.into_iter().take(scheme.row_names().len()).collect(),
        }
    }
}

/// A hand's 32 holds, best first.
#[derive(Serialize, Tsify)]
pub struct HoldsView {
    #[tsify(type = "string[]")]
    cards: [Card; 5],
    rows: Vec<&'static str>,
    holds: Vec<HoldView>,
    /// Where the player's own is among them.
    chosen: usize,
}

impl HoldsView {
    pub fn new(scheme: Scheme, hand: Hand, holds: &Holds, kept: Positions) -> Self {
        let rows = scheme.row_names();
        let ranked = holds.ranked();
        let view = |hold| HoldView::new(scheme, hand, hold, &ranked[0]);
        let chosen = ranked.iter().take_while(|hold| hold.kept != kept).count();
        Self { cards: hand.cards(), holds: ranked.iter().map(view).collect(), chosen, rows }
    }
}
