//! The game as solvers see it: ranges over the classes of hand, in place of cards.
//!
//! Each seat is taken to have a deck of its own, so that ranges are independent.

mod range;
mod showdown;

use poker_table::{Action, Public};

use crate::{CHOICES, CLASSES, Class, Menu, Stage};
pub use range::{Range, Ranges};
pub use showdown::{gains, is_settled};

/// By choice: the chance of it with each class.
pub type Policy<const N: usize = CLASSES> = [Range<N>; CHOICES];

/// Chances in proportion to the positive weights. Where there are none, `fallback` is sure.
pub fn in_proportion<const N: usize>(weights: &mut [Range<N>], fallback: usize) {
    let mut totals = Range::ZERO;
    for (choice, weights) in weights.iter_mut().enumerate() {
        let least = if choice == fallback { 1e-20 } else { 0.0 };
        *weights = weights.at_least(least);
        totals += *weights;
    }
    let scales = totals.map(f32::recip);
    for weights in weights {
        *weights *= scales;
    }
}

/// What becomes of each class when it draws some number of cards.
#[derive(Clone, Debug)]
pub struct Outcomes<const N: usize = CLASSES> {
    /// By the class before: the chance of each class after.
    from: Vec<Range<N>>,
    /// The same by the class after, so that both ways are sums of whole ranges.
    into: Vec<Range<N>>,
}

impl<const N: usize> Outcomes<N> {
    /// From the chances after the draw, for each class before it.
    pub fn new(from: Vec<Range<N>>) -> Self {
        let into = (0..N).map(|after| Range::from_fn(|before| from[before][after])).collect();
        Self { from, into }
    }

    /// The chances after the draw, for each class before it.
    pub fn rows(&self) -> &[Range<N>] {
        &self.from
    }

    /// What a range becomes.
    pub fn of(&self, range: &Range<N>) -> Range<N> {
        range.mix_of(&self.from)
    }

    /// What each class is worth before the draw, given what each is worth after it.
    pub fn worth(&self, values: &Range<N>) -> Range<N> {
        values.mix_of(&self.into)
    }
}

/// The chances of the cards.
#[derive(Clone, Debug)]
pub struct Model<const N: usize = CLASSES> {
    /// Of each class, as it is dealt.
    pub dealt: Range<N>,
    /// By the draws already made, and then by the cards drawn.
    pub draws: Vec<Vec<Outcomes<N>>>,
    /// By stage: 1 for the classes that might fold, and 0 for the rest.
    may_fold: Vec<Range<N>>,
    /// The same for those that may make the first bet.
    may_open: Range<N>,
}

impl<const N: usize> Model<N> {
    /// From stages that have `N` classes each, and their draws.
    pub fn new(stages: &[Stage], draws: Vec<Vec<Outcomes<N>>>) -> Self {
        let each = |stage: &Stage, number: fn(Class) -> f32| {
            Range::from_fn(|class| number(stage.classes[class]))
        };
        let may_fold = |stage| each(stage, |class| f32::from(!class.is_monster));
        Self {
            dealt: each(&stages[0], |class| class.chance),
            draws,
            may_fold: stages.iter().map(may_fold).collect(),
            may_open: each(&stages[0], |class| f32::from(class.may_open)),
        }
    }

    /// 1 for each class that may take an action and 0 for the rest, unless all may.
    pub fn allowed(&self, public: &Public, action: Action) -> Option<&Range<N>> {
        match action {
            Action::Fold => Some(&self.may_fold[public.round()]),
            Action::Bet(_) if public.round() == 0 => Some(&self.may_open),
            _ => None,
        }
    }

    /// What becomes of each class by an action, if it is a draw.
    pub fn outcomes(&self, public: &Public, action: Action) -> Option<&Outcomes<N>> {
        let Action::Draw(discards) = action else { return None };
        Some(&self.draws[Stage::number_at(public)][discards.len().min(Menu::most_drawn(public))])
    }

    /// The range of the seat that is due, once it has taken an action with this one.
    pub fn after(&self, public: &Public, action: Action, range: &Range<N>) -> Range<N> {
        self.outcomes(public, action).map_or(*range, |outcomes| outcomes.of(range))
    }

    /// What that seat's classes are worth before its action, given what they are worth after it.
    pub fn before(&self, public: &Public, action: Action, values: &Range<N>) -> Range<N> {
        self.outcomes(public, action).map_or(*values, |outcomes| outcomes.worth(values))
    }
}

/// The hand after an action.
///
/// # Panics
///
/// Unless the action is legal, as all those on a [`Menu`] are.
#[inline]
pub fn after(public: &Public, action: Action) -> Public {
    let mut next = *public;
    next.act(action).expect("only legal actions are tried");
    next
}
