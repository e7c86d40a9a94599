//! One round of betting, at any limit.

use std::ops::RangeInclusive;

use crate::{Chips, Limit, Seat, Stakes};

/// How a round's betting stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Round {
    limit: Limit,
    /// What it costs to stay in.
    pub price: Chips,
    /// What raises are measured from: the price, but for a short all-in at fixed limit.
    level: Chips,
    /// What a full raise adds.
    step: Chips,
    full_bets: Chips,
    /// How many bets and raises there have been, not counting the blinds.
    pub raises: u8,
    /// The first seat to bet or raise, and the latest.
    pub raisers: Option<[u8; 2]>,
    /// Whether a seat checked or called before any of them.
    pub opened_passively: bool,
    /// What the latest of them added to the price.
    pub added: Chips,
    /// The pot that it was added to, counting the raiser's call.
    pub added_to: Chips,
}

impl Round {
    /// The round with this number, from 0, before anyone has bet.
    pub(crate) const fn new(stakes: Stakes, number: usize) -> Self {
        Self {
            limit: stakes.limit,
            price: 0,
            level: 0,
            step: stakes.least_bet(number),
            full_bets: 0,
            raises: 0,
            raisers: None,
            opened_passively: false,
            added: 0,
            added_to: 0,
        }
    }

    /// The largest blind sets the price, even when its seat cannot pay it all.
    pub(crate) fn with_blind(self, price: Chips) -> Self {
        Self { price, level: price, full_bets: (price > 0).into(), ..self }
    }

    pub(crate) fn awaits(&self, seats: &[Seat], seat: usize) -> bool {
        let own = &seats[seat];
        own.can_bet()
            && (own.acted_at.is_none() || own.bet < self.price)
            && rivals(seats, seat).any(|rival| rival.can_bet() || rival.bet > own.bet)
    }

    /// What the seat may bet or raise to, if it may at all. `pot` gives all the chips at stake.
    pub(crate) fn raises_open(
        &self,
        seats: &[Seat],
        seat: usize,
        pot: impl Fn() -> Chips,
    ) -> Option<RangeInclusive<Chips>> {
        let own = &seats[seat];
        let least = (self.level + self.step).min(own.all_in());
        let (reopens_at, most) = match self.limit {
            Limit::Fixed if self.full_bets >= Stakes::CAP => return None,
            Limit::Fixed => (1, least),
            Limit::NoLimit => (self.step, own.all_in()),
            Limit::PotLimit => {
                let pot_after_calling = pot() + self.price - own.bet;
                (self.step, (self.price + pot_after_calling).clamp(least, own.all_in()))
            }
        };
        let is_open = own.acted_at.is_none_or(|then| self.level - then >= reopens_at);
        let can_top = |seat: &Seat| seat.all_in() > self.price;
        (is_open && can_top(own) && rivals(seats, seat).any(can_top)).then_some(least..=most)
    }

    /// Checks or calls, and gives what that took.
    pub(crate) fn call(&mut self, own: &mut Seat) -> Chips {
        self.opened_passively |= self.raises == 0;
        own.acted_at = Some(self.level);
        own.bet_up_to(self.price)
    }

    /// Bets or raises to one of the [`raises_open`](Self::raises_open).
    pub(crate) fn raise(&mut self, own: &mut Seat, seat: u8, total: Chips, pot: Chips) {
        (self.added, self.added_to) = (total - self.price, pot + self.price - own.bet);
        let added = total - self.level;
        if self.limit != Limit::Fixed {
            (self.step, self.level) = (self.step.max(added), total);
        } else if 2 * added >= self.step {
            // Half a bet or more counts as a whole one, and so reopens the betting.
            (self.level, self.full_bets) = (total, self.full_bets + 1);
        }
        self.price = total;
        self.raises = self.raises.saturating_add(1);
        self.raisers = Some([self.raisers.map_or(seat, |[first, _]| first), seat]);
        own.acted_at = Some(self.level);
        own.bet_up_to(total);
    }
}

/// Ends a round: moves the bets to the middle, and hands back what nobody matched.
pub(crate) fn collect(seats: &mut [Seat]) {
    let (mut highest, mut matched) = (0, 0);
    for seat in &mut *seats {
        seat.in_pot += std::mem::take(&mut seat.bet);
        seat.acted_at = None;
        matched = seat.in_pot.min(highest).max(matched);
        highest = seat.in_pot.max(highest);
    }
    for seat in seats {
        let unmatched = seat.in_pot.saturating_sub(matched);
        seat.in_pot -= unmatched;
        seat.stack += unmatched;
        seat.returned += unmatched;
    }
}

fn rivals(seats: &[Seat], seat: usize) -> impl Iterator<Item = &Seat> {
    seats.iter().enumerate().filter(move |&(other, s)| other != seat && !s.folded).map(|(_, s)| s)
}
