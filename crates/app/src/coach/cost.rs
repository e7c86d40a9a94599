//! What a decision cost against sound play, in a form that can be compared between hands.

use poker_opponents::Advice;
use poker_table::{Action, Public};
use serde::{Deserialize, Serialize};

use super::Leak;

/// Both figures are shares of the pot, and neither is over 1, so that no one hand decides a rating.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct DecisionCost {
    /// How many actions came before it.
    pub turn: usize,
    pub cost: f64,
    /// What choosing blindly would have cost.
    pub stake: f64,
    /// If it cost anything.
    pub leak: Option<Leak>,
}

/// Bets of all sizes are one way to play, and so are draws of the same number of cards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Fold,
    Stay,
    Raise,
    Draw(usize),
}

impl Way {
    pub fn of(action: Action) -> Self {
        match action {
            Action::Fold => Self::Fold,
            Action::Bet(_) | Action::Raise(_) => Self::Raise,
            Action::Draw(discards) => Self::Draw(discards.len()),
            _ => Self::Stay,
        }
    }
}

impl DecisionCost {
    /// `taken` is among the advice's options. Only what is beyond an option's margin counts.
    pub(super) fn new(turn: usize, public: &Public, advice: &Advice, taken: usize) -> Self {
        let cost_of = |place: usize| {
            let option = advice.options[place];
            let beyond_doubt = advice.options[0].value - option.value - option.margin;
            (beyond_doubt / f64::from(public.pot())).clamp(0.0, 1.0)
        };
        let way_at = |place: usize| Way::of(advice.options[place].action);
        let is_best_of_its_way =
            |&place: &usize| (0..place).all(|other| way_at(other) != way_at(place));
        let blind: Vec<_> =
            (0..advice.options.len()).filter(is_best_of_its_way).map(cost_of).collect();
        let ways = f64::from(poker_opponents::numbers::counted(blind.len()));
        let leak = Leak::of(public.street(), advice.options[taken].action, advice.pick().action);
        let cost = cost_of(taken);
        Self {
            turn,
            cost,
            stake: blind.iter().sum::<f64>() / ways,
            leak: (cost > 0.0).then_some(leak),
        }
    }

    pub fn is_sound(&self) -> bool {
        [self.cost, self.stake].iter().all(|share| (0.0..=1.0).contains(share))
    }
}
