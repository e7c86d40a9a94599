//! Where every card of a hand is: in the deck, in a seat's holding, or discarded.

use poker_cards::{
    Card, Deck, Error, Holding, Positions, Random, Ranking, Shuffler, Stream, ensure_distinct,
};

use crate::{Deal, Known, SEATS};

/// One seat's draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exchange {
    /// Whose it was.
    pub seat: usize,
    /// What it held, sorted.
    pub before: Holding,
    /// Positions in that.
    pub discards: Positions,
    /// What it then held, sorted.
    pub after: Holding,
}

impl Exchange {
    /// The cards that went.
    pub fn discarded(self) -> impl Iterator<Item = Card> {
        self.before.at(self.discards)
    }

    /// The cards that came.
    pub fn drawn(self) -> impl Iterator<Item = Card> {
        self.after.at(Positions::ALL).filter(move |card| !self.before.cards().contains(card))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cards {
    ranking: Ranking,
    shuffler: Shuffler,
    /// How many shuffles there have been since the first.
    reshuffles: u32,
    pub deck: Deck,
    /// By seat, as they were dealt and as they stand.
    pub dealt: [Option<Holding>; SEATS],
    pub held: [Option<Holding>; SEATS],
    pub exchanges: Vec<Exchange>,
    /// How many of the exchanges have had their discards shuffled back into the deck.
    recycled: usize,
    /// By seat, in a record: the holdings that are still to come.
    known: Vec<Known>,
}

impl Cards {
    /// Deals a whole hand at a time to these seats, in order.
    pub fn new(deal: &Deal, seats: impl Iterator<Item = usize>) -> Result<Self, Error> {
        let ranking = deal.stakes.variant.ranking();
        let mut set_up = Vec::new();
        for &holding in deal.hands.iter().flatten() {
            ranking.value(holding)?;
            set_up.extend(holding.cards());
        }
        ensure_distinct(&set_up)?;
        for known in &deal.known {
            let mut holdings = known.holdings.iter().flatten().chain(&known.shown);
            holdings.try_for_each(|&holding| ranking.value(holding).map(drop))?;
        }
        if deal.is_record() && deal.known.len() != deal.stacks.len() {
            return Err(Error::damaged("the known cards"));
        }
        let shuffler = Shuffler::new(&deal.seed, deal.number);
        let mut deck = Deck::shuffled_by(&mut shuffler.random(Stream::Deal), false);
        deck.remove(&set_up);

        let (dealt, exchanges) = ([None; SEATS], Vec::new());
        let mut cards = Self {
            ranking,
            shuffler,
            reshuffles: 0,
            deck,
            dealt,
            held: dealt,
            exchanges,
            recycled: 0,
            known: deal.known.clone(),
        };
        cards.deal_to(seats, &deal.hands).map(|()| cards)
    }

    /// Gathers all the cards, and deals again.
    pub fn deal_again(&mut self, seats: impl Iterator<Item = usize>) -> Result<(), Error> {
        self.deck = Deck::shuffled_by(&mut self.next_shuffle(), false);
        self.deal_to(seats, &[])
    }

    pub fn exchange(&mut self, seat: usize, discards: Positions) -> Result<(), Error> {
        let before = self.held[seat];
        self.held[seat] = match before {
            Some(before) if self.known.is_empty() => Some(self.draw_from_deck(before, discards)?),
            _ => self.draw_as_recorded(seat, discards)?,
        };
        let exchange = |(before, after)| Exchange { seat, before, discards, after };
        self.exchanges.extend(before.zip(self.held[seat]).map(exchange));
        Ok(())
    }

    /// In a record: turns over what a seat is known to have shown, and tells whether there was any.
    pub fn reveal(&mut self, seat: usize) -> Result<bool, Error> {
        let Some(shown) = self.known[seat].shown else { return Ok(false) };
        let shown = self.ranking.sorted(shown);
        if self.held[seat].replace(shown).is_some_and(|held| held != shown) {
            return Err(Error::IllegalAction(
                "showing cards that the seat did not hold".to_owned(),
            ));
        }
        Ok(true)
    }

    pub fn random(&self, stream: Stream) -> Random {
        self.shuffler.random(stream)
    }

    fn deal_to(
        &mut self,
        seats: impl Iterator<Item = usize>,
        set_up: &[Option<Holding>],
    ) -> Result<(), Error> {
        self.dealt = [None; SEATS];
        for seat in seats {
            if !self.known.is_empty() {
                self.dealt[seat] = self.next_recorded(seat);
                continue;
            }
            let given = set_up.get(seat).copied().flatten();
            let holding = given.map_or_else(|| self.deck.deal_holding(self.ranking.cards()), Ok)?;
            self.dealt[seat] = Some(self.ranking.sorted(holding));
        }
        self.held = self.dealt;
        Ok(())
    }

    fn draw_from_deck(&mut self, before: Holding, discards: Positions) -> Result<Holding, Error> {
        if discards.len() > self.deck.cards().len() {
            self.shuffle_discards_in();
        }
        Ok(self.ranking.sorted(self.deck.replace(before, discards)?))
    }

    fn draw_as_recorded(
        &mut self,
        seat: usize,
        discards: Positions,
    ) -> Result<Option<Holding>, Error> {
        let follows = |(before, after): (Holding, Holding)| {
            before.at(!discards).all(|kept| after.cards().contains(&kept))
                && before.at(discards).all(|gone| !after.cards().contains(&gone))
        };
        let why = || Error::IllegalAction("a draw that does not lead to the next cards".to_owned());
        let after = self.next_recorded(seat);
        self.held[seat].zip(after).is_none_or(follows).then_some(after).ok_or_else(why)
    }

    fn next_recorded(&mut self, seat: usize) -> Option<Holding> {
        let holdings = &mut self.known[seat].holdings;
        let next = (!holdings.is_empty()).then(|| holdings.remove(0))?;
        next.map(|holding| self.ranking.sorted(holding))
    }

    /// The discards go in by seat. That order is fixed, since saved hands are dealt again from it.
    fn shuffle_discards_in(&mut self) {
        let mut random = self.next_shuffle();
        let waiting = &self.exchanges[self.recycled..];
        let by_seat =
            (0..SEATS).flat_map(|seat| waiting.iter().filter(move |own| own.seat == seat));
        self.deck.shuffle_in(by_seat.flat_map(|exchange| exchange.discarded()), &mut random);
        self.recycled = self.exchanges.len();
    }

    fn next_shuffle(&mut self) -> Random {
        self.reshuffles += 1;
        self.shuffler.random(Stream::Reshuffle(self.reshuffles - 1))
    }
}
