//! A table at which people sit, with or without computers.

pub mod migration;
mod options;
mod record;

use poker_cards::{Error, Seed};
use poker_table::{Action, Dealer, Entrant, PlayerId, SeatView, TableHand};
use serde::{Deserialize, Serialize};

use crate::{Advice, Kind, Knowledge, Level, Occupant, Opponent, Rivals, StrategyName, advise};
pub use options::TableOptions;

/// A cash game or a tournament. Between calls it is always a person's turn, or the hand is over.
///
/// It serialises as its seed and moves, and is read back by playing them again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "serde_json::Value", into = "record::Record")]
pub struct Table {
    /// By seat. Nobody moves, so a seat's number is also its player's.
    occupants: Vec<Occupant>,
    dealer: Dealer,
    previous: Option<TableHand>,
}

impl Table {
    /// Sits down and deals. The computers play until a person is due.
    ///
    /// # Errors
    ///
    /// If a number is out of range, the options do not suit the game or the seats, or hands share a
    /// card.
    pub fn new(options: TableOptions) -> Result<Self, Error> {
        let (format, occupants) = (options.format()?, options.occupants()?);
        check_occupants(&occupants)?;
        let stacks = options.stacks(occupants.len(), format.usual_stack())?;
        let players: Vec<_> = (0..).zip(stacks).map(Some).collect();
        let seed = options.seed.unwrap_or_else(Seed::fresh);
        let dealer = Dealer::new(format, seed, &players, options.hands)?;
        let mut table = Self { occupants, dealer, previous: None };
        table.ensure_strategies()?;
        table.play_on().map(|()| table)
    }

    /// Plays for the person who is due, and then for the computers until a person is due again.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalAction`] unless their view lists it, and any amount is within the view's range.
    pub fn act(&mut self, action: Action) -> Result<(), Error> {
        if self.is_over() {
            return Err(Error::IllegalAction("the tournament is over".to_owned()));
        }
        self.ensure_strategies()?;
        self.dealer.act(action)?;
        self.play_on()
    }

    /// Moves the blinds on and deals. In a cash game, any seat that has nothing buys in first.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalAction`] until this hand is over, and once a tournament is.
    pub fn next_hand(&mut self) -> Result<(), Error> {
        self.deal(false)
    }

    /// Brings each person's chips up to the usual stack, and deals the [next hand](Self::next_hand).
    ///
    /// # Errors
    ///
    /// [`Error::IllegalAction`] until this hand is over, and always in a tournament.
    pub fn top_up_and_deal(&mut self) -> Result<(), Error> {
        if self.dealer.format().tournament {
            return Err(Error::IllegalAction("buying chips in a tournament".to_owned()));
        }
        self.deal(true)
    }

    /// The seat of the person who is due, until the hand is over.
    pub fn turn(&self) -> Option<usize> {
        self.dealer.hand().public().turn()
    }

    /// The hand as the first person may know it.
    ///
    /// Once no person is left in a tournament it is their last hand, with the final stacks and places.
    pub fn view(&self) -> SeatView {
        self.seen_from(self.occupants.iter().position(|&occupant| occupant == Occupant::Person))
    }

    /// The same for the person in this seat.
    ///
    /// # Errors
    ///
    /// [`Error::BadValue`] unless a person sits there.
    pub fn view_of(&self, seat: usize) -> Result<SeatView, Error> {
        if self.occupants.get(seat) != Some(&Occupant::Person) {
            return Err(Error::bad_value("the seat", "a person's", &seat.to_string()));
        }
        Ok(self.seen_from(Some(seat)))
    }

    /// What each way of playing the decision that is due is worth here, `also` included. Other
    /// people are taken for experts.
    ///
    /// It depends on that person's view alone, and takes about a tenth of a second.
    ///
    /// ```
    /// use draw_poker::table::{Action, Table, TableOptions};
    ///
    /// let mut options = TableOptions::default();
    /// options.hands = vec![Some("Ts Js Qs Ks As".parse()?)];
    /// let advice = Table::new(options)?.advice(None)?;
    /// assert!(advice.equity > 0.99);
    /// assert_eq!(advice.options[2].action, Action::Fold);
    /// # Ok::<(), draw_poker::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NoDecision`] once the hand is over, and as [`act`](Self::act) for `also`.
    pub fn advice(&self, also: Option<Action>) -> Result<Advice, Error> {
        advise(&Knowledge::of(self.dealer.hand())?, Rivals::Sound, also)
    }

