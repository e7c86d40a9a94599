//! Tables and hands as release 0.2.0 saved them, brought up to today's form.
//!
//! It had only five-card draw at the usual blinds, which always fell straight after the button.

use poker_cards::{Holding, Positions, Seed};
use poker_table::{Account, Action, Chips, Deal, Format, Move, Moves, Places};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Kind;

#[derive(Deserialize)]
struct OldTable {
    dealer: OldDealer,
    /// Everyone's place, if the tournament was played on without the person.
    places: Option<Vec<usize>>,
}

#[derive(Deserialize)]
struct OldDealer {
    kind: Kind,
    hand: OldHand,
    previous: Option<OldHand>,
    accounts: Vec<OldAccount>,
}

/// A seat's results.
#[derive(Clone, Copy, Deserialize)]
pub struct OldAccount {
    /// As in an [`Account`].
    pub net: i32,
    /// As in an [`Account`].
    pub bought: Chips,
    /// As in an [`Account`].
    pub place: Option<usize>,
}

/// A hand's deal and actions.
#[derive(Deserialize)]
pub struct OldHand {
    deal: OldDeal,
    actions: Vec<OldAction>,
}

#[derive(Deserialize)]
struct OldDeal {
    seed: Seed,
    number: u32,
    stacks: Vec<Chips>,
    button: usize,
    #[serde(default)]
    hands: Vec<Option<Holding>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldAction {
    Fold,
    Check,
    Call,
    Bet(Option<Chips>),
    Raise(Option<Chips>),
    Draw(Positions),
}

impl OldHand {
    /// The hand as it is saved today.
    pub fn upgraded(&self, format: Format) -> Value {
        let OldDeal { seed, number, stacks, button, hands } = &self.deal;
        let (stakes, places) =
            (format.stakes_after(*number), Places::after_button(*button, stacks));
        let deal = Deal::new(stakes, seed.clone(), *number, stacks.clone(), places);
        let moves = self.actions.iter().map(|action| Move::Act(action.upgraded())).collect();
        json!({ "deal": Deal { hands: hands.clone(), ..deal }, "moves": Moves(moves) })
    }
}

impl OldAction {
    const fn upgraded(self) -> Action {
        match self {
            Self::Fold => Action::Fold,
            Self::Check => Action::Check,
            Self::Call => Action::Call,
            Self::Bet(total) => Action::Bet(total),
            Self::Raise(total) => Action::Raise(total),
            Self::Draw(discards) => Action::Draw(discards),
        }
    }
}

pub(super) fn table(saved: &Value) -> Option<Value> {
    let OldTable { dealer, places } = serde_json::from_value(saved.clone()).ok()?;
    let OldDealer { kind, hand, previous, accounts } = dealer;
    let OldDeal { stacks, number, .. } = &hand.deal;
    let counts = [accounts.len(), stacks.len(), places.as_ref().map_or(kind.seats(), Vec::len)];
    if Kind::OPPONENTS.check(kind.opponents).is_err() || counts != [kind.seats(); 3] {
        return None;
    }
    let account = |(player, OldAccount { net, bought, place }): (u32, _)| {
        let (seat, hands) = (player as usize, number.saturating_add(1));
        let (stack, paid_at) = (stacks[seat], Some(seat));
        Account { player, stack, net, bought, rebuys: 0, hands, place, paid_at }
    };
    let accounts: Vec<_> = (0..).zip(accounts).map(account).collect();
    let dealt: Vec<_> = accounts.iter().map(|own| (own.stack > 0).then_some(own.player)).collect();
    let format = kind.format();
    Some(json!({
        "version": 2,
        "seats": kind.occupants(),
        "dealer": {
            "format": format,
            "hand": hand.upgraded(format),
            "dealt": dealt,
            "accounts": accounts,
            "later": places.map(|places| final_accounts(&accounts, &places)),
        },
        "previous": previous.map(|hand| hand.upgraded(format)),
    }))
}

/// The winner ends with all the chips.
fn final_accounts(at_the_deal: &[Account], places: &[usize]) -> Vec<Account> {
    let all = at_the_deal.iter().map(|own| own.stack).fold(0, Chips::saturating_add);
    let finished = |(then, &place): (&Account, &usize)| {
        let stack = if place == 1 { all } else { 0 };
        let net = then.net.saturating_add_unsigned(stack).saturating_sub_unsigned(then.stack);
        Account { stack, net, place: Some(place), ..*then }
    };
    at_the_deal.iter().zip(places).map(finished).collect()
}
