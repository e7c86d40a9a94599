//! Reading a dealer back, if play could have led to it.

use poker_cards::Error;
use serde::Deserialize;

use super::Dealer;
use crate::{Account, Format, MOST_CHIPS, PlayerId, SEATS, TableHand};

#[derive(Deserialize)]
pub(super) struct Record {
    format: Format,
    hand: TableHand,
    dealt: Vec<Option<PlayerId>>,
    accounts: Vec<Account>,
    later: Option<Vec<Account>>,
}

impl TryFrom<Record> for Dealer {
    type Error = Error;

    fn try_from(Record { format, hand, dealt, accounts, later }: Record) -> Result<Self, Error> {
        let dealer = Self { format: format.checked()?, hand, dealt, accounts, later };
        let deal = dealer.hand.deal();
        let mut stakes = format.stakes_after(deal.number);
        if format.house.dealers_choice {
            stakes = stakes.for_game(deal.stakes.variant);
        }
        let is_whole = deal.stakes == stakes
            && !deal.is_record()
            && dealer.seats_are_sound()
            && dealer.are_sound(&dealer.accounts)
            && dealer.later.as_ref().is_none_or(|later| dealer.may_follow(later));
        is_whole.then_some(dealer).ok_or_else(|| Error::damaged("a table"))
    }
}

impl Dealer {
    fn seats_are_sound(&self) -> bool {
        let stacks = &self.hand.deal().stacks;
        let is_sound = |seat: usize| match self.dealt[seat] {
            None => stacks[seat] == 0,
            Some(player) => {
                let has_account = self.accounts.iter().any(|account| account.player == player);
                stacks[seat] > 0 && has_account && self.seat_of(player) == Some(seat)
            }
        };
        self.dealt.len() == stacks.len() && (0..stacks.len()).all(is_sound)
    }

    fn are_sound(&self, accounts: &[Account]) -> bool {
        let is_sound = |(index, account): (usize, &Account)| {
            let is_placed_rightly = match account.place {
                Some(place) => self.format.tournament && (1..=accounts.len()).contains(&place),
                None => !self.format.tournament || self.seat_of(account.player).is_some(),
            };
            is_placed_rightly
                && account.stack as usize <= SEATS * MOST_CHIPS as usize
                && accounts[..index].iter().all(|earlier| earlier.player != account.player)
        };
        accounts.iter().enumerate().all(is_sound)
    }

    fn may_follow(&self, later: &[Account]) -> bool {
        let player = |account: &Account| account.player;
        let has_chips =
            |account: &Account| account.place.is_some() || !self.format.is_broke(account);
        self.hand.is_over()
            && later.iter().map(player).eq(self.accounts.iter().map(player))
            && (!self.format.tournament || later.iter().all(has_chips))
            && self.are_sound(later)
    }
}
