//! The chance of each total that has been won.

use super::fourier::Fourier;

/// Either end of a distribution is dropped as far as its chances add up to no more than this.
const NEGLIGIBLE: f64 = 1e-12;
/// What a point of one stage of a transform, there and back, costs in direct multiplications.
const TRANSFORM_COST: u64 = 5;

/// Chances of consecutive totals. They may be only part of a distribution.
#[derive(Clone, Debug, Default)]
pub(super) struct Winnings {
    least: usize,
    chances: Vec<f64>,
}

impl Winnings {
    pub fn exactly(total: usize, chance: f64) -> Self {
        Self { least: total, chances: vec![chance] }
    }

    pub const fn is_empty(&self) -> bool {
        self.chances.is_empty()
    }

    pub fn chance(&self) -> f64 {
        self.chances.iter().sum()
    }

    /// Takes out the totals that are below this one.
    pub fn take_below(&mut self, total: usize) -> Self {
        let count = total.saturating_sub(self.least).min(self.chances.len());
        let below = Self { least: self.least, chances: self.chances.drain(..count).collect() };
        self.least += count;
        below
    }

    /// Takes in another part of the distribution.
    pub fn include(&mut self, other: &Self) {
        if other.is_empty() {
            return;
        }
        if self.is_empty() {
            self.least = other.least;
        }
        let room_below = self.least.saturating_sub(other.least);
        self.chances.splice(..0, std::iter::repeat_n(0.0, room_below));
        self.least -= room_below;
        let start = other.least - self.least;
        self.chances.resize(self.chances.len().max(start + other.chances.len()), 0.0);
        add_scaled(&mut self.chances[start..], &other.chances, 1.0);
    }

    /// The sum of this and an independent total, leaving out sums above `most`.
    pub fn plus(&self, other: &Self, most: usize, fourier: &mut Fourier) -> Self {
        let least = self.least + other.least;
        let room = (most + 1).saturating_sub(least);
        let [first, second] = [self, other].map(|w| &w.chances[..w.chances.len().min(room)]);
        if first.is_empty() || second.is_empty() {
            return Self::default();
        }
        let mut chances = convolve(first, second, fourier);
        chances.truncate(room);
        chances.truncate(chances.len() - negligible(chances.iter().rev()));
        let mut sum = Self { least, chances };
        sum.take_below(least + negligible(sum.chances.iter()));
        sum
    }
}

/// How many chances from the start are together too small to matter.
fn negligible<'a>(chances: impl Iterator<Item = &'a f64>) -> usize {
    let mut sum = 0.0;
    let still_small = |chance: &&f64| {
        sum += chance.abs();
        sum <= NEGLIGIBLE
    };
    chances.take_while(still_small).count()
}

/// One hand has only a dozen pays, and for those the direct way is quicker than a transform.
fn convolve(first: &[f64], second: &[f64], fourier: &mut Fourier) -> Vec<f64> {
    let length = first.len() + second.len() - 1;
    let size = length.next_power_of_two() as u64;
    let [one_way, other_way] = [(first, second), (second, first)].map(|(sparse, dense)| {
        let terms = sparse.iter().filter(|&&chance| chance != 0.0).count();
        (terms as u64 * dense.len() as u64, sparse, dense)
    });
    let (cost, sparse, dense) = if one_way.0 < other_way.0 { one_way } else { other_way };
    if cost > TRANSFORM_COST * size * u64::from(size.ilog2() + 1) {
        return fourier.convolve(first, second);
    }
    let mut sums = vec![0.0; length];
    for (shift, &chance) in sparse.iter().enumerate().filter(|&(_, &chance)| chance != 0.0) {
        add_scaled(&mut sums[shift..], dense, chance);
    }
    sums
}

fn add_scaled(sums: &mut [f64], terms: &[f64], scale: f64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
}
