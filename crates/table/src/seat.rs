//! What everyone can see of one seat during a hand.

use crate::{Chips, MOST_DRAWS};

/// The most that a seat has done in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// Nothing but post a blind.
    #[default]
    Waiting,
    /// It has checked.
    Checked,
    /// It has called.
    Called,
    /// It has bet or raised.
    Raised,
}

/// A seat's chips, and what it has been seen to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seat {
    /// Its chips when the hand began. With none, it was not dealt in.
    pub starting_stack: Chips,
    /// Its chips now, not counting its bet.
    pub stack: Chips,
    /// In front of the seat, this round.
    pub bet: Chips,
    /// In the middle, from antes and earlier rounds.
    pub in_pot: Chips,
    /// What it has been handed back, because nobody matched it.
    pub returned: Chips,
    /// Whether it has given up the hand, or was never in it.
    pub folded: bool,
    /// How many cards it took in each draw.
    pub draws: [Option<u8>; MOST_DRAWS],
    /// In each round of betting.
    pub roles: [Role; MOST_DRAWS + 1],
    /// What raises were measured from when it last acted in this round.
    pub(crate) acted_at: Option<Chips>,
}

impl Seat {
    pub(crate) fn new(stack: Chips) -> Self {
        Self { starting_stack: stack, stack, folded: stack == 0, ..Self::default() }
    }

    /// Whether it is still in, with chips left.
    pub const fn can_bet(&self) -> bool {
        !self.folded && self.stack > 0
    }

    /// The most that its bet can come to this round.
    pub const fn all_in(&self) -> Chips {
        self.bet + self.stack
    }

    /// How many cards it took in its latest draw.
    #[inline]
    pub fn drew(&self) -> Option<u8> {
        self.draws.into_iter().flatten().next_back()
    }

    /// Takes this much from the stack, or all that there is, and gives what was taken.
    pub(crate) fn pay(&mut self, chips: Chips) -> Chips {
        let paid = chips.min(self.stack);
        self.stack -= paid;
        paid
    }

    /// Brings the bet up to `total`, or as near as the stack allows, and gives what that took.
    pub(crate) fn bet_up_to(&mut self, total: Chips) -> Chips {
        let paid = self.pay(total.saturating_sub(self.bet));
        self.bet += paid;
        paid
    }
}
