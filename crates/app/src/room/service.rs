//! One room among its connections: what to save, whom to tell, and when to go on.

use std::collections::BTreeMap;

use poker_cards::Seed;

use super::grant::Outcome;
use super::ledger::{Entry, Read};
use super::refusal::Refused;
use super::request::{self, RoomRequest};
use super::roster::Online;
use super::state::Room;
use super::told::Told;
use super::view::{Door, Scene};
use super::{Key, Millis, Refusal, RoomReply};
use crate::saves::{Unreadable, read_record, whole_record};

/// How long the room leaves it before it tries something that failed again.
const RETRY: Millis = 5_000;
/// Whoever comes back to an empty room has at least this long, or else the wait starts again.
const TIME_TO_SIT_DOWN: Millis = 10_000;

/// The host's number for a socket.
pub type Connection = u32;

#[derive(Clone, Copy)]
pub enum Happening<'a> {
    Message(Connection, &'a str),
    Closed(Connection),
    /// The [alarm](Service::alarm) is due.
    Alarm,
}

/// What a host must do to its storage, all at once or not at all.
pub enum Change {
    Save { record: String, entries: Vec<Entry> },
    Delete,
}

/// Each happening takes two calls, so that nobody hears of a change until it is stored:
/// [`begin`](Self::begin), and once any change that it gave has been made, [`finish`](Self::finish).
pub struct Service {
    /// For the room, should it be created.
    seed: Seed,
    room: Option<Room>,
    pending: Option<Pending>,
    connections: BTreeMap<Connection, Key>,
    told: Told,
    /// As everyone was last told.
    online: Online,
    /// Why the last save failed. The room stands still until one succeeds.
    trouble: Option<Refusal>,
    resting_until: Millis,
}

struct Pending {
    asker: Option<Connection>,
    outcome: Result<Outcome, Refused>,
    /// The room as it will be, unless it stays as it is.
    next: Option<Room>,
    /// Whether the outcome depends on that being saved. A mere visit changes a room too.
    is_change_asked_for: bool,
}

impl Service {
    /// For a room that has not been created.
    pub const fn new(seed: Seed) -> Self {
        Self {
            seed,
            room: None,
            pending: None,
            connections: BTreeMap::new(),
            told: Told::new(),
            online: Online::new(),
            trouble: None,
            resting_until: 0,
        }
    }

    /// `written` is when the record was stored, if the host knows. The oldest do not say.
    pub fn resume(record: &str, written: Millis) -> Result<Self, Unreadable> {
        let mut room: Option<Room> = read_record(record)?;
        if let Some(room) = room.as_mut().filter(|room| room.clock.visited == 0) {
            room.clock.visited = written;
        }
        Ok(Self { room, ..Self::new(Seed::fresh()) })
    }

    /// Whose a connection is, for a host that keeps its sockets and loses its memory.
    pub fn key_of(&self, connection: Connection) -> Option<&Key> {
        self.connections.get(&connection)
    }

    /// Takes such a connection back, as if it had never gone.
    pub fn recall(&mut self, connection: Connection, key: Key) {
        self.connections.insert(connection, key);
        self.online = self.online_in(self.room.as_ref());
    }

    pub const fn exists(&self) -> bool {
        self.room.is_some()
    }

    pub fn has_dealt(&self) -> bool {
        self.room.as_ref().is_some_and(Room::has_dealt)
    }

    /// When the room next goes on by itself. With nobody there it stands still, until it expires.
    pub fn alarm(&self) -> Option<Millis> {
        let room = self.room.as_ref()?;
        let soonest = if self.online.is_empty() {
            room.expiry()
        } else if self.trouble.is_some() {
            self.resting_until
        } else {
            room.step_due()
                .into_iter()
                .chain(room.clock.new_host_due())
                .fold(room.expiry(), u64::min)
        };
        Some(soonest.max(self.resting_until))
    }

