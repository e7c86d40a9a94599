//! One round of fixed-limit betting.

use super::{Action, BETS, BLINDS, CAP, Chips, Event, Offer};

/// A seat's chips, and whether it is still in the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stake {
    pub stack: Chips,
    /// In front of the seat, this round.
    pub bet: Chips,
    /// In the middle, from earlier rounds.
    pub in_pot: Chips,
    pub folded: bool,
    /// Since the last full bet.
    acted: bool,
}

impl Stake {
    pub const fn new(stack: Chips) -> Self {
        Self { stack, bet: 0, in_pot: 0, folded: false, acted: false }
    }

    const fn can_bet(&self) -> bool {
        !self.folded && self.stack > 0
    }

    /// Brings the bet up to `total`, or as near as the stack allows, and gives what that took.
    pub fn bet_up_to(&mut self, total: Chips) -> Chips {
        let paid = (total - self.bet).min(self.stack);
        self.stack -= paid;
        self.bet += paid;
        paid
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Betting {
    size: Chips,
    /// What it costs to stay in.
    price: Chips,
    /// The price after the last full bet. Only a short all-in puts `price` above it.
    full_price: Chips,
    bets: Chips,
}

impl Betting {
    /// The big blind sets the price even when its seat cannot pay it all.
    pub const BEFORE_DRAW: Self =
        Self { size: BETS[0], price: BLINDS[1], full_price: BLINDS[1], bets: 1 };
    pub const AFTER_DRAW: Self = Self { size: BETS[1], price: 0, full_price: 0, bets: 0 };

    pub fn awaits(&self, stakes: &[Stake], seat: usize) -> bool {
        let own = &stakes[seat];
        let contested = rivals(stakes, seat).any(|rival| rival.can_bet() || rival.bet > own.bet);
        own.can_bet() && contested && (!own.acted || own.bet < self.price)
    }

    pub fn offers(&self, stakes: &[Stake], seat: usize) -> Vec<Offer> {
        let own = &stakes[seat];
        let offer = |action, amount| Offer { action, amount };
        let mut offers = match self.price - own.bet {
            0 => vec![offer(Action::Check, 0)],
            owed => vec![offer(Action::Fold, 0), offer(Action::Call, owed.min(own.stack))],
        };
        let can_top = |stake: &Stake| stake.bet + stake.stack > self.price;
        if !own.acted && self.bets < CAP && can_top(own) && rivals(stakes, seat).any(can_top) {
            let action = if self.price == 0 { Action::Bet } else { Action::Raise };
            offers.push(offer(action, (self.full_price + self.size).min(own.bet + own.stack)));
        }
        offers
    }

    /// Carries out one of the seat's [`offers`](Self::offers).
    pub fn take(&mut self, stakes: &mut [Stake], seat: usize, offer: Offer) -> Event {
        let event = match offer.action {
            Action::Fold => Event::Fold,
            Action::Call => Event::Call(stakes[seat].bet_up_to(self.price)),
            Action::Bet => Event::Bet(offer.amount),
            Action::Raise => Event::Raise(offer.amount),
            Action::Check | Action::Draw(_) => Event::Check,
        };
        if event.is_aggressive() {
            stakes[seat].bet_up_to(offer.amount);
            self.price = offer.amount;
            // Half a bet or more counts as a whole one, and so reopens the betting.
            if 2 * (self.price - self.full_price) >= self.size {
                self.full_price = self.price;
                self.bets += 1;
                for stake in stakes.iter_mut() {
                    stake.acted = false;
                }
            }
        }
        stakes[seat].folded = event == Event::Fold;
        stakes[seat].acted = true;
        event
    }
}

/// Ends a round: hands back what nobody called, and moves the bets to the middle.
pub(super) fn collect(stakes: &mut [Stake]) {
    let bets: Vec<_> = stakes.iter().map(|stake| stake.bet).collect();
    for (seat, stake) in stakes.iter_mut().enumerate() {
        let others = bets.iter().enumerate().filter(|&(other, _)| other != seat);
        let called = others.fold(0, |most, (_, &bet)| bet.max(most)).min(stake.bet);
        stake.stack += stake.bet - called;
        stake.in_pot += called;
        (stake.bet, stake.acted) = (0, false);
    }
}

fn rivals(stakes: &[Stake], seat: usize) -> impl Iterator<Item = &Stake> {
    stakes.iter().enumerate().filter(move |&(other, s)| other != seat && !s.folded).map(|(_, s)| s)
}
