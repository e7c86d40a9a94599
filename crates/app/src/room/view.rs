//! A room as one person may know it.

use std::cmp::Reverse;
use std::rc::Rc;

use poker_cards::named_enum;
use poker_table::{Account, Chips, Variant};
use serde::Serialize;

use super::game_view::{GameScene, RoomGame, account_in};
use super::ledger::{FiledHand, RoomHand};
use super::member::{Id, Member, Presence};
use super::results::{RoomStanding, standings};
use super::rights::Right;
use super::roster::Online;
use super::session::Session;
use super::settings::RoomSettings;
use super::state::Room;
use super::{Key, Millis, Refusal};
use crate::player::{Face, NamedPlayer};
use crate::views::compare_fields;

/// What the invite link alone shows.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Door {
    host: Option<String>,
    settings: RoomSettings,
    /// Who this browser was here, if it has played and left.
    known_as: Option<NamedPlayer>,
    /// One that nobody inside has.
    face: Face,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct RoomView {
    step: u32,
    settings: RoomSettings,
    you: Id,
    host: Option<Id>,
    may: Vec<Right>,
    /// How many seats the table has.
    seats: usize,
    /// Those who are connected, seated or in the game, in the order of the standings.
    members: Rc<[MemberView]>,
    /// None while people gather.
    game: Option<RoomGame>,
    /// In dealer's choice: the game that you deal.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TableVariant | null"))]
    choice: Option<Variant>,
    /// The milliseconds until a person's turn runs out, or until the next deal.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    wait: Option<Millis>,
    /// How many games have been finished here.
    games: u32,
    /// Your hand as you saw it, in the one view that follows its end or the showing of more cards.
    seen: Option<RoomHand>,
    /// Why the room cannot be saved, for as long as it cannot.
    trouble: Option<Refusal>,
}

compare_fields!(RoomView {
    whole: step, settings, you, host, may, seats, choice, wait, games, seen, trouble;
    in_parts: members, game;
});

#[derive(PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct MemberView {
    id: Id,
    name: String,
    computer: bool,
    face: Option<Face>,
    presence: Presence,
    online: bool,
    seat: Option<usize>,
    hands: u32,
    stack: Chips,
    net: i32,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    bought_in: i64,
    /// In the standings, from 1, once they have been dealt a hand.
    position: Option<usize>,
    /// Where they finished in a tournament.
    place: Option<usize>,
    at_stake: AtStake,
}

named_enum! {
    /// What a member would lose by going now.
    pub enum AtStake as "stake" {
        Nothing = "nothing",
        Seat = "seat",
        Tournament = "tournament",
    }
}

impl Door {
    pub fn new(room: &Room, key: &Key) -> Self {
        let player = |id| room.roster[id].player(room.settings.level());
        Self {
            host: room.roster.host().map(|id| player(id).name),
            settings: room.settings,
            known_as: room.roster.known_by(key).map(player),
            face: room.unused_face(),
        }
    }
}

/// What everyone's view of one moment has in common, so that it is worked out once.
pub struct Scene<'a> {
    room: &'a Room,
    online: &'a Online,
    game: Option<GameScene<'a>>,
    members: Rc<[MemberView]>,
    wait: Option<Millis>,
    pub just_filed: Option<FiledHand>,
    pub trouble: Option<Refusal>,
}

impl<'a> Scene<'a> {
    pub fn new(room: &'a Room, online: &'a Online, now: Millis) -> Self {
        let game = room.game.as_ref();
        let scene = game.map(|game| GameScene::new(room, game));
        let standings = game.map(|game| standings(game, &room.roster, room.settings));
        let describe = |(id, member): (Id, &Member)| {
            let account = scene.as_ref().and_then(|scene| account_in(&scene.accounts, id));
            let standing = standings.iter().flatten().find(|standing| standing.id == id);
            let is_about = member.seat.is_some() || account.is_some() || online.contains(&id);
            is_about.then(|| MemberView::new(room, id, online, account, standing))
        };
        let mut members: Vec<_> = room.roster.iter().filter_map(describe).collect();
        members.sort_by_key(|member| (Reverse(member.hands > 0), member.position));

        // A plan is its maker's secret, so the clock shows the turn that they would have had.
        let wait = match game.filter(|game| !game.is_paused).and_then(Session::due) {
            Some(id) if !room.roster[id].takes_turns() => None,
            Some(_) => room.settings.turn().map(|turn| room.clock.waiting_since + turn),
            None => room.step_due(),
        };
        let wait = wait.map(|due| due.saturating_sub(now));
        Self {
            room,
            online,
            game: scene,
            members: members.into(),
            wait,
            just_filed: None,
            trouble: None,
        }
    }

    pub fn view(&self, you: Id) -> RoomView {
        let room = self.room;
        let may = |&right: &Right| room.check(you, right, self.online).is_ok();
        let just_filed = self.just_filed.as_ref().filter(|_| room.own_seat(you).is_some());
        RoomView {
            step: room.step,
            settings: room.settings,
            you,
            host: room.roster.host(),
            may: Right::ALL.into_iter().filter(may).collect(),
            seats: room.seats(),
            members: Rc::clone(&self.members),
            game: self.game.as_ref().map(|game| game.view(you)),
            choice: room.roster[you].choice,
            wait: self.wait.filter(|_| self.trouble.is_none()),
            games: room.ledger.games,
            seen: just_filed.and_then(|hand| hand.seen_by(you)),
            trouble: self.trouble,
        }
    }
}

impl MemberView {
    fn new(
        room: &Room,
        id: Id,
        online: &Online,
        account: Option<Account>,
        standing: Option<&RoomStanding>,
    ) -> Self {
        let member = &room.roster[id];
        let NamedPlayer { name, face } = member.player(room.settings.level());
        let account = account.unwrap_or_default();
        let at_stake = match room.game_under_way() {
            Some(_) if member.seat.is_none() || account.place.is_some() => AtStake::Nothing,
            Some(game) if game.is_tournament() => AtStake::Tournament,
            Some(_) => AtStake::Seat,
            None => AtStake::Nothing,
        };
        Self {
            id,
            name,
            computer: !member.is_person(),
            face,
            presence: member.presence,
            online: !member.is_person() || online.contains(&id),
            seat: member.seat,
            hands: account.hands,
            stack: account.stack,
            net: account.net,
            bought_in: account.bought_in(),
            position: standing.map(|standing| standing.position),
            place: account.place,
            at_stake,
        }
    }
}
