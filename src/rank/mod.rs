//! What five cards are worth.

mod category;
mod hand_rank;
mod rules;

pub use category::Category;
pub use hand_rank::HandRank;
pub use rules::Rules;
