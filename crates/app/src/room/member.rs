//! Someone in a room: a person, or a computer player.

use poker_cards::named_enum;
use poker_opponents::Level;
use poker_table::{PlayerId, Variant};
use serde::{Deserialize, Serialize};

use super::Key;
use super::name::Name;
use crate::player::{Face, NamedPlayer};

/// Tells members apart, and is no secret. A later arrival has a higher one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Id(#[cfg_attr(target_arch = "wasm32", tsify(type = "number"))] pub PlayerId);

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub who: Who,
    pub presence: Presence,
    /// With none, they watch.
    pub seat: Option<usize>,
    /// Whether they wait for the big blind, sooner than post one that they owe.
    #[serde(default)]
    pub waits_for_blind: bool,
    /// In dealer's choice: the game that they deal.
    pub choice: Option<Variant>,
    /// Whoever has been dealt a hand is remembered after they go.
    #[serde(default)]
    pub has_played: bool,
    #[serde(default)]
    pub season: Tally,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Person(Person),
    /// Which of the five, from 1.
    Computer(usize),
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub name: Name,
    pub face: Face,
    /// That of the browser that they use.
    pub key: Option<Key>,
    /// That of a personal link, with which another browser can take over once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pass: Option<Key>,
    /// Whether the host has let the next to give this name take it over.
    #[serde(default)]
    pub is_released: bool,
    /// The first hand that they may look back on. Earlier ones were seen by the name's last holder.
    #[serde(default)]
    pub first_hand: u32,
}

named_enum! {
    /// Whether a member takes their own turns.
    pub enum Presence as "presence" {
        Playing = "playing",
        /// They will sit out once this hand is over.
        Finishing = "finishing",
        SittingOut = "sitting-out",
        /// They have left, and are kept for their results and their hands.
        Gone = "gone",
    }
}

/// How someone has done over a season's games.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    /// One for each person that they have finished ahead of.
    pub points: u32,
    /// The chips won less the chips lost, in cash games.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub net: i64,
}

impl Person {
    pub const fn new(name: Name, face: Face, key: Key) -> Self {
        Self { name, face, key: Some(key), pass: None, is_released: false, first_hand: 0 }
    }
}

impl Member {
    pub fn new(who: Who) -> Self {
        Self {
            who,
            presence: Presence::Playing,
            seat: None,
            waits_for_blind: false,
            choice: None,
            has_played: false,
            season: Tally::default(),
        }
    }

    pub fn name(&self, level: Level) -> &str {
        match &self.who {
            Who::Person(person) => person.name.as_str(),
            Who::Computer(which) => level.opponent(*which).name(which - 1),
        }
    }

    pub fn player(&self, level: Level) -> NamedPlayer {
        NamedPlayer { name: self.name(level).to_owned(), face: self.person().map(|own| own.face) }
    }

    pub const fn person(&self) -> Option<&Person> {
        match &self.who {
            Who::Person(person) => Some(person),
            Who::Computer(_) => None,
        }
    }

    pub const fn person_mut(&mut self) -> Option<&mut Person> {
        match &mut self.who {
            Who::Person(person) => Some(person),
            Who::Computer(_) => None,
        }
    }

    pub const fn is_person(&self) -> bool {
        self.person().is_some()
    }

    pub fn is_here(&self) -> bool {
        self.presence != Presence::Gone
    }

    /// Whether it is a person who must be waited for.
    pub const fn takes_turns(&self) -> bool {
        self.is_person() && matches!(self.presence, Presence::Playing | Presence::Finishing)
    }
}
