//! Why a call was refused.

use crate::cards::{Card, lacks_suit};

/// A refused call. Whatever it was called on is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no current game to act on.
    #[error("no game has been dealt: call new_game() first")]
    NoGame,
    /// The hand has had its one draw.
    #[error("the draw is over: deal a new hand")]
    AlreadyDrawn,
    /// No hand has been played to its end.
    #[error("no hand has finished yet")]
    NoFinishedHand,
    /// The player has no decision to make.
    #[error("there is no decision to advise on: deal the next hand")]
    NoDecision,
    /// The computers' strategy of this name has yet to be loaded. Only the site loads them.
    #[error("the strategy {0} has not been loaded")]
    NoStrategy(&'static str),
    /// This is no position in a hand.
    #[error("a card's position is a whole number from 0 to 4, not {0}")]
    BadIndex(String),
    /// A hand in this game has no card at this position.
    #[error("there is no position {position} in a hand of {cards} cards")]
    NoSuchPosition {
        /// From 0.
        position: usize,
        /// How many cards the hand has.
        cards: usize,
    },
    /// This position was given more than once.
    #[error("position {0} is given twice")]
    DuplicatePosition(usize),
    /// No option has this name.
    #[error("there is no option \"{0}\"")]
    UnknownOption(String),
    /// An option was given a value that it cannot take.
    #[error("{option} must be {expected}, not {found}")]
    BadValue {
        /// The option's name.
        option: &'static str,
        /// What it takes.
        expected: String,
        /// What it was given.
        found: String,
    },
    /// A count is outside its limits, or is no whole number.
    #[error("{option} must be a whole number from {min} to {max}, not {found}")]
    OutOfRange {
        /// The option's name.
        option: &'static str,
        /// The least that it can be.
        min: u32,
        /// The most that it can be.
        max: u32,
        /// What it was given.
        found: String,
    },
    /// A row of a video poker machine makes no sense.
    #[error("row {number} ({id}): {reason}")]
    BadRow {
        /// Its place, from 1.
        number: usize,
        /// Its id, as far as that could be read.
        id: String,
        /// What is wrong with it.
        reason: String,
    },
    /// This piece of text is no card.
    #[error("cannot read \"{0}\" as a card{hint}", hint = suit_hint(.0))]
    BadCard(String),
    /// The cards include the joker, and the game does not.
    #[error("the cards include a joker, but this game has none")]
    JokerNotInGame,
    /// This card was given more than once.
    #[error("{0} is given twice")]
    DuplicateCard(Card),
    /// There are too few cards, or too many.
    #[error("expected {expected}, found {found}")]
    CardCount {
        /// How many are needed, in words.
        expected: &'static str,
        /// How many there are.
        found: usize,
    },
    /// The game does not allow this now.
    #[error("that is not allowed now: {0}")]
    IllegalAction(String),
    /// A bot has stopped a match, by failing or by playing an action that is not allowed.
    #[error("the bot in seat {seat} failed in hand {hand}: {cause}")]
    BotFailed {
        /// From 0.
        seat: usize,
        /// From 1.
        hand: u32,
        /// What went wrong.
        cause: String,
    },
    /// A text is past its limit.
    #[error("{what} is longer than {limit}")]
    TooLong {
        /// Which text.
        what: &'static str,
        /// The limit, with its unit.
        limit: &'static str,
    },
}

impl Error {
    /// A lasting name for the kind of error, which is also `error.code` in JavaScript.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::NoGame => "no-game",
            Self::AlreadyDrawn | Self::NoFinishedHand | Self::NoDecision | Self::NoStrategy(_) => {
                "wrong-phase"
            }
            Self::BadIndex(_) | Self::NoSuchPosition { .. } | Self::DuplicatePosition(_) => {
                "bad-index"
            }
            Self::UnknownOption(_)
            | Self::BadValue { .. }
            | Self::OutOfRange { .. }
            | Self::BadRow { .. } => "bad-option",
            Self::BadCard(_) | Self::JokerNotInGame => "bad-card",
            Self::DuplicateCard(_) => "duplicate-card",
            Self::CardCount { .. } => "card-count",
            Self::TooLong { .. } => "too-long",
            Self::IllegalAction(_) | Self::BotFailed { .. } => "illegal-action",
        }
    }

    /// Refuses what an option was given.
    pub fn bad_value(option: &'static str, expected: &str, found: &str) -> Self {
        Self::BadValue { option, expected: expected.to_owned(), found: found.to_owned() }
    }

    /// Refuses the row of a machine at this index, from 0.
    pub fn bad_row(index: usize, id: &str, reason: &impl ToString) -> Self {
        Self::BadRow { number: index + 1, id: id.to_owned(), reason: reason.to_string() }
    }

    /// Refuses something in a save that no play could have led to.
    pub fn damaged(what: &'static str) -> Self {
        Self::bad_value(what, "as the game saved it", "this")
    }

    /// Refuses a name that is not among those that an option takes.
    pub fn not_one_of(option: &'static str, found: &str, names: &[&str]) -> Self {
        Self::bad_value(option, &format!("one of {}", names.join(", ")), &format!("\"{found}\""))
    }
}

fn suit_hint(piece: &str) -> &'static str {
    if lacks_suit(piece) { ": suits are missing, as in \"Ks Qh\"" } else { "" }
}
