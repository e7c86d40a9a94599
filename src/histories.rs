//! Reading hand histories: PHH, PHHS, and the text that the PokerStars client saves.
//!
//! ```
//! let text = r#"
//! variant = "N2L1D"
//! antes = [0, 0]
//! blinds_or_straddles = [1, 2]
//! min_bet = 2
//! starting_stacks = [100, 100]
//! actions = ["d dh p1 ??????????", "d dh p2 7s5h4d3c2s", "p2 cbr 6", "p1 f"]
//! "#;
//! let read = draw_poker::histories::read_hands(text)?;
//! assert_eq!(read.hands[0].net, [-2, 2]);
//! assert!(read.skipped.is_empty());
//! # Ok::<(), draw_poker::Error>(())
//! ```

pub use poker_table::{Fault, HandOutcome, Histories, Skipped, read_hands};
