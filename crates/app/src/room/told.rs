//! The view that each connection was last sent. A move changes little of it, and only that is sent.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::view::RoomView;
use super::{Connection, RoomReply};
use crate::views::Changes;

pub struct Told(BTreeMap<Connection, Rc<RoomView>>);

impl Told {
    pub const fn new() -> Self {
        Self(BTreeMap::new())
    }

    /// The reply that brings a connection up to this view. It must be sent.
    pub fn tell(&mut self, to: Connection, view: RoomView) -> RoomReply {
        let now = Rc::new(view);
        match self.0.insert(to, Rc::clone(&now)) {
            Some(before) => RoomReply::Changes(Changes { before, now }),
            None => RoomReply::Room(now),
        }
    }

    /// Its next view will be sent whole.
    pub fn forget(&mut self, connection: Connection) {
        self.0.remove(&connection);
    }
}
