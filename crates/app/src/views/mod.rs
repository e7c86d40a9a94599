//! Views that several screens, or the public API, have in common.

mod advice;
mod changes;
mod hand;
mod holds;
mod table;

pub use advice::{Rival, TableAdvice};
pub(crate) use changes::compare_fields;
pub use changes::{Changes, Compare};
pub use hand::{CardView, RankedHand, View};
pub use holds::{HoldNameView, HoldView, HoldsView};
pub use table::{TableEvent, TableSeat, TableView};
