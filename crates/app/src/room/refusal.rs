//! Why a room says no.

use poker_cards::Error;
use serde::{Deserialize, Serialize};

/// Why a request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    #[error("a message is JSON text with a version, a token and a known request")]
    Malformed,
    #[error("the message is from another version of the game")]
    OtherVersion,
    #[error("a message is at most 4 KB")]
    TooLong,
    #[error("a connection may send 20 messages a second")]
    TooFast,
    #[error("this address has all the connections that it may")]
    TooManyConnections,
    #[error("this address has made all the rooms that it may in an hour")]
    TooManyRooms,
    #[error("there is no such room")]
    NoRoom,
    #[error("the room has been deleted")]
    Deleted,
    #[error("this room exists already")]
    RoomExists,
    #[error("the server has all the rooms that it may")]
    ServerFull,
    #[error("the room has all the people that it can hold")]
    RoomFull,
    #[error("what the room stored cannot be read")]
    Damaged,
    #[error("the server could not save the room")]
    NotSaved,
    #[error("the host's free plan has run out until midnight UTC")]
    OutOfQuota,
    #[error("a name is 1 to 24 characters")]
    BadName,
    #[error("someone in this room has a name like that")]
    NameTaken,
    #[error("the game itself uses that name")]
    NameReserved,
    #[error("a chat message is 1 to 200 characters")]
    BadChat,
    #[error("that personal link has been used, or replaced by another")]
    BadPass,
    #[error("a turn is from 30 to 600 seconds")]
    BadClock,
    #[error("a game cannot be played by those house rules")]
    BadRules,
    #[error("join the room first")]
    NotJoined,
    #[error("only the host can do that")]
    NotHost,
    #[error("only the person whose room it is can do that")]
    NotOwner,
    #[error("there is no such member")]
    NoMember,
    #[error("that member is connected")]
    StillOnline,
    #[error("there is no such seat, or no player to take it")]
    NoSeat,
    #[error("nobody can join a tournament once it has begun")]
    SeatsFixed,
    #[error("a game needs two players, one of them a person")]
    TooFew,
    #[error("that cannot be done while a game is under way")]
    GameUnderWay,
    #[error("no game is under way")]
    NoGame,
    #[error("the game is paused")]
    Paused,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("the table has moved on since that step")]
    Stale,
    #[error("the rules do not allow that move")]
    IllegalMove,
    #[error("the game's engine failed")]
    EngineFailed,
}

/// A refusal, and its cause in full.
#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Refused {
    pub reason: Refusal,
    message: String,
}

impl From<Refusal> for Refused {
    fn from(reason: Refusal) -> Self {
        Self { reason, message: reason.to_string() }
    }
}

impl From<Error> for Refused {
    fn from(error: Error) -> Self {
        let reason = match error {
            Error::IllegalAction(_) | Error::NoSuchPosition { .. } => Refusal::IllegalMove,
            Error::BadValue { .. } | Error::OutOfRange { .. } => Refusal::BadRules,
            _ => Refusal::EngineFailed,
        };
        Self { reason, message: error.to_string() }
    }
}
