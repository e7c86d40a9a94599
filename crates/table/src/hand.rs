//! One hand at the table, with every card known: the dealer's side.

use std::ops::RangeInclusive;

use poker_cards::{Card, Error, HandValue, Holding, Positions, Random, Stream};
use serde::{Deserialize, Serialize};

use crate::cards::Cards;
use crate::public::refusal;
use crate::{Action, Chips, Deal, Event, Exchange, Move, Moves, Pot, Public, SEATS, Street};

/// A hand in play. Players never see one: they are given its [`Public`] side, and their own cards.
///
/// It serialises as its deal and its moves, and is read back by playing them again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct TableHand {
    deal: Deal,
    public: Public,
    cards: Cards,
    log: Vec<Step>,
    deals: u32,
    /// Empty until they are awarded.
    pots: Vec<Pot>,
    /// By seat: whether everyone has seen its cards.
    is_shown: [bool; SEATS],
    /// The mucking and showing once the hand is over.
    aftermath: Vec<Move>,
}

/// A move, and what the table saw of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub seat: usize,
    /// Which of the hand's deals it was made in, from 1.
    pub deal: u32,
    pub street: Street,
    pub event: Event,
    pub played: Move,
}

impl TableHand {
    /// Posts the forced bets and deals, a whole hand at a time from the button's left.
    ///
    /// # Errors
    ///
    /// As [`Public::with_forced_bets`], or if the set-up hands do not suit the game or share a card.
    pub fn new(deal: Deal) -> Result<Self, Error> {
        let public = opening(&deal)?;
        let cards = Cards::new(&deal, public.contenders())?;
        Ok(Self {
            deal,
            public,
            cards,
            log: Vec::with_capacity(16),
            deals: 1,
            pots: Vec::new(),
            is_shown: [false; SEATS],
            aftermath: Vec::new(),
        })
    }

    /// The hand once these moves have been played.
    ///
    /// # Errors
    ///
    /// If the deal or any of the moves is refused.
    pub fn played(deal: Deal, moves: &Moves) -> Result<Self, Error> {
        let mut hand = Self::new(deal)?;
        moves.0.iter().try_for_each(|&next| hand.play(next)).map(|()| hand)
    }

    /// Plays an action for the seat that is due.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalAction`] unless it is [legal](Self::legal), with an amount that is open or a
    /// draw that the game allows.
    pub fn act(&mut self, action: Action) -> Result<(), Error> {
        let seat = self.public.turn().ok_or_else(|| self.refuse(action.name()))?;
        let (street, variant) = (self.public.street(), self.deal.stakes.variant);
        let discards = action.discards();
        match self.held(seat) {
            Some(holding) => variant.check_action(holding, &self.public, action)?,
            None if discards.len() > variant.ranking().cards() => return Err(self.refuse("draw")),
            None => {}
        }
        let event = self.public.act(action)?;
        if street == Street::Draw {
            self.cards.exchange(seat, discards)?;
        }
        self.note(Step {
            seat,
            deal: self.deals,
            street,
            event,
            played: Move::Act(event.action(discards)),
        })
    }

    /// Folds a seat whose player has gone, whether or not it is due.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalAction`] unless it is [still in](Self::involves).
    pub fn forfeit(&mut self, seat: usize) -> Result<(), Error> {
        if !self.involves(seat) {
            return Err(Error::IllegalAction("folding a seat that has no hand".to_owned()));
        }
        let street = self.public.street();
        self.public.forfeit(seat);
        self.note(Step {
            seat,
            deal: self.deals,
            street,
            event: Event::Fold,
            played: Move::Forfeit(seat),
        })
    }

    /// Keeps a beaten hand from the others' sight.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalAction`] unless the seat is among the [beaten](Self::beaten).
    pub fn muck(&mut self, seat: usize) -> Result<(), Error> {
        if !self.beaten().contains(&seat) {
            return Err(Error::IllegalAction("mucking a hand that must be shown".to_owned()));
        }
        self.is_shown[seat] = false;
        self.aftermath.push(Move::Muck(seat));
        self.award();
        Ok(())
    }

