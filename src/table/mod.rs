//! Five-card draw for chips, against computer opponents. `docs/table.md` has the rules.
//!
//! ```
//! use draw_poker::table::{Action, Limit, Table, TableOptions};
//!
//! let mut options = TableOptions::default();
//! options.kind.limit = Limit::NoLimit;
//! options.hands = vec![Some("As Ah Ad Ac 2s".parse()?), Some("Ks Kh Kd Kc 3s".parse()?)];
//! let mut table = Table::new(options)?;
//!
//! assert_eq!(table.view().raise_to, Some(4..=200));
//! table.act(Action::Raise(Some(200)))?;
//! // The first legal action is now to draw no cards.
//! table.act(table.view().legal[0])?;
//!
//! assert_eq!(table.view().seats[0].net, 200);
//! assert!(table.history()?.contains("N5CD"));
//! table.next_hand()?;
//! # Ok::<(), draw_poker::Error>(())
//! ```

mod action;
mod betting;
mod coach;
mod dealer;
mod habits;
mod hand;
mod kind;
mod phh;
mod players;
mod pots;
mod public;
mod solo;
mod strategy;
mod tournament;
mod view;

pub use action::{Action, Event};
pub use coach::{Advice, AdvisedOption};
pub use kind::{Kind, Level, Limit};
pub use pots::{Pot, Reason};
pub use public::Street;
pub use solo::{Table, TableOptions};
pub use view::{SeatInfo, SeatView};

// The engine behind it is internal, and may change in any release.
#[doc(hidden)]
pub use self::{
    betting::{Role, Stake},
    coach::advise,
    dealer::{Account, Dealer},
    habits::{Habits, Trait},
    hand::{Cards, Deal, TableHand},
    kind::Stakes,
    players::{Opponent, Player, Style},
    public::Public,
    solo::YOU,
    strategy::*,
    tournament::hands_until_rise,
};

#[cfg(feature = "library")]
pub(crate) use hand::Moves;

/// Whole play chips.
pub type Chips = u32;

/// The most seats at a table.
#[doc(hidden)]
pub const SEATS: usize = 6;
