//! What the server tells a page.

use std::rc::Rc;

use serde::Serialize;

use super::chat::Remark;
use super::ledger::{Read, RoomHand};
use super::member::Id;
use super::refusal::Refused;
use super::request::Past;
use super::results::{GameResult, SeasonRow, season};
use super::state::Room;
use super::view::{Door, RoomView};
use super::{Refusal, VERSION};
use crate::views::Changes;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "snake_case")]
pub enum RoomReply {
    /// For someone who has not joined.
    Door(Door),
    /// A connection's first view.
    Room(Rc<RoomView>),
    /// Each view after that.
    Changes(
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, unknown>"))]
        Changes<RoomView>,
    ),
    Refused(Refused),
    Said(Remark),
    /// All that is kept of it, from the earliest.
    Chat(Vec<Remark>),
    Hands(HandsPage),
    Games(GamesPage),
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct HandsPage {
    /// From the latest.
    hands: Vec<RoomHand>,
    /// What to ask for next, if the room has earlier ones.
    next: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct GamesPage {
    /// From the latest.
    games: Vec<GameResult>,
    next: Option<u32>,
    season: Vec<SeasonRow>,
}

impl RoomReply {
    pub(super) fn recalling(room: &Room, asker: Id, past: Past, read: Read) -> Self {
        match past {
            Past::Chat => Self::Chat(room.ledger.remarks(read)),
            Past::Hands(before) => {
                let first = room.roster[asker].person().map_or(0, |person| person.first_hand);
                let (filed, next) = room.ledger.hands(before, read);
                let own = filed.iter().filter(|hand| hand.number >= first);
                let hands = own.filter_map(|hand| hand.seen_by(asker)).collect();
                Self::Hands(HandsPage { hands, next: next.filter(|&next| next > first) })
            }
            Past::Games(before) => {
                let (games, next) = room.ledger.games(before, read);
                Self::Games(GamesPage { games, next, season: season(&room.roster, room.settings) })
            }
        }
    }

    /// As `{ version, reply }`.
    pub fn to_text(&self) -> String {
        #[derive(Serialize)]
        struct Message<'a> {
            version: u64,
            reply: &'a RoomReply,
        }
        serde_json::to_string(&Message { version: VERSION, reply: self }).unwrap_or_default()
    }
}

impl From<Refusal> for RoomReply {
    fn from(reason: Refusal) -> Self {
        Self::Refused(reason.into())
    }
}
