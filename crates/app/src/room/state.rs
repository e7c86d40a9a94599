//! All of a room that is kept on disk, and what each request does to it.
//!
//! A refusal can leave a room half changed, so the [`Service`](super::Service) works on a copy.

use poker_cards::{Error, Seed};
use poker_games::part::Part;
use poker_table::Action;
use serde::{Deserialize, Serialize};

use super::member::{Key, Presence};
use super::request::{HostRequest, RoomRequest};
use super::roster::{Id, Online, Roster};
use super::session::Session;
use super::settings::RoomSettings;
use super::{Millis, Refusal, migration};
use crate::saves::{Migration, Saved};

/// Long enough to follow what a computer player does.
const COMPUTERS_TURN: Millis = 900;
const AFTER_FOLDS: Millis = 5_000;
const AFTER_SHOWDOWN: Millis = 10_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    /// With the step, it fixes each hand's deck. It never leaves the server.
    seed: Seed,
    /// Counts every deal and every action in a hand.
    pub step: u32,
    pub settings: RoomSettings,
    pub roster: Roster,
    /// None while people gather.
    pub game: Option<Session>,
}

impl Room {
    pub fn new(seed: Seed, settings: RoomSettings, name: &str, key: Key) -> Result<Self, Refusal> {
        let (settings, roster) = (settings.checked()?, Roster::default());
        let mut room = Self { seed, step: 0, settings, roster, game: None };
        room.roster.join(name.parse()?, key)?;
        room.follow_on(&Online::new()).map(|()| room)
    }

    pub fn grant(
        &mut self,
        key: Key,
        request: RoomRequest,
        online: &Online,
    ) -> Result<(), Refusal> {
        let asker = self.roster.holder(&key).ok_or(Refusal::NotJoined);
        match request {
            RoomRequest::Hello => {}
            RoomRequest::Create { .. } => return Err(Refusal::RoomExists),
            RoomRequest::Join { name } => self.roster.join(name.parse()?, key)?,
            RoomRequest::Act { step, action } => self.act(asker?, step, action)?,
            RoomRequest::Ready { top_up } => self.ready(asker?, top_up)?,
            RoomRequest::WaitForBlind(waits) => self.roster[asker?].waits_for_blind = waits,
            RoomRequest::SitOut => self.sit_out(asker?),
            RoomRequest::ComeBack => self.roster[asker?].presence = Presence::Playing,
            RoomRequest::Leave => self.roster[asker?].presence = Presence::Gone,
            RoomRequest::Host(request) if Some(asker?) == self.roster.host() => {
                self.obey(request)?;
            }
            RoomRequest::Host(_) => return Err(Refusal::NotHost),
        }
        self.follow_on(online)
    }

    /// How long after its last step the room goes on by itself, if it does.
    pub fn patience(&self) -> Option<Millis> {
        let game = self.game.as_ref()?;
        match game.due() {
            Some(id) if self.roster[id].takes_turns() => self.settings.turn(),
            Some(_) => Some(COMPUTERS_TURN),
            None if game.next_players(&self.roster).is_none() => None,
            None if game.hand().public().is_showdown() => Some(AFTER_SHOWDOWN),
            None => Some(AFTER_FOLDS),
        }
    }

    /// Takes the step that nobody has. A person who has let their turn run out sits out.
    pub fn go_on(&mut self, online: &Online) -> Result<(), Refusal> {
        let due = self.game.as_ref().and_then(Session::due);
        if let Some(id) = due.filter(|&id| self.roster[id].takes_turns()) {
            self.roster[id].presence = Presence::SittingOut;
        }
        self.take_step()?;
        self.follow_on(online)
    }

    fn obey(&mut self, request: HostRequest) -> Result<(), Refusal> {
        let are_seats_fixed = self.are_seats_fixed();
        match (request, &mut self.game) {
            (HostRequest::Configure(settings), game)
                if game.is_none() || self.settings.is_same_game(settings) =>
            {
                self.settings = settings.checked()?;
            }
            (HostRequest::AddComputer { seat }, _) if !are_seats_fixed => {
                self.roster.add_computer(seat)?;
            }
            (HostRequest::Remove { member }, _) => self.roster.remove(member)?,
            (HostRequest::Start, None) if Session::can_start(self.settings, &self.roster) => {
                self.deal()?;
            }
            (HostRequest::Start, None) => return Err(Refusal::TooFew),
            (HostRequest::End, Some(game)) => game.is_called_off = true,
            (HostRequest::Again, Some(game)) if game.has_ended() => self.game = None,
            _ => return Err(Refusal::NotAllowed),
        }
        Ok(())
    }

