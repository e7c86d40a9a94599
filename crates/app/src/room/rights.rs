//! What each person may do now. A request is checked by it, and the page's buttons come from it.

use poker_cards::named_enum;

use super::Refusal;
use super::member::{Id, Presence};
use super::roster::Online;
use super::state::Room;

named_enum! {
    /// Something that a person may or may not do.
    pub enum Right as "right" {
        SitOut = "sit-out",
        ComeBack = "come-back",
        /// To show a hand that need not be.
        Show = "show",
        /// To remove and reseat people, release a name and set the clock.
        Manage = "manage",
        AddComputer = "add-computer",
        Start = "start",
        Pause = "pause",
        Resume = "resume",
        End = "end",
        Again = "again",
        /// To start a new season, or delete the room.
        Own = "own",
    }
}

impl Room {
    pub fn check(&self, id: Id, right: Right, online: &Online) -> Result<(), Refusal> {
        let member = &self.roster[id];
        let is_host = || ensure(self.roster.host() == Some(id), Refusal::NotHost);
        let under_way = || self.game_under_way().ok_or(Refusal::NoGame);
        match right {
            Right::SitOut | Right::ComeBack => {
                ensure(member.seat.is_some(), Refusal::NoSeat)?;
                let is_playing = member.presence == Presence::Playing;
                ensure(is_playing == (right == Right::SitOut), Refusal::Stale)
            }
            Right::Show => {
                let hand = self.game.as_ref().ok_or(Refusal::NoGame)?.hand();
                ensure(self.own_seat(id).is_some_and(|seat| hand.may_show(seat)), Refusal::Stale)
            }
            Right::Manage => is_host(),
            Right::AddComputer => {
                is_host()?;
                ensure(!self.are_seats_fixed(), Refusal::SeatsFixed)?;
                let spare = self.roster.free_seat(self.seats()).zip(self.roster.spare_computer());
                ensure(spare.is_some(), Refusal::NoSeat)
            }
            Right::Start => {
                is_host()?;
                ensure(self.game.is_none(), Refusal::GameUnderWay)?;
                let members = self.roster.iter();
                let computers = members.filter(|(_, one)| !one.is_person() && one.is_here());
                ensure(online.len() + computers.count() >= 2, Refusal::TooFew)
            }
            Right::Pause | Right::Resume => {
                is_host()?;
                ensure(under_way()?.is_paused == (right == Right::Resume), Refusal::Stale)
            }
            Right::End => is_host().and(ensure(!under_way()?.is_last(), Refusal::Stale)),
            Right::Again => {
                is_host()?;
                ensure(self.game.is_some(), Refusal::Stale)?;
                ensure(self.game_under_way().is_none(), Refusal::GameUnderWay)
            }
            Right::Own => ensure(self.roster.owner() == Some(id), Refusal::NotOwner),
        }
    }

    /// The seat whose cards this member may see in the hand on the table.
    pub fn own_seat(&self, id: Id) -> Option<usize> {
        let has_seen_it = self.roster[id].person()?.first_hand <= self.hand_number();
        self.game.as_ref()?.seat_of(id).filter(|_| has_seen_it)
    }
}

pub const fn ensure(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
