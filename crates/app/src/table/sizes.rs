//! How much to bet: by one tap, or typed.

use std::ops::RangeInclusive;

use poker_cards::Error;
use poker_cards::number::Limits;
use poker_table::{Chips, Limit, Public};
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum BetSize {
    Least,
    HalfPot,
    Pot,
    AllIn,
}

/// The one-tap bets at no limit and pot limit, from the least. None repeats another.
pub fn sizes(public: &Public) -> Vec<(BetSize, Chips)> {
    let open = public.raises_open().filter(|_| public.stakes().limit != Limit::Fixed);
    let Some((open, seat)) = open.zip(public.turn()) else { return Vec::new() };
    let all_in = public.seats()[seat].all_in();
    let shares = [(BetSize::Least, 0.0), (BetSize::HalfPot, 0.5), (BetSize::Pot, 1.0)];
    let total = |(size, share)| Some((size, public.raise_by_share(share).filter(|&t| t < all_in)?));
    let mut sizes: Vec<_> = shares.into_iter().filter_map(total).collect();
    sizes.dedup_by_key(|&mut (_, total)| total);
    sizes.extend(open.contains(&all_in).then_some((BetSize::AllIn, all_in)));
    sizes
}

/// Reads what a bet or raise should come to.
pub fn read_amount(text: &str, open: RangeInclusive<Chips>) -> Result<Chips, Error> {
    Limits("the amount", open).read(text)
}
