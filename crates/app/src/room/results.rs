//! How a game came out, and what it adds to the season.

use std::cmp::Reverse;

use poker_table::{Account, Chips};
use serde::{Deserialize, Serialize};

use super::Millis;
use super::member::{Id, Member, Tally};
use super::roster::Roster;
use super::session::Session;
use super::settings::RoomSettings;
use crate::player::NamedPlayer;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct GameResult {
    /// How many games the room had finished before it.
    pub(super) number: u32,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub(super) began: Millis,
    pub(super) settings: RoomSettings,
    pub(super) standings: Vec<RoomStanding>,
}

/// How one player stands in a game.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct RoomStanding {
    pub id: Id,
    pub player: NamedPlayer,
    /// From 1. Equals share one.
    pub position: usize,
    pub hands: u32,
    /// All the chips that they bought, the first stack included.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub bought_in: i64,
    pub rebuys: u32,
    pub stack: Chips,
    pub net: i32,
}

/// A line of the season's table.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SeasonRow {
    id: Id,
    player: NamedPlayer,
    tally: Tally,
}

/// Everyone who has been dealt a hand, from the leader.
pub fn standings(game: &Session, roster: &Roster, settings: RoomSettings) -> Vec<RoomStanding> {
    let order = |account: &Account| {
        let chips =
            if game.is_tournament() { account.stack.into() } else { i64::from(account.net) };
        (account.place, Reverse(chips))
    };
    let accounts = game.dealer.accounts();
    let standing = |account: &Account| RoomStanding {
        id: Id(account.player),
        player: roster[Id(account.player)].player(settings.level()),
        position: 1 + accounts.iter().filter(|other| order(other) < order(account)).count(),
        hands: account.hands,
        bought_in: account.bought_in(),
        rebuys: account.rebuys,
        stack: account.stack,
        net: account.net,
    };
    let mut standings: Vec<_> = accounts.iter().map(standing).collect();
    standings.sort_by_key(|standing| (standing.position, standing.id));
    standings
}

impl GameResult {
    pub(super) fn add_to_season(&self, roster: &mut Roster) {
        let people = || self.standings.iter().filter(|standing| standing.player.face.is_some());
        let is_level = self.standings.iter().all(|standing| standing.position == 1);
        for own in people() {
            let tally = &mut roster[own.id].season;
            let beaten = people().filter(|other| other.position > own.position).count();
            tally.games = tally.games.saturating_add(1);
            tally.wins = tally.wins.saturating_add((own.position == 1 && !is_level).into());
            tally.points = tally.points.saturating_add(beaten.try_into().unwrap_or(0));
            if !self.settings.is_tournament() {
                tally.net = tally.net.saturating_add(own.net.into());
            }
        }
    }
}

/// Every person whom the room remembers, from the leader.
pub fn season(roster: &Roster, settings: RoomSettings) -> Vec<SeasonRow> {
    let people = roster.iter().filter(|(_, member)| member.has_played && member.is_person());
    let row = |(id, member): (Id, &Member)| SeasonRow {
        id,
        player: member.player(settings.level()),
        tally: member.season,
    };
    let mut rows: Vec<_> = people.map(row).collect();
    rows.sort_by_key(|SeasonRow { tally, .. }| Reverse((tally.points, tally.wins, tally.net)));
    rows
}
