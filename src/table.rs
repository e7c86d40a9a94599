//! Draw poker for chips, in six games. `docs/table.md` has the rules.
//!
//! A [`Table`] seats people, with or without computer opponents. [`play_match`] measures a bot.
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
//!
//! Several people can share a table, and each has a view of their own.
//!
//! ```
//! use draw_poker::table::{Action, Occupant, Table, TableOptions, Variant};
//!
//! let mut options = TableOptions::of(Variant::Badugi);
//! options.seats = Some(vec![Occupant::Person; 3]);
//! let mut table = Table::new(options)?;
//! table.act(Action::Call)?;
//!
//! let view = table.view_of(1)?;
//! assert_eq!((table.turn(), view.draws_left), (Some(1), 3));
//! assert!(view.seats[0].cards.is_none() && view.seats[1].cards.is_some());
//! assert_eq!(Table::restore(&table.save())?, table);
//! # Ok::<(), draw_poker::Error>(())
//! ```

pub use poker_opponents::{
    Advice, AdvisedOption, Answer, Character, Contestant, HandClass, Kind, Level, MatchOptions,
    MatchResult, Occupant, RivalRange, Table, TableOptions, WinRate, play_match,
};
pub use poker_table::{
    Action, Chips, Event, Limit, Pot, Reason, SeatInfo, SeatView, Street, Variant,
};
