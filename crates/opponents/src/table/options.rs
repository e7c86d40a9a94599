//! How a table is set up.

use poker_cards::number::Limits;
use poker_cards::{Error, Holding, Seed};
use poker_table::{Chips, Format, Stakes, Variant};

use crate::{Kind, Occupant};

/// How to set a table up. Start from the default or from [`of`](Self::of), and change its fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableOptions {
    /// The game, the limit, whether it is a tournament, and the opponents.
    pub kind: Kind,
    /// Two to eight, with a person among them, in place of the kind's `opponents` and `level`.
    pub seats: Option<Vec<Occupant>>,
    /// The small and the big blind. The usual stacks keep their size in big blinds.
    pub blinds: Option<[Chips; 2]>,
    /// From every seat, in place of the kind's usual ante.
    pub ante: Chips,
    /// From the big blind alone.
    pub big_blind_ante: Chips,
    /// By seat, each from 1 to 1,000,000. Without them, all have the usual stack.
    pub stacks: Option<Vec<Chips>>,
    /// By seat: hands for the first deal. The other seats are dealt from what is left.
    pub hands: Vec<Option<Holding>>,
    /// Fixes the cards in every release, and the opponents' choices within one.
    pub seed: Option<Seed>,
}

impl TableOptions {
    /// What a stack may be.
    pub const STACK: Limits = Limits("a stack", 1..=1_000_000);

    /// The defaults for a game, with the limit that it is usually played at.
    pub fn of(variant: Variant) -> Self {
        Self {
            kind: Kind { variant, limit: variant.limits()[0], ..Kind::default() },
            ..Self::default()
        }
    }

    pub(super) fn format(&self) -> Result<Format, Error> {
        let seats = self.seats.as_ref().and_then(|seats| u32::try_from(seats.len()).ok());
        let opponents = seats.map_or(self.kind.opponents, |seats| seats.saturating_sub(1));
        let usual = Kind { opponents, ..self.kind }.format();
        let [small_blind, big_blind] =
            self.blinds.unwrap_or([usual.stakes.small_blind, usual.stakes.big_blind]);
        let ante = if self.ante > 0 { self.ante } else { usual.stakes.ante };
        let stakes = Stakes {
            small_blind,
            big_blind,
            ante,
            big_blind_ante: self.big_blind_ante,
            ..usual.stakes
        };
        Format { stakes, ..usual }.checked()
    }

    pub(super) fn occupants(&self) -> Result<Vec<Occupant>, Error> {
        match &self.seats {
            Some(seats) => Ok(seats.clone()),
            None => Kind::OPPONENTS.check(self.kind.opponents).map(|_| self.kind.occupants()),
        }
    }

    /// Each seat's chips, once the stacks and the set-up hands are known to fit the seats.
    pub(super) fn stacks(&self, seats: usize, usual: Chips) -> Result<Vec<Chips>, Error> {
        let misfit = |name, count: usize| {
            Error::bad_value(name, &format!("one for each of {seats} seats"), &count.to_string())
        };
        if self.hands.len() > seats {
            return Err(misfit("hands", self.hands.len()));
        }
        let Some(stacks) = &self.stacks else { return Ok(vec![usual; seats]) };
        if stacks.len() != seats {
            return Err(misfit("stacks", stacks.len()));
        }
        stacks.iter().map(|&stack| Self::STACK.check(stack)).collect()
    }
}
