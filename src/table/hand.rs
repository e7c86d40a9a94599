//! One hand at the table, with every card known: the dealer's side.

use super::betting::{Betting, Stake, collect};
use super::pots::{Pot, divide};
use super::{Action, BLINDS, Chips, Event, Offer};
use crate::cards::Deck;
use crate::support::named::named_enum;
use crate::support::number::Limits;
use crate::{Error, Hand, HandRank, Positions, Rules};

named_enum! {
    /// The part of a hand that is being played.
    pub enum Street as "street" {
        /// Betting on the cards as dealt.
        FirstRound = "first-round",
        /// Exchanging cards.
        Draw = "draw",
        /// Betting on the final hands.
        SecondRound = "second-round",
        /// The pots have been awarded.
        Done = "done",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Betting { round: Betting, after_draw: bool, turn: usize },
    Drawing { turn: usize },
    Done,
}

/// A seat's cards, each time sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cards {
    pub dealt: Hand,
    /// Positions in `dealt`, once the seat has drawn.
    pub discards: Option<Positions>,
    pub current: Hand,
}

/// A hand in play. Players never see one: they are given a [`SeatView`](super::SeatView) of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableHand {
    pub(super) button: usize,
    pub(super) starting_stacks: Vec<Chips>,
    pub(super) stakes: Vec<Stake>,
    pub(super) cards: Vec<Cards>,
    pub(super) log: Vec<(usize, Event)>,
    pub(super) pots: Vec<Pot>,
    deck: Deck,
    stage: Stage,
}

impl TableHand {
    /// Posts the blinds and deals, five cards at a time from the button's left.
    ///
    /// # Errors
    ///
    /// Unless there are two to five seats, each with 1 to 100,000,000 chips.
    pub fn new(stacks: &[Chips], button: usize, mut deck: Deck) -> Result<Self, Error> {
        Limits("seats", 2..=5).check(stacks.len().try_into().unwrap_or(u32::MAX))?;
        let stake = |&stack| Limits("a stack", 1..=100_000_000).check(stack).map(Stake::new);
        let mut stakes = stacks.iter().map(stake).collect::<Result<Vec<_>, _>>()?;
        let (seats, button) = (stacks.len(), button % stacks.len());

        let mut cards = Vec::new();
        for _ in 0..seats {
            let dealt = Rules::Standard.sorted(deck.deal()?);
            cards.push(Cards { dealt, discards: None, current: dealt });
        }
        cards.rotate_right((button + 1) % seats);

        let [small, big] = blind_seats(seats, button);
        stakes[small].bet_up_to(BLINDS[0]);
        stakes[big].bet_up_to(BLINDS[1]);
        let mut hand = Self {
            button,
            starting_stacks: stacks.to_vec(),
            stakes,
            cards,
            log: Vec::new(),
            pots: Vec::new(),
            deck,
            stage: Stage::Done,
        };
        hand.continue_betting(Betting::BEFORE_DRAW, false, big);
        Ok(hand)
    }

    /// The seat that is due to act, until the hand is over.
    pub const fn turn(&self) -> Option<usize> {
        match self.stage {
            Stage::Betting { turn, .. } | Stage::Drawing { turn } => Some(turn),
            Stage::Done => None,
        }
    }

    /// The part of the hand that is being played.
    pub const fn street(&self) -> Street {
        match self.stage {
            Stage::Betting { after_draw: false, .. } => Street::FirstRound,
            Stage::Drawing { .. } => Street::Draw,
            Stage::Betting { after_draw: true, .. } => Street::SecondRound,
            Stage::Done => Street::Done,
        }
    }

    /// What the seat that is due may do. A draw of no cards stands for any draw.
    pub fn offers(&self) -> Vec<Offer> {
        match self.stage {
            Stage::Betting { round, turn, .. } => round.offers(&self.stakes, turn),
            Stage::Drawing { .. } => {
                vec![Offer { action: Action::Draw(Positions::NONE), amount: 0 }]
            }
            Stage::Done => Vec::new(),
        }
    }

    /// Plays an action for the seat that is due.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalAction`] unless it is one of the [`offers`](Self::offers).
    pub fn act(&mut self, action: Action) -> Result<(), Error> {
        let offers = self.offers();
        match (self.stage, action, offers.iter().find(|offer| offer.action == action)) {
            (Stage::Drawing { turn }, Action::Draw(discards), _) => {
                let cards = &mut self.cards[turn];
                cards.current = Rules::Standard.sorted(self.deck.exchange(cards.dealt, discards)?);
                cards.discards = Some(discards);
                self.log.push((turn, Event::Draw(discards.len())));
                self.continue_drawing();
            }
            (Stage::Betting { mut round, after_draw, turn }, _, Some(&offer)) => {
                self.log.push((turn, round.take(&mut self.stakes, turn, offer)));
                self.continue_betting(round, after_draw, turn);
            }
            _ => return Err(Offer::refuse(action.name(), &offers)),
        }
        Ok(())
    }

    /// Each seat's chips, not counting any that it has bet.
    pub fn stacks(&self) -> Vec<Chips> {
        self.stakes.iter().map(|stake| stake.stack).collect()
    }

    /// Every action so far, from which the hand can be played again.
    pub(super) fn actions(&self) -> impl Iterator<Item = Action> {
        self.log.iter().map(|&(seat, event)| match event {
            Event::Fold => Action::Fold,
            Event::Check => Action::Check,
            Event::Call(_) => Action::Call,
            Event::Bet(_) => Action::Bet,
            Event::Raise(_) => Action::Raise,
            Event::Draw(_) => Action::Draw(self.cards[seat].discards.unwrap_or_default()),
        })
    }

    /// Every seat, starting from the left of this one.
    pub(super) fn clockwise_from(&self, seat: usize) -> impl Iterator<Item = usize> + use<> {
        let seats = self.stakes.len();
        (1..=seats).map(move |step| (seat + step) % seats)
    }

    /// Whether more than one seat is still in.
    pub(super) fn is_contested(&self) -> bool {
        self.stakes.iter().filter(|stake| !stake.folded).count() > 1
    }

    fn continue_betting(&mut self, round: Betting, after_draw: bool, last: usize) {
        let due = self.clockwise_from(last).find(|&seat| round.awaits(&self.stakes, seat));
        if let Some(turn) = due {
            self.stage = Stage::Betting { round, after_draw, turn };
            return;
        }
        collect(&mut self.stakes);
        self.pots = divide(&self.stakes, &self.clockwise_from(self.button).collect::<Vec<_>>());
        if after_draw || !self.is_contested() { self.settle() } else { self.continue_drawing() }
    }

    fn continue_drawing(&mut self) {
        let is_due =
            |&seat: &usize| !self.stakes[seat].folded && self.cards[seat].discards.is_none();
        match self.clockwise_from(self.button).find(is_due) {
            Some(turn) => self.stage = Stage::Drawing { turn },
            None => self.continue_betting(Betting::AFTER_DRAW, true, self.button),
        }
    }

    fn settle(&mut self) {
        for pot in &mut self.pots {
            pot.award(|seat| HandRank::of(self.cards[seat].current, Rules::Standard));
            for &(seat, share) in &pot.shares {
                self.stakes[seat].stack += share;
            }
        }
        self.stage = Stage::Done;
    }
}

/// The seats of the small and the big blind. Heads-up, the button posts the small one.
pub(super) fn blind_seats(seats: usize, button: usize) -> [usize; 2] {
    let small = if seats == 2 { button } else { button + 1 };
    [small % seats, (small + 1) % seats]
}
