//! Coming into a room: for the first time, again, or from another device.

use super::member::{Id, Member, Person, Presence, Who};
use super::name::Name;
use super::roster::Online;
use super::state::Room;
use super::{Key, Refusal};
use crate::player::Face;

/// Watchers count.
const MOST_PRESENT: usize = 50;
/// With those who are away. Every step saves them all.
const MOST_REMEMBERED: usize = 100;

impl Room {
    /// Lets a person in. One who has left comes back to their chips, results and hands.
    pub fn join(
        &mut self,
        typed: &str,
        face: Option<Face>,
        key: Key,
        online: &Online,
    ) -> Result<(), Refusal> {
        let known = self.roster.known_by(&key);
        if online.len() >= MOST_PRESENT && known.is_none_or(|id| !online.contains(&id)) {
            return Err(Refusal::RoomFull);
        }
        let name = Name::new(typed)?;
        let namesake = self.roster.named_like(&name).filter(|&id| Some(id) != known);
        let id = match (known, namesake) {
            (Some(id), None) => id,
            (None, Some(id)) if self.is_to_be_had(id, online) => self.hand_over(id, key),
            (_, Some(_)) => return Err(Refusal::NameTaken),
            (None, None) => {
                self.make_room(online)?;
                let person = Person::new(name.clone(), self.unused_face(), key);
                self.roster.admit(Who::Person(person))?
            }
        };
        self.roster[id].presence = Presence::Playing;
        if let Some(person) = self.roster[id].person_mut() {
            (person.name, person.face) = (name, face.unwrap_or(person.face));
        }
        Ok(())
    }

    /// Moves a seat to the browser that has its personal link. The link is then spent.
    pub fn take_seat(&mut self, pass: &Key, key: Key) -> Result<(), Refusal> {
        let mover = self.roster.find_person(|person| person.pass.as_ref() == Some(pass));
        let mover = mover.ok_or(Refusal::BadPass)?;
        if let Some(former) = self.roster.known_by(&key).filter(|&id| id != mover) {
            self.roster[former].presence = Presence::Gone;
            self.give_key(former, None);
        }
        if !self.roster[mover].is_here() {
            self.roster[mover].presence = Presence::Playing;
        }
        self.give_key(mover, Some(key));
        Ok(())
    }

    /// Whoever is connected has not lost their browser after all.
    pub fn withdraw_releases(&mut self, online: &Online) {
        for &id in online {
            if let Some(person) = self.roster[id].person_mut() {
                person.is_released = false;
            }
        }
    }

    /// A face that nobody who is here has, while there is one.
    pub fn unused_face(&self) -> Face {
        let here = || self.roster.iter().filter(|(_, member)| member.is_here());
        let wearers = |face: &Face| {
            here()
                .filter(|(_, member)| member.person().is_some_and(|own| own.face == *face))
                .count()
        };
        Face::ALL.into_iter().min_by_key(wearers).unwrap_or_default()
    }

    /// A name can pass on if the host says so, or if its holder only looked in and has gone.
    fn is_to_be_had(&self, id: Id, online: &Online) -> bool {
        let member = &self.roster[id];
        let is_passer_by = !member.has_played && self.roster.owner() != Some(id);
        let is_released = member.person().is_some_and(|own| own.is_released || own.key.is_none());
        !online.contains(&id) && (is_passer_by || is_released)
    }

    /// The newcomer has the chips and the results, but no hand that they did not see.
    fn hand_over(&mut self, id: Id, key: Key) -> Id {
        let is_out_of_hand = self.game.as_ref().is_some_and(|game| !game.involves(id));
        let first_hand = self.hand_number().saturating_add(is_out_of_hand.into());
        self.give_key(id, Some(key));
        if let Some(person) = self.roster[id].person_mut() {
            person.first_hand = first_hand;
        }
        id
    }

    fn give_key(&mut self, id: Id, key: Option<Key>) {
        if let Some(person) = self.roster[id].person_mut() {
            (person.key, person.pass, person.is_released) = (key, None, false);
        }
    }

    /// Forgets the absent member who has played least, if the room remembers all that it can.
    fn make_room(&mut self, online: &Online) -> Result<(), Refusal> {
        if self.roster.iter().count() < MOST_REMEMBERED {
            return Ok(());
        }
        let can_go = |&(id, member): &(Id, &Member)| {
            let is_in_game = self.game.as_ref().is_some_and(|game| game.account(id).is_some());
            let is_needed = member.seat.is_some() || self.roster.owner() == Some(id);
            !is_in_game && !is_needed && !online.contains(&id)
        };
        let absent = self.roster.iter().filter(can_go);
        let least = absent.min_by_key(|(_, member)| (member.has_played, member.season.games));
        let (least, _) = least.ok_or(Refusal::RoomFull)?;
        self.roster.forget(|id, _| id == least);
        Ok(())
    }
}
