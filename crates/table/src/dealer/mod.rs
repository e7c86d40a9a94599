//! Hand after hand at one table: the blinds, buying in, results and places.
//!
//! It is told who sits where before each hand, and does not ask whether they are people.

mod record;

use poker_cards::{Error, Holding, Seed};
use serde::{Deserialize, Serialize};

use crate::account::{give_places, pay_out, still_in};
use crate::blinds::{Standing, move_on, passed_over};
use crate::{
    Account, Action, Chips, Deal, Entrant, Format, MOST_CHIPS, Places, PlayerId, Stakes, TableHand,
    Wish,
};
use record::Record;

/// A cash game or a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record")]
pub struct Dealer {
    format: Format,
    hand: TableHand,
    /// By seat: who was dealt into it.
    dealt: Vec<Option<PlayerId>>,
    /// As they stood at its deal, so that a view of an earlier moment gives nothing away.
    accounts: Vec<Account>,
    /// As they stand, where more has happened than this hand shows.
    later: Option<Vec<Account>>,
}

impl Dealer {
    /// Deals the first hand, with the button at the first player's seat. `players` gives each seat's
    /// player and their chips, and `hands` any cards that are set up.
    ///
    /// # Errors
    ///
    /// If the format or the deal is refused.
    pub fn new(
        format: Format,
        seed: Seed,
        players: &[Option<(PlayerId, Chips)>],
        hands: Vec<Option<Holding>>,
    ) -> Result<Self, Error> {
        let stacks: Vec<_> =
            players.iter().map(|seat| seat.map_or(0, |(_, chips)| chips)).collect();
        let button = players.iter().position(Option::is_some).unwrap_or_default();
        let places = Places::after_button(button, &stacks);
        let deal = Deal { hands, ..Deal::new(format.checked()?.stakes, seed, 0, stacks, places) };
        let account = |(seat, player): (usize, &Option<_>)| {
            let (player, stack) = (*player)?;
            Some(Account { player, stack, hands: 1, paid_at: Some(seat), ..Account::default() })
        };
        Ok(Self {
            format,
            hand: TableHand::new(deal)?,
            dealt: players.iter().map(|seat| seat.map(|(player, _)| player)).collect(),
            accounts: players.iter().enumerate().filter_map(account).collect(),
            later: None,
        })
    }

    /// What is played, and for how much.
    pub const fn format(&self) -> Format {
        self.format
    }

    /// The hand in play, or just finished.
    pub const fn hand(&self) -> &TableHand {
        &self.hand
    }

    /// By seat: who was dealt into that hand.
    pub fn dealt(&self) -> &[Option<PlayerId>] {
        &self.dealt
    }

    /// The seat at which a player was dealt into it.
    pub fn seat_of(&self, player: PlayerId) -> Option<usize> {
        self.dealt.iter().position(|&dealt| dealt == Some(player))
    }

    /// The player who is due.
    pub fn due(&self) -> Option<PlayerId> {
        self.dealt[self.hand.public().turn()?]
    }

    /// The accounts of all who have been dealt a hand, as they stand.
    pub fn accounts(&self) -> Vec<Account> {
        self.later.clone().unwrap_or_else(|| self.accounts_at(&self.hand))
    }

    /// The same at some moment of the hand in play, counting it once it is over.
    pub fn accounts_at(&self, moment: &TableHand) -> Vec<Account> {
        let mut accounts = self.accounts.clone();
        if moment.is_over() {
            pay_out(&mut accounts, moment, &self.dealt);
            if self.format.tournament {
                give_places(&mut accounts, &self.accounts, self.format);
            }
        }
        accounts
    }

    /// One player's account, if they have been dealt a hand.
    pub fn account(&self, player: PlayerId) -> Option<Account> {
        self.accounts().into_iter().find(|account| account.player == player)
    }

    /// Whether it is a tournament that has been won.
    pub fn is_finished(&self) -> bool {
        self.format.tournament && still_in(&self.accounts()) == 0
    }

