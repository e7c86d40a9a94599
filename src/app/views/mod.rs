//! Views that several screens, or the public API, have in common.

#[cfg(feature = "full")]
mod advice;
mod hand;
mod holds;
#[cfg(feature = "full")]
mod table;

#[cfg(feature = "full")]
pub use advice::{ActionView, TableAdvice};
pub use hand::{CardView, RankedHand, View};
pub use holds::{HoldNameView, HoldView, HoldsView};
#[cfg(feature = "full")]
pub use table::TableView;
