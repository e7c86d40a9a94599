//! A hand's log as it is stored. Nothing in it is trusted: it is read by being played again.

use std::{fmt, str::FromStr};

use poker_cards::{Error, Positions, serde_as_text};

use crate::Action;

/// One step of a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// By the seat that is due.
    Act(Action),
    /// This seat's player has gone, and it folds whoever is due.
    Forfeit(usize),
    /// At a showdown, this seat keeps its beaten hand to itself.
    Muck(usize),
    /// Once the hand is over, this seat shows cards that it need not.
    Show(usize),
}

/// The steps of a hand, in order.
///
/// Hundreds of hands are kept in a browser, so as text each is a letter and any digits: `r6cd012dkb4f`
/// is a raise to 6, a call, a draw of the first three cards, a pat, a check, a bet of 4 and a fold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(pub Vec<Move>);

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits =
            |total: Option<_>| total.map(|chips: u32| chips.to_string()).unwrap_or_default();
        match *self {
            Self::Forfeit(seat) => write!(f, "x{seat}"),
            Self::Muck(seat) => write!(f, "m{seat}"),
            Self::Show(seat) => write!(f, "s{seat}"),
            Self::Act(Action::Fold) => f.write_str("f"),
            Self::Act(Action::Check) => f.write_str("k"),
            Self::Act(Action::Call) => f.write_str("c"),
            Self::Act(Action::Bet(total)) => write!(f, "b{}", digits(total)),
            Self::Act(Action::Raise(total)) => write!(f, "r{}", digits(total)),
            Self::Act(Action::Draw(discards)) => {
                f.write_str("d")?;
                discards.iter().try_for_each(|position| write!(f, "{position}"))
            }
        }
    }
}

impl Move {
    fn read(word: &[u8]) -> Option<Self> {
        let (letter, digits) = word.split_first()?;
        let number = || str::from_utf8(digits).ok()?.parse::<u32>().ok();
        let total = if digits.is_empty() { None } else { Some(number()?) };
        Some(Self::Act(match (letter, total) {
            (b'x', Some(seat)) => return Some(Self::Forfeit(seat as usize)),
            (b'm', Some(seat)) => return Some(Self::Muck(seat as usize)),
            (b's', Some(seat)) => return Some(Self::Show(seat as usize)),
            (b'f', None) => Action::Fold,
            (b'k', None) => Action::Check,
            (b'c', None) => Action::Call,
            (b'b', _) => Action::Bet(total),
            (b'r', _) => Action::Raise(total),
            (b'd', _) => {
                let positions: Vec<_> =
                    digits.iter().map(|digit| usize::from(digit - b'0')).collect();
                Action::Draw(Positions::try_from(positions).ok()?)
            }
            _ => return None,
        }))
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|step| step.fmt(f))
    }
}

impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let words = text.as_bytes().chunk_by(|_, next| next.is_ascii_digit());
        words
            .map(Move::read)
            .collect::<Option<_>>()
            .map(Self)
            .ok_or_else(|| Error::damaged("a move"))
    }
}

serde_as_text!(Moves);
