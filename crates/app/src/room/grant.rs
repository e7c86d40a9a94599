//! What each request does to a room.

use poker_table::Action;

use super::chat::{Remark, Words};
use super::member::{Id, Presence, Tally};
use super::plans::Plan;
use super::refusal::Refused;
use super::request::{HostRequest, Past, RoomRequest};
use super::rights::{Right, ensure};
use super::roster::Online;
use super::session::Session;
use super::state::Room;
use super::{Key, Millis, Refusal};

/// Who is to hear what, once a request has been granted.
pub enum Outcome {
    /// Everyone is shown the room, if it has changed.
    News,
    /// Only the asker is, so that the others cannot even tell that something was asked.
    Private,
    Said(Remark),
    Recalled(Id, Past),
    Deleted,
}

impl Room {
    pub fn grant(
        &mut self,
        key: Key,
        request: RoomRequest,
        online: &Online,
        now: Millis,
    ) -> Result<Outcome, Refused> {
        let asker = self.roster.holder(&key).ok_or(Refusal::NotJoined);
        match request {
            RoomRequest::Hello => {}
            RoomRequest::Create { .. } => return Err(Refusal::RoomExists.into()),
            RoomRequest::Join { name, face } => self.join(&name, face, key, online)?,
            RoomRequest::TakeSeat(pass) => {
                self.take_seat(&Key::of(&pass).or(Err(Refusal::BadPass))?, key)?;
            }
            RoomRequest::OfferSeat(pass) => return self.offer_seat(asker?, &pass),
            RoomRequest::Act { step, action } => self.act(asker?, step, action)?,
            RoomRequest::Plan { step, plan } => return self.plan(asker?, step, plan),
            RoomRequest::Show { hand } => self.show(asker?, hand, online)?,
            RoomRequest::Ready { top_up } => self.ready(asker?, top_up)?,
            RoomRequest::Choose(variant) => self.roster[asker?].choice = Some(variant),
            RoomRequest::WaitForBlind(waits) => self.roster[asker?].waits_for_blind = waits,
            RoomRequest::SitOut => self.sit_out(asker?, online)?,
            RoomRequest::ComeBack => {
                self.check(asker?, Right::ComeBack, online)?;
                self.roster[asker?].presence = Presence::Playing;
            }
            RoomRequest::Leave => self.roster[asker?].presence = Presence::Gone,
            RoomRequest::Say(words) => return self.say(asker?, words),
            // A person's hands stay theirs after they leave.
            RoomRequest::Recall(past @ Past::Hands(_)) => {
                let id = self.roster.known_by(&key).ok_or(Refusal::NotJoined)?;
                return Ok(Outcome::Recalled(id, past));
            }
            RoomRequest::Recall(past) => return Ok(Outcome::Recalled(asker?, past)),
            RoomRequest::Host(request) => {
                self.check(asker?, request.right(), online)?;
                return self.obey(request, online, now);
            }
        }
        Ok(Outcome::News)
    }

    fn obey(
        &mut self,
        request: HostRequest,
        online: &Online,
        now: Millis,
    ) -> Result<Outcome, Refused> {
        match request {
            HostRequest::Configure(settings) => {
                let is_open = self.game.is_none() || self.settings.is_same_game(settings);
                ensure(is_open, Refusal::GameUnderWay)?;
                self.settings = settings.checked()?;
            }
            HostRequest::AddComputer => {
                let spare = self.roster.spare_computer().zip(self.roster.free_seat(self.seats()));
                let (who, seat) = spare.ok_or(Refusal::NoSeat)?;
                self.roster.seat_computer(who, seat)?;
            }
            HostRequest::Remove { member } => {
                ensure(self.roster.has(member), Refusal::NoMember)?;
                self.roster[member].presence = Presence::Gone;
            }
            HostRequest::Reseat { member, seat } => self.reseat(member, seat)?,
            HostRequest::Release { member } => {
                ensure(self.roster.has(member), Refusal::NoMember)?;
                ensure(!online.contains(&member), Refusal::StillOnline)?;
                self.roster[member].person_mut().ok_or(Refusal::NoMember)?.is_released = true;
            }
            HostRequest::Start => {
                self.roster.seat_those_present(online);
                self.deal_first(now)?;
            }
            HostRequest::Pause => self.game_mut()?.is_paused = true,
            HostRequest::Resume => self.game_mut()?.is_paused = false,
            HostRequest::End => {
                let game = self.game_mut()?;
                (game.is_called_off, game.is_paused) = (true, false);
            }
            HostRequest::Again => {
                self.file_what_is_over(now);
                self.game = None;
                self.roster.seat_those_present(online);
            }
            HostRequest::NewSeason => {
                self.roster.members_mut().for_each(|member| member.season = Tally::default());
            }
            HostRequest::Delete => return Ok(Outcome::Deleted),
        }
        Ok(Outcome::News)
    }

