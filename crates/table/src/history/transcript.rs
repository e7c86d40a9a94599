//! What a history says of one hand, in either format, and playing that through.

use poker_cards::{Card, Holding, ensure_distinct};

use super::Refusal;
use crate::{Action, Chips, Deal, Street, TableHand};

pub(super) struct Transcript {
    /// With all that is known of the cards.
    pub deal: Deal,
    pub deeds: Vec<(usize, Deed)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Deed {
    Fold,
    /// A check or a call, with what it cost if the history says.
    Stay(Option<Chips>),
    RaiseTo(Chips),
    Draw(usize),
}

/// The cards, if they are all there. A history may tell only some.
pub(super) fn whole(cards: &[Card], size: usize) -> Result<Option<Holding>, Refusal> {
    ensure_distinct(cards)?;
    if cards.len() > size {
        return Err(Refusal::impossible(format!("a hand of {} cards", cards.len())));
    }
    Ok(Holding::try_from(cards).ok().filter(|_| cards.len() == size))
}

impl Transcript {
    pub fn play(mut self) -> Result<TableHand, Refusal> {
        for seat in 0..self.deal.known.len() {
            self.work_back_from_showdown(seat);
        }
        let mut hand = TableHand::new(self.deal)?;
        check_cards(&hand)?;
        for (seat, deed) in self.deeds {
            play_one(&mut hand, seat, deed)?;
            if matches!(deed, Deed::Draw(_)) {
                check_cards(&hand)?;
            }
        }
        if !hand.is_over() {
            return Err(Refusal::cut_short());
        }
        check_cards(&hand).map(|()| hand)
    }

    /// Cards that were shown were held since the last draw, and through any pats before it.
    fn work_back_from_showdown(&mut self, seat: usize) {
        let known = &mut self.deal.known[seat];
        let Some(shown) = known.shown else { return };
        let count = |&(who, deed): &(usize, Deed)| match deed {
            Deed::Draw(count) if who == seat => Some(count),
            _ => None,
        };
        let draws: Vec<_> = self.deeds.iter().filter_map(count).collect();
        let pats = draws.iter().rev().take_while(|&&count| count == 0).count();
        known.holdings.resize(draws.len() + 1, None);
        for holding in known.holdings.iter_mut().rev().take(pats + 1) {
            holding.get_or_insert(shown);
        }
    }
}

fn play_one(hand: &mut TableHand, seat: usize, deed: Deed) -> Result<(), Refusal> {
    let public = *hand.public();
    let is_due = public.turn() == Some(seat);
    let is_betting = is_due && public.street().is_betting();
    let price = public.seats().iter().map(|seat| seat.bet).max().unwrap_or(0);
    let is_rival_who_can_top = |other: usize| {
        let rival = public.seats()[other];
        other != seat && rival.bet + rival.stack > price
    };
    // Against a blind that is short, a site may ask only for what was posted.
    let is_enough = |paid: Chips| {
        let to_match = price - public.seats()[seat].bet;
        paid == public.to_call() || paid == to_match && paid < public.to_call()
    };
    let action = match deed {
        Deed::Fold if is_betting && public.to_call() > 0 => Action::Fold,
        // Sites let a player fold for nothing, and fold one who has left out of turn.
        Deed::Fold => return Ok(hand.forfeit(seat)?),
        Deed::Stay(paid) if is_betting && paid.is_none_or(is_enough) => public.passive(),
        // Some also ask for a check when all the rest are all in.
        Deed::Stay(None | Some(0))
            if matches!(public.street(), Street::Draw | Street::Done)
                && is_last_with_chips(hand, seat) =>
        {
            return Ok(());
        }
        // And they allow a raise that nobody can answer, which comes to a call.
        Deed::RaiseTo(_) if is_betting && !public.contenders().any(is_rival_who_can_top) => {
            public.passive()
        }
        Deed::RaiseTo(_) if is_betting && public.raises_open().is_none() => {
            return Err(Refusal::other_rules("a raise once the betting is capped or closed"));
        }
        Deed::RaiseTo(total) if is_betting => public.aggressive(Some(total)),
        Deed::Draw(count) if is_due && hand.recorded_draw(count).len() == count => {
            Action::Draw(hand.recorded_draw(count))
        }
        Deed::Draw(_) if is_due => {
            return Err(Refusal::impossible("a draw does not fit the cards"));
        }
        _ if is_betting => {
            return Err(Refusal::impossible("a call is not of the amount that was due"));
        }
        _ => return Err(Refusal::impossible("a player acts out of turn")),
    };
    Ok(hand.act(action)?)
}

fn is_last_with_chips(hand: &TableHand, seat: usize) -> bool {
    let public = hand.public();
    public.contenders().all(|other| other == seat || public.seats()[other].stack == 0)
}

/// A card that was folded or discarded can come round again, but none is in two live hands.
fn check_cards(hand: &TableHand) -> Result<(), Refusal> {
    let live = hand.public().contenders().filter_map(|seat| hand.held(seat));
    let cards: Vec<_> = live.flat_map(|held| held.cards().to_vec()).collect();
    Ok(ensure_distinct(&cards)?)
}
