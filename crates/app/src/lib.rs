//! The page's side of the engine: each screen's state, actions, view and record.
//!
//! It is plain Rust, and internal: anything here may change in any release.
#![expect(
    missing_docs,
    clippy::missing_errors_doc,
    reason = "its items are the page's actions and views, whose names are their docs"
)]

pub mod coach;
pub mod daily;
pub mod deck;
pub mod invitation;
pub mod janken;
pub mod learn;
pub mod links;
pub mod play;
pub mod player;
pub mod preferences;
pub mod room;
pub mod saves;
pub mod spot;
pub mod study;
pub mod table;
pub mod trainer;
pub mod trip_form;
pub mod views;

use poker_cards::{Error, lacks_suit};
use serde::{Serialize, de::DeserializeOwned};

use saves::Saved;

/// Saved state that the page can act on and look at.
pub trait Screen: Saved {
    type Action: DeserializeOwned;
    type View: Serialize;

    /// A refused action must leave the state as it was.
    fn act(&mut self, action: Self::Action) -> Result<(), Error>;

    fn view(&self) -> Self::View;
}

/// What the page needs to word a refusal in any language: its reason, and what that concerns.
pub fn reason_and_subject(error: &Error) -> (&'static str, String) {
    match error {
        Error::UnknownOption(name) => ("unknown-option", name.clone()),
        Error::BadValue { option, .. } => ("bad-value", (*option).to_owned()),
        Error::OutOfRange { min, max, .. } => ("out-of-range", format!("{min} {max}")),
        Error::BadRow { number, .. } => ("bad-row", number.to_string()),
        Error::BadCard(piece) if lacks_suit(piece) => ("no-suits", piece.clone()),
        Error::BadCard(piece) => ("bad-card", piece.clone()),
        Error::JokerNotInGame => ("joker-not-in-game", String::new()),
        Error::DuplicateCard(card) => ("duplicate-card", card.to_string()),
        Error::CardCount { found, .. } => ("card-count", found.to_string()),
        Error::TooLong { what, .. } => ("too-long", (*what).to_owned()),
        _ => (error.code(), String::new()),
    }
}
