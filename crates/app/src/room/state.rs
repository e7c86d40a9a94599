//! All of a room that is saved at every step, and how it goes on by itself.
//!
//! A refusal can leave a room half changed, so the [`Service`](super::Service) works on a copy.

use poker_cards::{Error, Seed};
use poker_games::part::Part;
use poker_table::SEATS;
use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::ledger::{FiledHand, Ledger};
use super::member::{Id, Presence};
use super::results::{GameResult, standings};
use super::roster::{Online, Roster};
use super::session::Session;
use super::settings::RoomSettings;
use super::{Key, Millis, migration};
use crate::saves::{Migration, Saved};

/// Long enough to follow what a computer player does.
const COMPUTERS_TURN: Millis = 900;
const PLANNED_TURN: Millis = 400;
const AFTER_FOLDS: Millis = 5_000;
const AFTER_SHOWDOWN: Millis = 10_000;
/// Between hands of dealer's choice.
const TIME_TO_CHOOSE: Millis = 15_000;
const HOUR: Millis = 3_600_000;
const YEAR: Millis = 366 * 24 * HOUR;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// With the step, it fixes each hand's deck. It never leaves the server.
    seed: Seed,
    /// Counts every deal and every action in a hand.
    pub step: u32,
    pub settings: RoomSettings,
    pub roster: Roster,
    /// None while people gather.
    pub game: Option<Session>,
    #[serde(default)]
    pub ledger: Ledger,
    #[serde(default)]
    pub clock: Clock,
    #[serde(default)]
    has_dealt: bool,
}

impl Room {
    pub fn new(seed: Seed, settings: RoomSettings) -> Self {
        Self {
            seed,
            step: 0,
            settings,
            roster: Roster::default(),
            game: None,
            ledger: Ledger::default(),
            clock: Clock::default(),
            has_dealt: false,
        }
    }

