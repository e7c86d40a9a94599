//! One try at a match.

use poker_cards::{Error, Seed};
use poker_opponents::{Table, YOU};
use poker_table::{Action, TableHand};
use serde::{Deserialize, Serialize};

use super::exploit::{Chances, Exploit};
use super::ladder::{MATCHES, Match};
use crate::coach::{DecisionCost, RecordedHand};
use crate::learn::rating::{Effort, Rating};
use crate::player::NamedPlayer;

/// The ratings over one match that earn a star each.
pub const STARS_AT: [u16; 2] = [1_150, 1_550];
/// Fewer decisions than this say too little of how someone plays.
pub const FEWEST_DECISIONS: usize = 10;
/// By then the blinds are many times all the chips.
const MOST_HANDS: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
pub struct Attempt {
    /// Its place on the ladder.
    pub rung: usize,
    pub table: Table,
    /// The finished hands that the coach has yet to go over, from the earliest.
    unjudged: Vec<TableHand>,
    efforts: Vec<Effort>,
    pub decisions: usize,
    pub chances: Chances,
}

impl Attempt {
    pub fn new(rung: usize, seed: Seed) -> Result<Self, Error> {
        let (table, (unjudged, efforts, chances)) =
            (MATCHES[rung].table(seed)?, Default::default());
        let mut attempt = Self { rung, table, unjudged, efforts, decisions: 0, chances };
        attempt.note_any_end();
        Ok(attempt)
    }

    pub const fn of(&self) -> &'static Match {
        &MATCHES[self.rung]
    }

    pub fn act(&mut self, action: Action) -> Result<(), Error> {
        self.table.act(action).map(|()| self.note_any_end())
    }

    pub fn next_hand(&mut self) -> Result<(), Error> {
        self.table.next_hand().map(|()| self.note_any_end())
    }

    pub fn recorded(&self, hand: &TableHand) -> RecordedHand {
        let player = |name: &str| Some(NamedPlayer { name: name.to_owned(), face: None });
        RecordedHand {
            hand: hand.clone(),
            seat: YOU,
            players: self.table.names().into_iter().map(player).collect(),
        }
    }

    pub fn unjudged(&self) -> &[TableHand] {
        &self.unjudged
    }

    /// Takes in what the coach made of a hand, unless it has done so already.
    pub fn note(&mut self, hand: &TableHand, costs: &[DecisionCost]) {
        let waiting = self.unjudged.iter().position(|own| own == hand);
        if let Some(place) = waiting.filter(|_| costs.iter().all(DecisionCost::is_sound)) {
            self.unjudged.remove(place);
            self.efforts.push(Effort::of(costs));
            self.decisions = self.decisions.saturating_add(costs.len());
        }
    }

    pub fn is_won(&self) -> bool {
        self.table.dealer().accounts()[YOU].place == Some(1)
    }

    /// Of the whole match, once it is over and judged.
    pub fn rating(&self) -> Option<Rating> {
        (self.table.is_over() && self.unjudged.is_empty()).then(|| Rating::of(&self.efforts))
    }

    pub fn stars_for_play(&self) -> u8 {
        let rating = self.rating().filter(|_| self.decisions >= FEWEST_DECISIONS);
        STARS_AT
            .into_iter()
            .map(|least| u8::from(rating.is_some_and(|own| own.points >= least)))
            .sum()
    }

    pub fn is_whole(&self) -> bool {
        let is_its_table =
            |of: &Match| self.table.occupants() == of.occupants() && self.table.kind() == of.kind();
        MATCHES.get(self.rung).is_some_and(is_its_table)
            && self.unjudged.len() + self.efforts.len() <= MOST_HANDS
            && self.unjudged.iter().all(|hand| self.recorded(hand).summary().is_ok())
    }

    fn note_any_end(&mut self) {
        let hand = self.table.dealer().hand();
        if hand.is_over() {
            if let Some(exploit) = Exploit::against(self.of().rivals[0]) {
                exploit.count(hand, &mut self.chances);
            }
            self.unjudged.push(hand.clone());
        }
    }
}
