//! What stands out about a spot, whatever the cards.

use poker_table::{Chips, Limit, Public, Role, Street};
use serde::Serialize;

/// With this many big blinds or fewer, a stack is short.
const SHORT: Chips = 12;
/// The draws of more rivals than this are too many to list.
const MOST_DRAWS: usize = 2;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Facts {
    /// In the first round: how many rivals have yet to speak.
    to_speak: usize,
    /// In a later round: whether the player acts after all the others.
    acts_last: Option<bool>,
    /// The big blinds that the player can win or lose, if they are few.
    short_stack: Option<Chips>,
    /// The rivals who took fewest cards in the latest draw, and how many.
    draws: Vec<(usize, u8)>,
}

impl Facts {
    pub fn of(public: &Public) -> Self {
        let (seats, player) = (public.seats(), public.turn().unwrap_or_default());
        let rivals = || public.contenders().filter(|&seat| seat != player);
        let is_first_round = public.street() == Street::FirstRound;
        let is_waiting =
            |&seat: &usize| seats[seat].can_bet() && seats[seat].roles[0] == Role::Waiting;
        let can_bet = seats[player].can_bet() && rivals().any(|seat| seats[seat].can_bet());

        let deepest = rivals().map(|seat| seats[seat].starting_stack).max().unwrap_or(0);
        let big_blinds =
            deepest.min(seats[player].starting_stack).div_ceil(public.stakes().big_blind);
        let is_short =
            is_first_round && public.stakes().limit != Limit::Fixed && big_blinds <= SHORT;

        let latest_draw =
            |seat: usize| Some((seat, seats[seat].draws[public.round().checked_sub(1)?]?));
        let mut draws: Vec<_> = rivals().filter_map(latest_draw).collect();
        tiny_sort::stable::sort_by_key(&mut draws, |&(_, cards)| cards);
        draws.truncate(MOST_DRAWS);
        Self {
            to_speak: if is_first_round { rivals().filter(is_waiting).count() } else { 0 },
            acts_last: (!is_first_round && public.street().is_betting() && can_bet).then(|| {
                public.contenders().filter(|&seat| seats[seat].can_bet()).last() == Some(player)
            }),
            short_stack: is_short.then_some(big_blinds),
            draws,
        }
    }
}
