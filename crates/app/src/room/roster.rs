//! Who is in a room, where they sit, and who is the host.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut};

use poker_opponents::Character;
use poker_table::SEATS;
use serde::{Deserialize, Serialize};

use super::member::{Id, Member, Person, Presence, Who};
use super::name::Name;
use super::{Key, Refusal};

/// The members who have a connection.
pub type Online = BTreeSet<Id>;

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    members: BTreeMap<Id, Member>,
    latest: Id,
    host: Option<Id>,
    /// Whose room it is. They are the host whenever they are there, and others only stand in.
    owner: Option<Id>,
}

impl Roster {
    pub fn iter(&self) -> impl Iterator<Item = (Id, &Member)> {
        self.members.iter().map(|(&id, member)| (id, member))
    }

    pub fn members_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        self.members.values_mut()
    }

    pub fn has(&self, id: Id) -> bool {
        self.members.contains_key(&id)
    }

    pub const fn host(&self) -> Option<Id> {
        self.host
    }

    pub const fn owner(&self) -> Option<Id> {
        self.owner
    }

    pub fn at(&self, seat: usize) -> Option<Id> {
        self.find(|member| member.seat == Some(seat))
    }

    /// The person with this key, even if they have left.
    pub fn known_by(&self, key: &Key) -> Option<Id> {
        self.find_person(|person| person.key.as_ref() == Some(key))
    }

    /// The same, unless they have left.
    pub fn holder(&self, key: &Key) -> Option<Id> {
        self.known_by(key).filter(|&id| self[id].is_here())
    }

    pub fn named_like(&self, name: &Name) -> Option<Id> {
        self.find_person(|person| person.name.is_like(name))
    }

    pub fn find_person(&self, test: impl Fn(&Person) -> bool) -> Option<Id> {
        self.find(|member| member.person().is_some_and(&test))
    }

    pub fn admit(&mut self, who: Who) -> Result<Id, Refusal> {
        self.latest = Id(self.latest.0.checked_add(1).ok_or(Refusal::RoomFull)?);
        self.members.insert(self.latest, Member::new(who));
        Ok(self.latest)
    }

    pub fn forget(&mut self, is_forgotten: impl Fn(Id, &Member) -> bool) {
        self.members.retain(|&id, member| !is_forgotten(id, member));
        self.host.take_if(|id| !self.members.contains_key(id));
        self.owner.take_if(|id| !self.members.contains_key(id));
    }

    pub fn free_seat(&self, seats: usize) -> Option<usize> {
        (0..seats).find(|&seat| self.at(seat).is_none())
    }

    /// A computer player that is not in the room already.
    pub fn spare_computer(&self) -> Option<Who> {
        let is_playing = |who: &Who| self.find(|m| m.who == *who && m.is_here()).is_some();
        (1..=Character::ALL.len()).map(Who::Computer).find(|who| !is_playing(who))
    }

    /// One that has played in this game and been removed comes back to its chips.
    pub fn seat_computer(&mut self, who: Who, seat: usize) -> Result<(), Refusal> {
        let id = self.find(|member| member.who == who).map_or_else(|| self.admit(who), Ok)?;
        (self[id].presence, self[id].seat) = (Presence::Playing, Some(seat));
        Ok(())
    }

    /// Whoever had the seat takes the place that the mover leaves.
    pub fn reseat(&mut self, mover: Id, seat: usize) {
        if let Some(other) = self.at(seat) {
            self[other].seat = self[mover].seat;
            if self[other].seat.is_none() && !self[other].is_person() {
                self[other].presence = Presence::Gone;
            }
        }
        self[mover].seat = Some(seat);
    }

    /// Gives the role to the earliest arrival who is connected, or else to the earliest.
    pub fn pass_host(&mut self, online: &Online) {
        let people = self.iter().filter(|(_, member)| member.is_person() && member.is_here());
        self.host = people.map(|(id, _)| id).min_by_key(|id| !online.contains(id));
    }

    /// Replaces a host who has left, and gives an owner who is back their role.
    pub fn settle_host(&mut self, online: &Online) {
        if self.owner.is_some_and(|id| online.contains(&id)) {
            self.host = self.owner;
        } else if self.host.is_none_or(|id| !self[id].is_here()) {
            self.pass_host(online);
        }
        self.owner = self.owner.or(self.host);
    }

    /// Frees the seats of those who have left, and gives them to watchers in order of arrival.
    pub fn fill_seats(&mut self, seats: usize, online: &Online) {
        self.members_mut().filter(|member| !member.is_here()).for_each(|gone| gone.seat = None);
        for &id in online {
            if self[id].seat.is_none() {
                self[id].seat = self.free_seat(seats);
            }
        }
    }

    /// For a new game: those who are connected play, and the others give up their seats.
    pub fn seat_those_present(&mut self, online: &Online) {
        for (id, member) in &mut self.members {
            if member.is_person() && member.is_here() {
                member.presence = Presence::Playing;
                member.seat.take_if(|_| !online.contains(id));
            }
        }
        self.fill_seats(SEATS, online);
    }

    /// Those who were finishing a hand, which is now over, sit out.
    pub fn sit_out_finishers(&mut self) {
        for member in self.members_mut().filter(|member| member.presence == Presence::Finishing) {
            member.presence = Presence::SittingOut;
        }
    }

    /// Whether play could have led to it.
    pub fn is_whole(&self, seats: usize) -> bool {
        let is_sound = |(id, member): (Id, &Member)| {
            let is_no_computer = |number| !(1..=Character::ALL.len()).contains(&number);
            id <= self.latest
                && member.seat.is_none_or(|seat| seat < seats && self.at(seat) == Some(id))
                && !matches!(member.who, Who::Computer(number) if is_no_computer(number))
        };
        self.iter().all(is_sound) && self.host.iter().chain(&self.owner).all(|&id| self.has(id))
    }

    fn find(&self, test: impl Fn(&Member) -> bool) -> Option<Id> {
        self.iter().find(|(_, member)| test(member)).map(|(id, _)| id)
    }
}

impl Index<Id> for Roster {
    type Output = Member;

    fn index(&self, id: Id) -> &Member {
        &self.members[&id]
    }
}

impl IndexMut<Id> for Roster {
    fn index_mut(&mut self, id: Id) -> &mut Member {
        self.members.get_mut(&id).expect("a member is kept for as long as anything names it")
    }
}