    /// The members who hold these keys.
    pub fn online<'a>(&self, keys: impl Iterator<Item = &'a Key>) -> Online {
        keys.filter_map(|key| self.roster.holder(key)).collect()
    }

    pub fn seats(&self) -> usize {
        self.game.as_ref().map_or(SEATS, Session::seats)
    }

    /// The game, until it has ended.
    pub fn game_under_way(&self) -> Option<&Session> {
        self.game.as_ref().filter(|game| !game.has_ended())
    }

    /// Nobody enters a tournament late, or takes chips out of one.
    pub fn are_seats_fixed(&self) -> bool {
        self.game_under_way().is_some_and(Session::is_tournament)
    }

    /// The number that the ledger has, or will have, for the hand on the table.
    pub fn hand_number(&self) -> u32 {
        self.game.as_ref().and_then(|game| game.filed_hand).unwrap_or(self.ledger.hands)
    }

    /// When the room takes its next step by itself, if it does.
    pub fn step_due(&self) -> Option<Millis> {
        let game = self.game.as_ref().filter(|game| !game.is_paused)?;
        let patience = match game.due() {
            Some(id) if game.plan_of(id).is_some() => PLANNED_TURN,
            Some(id) if self.roster[id].takes_turns() => self.settings.turn()?,
            Some(_) => COMPUTERS_TURN,
            None if game.next_players(&self.roster).is_none() => return None,
            None if game.dealer.format().house.dealers_choice => TIME_TO_CHOOSE,
            None if game.hand().public().is_showdown() => AFTER_SHOWDOWN,
            None => AFTER_FOLDS,
        };
        Some(self.clock.waiting_since.saturating_add(patience))
    }

    /// When it is removed, unless someone comes.
    pub const fn expiry(&self) -> Millis {
        self.clock.visited.saturating_add(if self.has_dealt() { YEAR } else { HOUR })
    }

    pub const fn has_dealt(&self) -> bool {
        self.has_dealt
    }

    /// Takes the step that nobody has. A person who has let their turn run out sits out.
    pub fn go_on(&mut self) -> Result<(), Error> {
        let Some(game) = &mut self.game else { return Ok(()) };
        let Some(due) = game.due() else { return self.deal_next() };
        if self.roster[due].takes_turns() && game.plan_of(due).is_none() {
            self.roster[due].presence = Presence::SittingOut;
        }
        game.act_unasked(&self.roster, self.settings.level())?;
        self.count_step();
        Ok(())
    }

    pub fn deal_first(&mut self, now: Millis) -> Result<(), Error> {
        let seed = self.next_seed()?;
        self.game = Some(Session::start(self.settings, &self.roster, seed, now)?);
        self.has_dealt = true;
        Ok(())
    }

    pub fn deal_next(&mut self) -> Result<(), Error> {
        let seed = self.next_seed()?;
        self.game.as_mut().map_or(Ok(()), |game| game.next_hand(&self.roster, seed))
    }

    pub const fn count_step(&mut self) {
        self.step = self.step.wrapping_add(1);
    }

    /// What any change can lead to, and anyone's coming or going.
    pub fn settle(&mut self, online: &Online, now: Millis) -> Result<(), Error> {
        if let Some(game) = &mut self.game {
            let has_lost_players = game.withdraw_leavers(&self.roster)?;
            if game.play_out(&self.roster, self.settings.level())? || has_lost_players {
                self.count_step();
            }
        }
        if let Some(game) = &mut self.game {
            game.plans.follow(game.dealer.hand(), self.step);
        }
        self.file_what_is_over(now);
        if self.game.as_ref().is_none_or(|game| game.hand().is_over()) {
            self.roster.sit_out_finishers();
        }
        if !self.are_seats_fixed() {
            self.roster.fill_seats(self.seats(), online);
        }
        self.roster.forget(|_, member| !member.is_here() && !member.has_played);
        self.roster.settle_host(online);
        let is_host_away = self.roster.host().is_some_and(|id| !online.contains(&id));
        self.clock.note_host(is_host_away && !online.is_empty(), now);
        Ok(())
    }

    /// The hand on the table, as the ledger has it.
    pub fn filed_hand(&self) -> Option<FiledHand> {
        let game = self.game.as_ref()?;
        let player = |id: Id| (id, self.roster[id].player(self.settings.level()));
        let players = game.dealer.dealt().iter().map(|dealt| dealt.map(Id).map(player)).collect();
        Some(FiledHand {
            number: game.filed_hand?,
            game_began: game.began,
            hand: game.hand().clone(),
            players,
        })
    }

    pub fn file_hand(&mut self) {
        if let Some(hand) = self.filed_hand() {
            self.ledger.file_hand(&hand);
        }
    }

    pub fn file_what_is_over(&mut self, now: Millis) {
        let Some(game) = &mut self.game else { return };
        for account in game.dealer.accounts() {
            self.roster[Id(account.player)].has_played = true;
        }
        if game.has_ended() && !game.is_filed {
            game.is_filed = true;
            let result = GameResult {
                number: self.ledger.games,
                began: game.began.unwrap_or(now),
                settings: self.settings,
                standings: standings(game, &self.roster, self.settings),
            };
            result.add_to_season(&mut self.roster);
            self.ledger.file_game(&result);
        }
        if game.hand().is_over() && game.filed_hand.is_none() {
            game.filed_hand = Some(self.ledger.hands);
            self.file_hand();
        }
    }

    fn next_seed(&mut self) -> Result<Seed, Error> {
        self.count_step();
        format!("{}/{}", self.seed, self.step).parse()
    }
}

/// A room's record has the form of a save, and migrates as one does.
impl Saved for Option<Room> {
    const NAME: &'static str = "room";
    const MIGRATIONS: &'static [Migration] = &[migration::from_version_1];
    type Part = ();

    fn with_parts(self, _: Vec<Part<()>>) -> Result<Self, Error> {
        let is_whole = |room: &Room| {
            let fits = |game: &Session| {
                game.is_tournament() == room.settings.is_tournament() && game.is_whole(&room.roster)
            };
            room.settings.checked().is_ok()
                && room.roster.is_whole(room.seats())
                && room.game.as_ref().is_none_or(fits)
        };
        self.filter(is_whole).map(Some).ok_or_else(|| Error::damaged("a room"))
    }
}