    /// The same against the computers that sit here, flaws and all. People are taken for experts.
    ///
    /// # Errors
    ///
    /// As [`advice`](Self::advice).
    pub fn advice_against_table(&self, also: Option<Action>) -> Result<Advice, Error> {
        let player = |seat: &Occupant| seat.opponent().unwrap_or(Opponent::Expert);
        let players: Vec<_> = self.occupants.iter().map(player).collect();
        advise(&Knowledge::of(self.dealer.hand())?, Rivals::Known(&players), also)
    }

    /// The kind of game. Its level is expert if no character has a seat.
    pub fn kind(&self) -> Kind {
        let format = self.dealer.format();
        let is_casual = self.occupants.iter().any(|seat| matches!(seat, Occupant::Character(_)));
        Kind {
            variant: format.stakes.variant,
            mixed: format.hands_a_game.is_some(),
            antes: format.stakes.ante > 0,
            opponents: self.players().last().unwrap_or_default(),
            limit: format.stakes.limit,
            level: if is_casual { Level::Casual } else { Level::Expert },
            tournament: format.tournament,
        }
    }

    /// Who sits in each seat.
    pub fn occupants(&self) -> &[Occupant] {
        &self.occupants
    }

    /// What each seat is called. A lone person is `you`.
    pub fn names(&self) -> Vec<&'static str> {
        Occupant::names(&self.occupants)
    }

    /// The last finished hand in the Poker Hand History format, with every card shown.
    ///
    /// # Errors
    ///
    /// [`Error::NoFinishedHand`] until there is one.
    pub fn history(&self) -> Result<String, Error> {
        let history = self.last_finished().and_then(|hand| hand.history(&self.names()));
        history.ok_or(Error::NoFinishedHand)
    }

    /// Whether it is a tournament in which every place is decided.
    pub fn is_over(&self) -> bool {
        self.dealer.is_finished()
    }

    /// The dealer's side of the table, which knows every card.
    pub const fn dealer(&self) -> &Dealer {
        &self.dealer
    }

    /// The last hand that was played to its end, with every card known.
    pub fn last_finished(&self) -> Option<&TableHand> {
        Some(self.dealer.hand()).filter(|hand| hand.is_over()).or(self.previous.as_ref())
    }

    fn players(&self) -> impl Iterator<Item = PlayerId> {
        (0..).take(self.occupants.len())
    }

    fn seen_from(&self, viewer: Option<usize>) -> SeatView {
        let accounts = self.dealer.accounts();
        let mut view = self.dealer.hand().view(viewer, &accounts);
        if self.is_over() {
            for (seat, account) in view.seats.iter_mut().zip(accounts) {
                seat.stack = account.stack;
            }
        }
        view
    }

    fn deal(&mut self, people_top_up: bool) -> Result<(), Error> {
        self.ensure_strategies()?;
        let (format, hand) = (self.dealer.format(), self.dealer.hand());
        let entrant = |player: PlayerId| {
            let seat = player as usize;
            let tops_up = match self.occupants[seat] {
                Occupant::Person => people_top_up,
                _ => Opponent::tops_up(format, hand.stack(seat)),
            };
            Some(Entrant { tops_up, ..Entrant::playing(player) })
        };
        let seating: Vec<_> = self.players().map(entrant).collect();
        self.previous = Some(self.dealer.next_hand(hand.deal().seed.clone(), &seating)?);
        self.play_on()
    }

    fn ensure_strategies(&self) -> Result<(), Error> {
        let has_computers = self.occupants.iter().any(|&seat| seat != Occupant::Person);
        self.kind()
            .strategies()
            .filter(|_| has_computers)
            .try_for_each(StrategyName::ensure_at_hand)
    }

    fn computer_due(&self) -> Option<Opponent> {
        self.occupants[self.turn()?].opponent()
    }

    fn play_on(&mut self) -> Result<(), Error> {
        while let Some(computer) = self.computer_due() {
            self.dealer.act(computer.decide(self.dealer.hand()))?;
        }
        if !self.must_play_out() {
            return Ok(());
        }
        self.dealer.play_out(|player, hand| {
            self.occupants[player as usize].opponent().unwrap_or(Opponent::Expert).decide(hand)
        })
    }

    /// Whether it is a tournament that only computers are still in.
    fn must_play_out(&self) -> bool {
        let accounts = self.dealer.accounts();
        let mut still_in =
            self.occupants.iter().zip(&accounts).filter(|(_, own)| own.place.is_none());
        !self.is_over() && !still_in.any(|(&occupant, _)| occupant == Occupant::Person)
    }
}

fn check_occupants(occupants: &[Occupant]) -> Result<(), Error> {
    Occupant::check_count(occupants.len())?;
    if !occupants.contains(&Occupant::Person) {
        return Err(Error::bad_value("seats", "a list with a person in it", "computers alone"));
    }
    Ok(())
}
