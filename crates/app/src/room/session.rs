//! One game in a room: the dealer, and what its players have asked of it.

use std::collections::BTreeMap;

use poker_cards::{Error, Seed};
use poker_opponents::{Level, Opponent};
use poker_table::{Account, Action, Dealer, Entrant, PlayerId, SEATS, TableHand, Variant, Wish};
use serde::{Deserialize, Serialize};

use super::Millis;
use super::member::{Id, Member, Presence, Who};
use super::plans::{Plan, Plans};
use super::roster::Roster;
use super::settings::RoomSettings;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub dealer: Dealer,
    /// Who has asked for the next hand, and whether to top up first.
    pub ready: BTreeMap<Id, bool>,
    /// Whether the host has made this hand the last.
    pub is_called_off: bool,
    #[serde(default)]
    pub is_paused: bool,
    #[serde(default)]
    pub plans: Plans,
    pub began: Option<Millis>,
    /// The number that the ledger has this hand under, once it is over.
    pub filed_hand: Option<u32>,
    /// Whether the ledger has the game's result.
    #[serde(default)]
    pub is_filed: bool,
}

impl Session {
    /// Deals the first hand, to everyone who has a seat.
    pub fn start(
        settings: RoomSettings,
        roster: &Roster,
        seed: Seed,
        now: Millis,
    ) -> Result<Self, Error> {
        let seated: [_; SEATS] = std::array::from_fn(|seat| roster.at(seat));
        let mut format = settings.format(seated.iter().map(|id| u32::from(id.is_some())).sum());
        let stack = format.usual_stack();
        let first_choice = seated.iter().flatten().next().and_then(|&id| roster[id].choice);
        if let Some(variant) = first_choice.filter(|_| format.house.dealers_choice) {
            format.stakes = format.stakes.for_game(variant);
            format.house.stack = Some(stack);
        }
        let players = seated.map(|id| Some((id?.0, stack)));
        Ok(Self {
            dealer: Dealer::new(format, seed, &players, Vec::new())?,
            ready: BTreeMap::new(),
            is_called_off: false,
            is_paused: false,
            plans: Plans::default(),
            began: Some(now),
            filed_hand: None,
            is_filed: false,
        })
    }

    pub fn next_hand(&mut self, roster: &Roster, seed: Seed) -> Result<(), Error> {
        self.dealer.next_hand(seed, &self.seating(roster))?;
        self.ready.clear();
        self.filed_hand = None;
        Ok(())
    }

    /// Who wants the next hand, if it can be played. Computers do not play by themselves.
    pub fn next_players(&self, roster: &Roster) -> Option<Vec<Id>> {
        let accounts = self.dealer.accounts();
        let wants_it = |&id: &Id| {
            let account = accounts.iter().find(|account| account.player == id.0);
            if self.is_tournament() {
                return account.is_some_and(|account| account.place.is_none());
            }
            let is_broke = account.is_some_and(|account| self.dealer.format().is_broke(account));
            wish_of(&roster[id]) != Wish::SitOut && !is_broke
        };
        let players: Vec<_> =
            (0..self.seats()).filter_map(|seat| roster.at(seat)).filter(wants_it).collect();
        let are_enough = players.len() >= 2 && players.iter().any(|&id| roster[id].takes_turns());
        (are_enough && !self.is_last()).then_some(players)
    }

    /// In dealer's choice, between hands: who names the next game.
    pub fn next_chooser(&self, roster: &Roster) -> Option<Id> {
        let is_to_choose = self.dealer.format().house.dealers_choice && self.hand().is_over();
        roster.at(is_to_choose.then(|| self.dealer.next_button(&self.seating(roster)))??)
    }

    pub const fn hand(&self) -> &TableHand {
        self.dealer.hand()
    }

