//! Counts and chips as the floats that estimates are made in.

use poker_table::Chips;

/// A count. Those of cards, classes and seats are exact.
#[expect(clippy::cast_precision_loss, reason = "estimates need no more than seven digits")]
pub const fn counted(count: usize) -> f32 {
    count as f32
}

/// An amount of chips.
pub const fn amount(chips: Chips) -> f32 {
    counted(chips as usize)
}
