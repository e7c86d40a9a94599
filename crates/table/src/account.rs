//! Each player's chips and results, and a tournament's places.

use serde::{Deserialize, Serialize};

use crate::stakes::is_zero;
use crate::{Chips, Format, TableHand};

/// Tells one table's players apart, wherever they sit and however often they leave.
pub type PlayerId = u32;

/// What the dealer knows of someone who has been dealt a hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// Whose it is.
    pub player: PlayerId,
    /// Their chips, as the last finished hand left them and with any bought since.
    pub stack: Chips,
    /// Chips won less chips lost.
    pub net: i32,
    /// The chips that they bought just before the latest hand.
    pub bought: Chips,
    /// How often they have bought more.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub rebuys: u32,
    /// How many hands they have been dealt.
    pub hands: u32,
    /// Where they finished in a tournament.
    pub place: Option<usize>,
    /// The seat at which they owe no big blind. They have none once it has passed them by.
    pub paid_at: Option<usize>,
}

impl Account {
    /// All the chips that they have bought, their first stack included.
    pub fn bought_in(&self) -> i64 {
        i64::from(self.stack) - i64::from(self.net)
    }
}

/// Counts a finished hand. `dealt` says whose each seat was.
pub(crate) fn pay_out(accounts: &mut [Account], hand: &TableHand, dealt: &[Option<PlayerId>]) {
    for account in accounts {
        if let Some(seat) = dealt.iter().position(|&player| player == Some(account.player)) {
            account.stack = hand.stack(seat);
            account.net = account.net.saturating_add(hand.gain(seat));
        }
    }
}

/// Gives places to those whom a hand has put out, and to a last one left. `before` is from its deal.
///
/// Of two who go out together, the one who began it with more finishes higher, and equals share.
pub(crate) fn give_places(accounts: &mut [Account], before: &[Account], format: Format) {
    let is_put_out = |account: &Account| account.place.is_none() && format.is_broke(account);
    let put_out = before.iter().zip(&*accounts).filter(|(_, now)| is_put_out(now));
    let began_with: Vec<_> = put_out.map(|(then, _)| then.stack).collect();
    let left = still_in(accounts) - began_with.len();
    for (account, then) in accounts.iter_mut().zip(before) {
        if is_put_out(account) {
            let ahead = began_with.iter().filter(|&&stack| stack > then.stack).count();
            account.place = Some(left + ahead + 1);
        } else if account.place.is_none() && left == 1 {
            account.place = Some(1);
        }
    }
}

/// How many players have no place yet.
pub(crate) fn still_in(accounts: &[Account]) -> usize {
    accounts.iter().filter(|account| account.place.is_none()).count()
}
