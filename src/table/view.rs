//! A hand as one seat may know it.

use super::hand::blind_seats;
use super::{Action, Chips, Event, Pot, Street, TableHand};
use crate::{Error, Hand, Positions};

/// An action that is open, and its amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The action.
    pub action: Action,
    /// What a call pays, or what a bet or raise comes to.
    pub amount: Chips,
}

impl Offer {
    pub(super) fn refuse(attempt: &str, offers: &[Self]) -> Error {
        let names: Vec<_> = offers.iter().map(|offer| offer.action.name()).collect();
        let open = if names.is_empty() { "next-hand".to_owned() } else { names.join(", ") };
        Error::IllegalAction(format!("{attempt}, when the choices are {open}"))
    }
}

/// What is known of one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatInfo {
    /// Its chips when the hand began.
    pub starting_stack: Chips,
    /// Its chips now, not counting its bet.
    pub stack: Chips,
    /// What it has bet this round.
    pub bet: Chips,
    /// Whether it has given up the hand.
    pub folded: bool,
    /// How many cards it drew.
    pub drew: Option<usize>,
    /// Its cards, if it is the viewer's own or has shown them down.
    pub cards: Option<Hand>,
}

/// All that a player is given. It owns its data, and the deck and hidden cards are not among it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatView {
    /// The viewer's seat.
    pub seat: usize,
    /// Its cards, sorted.
    pub hand: Hand,
    /// Which of them came in the draw.
    pub drawn: Positions,
    /// The part of the hand that is being played.
    pub street: Street,
    /// The dealer's seat.
    pub button: usize,
    /// The seats of the small and the big blind.
    pub blinds: [usize; 2],
    /// The seat that is due.
    pub turn: Option<usize>,
    /// What the viewer may do, if it is due.
    pub offers: Vec<Offer>,
    /// Every seat, clockwise.
    pub seats: Vec<SeatInfo>,
    /// The chips from finished rounds.
    pub pots: Vec<Pot>,
    /// Who has done what.
    pub log: Vec<(usize, Event)>,
}

impl SeatView {
    /// All the chips at stake, this round's bets included.
    pub fn pot(&self) -> Chips {
        let bets = self.seats.iter().map(|seat| seat.bet);
        self.pots.iter().map(|pot| pot.amount).chain(bets).sum()
    }

    /// The first of these actions that is open, or else a check or call.
    pub fn first_open(&self, wishes: &[Action]) -> Action {
        let mut wishes = wishes.iter().chain(&[Action::Check]).copied();
        wishes.find(|&wish| self.offers.iter().any(|o| o.action == wish)).unwrap_or(Action::Call)
    }
}

impl TableHand {
    /// The hand as this seat may know it.
    pub fn view(&self, seat: usize) -> SeatView {
        let showdown = self.street() == Street::Done && self.is_contested();
        let info = |other: usize| {
            let (stake, cards) = (self.stakes[other], self.cards[other]);
            SeatInfo {
                starting_stack: self.starting_stacks[other],
                stack: stake.stack,
                bet: stake.bet,
                folded: stake.folded,
                drew: cards.discards.map(Positions::len),
                cards: (other == seat || showdown && !stake.folded).then_some(cards.current),
            }
        };
        let own = self.cards[seat];
        SeatView {
            seat,
            hand: own.current,
            drawn: own.current.positions(|card| !own.dealt.cards().contains(&card)),
            street: self.street(),
            button: self.button,
            blinds: blind_seats(self.stakes.len(), self.button),
            turn: self.turn(),
            offers: if self.turn() == Some(seat) { self.offers() } else { Vec::new() },
            seats: (0..self.stakes.len()).map(info).collect(),
            pots: self.pots.clone(),
            log: self.log.clone(),
        }
    }

    /// Each seat's cards as dealt and as they ended, once the hand is over.
    pub fn reveal(&self) -> Option<Vec<[Hand; 2]>> {
        let both = self.cards.iter().map(|cards| [cards.dealt, cards.current]);
        (self.street() == Street::Done).then(|| both.collect())
    }
}
