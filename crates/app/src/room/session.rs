//! A room's session of play: the dealer, and who is ready for its next hand.

use std::collections::BTreeMap;

use poker_cards::{Error, Seed};
use poker_opponents::{Level, Opponent};
use poker_table::{Account, Action, Dealer, Entrant, PlayerId, TableHand, Wish};
use serde::{Deserialize, Serialize};

use super::SEATS;
use super::member::{Member, Presence, Who};
use super::roster::{Id, Roster};
use super::settings::RoomSettings;

#[derive(Clone, Serialize, Deserialize)]
pub struct Session {
    pub dealer: Dealer,
    /// Who has asked for the next hand, and whether to top up first.
    pub ready: BTreeMap<Id, bool>,
    /// Whether the host has made this hand the last.
    pub is_called_off: bool,
}

impl Session {
    /// Deals the first hand.
    pub fn start(settings: RoomSettings, roster: &Roster, seed: Seed) -> Result<Self, Error> {
        let players = first_players(settings, roster);
        let format = settings.format(players.iter().map(|id| u32::from(id.is_some())).sum());
        let players = players.map(|id| Some((id?.0, format.usual_stack())));
        let dealer = Dealer::new(format, seed, &players, Vec::new())?;
        Ok(Self { dealer, ready: BTreeMap::new(), is_called_off: false })
    }

    /// Whether [`start`](Self::start) would give a game.
    pub fn can_start(settings: RoomSettings, roster: &Roster) -> bool {
        are_enough(first_players(settings, roster).into_iter().flatten(), roster)
    }

    pub fn next_hand(&mut self, roster: &Roster, seed: Seed) -> Result<(), Error> {
        let entrant = |id: Id| {
            let member = &roster[id];
            let tops_up = if member.is_person() {
                self.ready.get(&id) == Some(&true)
            } else {
                self.account(id)
                    .is_some_and(|own| Opponent::tops_up(self.dealer.format(), own.stack))
            };
            Entrant { player: id.0, wish: wish_of(member), tops_up }
        };
        let seating: Vec<_> = (0..SEATS).map(|seat| roster.at(seat).map(entrant)).collect();
        self.dealer.next_hand(seed, &seating)?;
        self.ready.clear();
        Ok(())
    }

    /// Who wants the next hand, if it can be played.
    pub fn next_players(&self, roster: &Roster) -> Option<Vec<Id>> {
        let wants_it = |&id: &Id| {
            if self.is_tournament() {
                self.is_still_in(id)
            } else {
                wish_of(&roster[id]) != Wish::SitOut
            }
        };
        let players: Vec<_> =
            (0..SEATS).filter_map(|seat| roster.at(seat)).filter(wants_it).collect();
        (!self.is_last() && are_enough(players.iter().copied(), roster)).then_some(players)
    }

    pub const fn hand(&self) -> &TableHand {
        self.dealer.hand()
    }

    pub fn due(&self) -> Option<Id> {
        self.dealer.due().map(Id)
    }

    pub fn seat_of(&self, id: Id) -> Option<usize> {
        self.dealer.seat_of(id.0)
    }

    pub fn account(&self, id: Id) -> Option<Account> {
        self.dealer.account(id.0)
    }

    /// Whether this member has cards that may yet win.
    pub fn involves(&self, id: Id) -> bool {
        self.seat_of(id).is_some_and(|seat| self.hand().involves(seat))
    }

    pub const fn is_tournament(&self) -> bool {
        self.dealer.format().tournament
    }

    /// Whether no hand will follow this one.
    pub fn is_last(&self) -> bool {
        self.is_called_off || self.dealer.is_finished()
    }

    pub fn has_ended(&self) -> bool {
        self.is_last() && self.hand().is_over()
    }

    /// Plays for whoever is due, without asking them.
    pub fn act_unasked(&mut self, roster: &Roster, level: Level) -> Result<(), Error> {
        let Some(player) = self.dealer.due() else { return Ok(()) };
        self.dealer.act(unasked(player, self.hand(), roster, level))
    }

    /// Folds the hands of those who have gone, and takes them out of a tournament. It tells whether
    /// there were any.
    pub fn withdraw_leavers(&mut self, roster: &Roster) -> bool {
        let mut has_changed = false;
        for (id, _) in roster.iter().filter(|(_, member)| !member.is_here()) {
            has_changed |= !self.has_ended() && self.dealer.withdraw(id.0);
        }
        has_changed
    }

    /// Finds the places in a tournament that no person is left in, and tells whether it did.
    pub fn play_out(&mut self, roster: &Roster, level: Level) -> Result<bool, Error> {
        let could_play = |(id, member): (Id, &Member)| member.is_person() && self.is_still_in(id);
        if !self.is_tournament() || self.has_ended() || roster.iter().any(could_play) {
            return Ok(false);
        }
        while !self.hand().is_over() {
            self.act_unasked(roster, level)?;
        }
        if !self.is_called_off {
            self.dealer.play_out(|player, hand| unasked(player, hand, roster, level))?;
        }
        Ok(true)
    }

    /// Whether play could have led to it.
    pub fn is_whole(&self, roster: &Roster) -> bool {
        let is_known = |account: &Account| roster.has(Id(account.player));
        self.dealer.dealt().len() == SEATS && self.dealer.accounts().iter().all(is_known)
    }

    fn is_still_in(&self, id: Id) -> bool {
        self.account(id).is_some_and(|account| account.place.is_none())
    }
}

/// As a computer player would, or else at no cost.
fn unasked(player: PlayerId, hand: &TableHand, roster: &Roster, level: Level) -> Action {
    match roster[Id(player)].who {
        Who::Computer(number) => Opponent::at(level, number).decide(hand),
        // To fold, to check or to stand pat: whichever is open is listed first.
        Who::Person { .. } => hand.legal()[0],
    }
}

const fn wish_of(member: &Member) -> Wish {
    match member.presence {
        Presence::Playing if member.waits_for_blind => Wish::WaitForBigBlind,
        Presence::Playing => Wish::Play,
        _ => Wish::SitOut,
    }
}

/// By seat. A tournament deals in those who are away too, so that they post their blinds.
fn first_players(settings: RoomSettings, roster: &Roster) -> [Option<Id>; SEATS] {
    let is_in = |&id: &Id| settings.is_tournament() || wish_of(&roster[id]) != Wish::SitOut;
    std::array::from_fn(|seat| roster.at(seat).filter(is_in))
}

/// A hand is not played by one seat, nor by computers alone.
fn are_enough(mut players: impl Iterator<Item = Id> + Clone, roster: &Roster) -> bool {
    players.clone().count() >= 2 && players.any(|id| roster[id].takes_turns())
}
