//! Amounts as they are written, in their smallest unit.

use super::Refusal;
use crate::{Chips, MOST_CHIPS};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Chips,
    Cents,
}

impl Unit {
    /// Reads `1,500`, `$0.25` or the like. Any currency's sign may come first.
    pub fn read(self, text: &str) -> Result<Chips, Refusal> {
        let digits = text
            .trim()
            .trim_start_matches(|sign: char| !sign.is_ascii_digit() && !"-.".contains(sign));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let (fraction, places) =
            (fraction.trim_end_matches('0'), if self == Self::Cents { 2 } else { 0 });
        let has_plain_thousands = whole.split(',').skip(1).all(|group| group.len() == 3);
        let amount = format!("{}{fraction:0<places$}", whole.replace(',', "")).parse().ok();
        match amount
            .filter(|_| has_plain_thousands && fraction.len() <= places && !digits.is_empty())
        {
            Some(amount) if amount <= MOST_CHIPS => Ok(amount),
            Some(_) => {
                Err(Refusal(super::Fault::Unreadable, format!("{text} is more than a table holds")))
            }
            None => Err(Refusal::unreadable(text)),
        }
    }
}