    fn act(&mut self, id: Id, step: u32, action: Action) -> Result<(), Refusal> {
        if step != self.step {
            return Err(Refusal::Stale);
        }
        let game = self.game.as_mut().filter(|game| game.due() == Some(id));
        game.ok_or(Refusal::NotYourTurn)?.dealer.act(action)?;
        self.count_step();
        Ok(())
    }

    fn ready(&mut self, id: Id, top_up: bool) -> Result<(), Refusal> {
        let game = self.game.as_mut().filter(|game| game.hand().is_over()).ok_or(Refusal::Stale)?;
        *game.ready.entry(id).or_default() |= top_up;
        let is_awaited = |id: &Id| self.roster[*id].takes_turns() && !game.ready.contains_key(id);
        if game.next_players(&self.roster).is_some_and(|players| !players.iter().any(is_awaited)) {
            self.deal()?;
        }
        Ok(())
    }

    fn sit_out(&mut self, id: Id) {
        let is_in_hand = self.game.as_ref().is_some_and(|game| game.involves(id));
        self.roster[id].presence =
            if is_in_hand { Presence::Finishing } else { Presence::SittingOut };
    }

    fn take_step(&mut self) -> Result<(), Error> {
        let Some(game) = self.game.as_mut().filter(|game| !game.hand().is_over()) else {
            return self.deal();
        };
        game.act_unasked(&self.roster, self.settings.level())?;
        self.count_step();
        Ok(())
    }

    fn deal(&mut self) -> Result<(), Error> {
        self.count_step();
        let seed = format!("{}/{}", self.seed, self.step).parse()?;
        match &mut self.game {
            Some(game) => game.next_hand(&self.roster, seed)?,
            None => self.game = Some(Session::start(self.settings, &self.roster, seed)?),
        }
        Ok(())
    }

    const fn count_step(&mut self) {
        self.step = self.step.wrapping_add(1);
    }

    /// Nobody enters a tournament late, or takes chips out of one.
    fn are_seats_fixed(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.is_tournament() && !game.has_ended())
    }

    /// What any change can lead to.
    fn follow_on(&mut self, online: &Online) -> Result<(), Refusal> {
        if let Some(game) = &mut self.game {
            let has_lost_players = game.withdraw_leavers(&self.roster);
            if game.play_out(&self.roster, self.settings.level())? || has_lost_players {
                self.count_step();
            }
        }
        if self.game.as_ref().is_none_or(|game| game.hand().is_over()) {
            self.roster.sit_out_finishers();
        }
        if self.roster.host().is_none_or(|id| !self.roster[id].is_here()) {
            self.roster.pass_host(online);
        }
        if !self.are_seats_fixed() {
            self.roster.fill_seats();
        }
        self.roster.forget_passers_by(|id| {
            self.game.as_ref().is_some_and(|game| game.account(id).is_some())
        });
        Ok(())
    }
}

/// A room's file has the form of a save, and migrates as one does.
impl Saved for Option<Room> {
    const NAME: &'static str = "room";
    const MIGRATIONS: &'static [Migration] = &[migration::hand_accounts_to_the_dealer];
    type Part = ();

    fn with_parts(self, _: Vec<Part<()>>) -> Result<Self, Error> {
        let is_whole = |room: &Room| {
            let fits = |game: &Session| {
                let format = game.dealer.format();
                format == room.settings.format(format.hands_a_game.map_or(2, u32::from))
                    && game.is_whole(&room.roster)
            };
            room.settings.checked().is_ok()
                && room.roster.is_whole()
                && room.game.as_ref().is_none_or(fits)
        };
        self.filter(is_whole).map(Some).ok_or_else(|| Error::damaged("a room"))
    }
}
