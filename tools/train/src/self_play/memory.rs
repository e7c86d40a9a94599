//! What each choice in a situation has been worth beside the others, for when it is not tried.

use poker_opponents::{CHOICES, Policy, Range};

/// How much of its weight a memory keeps at the end of an epoch, since the play moves on,
const FADING: f32 = 0.9;
/// and when its situation is split among new ones.
const HANDED_DOWN: f32 = 0.05;
/// Less weight than this is none. It keeps clear of subnormal numbers, which are very slow.
const LEAST_WEIGHT: f32 = 1e-20;

/// All is by choice and class.
#[derive(Clone)]
pub struct Memory<const N: usize> {
    /// In pots. Only the differences between choices mean anything.
    worths: Policy<N>,
    weights: Policy<N>,
}

impl<const N: usize> Memory<N> {
    pub const BLANK: Self = Self { worths: [Range::ZERO; CHOICES], weights: [Range::ZERO; CHOICES] };

    /// How many pots more a choice has been worth than another.
    pub fn lead(&self, choice: usize, over: usize) -> Range<N> {
        self.worths[choice] - self.worths[over]
    }

    /// Takes in that a choice led by so many pots more than it was remembered to.
    pub fn correct(&mut self, choice: usize, surprise: Range<N>, weights: Range<N>) {
        self.weights[choice] += weights;
        let share = |new: f32, all: f32| new / all.max(LEAST_WEIGHT);
        self.worths[choice] += surprise * weights.zip(self.weights[choice], share);
    }

    pub fn end_epoch(&mut self) {
        self.fade(FADING);
    }

    pub fn handed_down(&self) -> Self {
        let mut memory = self.clone();
        memory.fade(HANDED_DOWN);
        memory
    }

    fn fade(&mut self, kept: f32) {
        for weights in &mut self.weights {
            *weights = (*weights * kept).at_least(LEAST_WEIGHT);
        }
    }
}