    /// Works out what follows, and gives the change to make if there is one.
    pub fn begin(&mut self, happening: Happening, now: Millis) -> Option<Change> {
        let mut next = self.room.clone();
        let (asker, mut outcome) = match happening {
            Happening::Message(from, text) => (Some(from), self.answer(&mut next, from, text, now)),
            Happening::Alarm => (None, self.go_on(&mut next, now)),
            Happening::Closed(connection) => {
                self.connections.remove(&connection);
                self.told.forget(connection);
                (None, Ok(Outcome::News))
            }
        };
        if outcome.is_err() {
            next.clone_from(&self.room);
        }
        let is_change_asked_for = next != self.room || matches!(outcome, Ok(Outcome::Deleted));
        if let Some(Err(error)) = next.as_mut().map(|room| self.settle(room, now)) {
            (outcome, next) = (Err(error), None);
        }

        let mut next = next.filter(|room| Some(room) != self.room.as_ref());
        let entries = next.as_mut().map(|room| std::mem::take(&mut room.ledger.unsaved));
        let change = match outcome {
            Ok(Outcome::Deleted) => Some(Change::Delete),
            _ => entries.map(|entries| Change::Save { record: whole_record(&next), entries }),
        };
        self.pending = Some(Pending { asker, outcome, next, is_change_asked_for });
        change
    }

    /// Takes the change in, unless it was not `saved`, and gives the messages to send.
    pub fn finish(
        &mut self,
        saved: Result<(), Refusal>,
        now: Millis,
        read: Read,
    ) -> Vec<(Connection, String)> {
        let Some(Pending { asker, mut outcome, mut next, is_change_asked_for }) =
            self.pending.take()
        else {
            return Vec::new();
        };
        let trouble_before = self.trouble;
        if let Err(reason) = saved {
            self.trouble = self.exists().then_some(reason);
            next = None;
            if is_change_asked_for {
                outcome = asker.map_or(Ok(Outcome::News), |_| Err(reason.into()));
            }
        } else if next.is_some() {
            self.trouble = None;
        }
        if saved.is_err() || (outcome.is_err() && asker.is_none()) {
            self.resting_until = now + RETRY;
        } else if next.is_some() {
            self.resting_until = 0;
        }

        let has_filed = self.has_filed(next.as_ref());
        let is_public = next.is_some() && matches!(outcome, Ok(Outcome::News));
        self.room = next.or(self.room.take());
        let online = self.online_in(self.room.as_ref());
        let is_news = is_public || online != self.online || self.trouble != trouble_before;
        self.online = online;

        let wants_view = matches!(outcome, Ok(Outcome::News | Outcome::Private));
        let mut messages =
            self.views(|to| is_news || (wants_view && asker == Some(to)), has_filed, now);
        messages.extend(self.answers(asker, outcome, read));
        messages
    }

    fn answer(
        &mut self,
        next: &mut Option<Room>,
        from: Connection,
        text: &str,
        now: Millis,
    ) -> Result<Outcome, Refused> {
        let (key, request) = request::read(text)?;
        self.connections.insert(from, key.clone());
        let online = self.online_in(next.as_ref());
        match (next.as_mut(), request) {
            (Some(room), request) => room.grant(key, request, &online, now),
            (None, RoomRequest::Create { name, face, settings }) => {
                let room = next.insert(Room::new(self.seed.clone(), settings.checked()?));
                room.grant(key, RoomRequest::Join { name, face }, &online, now)
            }
            (None, _) => Err(Refusal::NoRoom.into()),
        }
    }

    fn go_on(&self, next: &mut Option<Room>, now: Millis) -> Result<Outcome, Refused> {
        let has_come = |time: Option<Millis>| time.is_some_and(|time| time <= now);
        let Some(room) = next.as_mut().filter(|_| has_come(self.alarm())) else {
            return Ok(Outcome::News);
        };
        if self.online.is_empty() {
            return Ok(Outcome::Deleted);
        }
        room.clock.visited = now;
        if self.trouble.is_some() {
            return Ok(Outcome::News);
        }
        if has_come(room.step_due()) {
            room.go_on()?;
        } else if has_come(room.clock.new_host_due()) {
            room.roster.pass_host(&self.online);
        }
        Ok(Outcome::News)
    }

