//! A choice among the five places of a hand.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::Error;

/// A set of positions in a hand, each from 0 to 4: the cards marked, kept or drawn.
///
/// ```
/// use draw_poker::Positions;
///
/// let marked = Positions::NONE.toggled(0)?.toggled(3)?;
/// assert_eq!((!marked).iter().collect::<Vec<_>>(), [1, 2, 4]);
/// # Ok::<(), draw_poker::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<usize>", into = "Vec<usize>")]
pub struct Positions(u8);

impl Positions {
    /// No position.
    pub const NONE: Self = Self(0);
    /// All five positions.
    pub const ALL: Self = Self(0b1_1111);

    /// The positions that pass a test.
    pub fn matching(test: impl Fn(usize) -> bool) -> Self {
        Self((0..5).filter(|&position| test(position)).map(|position| 1 << position).sum())
    }

    /// All 32 sets.
    pub fn every() -> impl Iterator<Item = Self> {
        (0..=Self::ALL.0).map(Self)
    }

    /// The set as a number below 32, with a bit for each position.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// This set with the position added if it was absent, or removed if it was present.
    ///
    /// # Errors
    ///
    /// [`Error::BadIndex`] for a position past 4.
    pub fn toggled(self, position: usize) -> Result<Self, Error> {
        match position {
            0..5 => Ok(Self(self.0 ^ (1 << position))),
            _ => Err(Error::BadIndex(position.to_string())),
        }
    }

    /// Whether the position is in the set.
    pub const fn contains(self, position: usize) -> bool {
        position < 5 && self.0 & (1 << position) != 0
    }

    /// How many positions are in the set.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no position.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The positions, in ascending order.
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..5).filter(move |&position| self.contains(position))
    }
}

impl Not for Positions {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}

impl TryFrom<Vec<usize>> for Positions {
    type Error = Error;

    fn try_from(positions: Vec<usize>) -> Result<Self, Error> {
        positions.into_iter().try_fold(Self::NONE, |set, position| {
            if set.contains(position) {
                return Err(Error::DuplicatePosition(position));
            }
            set.toggled(position)
        })
    }
}

impl From<Positions> for Vec<usize> {
    fn from(positions: Positions) -> Self {
        positions.iter().collect()
    }
}
