//! A hand as one seat may know it.

use std::ops::RangeInclusive;

use poker_cards::Holding;

use crate::{Account, Action, Chips, Event, Limit, MOST_DRAWS, Pot, Street, TableHand, Variant};

/// What is known of one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatInfo {
    /// Its chips when the hand began. With none, it was not dealt in.
    pub starting_stack: Chips,
    /// How many of those it had just bought.
    pub bought: Chips,
    /// The ante that was asked of it, with any big blind ante.
    pub ante: Chips,
    /// The blind that was asked of it.
    pub blind: Chips,
    /// Its chips now, not counting its bet.
    pub stack: Chips,
    /// What it has bet this round.
    pub bet: Chips,
    /// What it has been handed back in this hand, because nobody matched it.
    pub returned: Chips,
    /// Chips won less chips lost, over all finished hands.
    pub net: i32,
    /// Where it finished in a tournament, from 1, once that is decided.
    pub place: Option<usize>,
    /// Whether it has given up the hand, or was never in it.
    pub folded: bool,
    /// How many cards it took in each draw so far.
    pub draws: [Option<usize>; MOST_DRAWS],
    /// The latest of those.
    pub drew: Option<usize>,
    /// Its cards, sorted, if it is the viewer's own or has shown them.
    pub cards: Option<Holding>,
}

/// All that one seat may know. It owns its data, and the deck and hidden cards are not among it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatView {
    /// The game.
    pub variant: Variant,
    /// How much may be bet.
    pub limit: Limit,
    /// The viewer's seat. A watcher has none.
    pub seat: Option<usize>,
    /// The hand's number, from 1.
    pub number: u32,
    /// How many times its cards have been dealt, which is more than once only when nobody opens.
    pub deals: u32,
    /// The part of the hand that is being played.
    pub street: Street,
    /// How many draws are still to come, counting one that is under way.
    pub draws_left: usize,
    /// The dealer's seat, which may be empty.
    pub button: usize,
    /// The seats at which the small and the big blind fall. The first may be empty.
    pub blinds: [usize; 2],
    /// In chips.
    pub small_blind: Chips,
    /// In chips.
    pub big_blind: Chips,
    /// The seat that is due.
    pub turn: Option<usize>,
    /// What the viewer may do, if it is due. A draw of no cards stands for any draw.
    pub legal: Vec<Action>,
    /// What a call would cost the viewer.
    pub to_call: Chips,
    /// What the viewer may bet or raise to.
    pub raise_to: Option<RangeInclusive<Chips>>,
    /// The most cards that the viewer may draw, if it is due to.
    pub most_discards: usize,
    /// Every seat, clockwise.
    pub seats: Vec<SeatInfo>,
    /// All the chips at stake, this round's bets included.
    pub pot: Chips,
    /// The main pot and then the side pots, from the antes and the rounds that are over.
    pub pots: Vec<Pot>,
    /// Who has done what.
    pub log: Vec<(usize, Event)>,
    /// When each entry of the log was made.
    pub log_streets: Vec<Street>,
    /// How many of its entries were made before the cards were last dealt.
    pub before_deal: usize,
}

impl TableHand {
    /// The hand as this seat may know it, or with none, as a watcher may.
    ///
    /// The `accounts` are by seat, and seats beyond them have no results.
    pub fn view(&self, viewer: Option<usize>, accounts: &[Account]) -> SeatView {
        let (public, deal) = (self.public(), self.deal());
        let info = |index: usize| {
            let (seat, forced) = (public.seats()[index], deal.forced_bets[index]);
            let Account { net, bought, place, .. } =
                accounts.get(index).copied().unwrap_or_default();
            SeatInfo {
                starting_stack: seat.starting_stack,
                bought,
                ante: forced.ante.saturating_add(forced.dead),
                blind: forced.blind,
                stack: self.stack(index),
                bet: seat.bet,
                returned: seat.returned,
                net,
                place,
                folded: seat.folded,
                draws: seat.draws.map(|draw| draw.map(usize::from)),
                drew: seat.drew().map(usize::from),
                cards: if viewer == Some(index) { self.held(index) } else { self.shown(index) },
            }
        };
        let due = self.due().filter(|&(seat, _)| viewer == Some(seat));
        let drawing = due.filter(|_| public.street() == Street::Draw);
        SeatView {
            variant: deal.stakes.variant,
            limit: deal.stakes.limit,
            seat: viewer,
            number: deal.number.saturating_add(1),
            deals: self.deals(),
            street: public.street(),
            draws_left: public.draws_left(),
            button: deal.places.button,
            blinds: [deal.places.small_blind, deal.places.big_blind],
            small_blind: deal.stakes.small_blind,
            big_blind: deal.stakes.big_blind,
            turn: public.turn(),
            legal: due.map(|_| self.legal()).unwrap_or_default(),
            to_call: due.map_or(0, |_| public.to_call()),
            raise_to: due.and_then(|_| self.raises_open()),
            most_discards: drawing.map_or(0, |(_, held)| deal.stakes.variant.most_discards(held)),
            seats: (0..public.seats().len()).map(info).collect(),
            pot: public.pot(),
            pots: self.pots(),
            log: self.events().collect(),
            log_streets: self.log().iter().map(|step| step.street).collect(),
            before_deal: self.log().partition_point(|step| step.deal < self.deals()),
        }
    }
}
