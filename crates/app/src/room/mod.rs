//! A room: a table at which any seat can be a person. `docs/hosting.md` describes it.
//!
//! A [`Service`] is all of one room but its sockets, its storage and the time, which a host brings.

mod admission;
mod chat;
mod clock;
mod game_view;
mod grant;
mod key;
mod ledger;
mod member;
mod migration;
mod name;
mod plans;
mod refusal;
mod reply;
mod request;
mod results;
mod rights;
mod roster;
mod service;
mod session;
mod settings;
mod spreadsheet;
mod state;
mod told;
mod view;

pub use key::Key;
pub use ledger::{Entry, Read};
pub use refusal::Refusal;
pub use reply::RoomReply;
pub use results::GameResult;
pub use service::{Change, Connection, Happening, Service};
pub use settings::{Amounts, RoomSettings};
pub use spreadsheet::results_as_csv;

/// A wait in milliseconds, or a time as the milliseconds since 1970.
pub type Millis = u64;

/// Every message carries it, so that a page from another release is told to reload.
const VERSION: u64 = 2;
