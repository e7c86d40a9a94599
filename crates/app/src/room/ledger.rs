//! A room's past: its hands, its games' results and its chat.
//!
//! Each is an entry of its own, which is written once and read only when it is asked for. So a step
//! costs the same however long the past is. A new entry takes the key of the oldest of its kind.

use std::ops::Range;

use poker_table::TableHand;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Millis;
use super::chat::Remark;
use super::member::Id;
use super::results::GameResult;
use crate::coach::RecordedHand;
use crate::player::NamedPlayer;

/// A key, and the line of text that is stored under it.
pub type Entry = (String, String);

/// Gives what is stored under a key.
pub type Read<'a> = &'a dyn Fn(&str) -> Option<String>;

/// How many hands or games are read for one request, so that none holds up the other rooms.
const PAGE: u32 = 25;

trait Filed: Serialize + DeserializeOwned {
    const KIND: &'static str;
    const KEPT: u32;

    fn key(number: u32) -> String {
        format!("{}/{}", Self::KIND, number % Self::KEPT)
    }

    /// The numbers of those that are still kept, once this many have been filed.
    fn kept(filed: u32) -> Range<u32> {
        filed.saturating_sub(Self::KEPT)..filed
    }

    /// An entry that cannot be read is left out, and costs nobody the rest.
    fn read(numbers: Range<u32>, read: Read) -> impl DoubleEndedIterator<Item = Self> {
        numbers.filter_map(move |number| serde_json::from_str(&read(&Self::key(number))?).ok())
    }

    /// The latest that come before a number, and where to go on from if there are more.
    fn page(filed: u32, before: Option<u32>, read: Read) -> (Vec<Self>, Option<u32>) {
        let kept = Self::kept(filed);
        let end = before.unwrap_or(filed).clamp(kept.start, kept.end);
        let start = end.saturating_sub(PAGE).max(kept.start);
        (Self::read(start..end, read).rev().collect(), (start > kept.start).then_some(start))
    }
}

impl Filed for FiledHand {
    const KIND: &'static str = "hand";
    const KEPT: u32 = 2_000;
}

impl Filed for GameResult {
    const KIND: &'static str = "game";
    const KEPT: u32 = 10_000;
}

impl Filed for Remark {
    const KIND: &'static str = "chat";
    const KEPT: u32 = 100;
}

/// A finished hand with every card. Only [`seen_by`](Self::seen_by) leaves the server.
#[derive(Serialize, Deserialize)]
pub struct FiledHand {
    pub number: u32,
    pub game_began: Option<Millis>,
    pub hand: TableHand,
    /// By seat.
    pub players: Vec<Option<(Id, NamedPlayer)>>,
}

/// One of a person's own hands.
#[derive(PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct RoomHand {
    /// How many hands the room had finished before it.
    number: u32,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    game_began: Option<Millis>,
    seen: RecordedHand,
}

impl FiledHand {
    pub fn seen_by(&self, viewer: Id) -> Option<RoomHand> {
        let is_viewer = |seat: &Option<(Id, _)>| seat.as_ref().is_some_and(|(id, _)| *id == viewer);
        let seat = self.players.iter().position(is_viewer)?;
        let players = self.players.iter().map(|seat| seat.clone().map(|(_, player)| player));
        let seen =
            RecordedHand { hand: self.hand.seen_by(seat).ok()?, seat, players: players.collect() };
        Some(RoomHand { number: self.number, game_began: self.game_began, seen })
    }
}

/// How many of each kind have been filed.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    pub hands: u32,
    pub games: u32,
    pub remarks: u32,
    /// Those that are to be saved with the room.
    #[serde(skip)]
    pub unsaved: Vec<Entry>,
}

impl Ledger {
    /// A hand is filed again if more of its cards are shown.
    pub fn file_hand(&mut self, hand: &FiledHand) {
        self.hands = self.hands.max(hand.number.saturating_add(1));
        self.write(hand.number, hand);
    }

    pub fn file_game(&mut self, result: &GameResult) {
        self.games = result.number.saturating_add(1);
        self.write(result.number, result);
    }

    pub fn file_remark(&mut self, remark: &Remark) {
        self.remarks = remark.number.saturating_add(1);
        self.write(remark.number, remark);
    }

    pub fn hands(&self, before: Option<u32>, read: Read) -> (Vec<FiledHand>, Option<u32>) {
        FiledHand::page(self.hands, before, read)
    }

    pub fn games(&self, before: Option<u32>, read: Read) -> (Vec<GameResult>, Option<u32>) {
        GameResult::page(self.games, before, read)
    }

    /// From the earliest.
    pub fn remarks(&self, read: Read) -> Vec<Remark> {
        Remark::read(Remark::kept(self.remarks), read).collect()
    }

    fn write<T: Filed>(&mut self, number: u32, entry: &T) {
        self.unsaved.push((T::key(number), serde_json::to_string(entry).unwrap_or_default()));
    }
}
