//! From what decisions cost to a rating. `docs/learn.md` gives the reasons.

use serde::{Deserialize, Serialize};

use crate::coach::DecisionCost;

/// For a player whose decisions cost nothing.
const PERFECT: f64 = 2_000.0;
/// For one whose decisions cost as much as blind choices would.
const BLIND: f64 = 500.0;
const LOWEST: f64 = 100.0;
/// Everyone starts with a few imagined hands of mixed play, so that a short run proves little.
const PRIOR: [Effort; 3] = [
    Effort { cost: 0.0, stake: 0.4 },
    Effort { cost: 0.0, stake: 0.4 },
    Effort { cost: 0.3, stake: 0.4 },
];

/// The decisions of one hand, added up.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(from = "[u16; 2]", into = "[u16; 2]")]
pub struct Effort {
    cost: f64,
    stake: f64,
}

/// Hundreds are saved, so each is two numbers of thousandths.
impl From<[u16; 2]> for Effort {
    fn from(thousandths: [u16; 2]) -> Self {
        let [cost, stake] = thousandths.map(|count| f64::from(count) / 1_000.0);
        Self { cost, stake }
    }
}

impl From<Effort> for [u16; 2] {
    fn from(Effort { cost, stake }: Effort) -> Self {
        [cost, stake].map(|share| whole(share * 1_000.0))
    }
}

impl Effort {
    pub fn of(decisions: &[DecisionCost]) -> Self {
        let cost = decisions.iter().map(|one| one.cost).sum();
        let stake = decisions.iter().map(|one| one.stake).sum();
        <[u16; 2]>::from(Self { cost, stake }).into()
    }
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rating {
    pub points: u16,
    /// The ends of its 95% interval.
    pub low: u16,
    pub high: u16,
}

impl Rating {
    pub fn of(hands: &[Effort]) -> Self {
        let all = || hands.iter().chain(&PRIOR);
        let stake: f64 = all().map(|hand| hand.stake).sum();
        let waste = all().map(|hand| hand.cost).sum::<f64>() / stake;
        let squares: f64 = all().map(|hand| (hand.cost - waste * hand.stake).powi(2)).sum();
        // The root spreads out the good players, who all waste little, and steadies the error.
        let (root, margin) = (waste.sqrt(), squares.sqrt() / stake / waste.sqrt());
        let points = |root: f64| whole((PERFECT - (PERFECT - BLIND) * root).clamp(LOWEST, PERFECT));
        Self { points: points(root), low: points(root + margin), high: points(root - margin) }
    }
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it saturates")]
fn whole(number: f64) -> u16 {
    number.round() as u16
}
