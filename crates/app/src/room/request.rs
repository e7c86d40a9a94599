//! What a page asks of the server.

use poker_table::{Action, Variant};
use serde::Deserialize;
use serde_json::Value;

use super::chat::Words;
use super::member::Id;
use super::plans::Plan;
use super::settings::RoomSettings;
use super::{Key, Refusal, VERSION};
use crate::player::Face;

const MOST_BYTES: usize = 4_096;

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "snake_case")]
pub enum RoomRequest {
    /// Asks for the view, and for every later one.
    Hello,
    Create {
        name: String,
        #[serde(default)]
        face: Option<Face>,
        settings: RoomSettings,
    },
    /// From someone who is in already, it changes their name and face.
    Join {
        name: String,
        #[serde(default)]
        face: Option<Face>,
    },
    /// Makes a personal link of this token, in place of any earlier one.
    OfferSeat(String),
    /// Gives the token of a personal link.
    TakeSeat(String),
    /// `step` is that of the view being answered, so that nothing is played twice or too late.
    Act {
        step: u32,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "TableAction"))]
        action: Action,
    },
    /// Chooses a move ahead of the turn, or with none, takes it back.
    Plan {
        step: u32,
        plan: Option<Plan>,
    },
    /// Shows the hand that has just ended. `hand` is its number at the table.
    Show {
        hand: u32,
    },
    /// Has seen how the hand ended, and need not be waited for.
    Ready {
        top_up: bool,
    },
    /// In dealer's choice: the game to deal whenever the button comes.
    Choose(#[cfg_attr(target_arch = "wasm32", tsify(type = "TableVariant"))] Variant),
    /// Whether to wait for the big blind, sooner than post one that is owed.
    WaitForBlind(bool),
    SitOut,
    ComeBack,
    Leave,
    Say(Words),
    Recall(Past),
    Host(HostRequest),
}

/// A part of the room's past. A page begins before the number given, or with the latest.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "snake_case")]
pub enum Past {
    Chat,
    /// The asker's own.
    Hands(Option<u32>),
    Games(Option<u32>),
}

/// What only the host may ask.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "snake_case")]
pub enum HostRequest {
    /// Once a game has started, only the clock can change.
    Configure(RoomSettings),
    AddComputer,
    Remove {
        member: Id,
    },
    /// Whoever has that seat takes the member's place.
    Reseat {
        member: Id,
        seat: usize,
    },
    /// For someone who has lost their browser: the next to give their name takes it over.
    Release {
        member: Id,
    },
    Start,
    Pause,
    Resume,
    /// Makes this hand the last.
    End,
    /// Gathers for another game.
    Again,
    NewSeason,
    Delete,
}

/// Reads `{ version, token, request }`. The token says who is asking.
pub fn read(text: &str) -> Result<(Key, RoomRequest), Refusal> {
    #[derive(Deserialize)]
    struct Message {
        token: String,
        request: RoomRequest,
    }
    if text.len() > MOST_BYTES {
        return Err(Refusal::TooLong);
    }
    let message: Value = serde_json::from_str(text).or(Err(Refusal::Malformed))?;
    // The version is read by itself, because another's messages may have any shape.
    if message["version"].as_u64().ok_or(Refusal::Malformed)? != VERSION {
        return Err(Refusal::OtherVersion);
    }
    let Message { token, request } = serde_json::from_value(message).or(Err(Refusal::Malformed))?;
    Ok((Key::of(&token)?, request))
}
