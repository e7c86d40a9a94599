//! What a program is told of the hands in a history.

use poker_cards::Error;
use serde::Serialize;

use super::{ReadHand, Skipped, read_each};
use crate::{Chips, Limit, Variant};

/// All that a text holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Histories {
    /// Those that were read, in order.
    pub hands: Vec<HandOutcome>,
    /// Those that were not.
    pub skipped: Vec<Skipped>,
}

/// One hand. The lists are of the players who were dealt in, and money is in its smallest unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct HandOutcome {
    /// The game.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TableVariant"))]
    pub variant: Variant,
    /// How much could be bet.
    pub limit: Limit,
    /// Their names.
    pub players: Vec<String>,
    /// What each began with.
    pub stacks: Vec<Chips>,
    /// What each won or lost before any rake, so it adds up to zero.
    pub net: Vec<i32>,
}

impl From<ReadHand> for HandOutcome {
    fn from(ReadHand { hand, names, .. }: ReadHand) -> Self {
        let deal = hand.deal();
        let dealt_in = || (0..names.len()).filter(|&seat| deal.stacks[seat] > 0);
        Self {
            variant: deal.stakes.variant,
            limit: deal.stakes.limit,
            players: dealt_in().map(|seat| names[seat].clone()).collect(),
            stacks: dealt_in().map(|seat| deal.stacks[seat]).collect(),
            net: dealt_in().map(|seat| hand.gain(seat)).collect(),
        }
    }
}

/// Reads PHH, PHHS or PokerStars text, and plays each hand again under our rules.
///
/// # Errors
///
/// [`Error::TooLong`] at once, for more than 20 MB. A hand that cannot be read is only skipped.
pub fn read_hands(text: &str) -> Result<Histories, Error> {
    let mut all = Histories::default();
    read_each(text, |outcome, _| match outcome {
        Ok(hand) => all.hands.push(hand.into()),
        Err(skipped) => all.skipped.push(skipped),
    })?;
    Ok(all)
}