    /// A game that was begun with fewer seats than there now are keeps its number.
    pub fn seats(&self) -> usize {
        self.dealer.dealt().len()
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

    /// What this member has chosen to do at a turn that is still to come.
    pub fn plan_of(&self, id: Id) -> Option<Plan> {
        self.hand().public().price_for(self.seat_of(id)?)?;
        self.plans.of(id)
    }

    pub const fn is_tournament(&self) -> bool {
        self.dealer.format().tournament
    }

    /// Whether no hand will follow this one.
    pub fn is_last(&self) -> bool {
        self.is_called_off || self.dealer.is_finished()
    }

    pub fn has_ended(&self) -> bool {
        self.hand().is_over() && self.is_last()
    }

    /// Plays for whoever is due. If that ends the hand, each person who is beaten mucks.
    pub fn act(&mut self, action: Action, roster: &Roster) -> Result<(), Error> {
        self.dealer.act(action)?;
        self.muck_beaten(roster)
    }

    /// Plays for whoever is due, without asking them.
    pub fn act_unasked(&mut self, roster: &Roster, level: Level) -> Result<(), Error> {
        let Some(id) = self.due() else { return Ok(()) };
        let planned = self.plan_of(id).map(|plan| plan.action(self.hand()));
        self.act(planned.unwrap_or_else(|| unasked(id.0, self.hand(), roster, level)), roster)
    }

    /// Folds the hands of those who have gone, and takes them out of a tournament. It tells whether
    /// there were any.
    pub fn withdraw_leavers(&mut self, roster: &Roster) -> Result<bool, Error> {
        let (was_over, mut has_changed) = (self.hand().is_over(), false);
        for (id, _) in roster.iter().filter(|(_, member)| !member.is_here()) {
            has_changed |= !self.has_ended() && self.dealer.withdraw(id.0);
        }
        if !was_over {
            self.muck_beaten(roster)?;
        }
        Ok(has_changed)
    }

    /// Finds the places in a tournament that no person is left in, and tells whether it did.
    pub fn play_out(&mut self, roster: &Roster, level: Level) -> Result<bool, Error> {
        let could_play = |(id, member): (Id, &Member)| {
            member.is_person() && self.account(id).is_some_and(|account| account.place.is_none())
        };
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
        self.dealer.accounts().iter().all(|account| roster.has(Id(account.player)))
    }

    fn muck_beaten(&mut self, roster: &Roster) -> Result<(), Error> {
        for seat in self.hand().beaten() {
            if self.dealer.dealt()[seat].is_some_and(|player| roster[Id(player)].is_person()) {
                self.dealer.muck(seat)?;
            }
        }
        Ok(())
    }

    fn seating(&self, roster: &Roster) -> Vec<Option<Entrant>> {
        let entrant = |id: Id| {
            let member = &roster[id];
            let (tops_up, game) = match member.who {
                Who::Person(_) => (self.ready.get(&id) == Some(&true), member.choice),
                Who::Computer(number) => {
                    let is_short =
                        |own: Account| Opponent::tops_up(self.dealer.format(), own.stack);
                    let favourite = Variant::ALL[number % Variant::ALL.len()];
                    (self.account(id).is_some_and(is_short), Some(favourite))
                }
            };
            Entrant { player: id.0, wish: wish_of(member), tops_up, game }
        };
        (0..self.seats()).map(|seat| roster.at(seat).map(entrant)).collect()
    }
}

/// As a computer player would, or else at no cost.
fn unasked(player: PlayerId, hand: &TableHand, roster: &Roster, level: Level) -> Action {
    match roster[Id(player)].who {
        Who::Computer(number) => Opponent::at(level, number).decide(hand),
        // To fold, to check or to stand pat: whichever is open is listed first.
        Who::Person(_) => hand.legal()[0],
    }
}

const fn wish_of(member: &Member) -> Wish {
    match member.presence {
        Presence::Playing if member.waits_for_blind => Wish::WaitForBigBlind,
        Presence::Playing => Wish::Play,
        _ => Wish::SitOut,
    }
}
