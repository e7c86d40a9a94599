//! Views that several screens, or the public API, have in common.

mod hand;
mod holds;
#[cfg(feature = "full")]
mod table;

pub use hand::{CardView, RankedHand, View};
pub use holds::{HoldNameView, HoldView, HoldsView};
#[cfg(feature = "full")]
pub use table::TableView;