    fn act(&mut self, id: Id, step: u32, action: Action) -> Result<(), Refused> {
        ensure(step == self.step, Refusal::Stale)?;
        let game = self.game.as_mut().filter(|game| game.due() == Some(id));
        let game = game.ok_or(Refusal::NotYourTurn)?;
        ensure(!game.is_paused, Refusal::Paused)?;
        game.act(action, &self.roster)?;
        self.count_step();
        Ok(())
    }

    fn plan(&mut self, id: Id, step: u32, plan: Option<Plan>) -> Result<Outcome, Refused> {
        let game = self.game_mut()?;
        let price = game.seat_of(id).and_then(|seat| game.hand().public().price_for(seat));
        ensure(price.is_some(), Refusal::Stale)?;
        game.plans.choose(id, plan, step)?;
        Ok(Outcome::Private)
    }

    fn show(&mut self, id: Id, hand: u32, online: &Online) -> Result<(), Refused> {
        self.check(id, Right::Show, online)?;
        let game = self.game_mut()?;
        ensure(hand.checked_sub(1) == Some(game.hand().deal().number), Refusal::Stale)?;
        game.dealer.show(game.seat_of(id).ok_or(Refusal::Stale)?)?;
        // The others get time to look.
        game.ready.retain(|_, tops_up| *tops_up);
        self.count_step();
        self.file_hand();
        Ok(())
    }

    fn ready(&mut self, id: Id, top_up: bool) -> Result<(), Refused> {
        let game = self.game.as_mut().filter(|game| game.hand().is_over() && !game.is_last());
        let game = game.ok_or(Refusal::Stale)?;
        ensure(self.roster[id].seat.is_some(), Refusal::NoSeat)?;
        game.ready.retain(|&id, _| self.roster.has(id));
        *game.ready.entry(id).or_default() |= top_up;
        let is_awaited = |id: &Id| self.roster[*id].takes_turns() && !game.ready.contains_key(id);
        let players = game.next_players(&self.roster).filter(|_| !game.is_paused);
        if players.is_some_and(|players| !players.iter().any(is_awaited)) {
            self.deal_next()?;
        }
        Ok(())
    }

    fn sit_out(&mut self, id: Id, online: &Online) -> Result<(), Refusal> {
        self.check(id, Right::SitOut, online)?;
        let is_in_hand = self.game.as_ref().is_some_and(|game| game.involves(id));
        self.roster[id].presence =
            if is_in_hand { Presence::Finishing } else { Presence::SittingOut };
        Ok(())
    }

    fn reseat(&mut self, id: Id, seat: usize) -> Result<(), Refusal> {
        ensure(self.roster.has(id) && self.roster[id].is_here(), Refusal::NoMember)?;
        ensure(seat < self.seats(), Refusal::NoSeat)?;
        ensure(self.roster[id].seat.is_some() || !self.are_seats_fixed(), Refusal::SeatsFixed)?;
        self.roster.reseat(id, seat);
        Ok(())
    }

    fn offer_seat(&mut self, id: Id, pass: &str) -> Result<Outcome, Refused> {
        self.roster[id].person_mut().ok_or(Refusal::NotJoined)?.pass = Some(Key::of(pass)?);
        Ok(Outcome::Private)
    }

    fn say(&mut self, from: Id, words: Words) -> Result<Outcome, Refused> {
        let player = self.roster[from].player(self.settings.level());
        let remark = Remark { number: self.ledger.remarks, from, player, words: words.checked()? };
        self.ledger.file_remark(&remark);
        Ok(Outcome::Said(remark))
    }

    fn game_mut(&mut self) -> Result<&mut Session, Refusal> {
        self.game.as_mut().ok_or(Refusal::NoGame)
    }
}

impl HostRequest {
    const fn right(self) -> Right {
        match self {
            Self::Configure(_)
            | Self::Remove { .. }
            | Self::Reseat { .. }
            | Self::Release { .. } => Right::Manage,
            Self::AddComputer => Right::AddComputer,
            Self::Start => Right::Start,
            Self::Pause => Right::Pause,
            Self::Resume => Right::Resume,
            Self::End => Right::End,
            Self::Again => Right::Again,
            Self::NewSeason | Self::Delete => Right::Own,
        }
    }
}
