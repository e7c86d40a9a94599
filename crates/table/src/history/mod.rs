//! Hand histories: writing PHH, and reading that and what the PokerStars client saves.
//!
//! Each reader turns one hand's text into a [`Transcript`](transcript::Transcript), which is then
//! played under our own rules and checked against the result that the text gives. So a hand that
//! was misunderstood is skipped, and never comes out as a different one.

mod money;
mod outcomes;
mod payout;
mod phh;
mod phh_cards;
mod phh_writer;
mod sections;
mod stars;
mod stars_heading;
mod transcript;

use std::ops::Range;

use poker_cards::{Error, named_enum};
use serde::Serialize;

use crate::TableHand;
pub use outcomes::{HandOutcome, Histories, read_hands};
use sections::{Writing, sections};

const MOST_BYTES: usize = 20 * 1024 * 1024;

/// A finished hand from a history.
#[derive(Clone, Debug)]
pub struct ReadHand {
    /// With only the cards that the history tells.
    pub hand: TableHand,
    /// By seat. One that was not dealt in has an empty name.
    pub names: Vec<String>,
    /// Where it starts in the text, from 1.
    pub line: usize,
}

/// A hand that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Skipped {
    /// Where it starts in the text, from 1.
    pub line: usize,
    /// The kind of reason.
    pub fault: Fault,
    /// The reason in full.
    pub reason: String,
}

named_enum! {
    /// Why a hand was skipped.
    pub enum Fault as "fault" {
        /// It is of a game that is not one of the six, or needs a rule that ours lack.
        OtherGame = "other-game",
        /// It was called off.
        Cancelled = "cancelled",
        /// The text stops before the hand does.
        CutShort = "cut-short",
        /// Its cards, actions or result break the rules.
        Impossible = "impossible",
        /// It is not written as either format has it.
        Unreadable = "unreadable",
    }
}

/// A [`Skipped`] that has yet to be given its line.
struct Refusal(Fault, String);

impl Refusal {
    fn impossible(what: impl Into<String>) -> Self {
        Self(Fault::Impossible, format!("it cannot have been played: {}", what.into()))
    }

    fn unreadable(text: &str) -> Self {
        let start: String = text.chars().take(80).collect();
        Self(Fault::Unreadable, format!("cannot read \"{start}\""))
    }

    fn cut_short() -> Self {
        Self(Fault::CutShort, "it is cut short".to_owned())
    }

    fn wrong_result() -> Self {
        Self::impossible("its result does not follow from its actions")
    }

    fn winner_untold() -> Self {
        Self(Fault::CutShort, "it does not say who won each pot".to_owned())
    }

    fn other_rules(what: &str) -> Self {
        Self(Fault::OtherGame, format!("it has {what}, which our rules do not allow"))
    }

    fn other_game() -> Self {
        Self(Fault::OtherGame, "it is a hand of another game".to_owned())
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error {
            Error::BadCard(piece) => Self::unreadable(&piece),
            Error::IllegalAction(what) => Self::impossible(what),
            other => Self::impossible(other.to_string()),
        }
    }
}

/// Reads each hand of a PHH, PHHS or PokerStars text in turn. `each` is also told what share of the
/// text is done.
///
/// # Errors
///
/// [`Error::TooLong`] at once, for more than 20 MB.
pub fn read_each(
    text: &str,
    mut each: impl FnMut(Result<ReadHand, Skipped>, f64),
) -> Result<(), Error> {
    if text.len() > MOST_BYTES {
        return Err(Error::TooLong { what: "the hand history", limit: "20 MB" });
    }
    // Text that was copied from a web page has no-break spaces.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    // Files that were joined together each bring their byte order mark.
    let is_padding =
        |letter: char| letter.is_whitespace() || letter.is_control() || letter == '\u{feff}';
    let lines: Vec<_> = text.lines().map(|line| line.trim_matches(is_padding)).collect();

    for (writing, Range { start, end }) in sections(&lines) {
        let read = match writing {
            Writing::Stars => stars::read(&lines[start..end]),
            Writing::Phh => phh::read(&lines[start..end]),
            Writing::Unknown => {
                Err(Refusal(Fault::Unreadable, "it has no PokerStars heading".to_owned()))
            }
        };
        let line = start + 1;
        let outcome = match read {
            Ok((hand, names)) => Ok(ReadHand { hand, names, line }),
            Err(Refusal(fault, reason)) => Err(Skipped { line, fault, reason }),
        };
        #[expect(clippy::cast_precision_loss, reason = "20 MB has few enough lines")]
        each(outcome, end as f64 / lines.len() as f64);
    }
    Ok(())
}