    /// Whether a player at this seat would have to post a big blind, or wait for it.
    pub fn owes_big_blind(&self, player: PlayerId, seat: usize) -> bool {
        let has_paid = |own: &Account| own.player == player && own.paid_at == Some(seat);
        let has_blinds =
            self.next_stakes().variant.has_blinds() || self.format.house.dealers_choice;
        has_blinds && !self.format.tournament && !self.accounts.iter().any(has_paid)
    }

    /// The seat that would have the button in the next hand, if there can be one.
    pub fn next_button(&self, seating: &[Option<Entrant>]) -> Option<usize> {
        self.arrange(seating, &self.accounts()).map(|(places, _)| places.button)
    }

    /// Plays an action for the seat that is due.
    ///
    /// # Errors
    ///
    /// As [`TableHand::act`].
    pub fn act(&mut self, action: Action) -> Result<(), Error> {
        self.hand.act(action)
    }

    /// Keeps a beaten hand from the others' sight.
    ///
    /// # Errors
    ///
    /// As [`TableHand::muck`].
    pub fn muck(&mut self, seat: usize) -> Result<(), Error> {
        self.hand.muck(seat)
    }

    /// Shows a hand that need not be.
    ///
    /// # Errors
    ///
    /// As [`TableHand::show`].
    pub fn show(&mut self, seat: usize) -> Result<(), Error> {
        self.hand.show(seat)
    }

    /// Takes out a player who has gone, and tells whether that changed anything. Their hand folds,
    /// and in a tournament they take the last of the places that are left.
    pub fn withdraw(&mut self, player: PlayerId) -> bool {
        let accounts = self.accounts();
        let is_theirs = |account: &Account| account.player == player && account.place.is_none();
        let forfeiting = accounts.iter().position(is_theirs).filter(|_| self.format.tournament);
        if let Some(index) = forfeiting {
            let mut after = accounts.clone();
            after[index].place = Some(still_in(&accounts));
            if self.hand.is_over() {
                give_places(&mut after, &accounts, self.format);
                self.later = Some(after);
            } else {
                self.accounts = after;
            }
        }
        let has_folded = self.seat_of(player).is_some_and(|seat| self.hand.forfeit(seat).is_ok());
        has_folded || forfeiting.is_some()
    }

    /// Moves the blinds on and deals to whoever now sits in each seat, and gives back the last hand.
    /// A newcomer to a cash game, and anyone who has nothing and may rebuy, buy the usual stack first.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalAction`] until this hand is over, and unless two players can play.
    pub fn next_hand(
        &mut self,
        seed: Seed,
        seating: &[Option<Entrant>],
    ) -> Result<TableHand, Error> {
        if !self.hand.is_over() {
            return Err(self.hand.refuse("next-hand"));
        }
        let mut accounts = self.accounts();
        let Some((places, standings)) = self.arrange(seating, &accounts) else {
            let why =
                if self.is_finished() { "the tournament is over" } else { "too few can play" };
            return Err(Error::IllegalAction(why.to_owned()));
        };

        let last = self.hand.deal();
        let passed = || passed_over(seating.len(), last.places.big_blind, places.big_blind);
        for account in &mut accounts {
            account.bought = 0;
            account.paid_at.take_if(|&mut seat| passed().any(|other| other == seat));
        }
        let (mut dealt, mut stacks) = (vec![None; seating.len()], vec![0; seating.len()]);
        for (seat, &entrant) in seating.iter().enumerate() {
            if let (Some(entrant), Standing::In | Standing::Posting) = (entrant, standings[seat]) {
                dealt[seat] = Some(entrant.player);
                stacks[seat] = self.deal_in(entrant, seat, &mut accounts);
            }
        }

        let number = last.number.saturating_add(1);
        let mut stakes = self.next_stakes();
        if self.format.house.dealers_choice {
            let choice = seating[places.button].and_then(|entrant| entrant.game);
            stakes = stakes.for_game(choice.unwrap_or(last.stakes.variant));
        }
        let mut deal = Deal::new(stakes, seed, number, stacks, places);
        for (bet, &standing) in deal.forced_bets.iter_mut().zip(&standings) {
            if standing == Standing::Posting && stakes.variant.has_blinds() {
                bet.blind = deal.stakes.big_blind;
            }
        }
        let next = TableHand::new(deal)?;
        (self.dealt, self.accounts, self.later) = (dealt, accounts, None);
        Ok(std::mem::replace(&mut self.hand, next))
    }

