//! Fixed-limit five-card draw against computer opponents. `docs/table.md` has the rules.

mod action;
mod betting;
mod duel;
mod game;
mod hand;
mod phh;
mod players;
mod pots;
mod strategy;
mod view;

pub use action::{Action, Event};
pub use duel::{Rate, duplicate_match};
pub use game::Table;
pub use hand::{Street, TableHand};
pub use players::{Baseline, Equilibrium, Notes, Player, Style, discards_for, usual_discards};
pub use pots::{Pot, Reason};
pub use strategy::{BUCKETS, Row as StrategyRow, Spot, Strategy, bucket_of};
pub use view::{Offer, SeatInfo, SeatView};

/// Whole play chips.
pub type Chips = u32;

/// What a seat starts with, and buys in again for.
pub const BUY_IN: Chips = 100;
/// The small and the big blind.
pub const BLINDS: [Chips; 2] = [1, 2];
/// The size of a bet before the draw, and after it.
pub const BETS: [Chips; 2] = [2, 4];
/// The most bets in a round. The big blind is the first.
pub const CAP: Chips = 4;
