//! Exact odds: what each of a hand's 32 holds can bring, and what perfect play returns.
//!
//! ```
//! use draw_poker::odds::Payouts;
//!
//! let game = Payouts::game("jacks-or-better")?;
//! let holds = game.holds("Kh Qh Th 4h 7c".parse()?)?;
//! assert_eq!(format!("{:?}", holds[0].kept), "[Kh, Qh, Th]");
//! assert_eq!(holds[0].counts[0], ("royal-flush".to_owned(), 1));
//! assert_eq!(holds[0].outcomes, 1_081);
//!
//! assert_eq!(format!("{:.6}", game.analyze().return_rate), "0.995439");
//! # Ok::<(), draw_poker::Error>(())
//! ```
//!
//! `docs/odds.md` explains the method.

mod analysis;
mod completions;
mod deals;
mod hold_name;
mod holding;
mod holds;
mod layout;
mod pay_table;
mod payouts;
mod row;
mod scheme;
mod strategy;
mod trip;
mod variant;

pub use payouts::{HoldOdds, PayTableAnalysis, Payouts, RowFrequency};
pub use trip::{Trip, TripOdds};

// The engine behind it is internal, and may change in any release.
#[doc(hidden)]
pub use self::{
    analysis::Analysis,
    completions::exclude_discards,
    deals::Deal,
    hold_name::{HoldKind, HoldName},
    holds::{Hold, Holds, Odds},
    layout::{Layout, Wild},
    pay_table::{PayTable, Unreachable},
    row::{PaidHand, Row},
    scheme::{MAX_ROWS, Scheme},
    strategy::{Clue, Detail, Exception, Line, Pattern, Side, StrategyCard},
    trip::TripPlanner,
    variant::{Family, Variant},
};
