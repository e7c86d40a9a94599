//! Who turns their cards over, and who need not.

use crate::{Event, Street, TableHand};

impl TableHand {
    /// The seats that reached the showdown. The last to bet in the last round shows first, or else
    /// the first from the button.
    pub fn showing_order(&self) -> Vec<usize> {
        if !self.public().is_showdown() {
            return Vec::new();
        }
        let mut last_round = self.log().iter().rev().take_while(|step| step.street != Street::Draw);
        let last_bet =
            last_round.find(|step| matches!(step.event, Event::Bet(_) | Event::Raise(_)));
        let mut order: Vec<_> = self.public().contenders().collect();
        let first = order.iter().position(|&seat| last_bet.is_some_and(|bet| bet.seat == seat));
        order.rotate_left(first.unwrap_or(0));
        order
    }

    /// The seats that may muck: each is beaten by a hand that is shown before its own. When anyone
    /// is all in, every hand is shown.
    pub fn beaten(&self) -> Vec<usize> {
        let order = self.showing_order();
        if order.iter().any(|&seat| self.public().seats()[seat].stack == 0) {
            return Vec::new();
        }
        let (mut beaten, mut best) = (Vec::new(), None);
        for seat in order {
            if self.value(seat) < best {
                beaten.push(seat);
            }
            best = best.max(self.value(seat));
        }
        beaten
    }

    /// Whether a seat still has cards that the others have not seen, once the hand is over.
    pub fn may_show(&self, seat: usize) -> bool {
        let is_in = self.public().seats().get(seat).is_some_and(|seat| !seat.folded);
        self.is_over() && is_in && self.held(seat).is_some() && self.shown(seat).is_none()
    }
}
