//! What the coach answers.

use poker_table::Action;

use crate::HandClass;

/// The coach's view of one decision.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// From 0 to 1: your share of a showdown against those still in, if nobody folded.
    pub equity: f64,
    /// Highest value first.
    pub options: Vec<AdvisedOption>,
    /// Each rival who is still in.
    pub rivals: Vec<RivalRange>,
    /// How they meet the [pick](Self::pick), if it is a bet or raise.
    pub answer: Option<Answer>,
}

impl Advice {
    /// The option that is [`recommended`](AdvisedOption::recommended).
    pub fn pick(&self) -> AdvisedOption {
        self.options[self.place_of_pick()]
    }

    /// Where that is among the options.
    pub fn place_of_pick(&self) -> usize {
        self.options.iter().position(|option| option.recommended).unwrap_or_default()
    }
}

/// One way to play a decision.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AdvisedOption {
    /// It can be played as it is.
    pub action: Action,
    /// The chips expected from here on, net of what is still to be paid, with an expert making your
    /// later choices. A fold is 0.
    pub value: f64,
    /// How far off its gap to the first option may be.
    pub margin: f64,
    /// Whether that gap is within the margin.
    pub best: bool,
    /// From 0 to 1: how often sound play takes it with this hand.
    pub share: f64,
    /// True for one of the best.
    pub recommended: bool,
}

/// What a rival probably holds now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RivalRange {
    /// Where it sits.
    pub seat: usize,
    /// The chance of each class, from the weakest.
    pub range: Vec<(HandClass, f64)>,
}

/// How the rivals meet a bet or raise. Shares are from 0 to 1, of all that they could hold.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// How often all of them fold.
    pub folds: f64,
    /// The share of worse hands than yours that stay in, and the commonest of those.
    pub worse_stay: (f64, Option<HandClass>),
    /// The same for better hands that fold.
    pub better_fold: (f64, Option<HandClass>),
    /// The share of better hands that stay in.
    pub better_stay: f64,
}
