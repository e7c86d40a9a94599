//! The computer players, the coach, and the tables and matches at which they meet people and bots.

mod classes;
mod coach;
mod habits;
mod kind;
mod matches;
mod model;
pub mod numbers;
mod occupant;
mod players;
mod strategy;
mod table;
mod tree;

pub use classes::*;
pub use coach::*;
pub use habits::{Habits, Trait};
pub use kind::{Kind, Level};
pub use matches::{Contestant, MatchOptions, MatchResult, WinRate, play_match};
pub use model::*;
pub use occupant::Occupant;
pub use players::{Character, Opponent, Player, by_lot};
pub use strategy::*;
pub use table::{Table, TableOptions, migration};
pub use tree::{Fork, Outline, Tree};

/// The person's seat at a table that is set up by its [`Kind`].
pub const YOU: usize = 0;