    /// Shows a hand that has won without a showdown, or was mucked.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalAction`] unless the seat [may show](Self::may_show).
    pub fn show(&mut self, seat: usize) -> Result<(), Error> {
        if !self.may_show(seat) {
            return Err(Error::IllegalAction("showing, with no hand to show".to_owned()));
        }
        self.is_shown[seat] = true;
        self.aftermath.push(Move::Show(seat));
        self.award();
        Ok(())
    }

    /// What the seat that is due may do. A draw of no cards stands for any draw.
    pub fn legal(&self) -> Vec<Action> {
        let mut legal = self.public.legal();
        legal.retain(|action| !matches!(action, Action::Bet(_)) || self.may_open());
        legal
    }

    /// What that seat may bet or raise to.
    pub fn raises_open(&self) -> Option<RangeInclusive<Chips>> {
        self.public.raises_open().filter(|_| self.may_open())
    }

    /// Refuses something that cannot be done now, and says what can.
    pub fn refuse(&self, attempt: &str) -> Error {
        refusal(attempt, &self.legal())
    }

    /// What it was dealt from.
    pub const fn deal(&self) -> &Deal {
        &self.deal
    }

    /// How many times the cards have been dealt, which is more than once only when nobody opens.
    pub const fn deals(&self) -> u32 {
        self.deals
    }

    /// What everyone can see.
    pub const fn public(&self) -> &Public {
        &self.public
    }

    /// What everyone could see before the first move.
    #[expect(clippy::missing_panics_doc, reason = "it cannot panic")]
    pub fn opening(&self) -> Public {
        opening(&self.deal).expect("the hand began from it")
    }

    /// A seat's cards as they were dealt, sorted.
    pub fn dealt(&self, seat: usize) -> Option<Holding> {
        *self.cards.dealt.get(seat)?
    }

    /// A seat's cards as they stand, sorted.
    #[inline]
    pub fn held(&self, seat: usize) -> Option<Holding> {
        *self.cards.held.get(seat)?
    }

    /// A seat's cards, if everyone has seen them.
    pub fn shown(&self, seat: usize) -> Option<Holding> {
        self.held(seat).filter(|_| self.is_shown[seat])
    }

    /// What a seat's cards are worth.
    pub fn value(&self, seat: usize) -> Option<HandValue> {
        self.deal.stakes.variant.ranking().value(self.held(seat)?).ok()
    }

    /// Every draw so far.
    pub fn exchanges(&self) -> &[Exchange] {
        &self.cards.exchanges
    }

    /// The cards that came to a seat in its latest draw.
    pub fn drawn(&self, seat: usize) -> Vec<Card> {
        let latest = self.exchanges().iter().rfind(|exchange| exchange.seat == seat);
        latest.copied().into_iter().flat_map(Exchange::drawn).collect()
    }

    /// The cards that have yet to be dealt, top first.
    pub fn stub(&self) -> &[Card] {
        self.cards.deck.cards()
    }

    /// The seat that is due, and the cards that it holds.
    #[inline]
    pub fn due(&self) -> Option<(usize, Holding)> {
        let seat = self.public.turn()?;
        Some((seat, self.held(seat)?))
    }

    /// Random numbers for the decision that is due, so that a reload cannot shake another loose.
    pub fn lots(&self) -> Random {
        self.cards.random(Stream::Player(self.log.len().try_into().unwrap_or_default()))
    }

    /// Who has done what.
    pub fn events(&self) -> impl ExactSizeIterator<Item = (usize, Event)> {
        self.log.iter().map(|step| (step.seat, step.event))
    }

    /// Each action since the cards were last dealt, and what everyone could see before it. Of a
    /// draw, only the number of cards is right.
    pub fn story(&self) -> Vec<(Public, Action)> {
        let (mut public, mut story) = (self.opening(), Vec::new());
        for step in &self.log {
            if let Move::Forfeit(seat) = step.played {
                public.forfeit(seat);
            } else {
                let action =
                    step.event.action(Positions::matching(|place| place < step.event.amount()));
                story.push((public, action));
                _ = public.act(action);
            }
            if public.is_passed_out() {
                public.ante_again(&self.deal.forced_bets);
                story.clear();
            }
        }
        story
    }

    /// Every move so far, from which the hand can be played again.
    pub fn moves(&self) -> Moves {
        Moves(self.log.iter().map(|step| step.played).chain(self.aftermath.clone()).collect())
    }

