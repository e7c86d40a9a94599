//! A number for each class of hand.

use std::ops::{Add, AddAssign, Deref, DerefMut, Mul, MulAssign, Sub};

use poker_table::SEATS;

use crate::CLASSES;

/// Sums are taken in this many lanes, which lets the compiler use vector instructions.
const LANES: usize = 8;

/// A weight, a chance or a value for each class. Arithmetic is class by class.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(32))]
pub struct Range<const N: usize = CLASSES>([f32; N]);

/// By seat.
pub type Ranges<'a, const N: usize = CLASSES> = [&'a Range<N>; SEATS];

impl<const N: usize> Range<N> {
    /// Nothing for any class.
    pub const ZERO: Self = Self::even(0.0);

    /// The same for every class.
    pub const fn even(number: f32) -> Self {
        Self([number; N])
    }

    /// Each class's own.
    pub fn from_fn(number: impl FnMut(usize) -> f32) -> Self {
        Self(std::array::from_fn(number))
    }

    /// 1 for this class, and 0 for the rest.
    pub fn only(class: usize) -> Self {
        Self::from_fn(|other| f32::from(other == class))
    }

    /// Changes each number.
    #[inline]
    #[must_use]
    pub fn map(mut self, change: impl Fn(f32) -> f32) -> Self {
        for number in &mut self.0 {
            *number = change(*number);
        }
        self
    }

    /// Combines each number with another range's.
    #[inline]
    #[must_use]
    pub fn zip(mut self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for (own, &theirs) in self.0.iter_mut().zip(&other.0) {
            *own = combine(*own, theirs);
        }
        self
    }

    /// With no number below this.
    #[inline]
    #[must_use]
    pub fn at_least(self, least: f32) -> Self {
        self.map(|number| if number > least { number } else { least })
    }

    /// The sum.
    #[inline]
    pub fn total(&self) -> f32 {
        let mut sums = [0.0; LANES];
        for numbers in self.0.as_chunks::<LANES>().0 {
            for (sum, number) in sums.iter_mut().zip(numbers) {
                *sum += number;
            }
        }
        sums.iter().sum()
    }

    /// Scaled to add up to 1.
    #[must_use]
    pub fn normalised(self) -> Self {
        self * self.total().max(f32::MIN_POSITIVE).recip()
    }

    /// For each class, the total of those below it.
    #[inline]
    #[must_use]
    pub fn below(&self) -> Self {
        let (mut below, mut earlier) = (Self::ZERO, 0.0);
        // Each lane's worth is summed apart, so that the processor can work on several at once.
        for (sums, numbers) in below.0.chunks_exact_mut(LANES).zip(self.0.chunks_exact(LANES)) {
            let mut within = 0.0;
            for (sum, number) in sums.iter_mut().zip(numbers) {
                *sum = earlier + within;
                within += number;
            }
            earlier += within;
        }
        below
    }

    /// The sum of a range for each class, weighted by this one.
    #[must_use]
    pub fn mix_of(&self, ranges: &[Self]) -> Self {
        let mut sums = Self::ZERO;
        for (&weight, range) in self.0.iter().zip(ranges) {
            for (sum, number) in sums.0.iter_mut().zip(&range.0) {
                *sum += weight * number;
            }
        }
        sums
    }
}

impl<const N: usize> Deref for Range<N> {
    type Target = [f32; N];

    fn deref(&self) -> &[f32; N] {
        &self.0
    }
}

impl<const N: usize> DerefMut for Range<N> {
    fn deref_mut(&mut self) -> &mut [f32; N] {
        &mut self.0
    }
}

impl<const N: usize> Add for Range<N> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl<const N: usize> Sub for Range<N> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a - b)
    }
}

impl<const N: usize> Mul for Range<N> {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        self.zip(other, |a, b| a * b)
    }
}

impl<const N: usize> Mul<f32> for Range<N> {
    type Output = Self;

    #[inline]
    fn mul(self, scale: f32) -> Self {
        self.map(|number| number * scale)
    }
}

impl<const N: usize> AddAssign for Range<N> {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const N: usize> MulAssign for Range<N> {
    #[inline]
    fn mul_assign(&mut self, other: Self) {
        *self = *self * other;
    }
}