    /// Plays the rest of a tournament out of sight, once this hand is over. The hand stays on show,
    /// and the accounts become the final ones.
    ///
    /// # Errors
    ///
    /// If `choose`, which acts for the player who is due, gives an illegal action.
    pub fn play_out(
        &mut self,
        choose: impl Fn(PlayerId, &TableHand) -> Action,
    ) -> Result<(), Error> {
        let seating: Vec<_> =
            self.dealt.iter().map(|player| player.map(Entrant::playing)).collect();
        let mut rest = self.clone();
        while self.format.tournament && !rest.is_finished() {
            rest.next_hand(self.hand.deal().seed.clone(), &seating)?;
            while let Some(player) = rest.due() {
                rest.act(choose(player, &rest.hand))?;
            }
        }
        self.later = Some(rest.accounts());
        Ok(())
    }

    fn next_stakes(&self) -> Stakes {
        self.format.stakes_after(self.hand.deal().number.saturating_add(1))
    }

    /// Where the next hand's blinds fall and how each seat stands toward it, if two can play.
    fn arrange(
        &self,
        seating: &[Option<Entrant>],
        accounts: &[Account],
    ) -> Option<(Places, Vec<Standing>)> {
        let standing = |(seat, entrant)| self.standing(seat, entrant, accounts);
        let mut standings: Vec<_> = seating.iter().copied().enumerate().map(standing).collect();
        let players = standings.iter().filter(|&&standing| standing != Standing::Out).count();
        (players >= 2 && seating.len() == self.dealt.len())
            .then(|| (move_on(self.hand.deal().places, &mut standings), standings))
    }

    fn standing(&self, seat: usize, entrant: Option<Entrant>, accounts: &[Account]) -> Standing {
        let Some(Entrant { player, wish, .. }) = entrant else { return Standing::Out };
        let account = accounts.iter().find(|own| own.player == player);
        if self.format.tournament {
            let is_in = account.is_some_and(|own| own.place.is_none());
            return if is_in { Standing::In } else { Standing::Out };
        }
        match wish {
            Wish::SitOut => Standing::Out,
            _ if account.is_some_and(|own| self.format.is_broke(own)) => Standing::Out,
            _ if !self.owes_big_blind(player, seat) => Standing::In,
            Wish::Play => Standing::Posting,
            Wish::WaitForBigBlind => Standing::Waiting,
        }
    }

    /// Brings a player's account up to a new hand, and gives the stack that they play it with.
    fn deal_in(&self, entrant: Entrant, seat: usize, accounts: &mut Vec<Account>) -> Chips {
        let Entrant { player, tops_up, .. } = entrant;
        let index = accounts.iter().position(|own| own.player == player).unwrap_or_else(|| {
            accounts.push(Account {
                player,
                stack: self.format.usual_stack(),
                ..Account::default()
            });
            accounts.len() - 1
        });
        let account = &mut accounts[index];
        if tops_up || account.stack == 0 {
            account.bought = self.format.rebuy(account);
            account.rebuys = account.rebuys.saturating_add((account.bought > 0).into());
        }
        // What is beyond the limit is taken off the table, and still counts as won.
        account.stack = (account.stack + account.bought).min(MOST_CHIPS);
        account.hands = account.hands.saturating_add(1);
        account.paid_at = Some(seat);
        account.stack
    }
}