    /// Whether the pots have been awarded.
    pub fn is_over(&self) -> bool {
        self.public.street() == Street::Done
    }

    /// Whether a seat has cards that may yet win.
    pub fn involves(&self, seat: usize) -> bool {
        !self.is_over() && self.public.seats().get(seat).is_some_and(|seat| !seat.folded)
    }

    /// The main pot and then the side pots, from the antes and the rounds that are over.
    pub fn pots(&self) -> Vec<Pot> {
        if self.is_over() { self.pots.clone() } else { self.public.pots() }
    }

    /// A seat's chips, with any that it has won and without any that it has bet.
    pub fn stack(&self, seat: usize) -> Chips {
        let shares = self.pots.iter().flat_map(|pot| &pot.shares);
        let won = shares.filter(|&&(winner, _)| winner == seat).map(|&(_, chips)| chips);
        self.public.seats()[seat].stack + won.sum::<Chips>()
    }

    /// Every seat's [`stack`](Self::stack).
    pub fn stacks(&self) -> Vec<Chips> {
        (0..self.deal.stacks.len()).map(|seat| self.stack(seat)).collect()
    }

    /// What a seat has won or lost by the hand, once it is over.
    pub fn gain(&self, seat: usize) -> i32 {
        let change = self.stack(seat).cast_signed() - self.deal.stacks[seat].cast_signed();
        if self.is_over() { change } else { 0 }
    }

    /// The hand at the deal, and after each action since. The last is the hand as it stands.
    pub fn replay(&self) -> impl Iterator<Item = Self> {
        let mut steps = self.log.iter();
        std::iter::successors(Self::new(self.deal.clone()).ok(), move |hand| {
            let (played, mut next) = (steps.next()?.played, hand.clone());
            next.play(played).ok()?;
            Some(if next.is_over() { self.clone() } else { next })
        })
    }

    pub(crate) fn log(&self) -> &[Step] {
        &self.log
    }

    /// Makes a move of any kind.
    ///
    /// # Errors
    ///
    /// If that move is refused.
    pub fn play(&mut self, next: Move) -> Result<(), Error> {
        match next {
            Move::Act(action) => self.act(action),
            Move::Forfeit(seat) => self.forfeit(seat),
            Move::Muck(seat) => self.muck(seat),
            Move::Show(seat) => self.show(seat),
        }
    }

    /// Whether the cards of the seat that is due let it bet.
    fn may_open(&self) -> bool {
        self.due().is_none_or(|(_, held)| self.deal.stakes.variant.may_bet(held, &self.public))
    }

    /// Logs a step, and does whatever follows from it.
    fn note(&mut self, step: Step) -> Result<(), Error> {
        self.log.push(step);
        if self.public.is_passed_out() {
            self.public.ante_again(&self.deal.forced_bets);
            self.cards.deal_again(self.public.contenders())?;
            self.deals += 1;
        }
        if self.is_over() {
            let is_showdown = self.public.is_showdown();
            for seat in self.public.contenders() {
                self.is_shown[seat] =
                    if self.deal.is_record() { self.cards.reveal(seat)? } else { is_showdown };
            }
            self.award();
        }
        Ok(())
    }

    /// By the cards on show alone, so that a pot's reason tells nothing of a mucked hand.
    fn award(&mut self) {
        let mut pots = self.public.pots();
        for pot in &mut pots {
            match pot.seats.iter().filter_map(|&seat| self.deal.standing(seat)).min() {
                Some(best) => pot.award_to(|seat| self.deal.standing(seat) == Some(best)),
                None => pot.award(|seat| self.is_shown[seat].then(|| self.value(seat)).flatten()),
            }
        }
        self.pots = pots;
    }
}

fn opening(deal: &Deal) -> Result<Public, Error> {
    Public::with_forced_bets(deal.stakes, &deal.stacks, deal.places, &deal.forced_bets)
}

#[derive(Serialize, Deserialize)]
struct Record {
    deal: Deal,
    moves: Moves,
}

impl From<TableHand> for Record {
    fn from(hand: TableHand) -> Self {
        Self { moves: hand.moves(), deal: hand.deal }
    }
}

impl TryFrom<Record> for TableHand {
    type Error = Error;

    fn try_from(Record { deal, moves }: Record) -> Result<Self, Error> {
        Self::played(deal, &moves)
    }
}
