//! A hand on the machine or in a drill, and the coach's review of it.

use serde::Serialize;

use crate::app::views::{CardView, HoldView, RankedHand};
use crate::odds::Variant;
use crate::trainer::{Coaching, Drill, Round, Severity, Stage};
use crate::{Card, Positions, Rules};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct MachineRound {
    game: Variant,
    stage: Stage,
    /// Those `marked` are held.
    cards: Vec<CardView>,
    row: String,
    /// The least that the hand's own game pays for.
    lowest_row: String,
    win: u32,
    /// What a hand that fits no paying row is, all the same.
    unpaid: Option<RankedHand>,
    review: Option<Review>,
}

impl MachineRound {
    pub fn new(round: &Round, coaching: Coaching) -> Self {
        let (scheme, hand, stage) = (round.table().scheme(), round.hand(), round.stage());
        let (held, drawn) = match stage {
            Stage::Drawn => (Positions::NONE, !round.held()),
            _ => (round.held(), Positions::NONE),
        };
        let speaks =
            stage == Stage::Warned || stage == Stage::Drawn && coaching != Coaching::Silent;
        let rows = scheme.row_names();
        Self {
            game: round.machine().game(),
            stage,
            cards: CardView::row(hand, held, drawn, scheme.paying_cards(hand)),
            row: rows[scheme.row_of(hand)].clone(),
            lowest_row: rows[rows.len() - 2].clone(),
            win: round.win(),
            unpaid: scheme.unpaid(hand).map(|hand| RankedHand::new(hand, Rules::Standard)),
            review: speaks.then(|| Review::new(round)),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct DrillView {
    cards: Vec<CardView>,
    /// Whether it drills a mistake, or is just a close decision.
    lesson: bool,
    /// There is one once the drill is answered.
    review: Option<Review>,
}

impl DrillView {
    pub fn new(Drill { round, lesson }: &Drill) -> Self {
        let best = round.holds().best().kept;
        let right = if round.mistake().is_some() { best } else { round.held() };
        Self {
            cards: CardView::row(round.dealt(), round.held(), Positions::NONE, right),
            lesson: lesson.is_some(),
            review: (!round.is_open()).then(|| Review::new(round)),
        }
    }
}

/// The player's hold beside the best.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Review {
    cards: [Card; 5],
    own: HoldView,
    best: HoldView,
    severity: Severity,
    /// Whether it took a warning to get it right.
    corrected: bool,
    /// The rows that account for most of the cost: each one's index, name and share in coins.
    differences: Vec<(usize, String, f64)>,
}

impl Review {
    fn new(round: &Round) -> Self {
        let (table, holds) = (round.table(), round.holds());
        let (own, best) = (holds.keeping(round.held()), holds.best());
        let view = |hold| HoldView::new(table.scheme(), round.dealt(), hold, &best);
        let names = table.scheme().row_names();
        let differences = best.gains_over(&own, &table).into_iter().take(3);
        Self {
            cards: round.dealt().cards(),
            own: view(&own),
            best: view(&best),
            severity: Severity::of(best.expected - own.expected, round.bet()),
            corrected: own.best && round.first_choice() != own.kept,
            differences: differences.map(|(row, gain)| (row, names[row].clone(), gain)).collect(),
        }
    }
}
