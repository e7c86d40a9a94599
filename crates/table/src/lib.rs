//! The rules of draw poker at a table: the games, betting, pots, the dealer and hand histories.
//!
//! A [`Variant`] is a row of data, and a [`TableHand`] is its [`Deal`] and its log of moves. A
//! [`Dealer`] deals one hand after another. Nothing here knows who, or what, is playing.

mod account;
mod action;
mod betting;
mod blinds;
mod cards;
mod deal;
mod dealer;
mod format;
mod hand;
mod history;
mod known;
mod moves;
mod pots;
mod public;
mod seat;
mod showdown;
mod stakes;
mod street;
mod variant;
mod view;

pub use account::{Account, PlayerId};
pub use action::{Action, Event};
pub use betting::Round;
pub use blinds::{Entrant, Wish};
pub use cards::Exchange;
pub use deal::{Deal, Places};
pub use dealer::Dealer;
pub use format::{Format, HouseRules, Rise};
pub use hand::TableHand;
pub use history::{Fault, HandOutcome, Histories, ReadHand, Skipped, read_each, read_hands};
pub use known::Known;
pub use moves::{Move, Moves};
pub use pots::{Pot, Reason};
pub use public::Public;
pub use seat::{Role, Seat};
pub use stakes::{ForcedBet, Limit, Stakes};
pub use street::Street;
pub use variant::Variant;
pub use view::{SeatInfo, SeatView};

/// Whole play chips.
pub type Chips = u32;

/// The most chips that a seat brings to a hand. All the seats' still add up within [`Chips`].
pub const MOST_CHIPS: Chips = 100_000_000;

/// The most seats at a table.
pub const SEATS: usize = 8;

/// The most draws in a hand. There is one round of betting more.
pub const MOST_DRAWS: usize = 3;

/// Every one of this many seats, starting from the left of one of them.
fn clockwise(count: usize, from: usize) -> impl Iterator<Item = usize> + Clone {
    (from + 1..from + 1 + count).map(move |seat| if seat < count { seat } else { seat - count })
}