    /// Brings a room up to who is connected, and to the time.
    fn settle(&self, next: &mut Room, now: Millis) -> Result<(), Refused> {
        let online = self.online_in(Some(next));
        next.withdraw_releases(&online);
        next.settle(&online, now)?;

        let before = self.room.as_ref();
        let awaited = |room: &Room| (room.step, room.settings, room.step_due().is_some());
        let is_return = self.online.is_empty() && !online.is_empty();
        let is_rushed =
            is_return && next.step_due().is_some_and(|due| due < now + TIME_TO_SIT_DOWN);
        let has_changed = before != Some(next);
        let is_recovery = has_changed && self.trouble.is_some();
        if before.map(awaited) != Some(awaited(next)) || is_rushed || is_recovery {
            next.clock.waiting_since = now;
        }
        let is_attended = !online.is_empty() || !self.online.is_empty();
        if is_attended && (has_changed || online.is_empty() != self.online.is_empty()) {
            next.clock.visited = now;
        }
        Ok(())
    }

    /// Whether the hand on the table has just ended, or had more of its cards shown.
    fn has_filed(&self, next: Option<&Room>) -> bool {
        let filed = |room: &Room| Some((room.game.as_ref()?.filed_hand?, room.step));
        next.and_then(filed).is_some_and(|hand| Some(hand) != self.room.as_ref().and_then(filed))
    }

    fn views(
        &mut self,
        is_owed: impl Fn(Connection) -> bool,
        has_filed: bool,
        now: Millis,
    ) -> Vec<(Connection, String)> {
        let Some(room) = &self.room else { return Vec::new() };
        let mut scene = Scene::new(room, &self.online, now);
        scene.just_filed = has_filed.then(|| room.filed_hand()).flatten();
        scene.trouble = self.trouble;
        let mut reply = |to, key| {
            if let Some(you) = room.roster.holder(key) {
                return self.told.tell(to, scene.view(you));
            }
            self.told.forget(to);
            RoomReply::Door(Door::new(room, key))
        };
        let viewers = self.connections.iter().filter(|&(&to, _)| is_owed(to));
        viewers.map(|(&to, key)| (to, reply(to, key).to_text())).collect()
    }

    /// What is said beside any views.
    fn answers(
        &mut self,
        asker: Option<Connection>,
        outcome: Result<Outcome, Refused>,
        read: Read,
    ) -> Vec<(Connection, String)> {
        let everyone = || self.connections.keys().copied().collect::<Vec<_>>();
        let is_inside = |to: &Connection| {
            self.room.as_ref().and_then(|room| room.roster.holder(&self.connections[to])).is_some()
        };
        let (hearers, reply) = match (outcome, &self.room) {
            (Err(refused), _) => {
                (asker.map_or_else(everyone, |to| vec![to]), RoomReply::Refused(refused))
            }
            (Ok(Outcome::Said(remark)), _) => {
                (everyone().into_iter().filter(is_inside).collect(), RoomReply::Said(remark))
            }
            (Ok(Outcome::Recalled(id, past)), Some(room)) => {
                (Vec::from_iter(asker), RoomReply::recalling(room, id, past, read))
            }
            (Ok(Outcome::Deleted), _) => {
                let hearers = everyone();
                *self = Self::new(Seed::fresh());
                (hearers, Refusal::Deleted.into())
            }
            _ => return Vec::new(),
        };
        let text = reply.to_text();
        hearers.into_iter().map(|to| (to, text.clone())).collect()
    }

    fn online_in(&self, room: Option<&Room>) -> Online {
        room.map(|room| room.online(self.connections.values())).unwrap_or_default()
    }
}
