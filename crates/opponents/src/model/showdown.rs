//! What a hand is worth to a seat once it has nothing more to decide.

use poker_table::{Public, Street};

use super::{Range, Ranges};
use crate::numbers::{amount, counted};

/// Whether nothing more can change what this seat gains.
#[inline]
pub fn is_settled(public: &Public, seat: usize) -> bool {
    public.street() == Street::Done || public.seats()[seat].folded || public.is_passed_out()
}

/// The chips that each of a seat's classes gains by a hand that [is settled](is_settled) for it.
///
/// The rivals' ranges add up to 1. `ties` is how often each class beats another hand of its own.
pub fn gains<const N: usize>(
    public: &Public,
    seat: usize,
    ranges: &Ranges<N>,
    ties: &Range<N>,
) -> Range<N> {
    let seats = public.seats();
    let staked = amount(seats[seat].starting_stack - seats[seat].stack);
    if seats[seat].folded {
        return Range::even(-staked);
    }
    if public.is_passed_out() {
        // The cards are dealt again, and all have the same chance at the pot.
        return Range::even(amount(public.pot()) / counted(public.contenders().count()) - staked);
    }
    let mut gains = Range::even(-staked);
    for (chips, level) in public.layers().filter(|&(_, level)| seats[seat].in_pot >= level) {
        let mut share = Range::even(amount(chips));
        for rival in public.contenders().filter(|&s| s != seat && seats[s].in_pot >= level) {
            share *= ranges[rival].below() + *ranges[rival] * *ties;
        }
        gains += share;
    }
    gains
}
