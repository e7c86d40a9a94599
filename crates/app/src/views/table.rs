//! A table as plain data, from one seat.

use std::rc::Rc;

use poker_cards::{Card, Category, Positions, Rank, Ranking, Rules};
use poker_table::{
    Action, Chips, Event, Format, Limit, Pot, Reason, SEATS, SeatInfo, SeatView, Street, TableHand,
    Variant,
};
use serde::Serialize;

use super::{RankedHand, compare_fields};

/// What the player may know.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TableView {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TableVariant"))]
    variant: Variant,
    limit: Limit,
    /// What makes a hand best.
    ranking: Ranking,
    /// How many cards a hand has.
    hand_size: usize,
    /// How many draws it has.
    draws: usize,
    /// Without them, everyone antes.
    has_blinds: bool,
    /// The viewer's own. A watcher has none.
    seat: Option<usize>,
    /// Counted from 1.
    hand: u32,
    /// How many times its cards have been dealt, which is more than once only when nobody opens.
    deals: u32,
    phase: Street,
    /// How many draws are still to come, counting one that is under way.
    draws_left: usize,
    /// It may be an empty seat.
    button: usize,
    /// The seats at which the small and the big blind fall. The first may be empty.
    blinds: [usize; 2],
    small_blind: Chips,
    big_blind: Chips,
    /// In a tournament: how many hands are left at these blinds, this one included.
    hands_until_rise: Option<u32>,
    /// In a tournament: what the blinds then rise to.
    next_small_blind: Option<Chips>,
    next_big_blind: Option<Chips>,
    /// How many seats are not out of a tournament.
    seats_left: usize,
    /// The seat that is due.
    turn: Option<usize>,
    /// Everything at stake, this round's bets included.
    pot: Chips,
    legal: Vec<TableActionType>,
    /// What a call would pay, or 0.
    to_call: Chips,
    /// The least that a bet or raise can come to, or 0.
    raise_to: Chips,
    /// The most, or 0.
    raise_max: Chips,
    /// The most cards that the viewer may draw now, or 0.
    draw_max: usize,
    seats: Vec<Rc<TableSeat>>,
    /// The main pot, then any side pots, from the rounds that are over.
    pots: Vec<TablePot>,
    actions: Rc<[TableEvent]>,
    /// How many of those were made before the cards were last dealt.
    before_deal: usize,
}

compare_fields!(TableView {
    whole: variant, limit, ranking, hand_size, draws, has_blinds, seat, hand, deals, phase,
        draws_left, button, blinds, small_blind, big_blind, hands_until_rise, next_small_blind,
        next_big_blind, seats_left, turn, pot, legal, to_call, raise_to, raise_max, draw_max, pots,
        before_deal;
    in_parts: seats, actions;
});

type TableActionType = &'static str;

/// One seat.
#[derive(PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TableSeat {
    /// `you`, or an opponent's name.
    name: String,
    stack: Chips,
    bet: Chips,
    /// The forced bets that were asked of it. `ante` includes a big blind ante.
    ante: Chips,
    blind: Chips,
    /// What it has been handed back in this hand, because nobody matched it.
    returned: Chips,
    /// Chips won less chips lost, over all finished hands.
    net: i32,
    /// The chips that it took from this hand's pots.
    won: Chips,
    /// The chips that it bought just before this hand.
    bought: Chips,
    /// Where it finished in a tournament, once that is decided.
    place: Option<usize>,
    /// Whether it was left out of this hand, for want of chips. It then counts as folded too.
    out: bool,
    folded: bool,
    /// The size of each of its draws so far.
    draws: Vec<usize>,
    /// The latest of those.
    drew: Option<usize>,
    /// Sorted. An opponent's are known only once they are shown.
    cards: Option<Vec<Card>>,
    /// Those of them that are wild.
    wild: Vec<Card>,
    rank: Option<RankedHand>,
}

/// The main pot or a side pot.
#[derive(PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TablePot {
    amount: Chips,
    /// Those that can win it.
    seats: Vec<usize>,
    /// Each winning seat and its chips, once the hand is over.
    winners: Vec<(usize, Chips)>,
    reason: Option<PotReason>,
}

/// What decided a pot.
#[derive(PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PotReason {
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = r#""uncontested" | "split" | "category" | "rank" | "kicker""#)
    )]
    kind: &'static str,
    /// For `category`: the best that lost. In Badugi there is none, and more cards counted.
    beaten: Option<Category>,
    /// For `rank` and `kicker`: the winner's and the runner-up's.
    ranks: Vec<u8>,
    /// The same with a high ace as 14.
    heights: Vec<u8>,
}

/// Something that a seat did.
#[derive(PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TableEvent {
    seat: usize,
    #[serde(rename = "type")]
    kind: TableActionType,
    /// The chips that a call paid or a bet or raise came to, or the cards drawn.
    amount: usize,
    phase: Street,
}

impl TableView {
    /// Of a hand by itself, at which the page names the seats.
    pub fn of_hand(hand: &TableHand, viewer: usize) -> Self {
        let format = Format::usual(hand.deal().stakes.limit, false);
        Self::new(&hand.view(Some(viewer), &[]), &[""; SEATS], format, true)
    }

    /// Lets the viewer make the moves of whichever seat is due, as they do in Study.
    pub(crate) fn offer_moves_of(&mut self, hand: &TableHand) {
        self.legal = hand.legal().into_iter().map(Action::name).collect();
        self.to_call = hand.public().to_call();
        (self.raise_to, self.raise_max) = hand.raises_open().unwrap_or(0..=0).into_inner();
    }

    /// `is_last` says that no hand can follow this one.
    pub fn new(view: &SeatView, names: &[&str], format: Format, is_last: bool) -> Self {
        let seat = |(index, &name)| Rc::new(TableSeat::new(view, index, name));
        let seats = names.iter().enumerate().take(view.seats.len()).map(seat).collect();
        Self::around(seats, TableEvent::all(view), view, format, is_last)
    }

    /// With its bulky parts given, for a room that works them out once for all its viewers.
    pub(crate) fn around(
        seats: Vec<Rc<TableSeat>>,
        actions: Rc<[TableEvent]>,
        view: &SeatView,
        format: Format,
        is_last: bool,
    ) -> Self {
        let legal = view.legal.iter().map(|action| action.name());
        let next_hand = (view.turn.is_none() && !is_last).then_some("next-hand");
        let (raise_to, raise_max) = view.raise_to.clone().unwrap_or(0..=0).into_inner();
        let rise = format.rise_after(view.number - 1);
        let is_left = |seat: &&SeatInfo| seat.starting_stack > 0 && seat.place.unwrap_or(1) == 1;
        Self {
            variant: view.variant,
            limit: view.limit,
            ranking: view.variant.ranking(),
            hand_size: view.variant.ranking().cards(),
            draws: view.variant.draws(),
            has_blinds: view.variant.has_blinds(),
            seat: view.seat,
            hand: view.number,
            deals: view.deals,
            phase: view.street,
            draws_left: view.draws_left,
            button: view.button,
            blinds: view.blinds,
            small_blind: view.small_blind,
            big_blind: view.big_blind,
            hands_until_rise: rise.map(|rise| rise.hands),
            next_small_blind: rise.map(|rise| rise.small_blind),
            next_big_blind: rise.map(|rise| rise.big_blind),
            seats_left: view.seats.iter().filter(is_left).count(),
            turn: view.turn,
            pot: view.pot,
            legal: legal.chain(next_hand).collect(),
            to_call: view.to_call,
            raise_to,
            raise_max,
            draw_max: view.most_discards,
            seats,
            pots: view.pots.iter().map(|pot| TablePot::new(pot, view.variant)).collect(),
            actions,
            before_deal: view.before_deal,
        }
    }
}

impl TableEvent {
    pub(crate) fn all(view: &SeatView) -> Rc<[Self]> {
        let event = |(&(seat, event), &phase): (&(usize, Event), _)| Self {
            seat,
            kind: event.action(Positions::NONE).name(),
            amount: event.amount(),
            phase,
        };
        view.log.iter().zip(&view.log_streets).map(event).collect()
    }
}

impl TableSeat {
    pub(crate) fn new(view: &SeatView, index: usize, name: &str) -> Self {
        let seat = &view.seats[index];
        let known = seat.cards.into_iter().flat_map(|held| held.at(Positions::ALL));
        let shares = view.pots.iter().flat_map(|pot| &pot.shares);
        Self {
            name: name.to_owned(),
            stack: seat.stack,
            bet: seat.bet,
            ante: seat.ante,
            blind: seat.blind,
            returned: seat.returned,
            net: seat.net,
            won: shares.filter(|&&(winner, _)| winner == index).map(|&(_, chips)| chips).sum(),
            bought: seat.bought,
            place: seat.place,
            out: seat.starting_stack == 0,
            folded: seat.folded,
            draws: seat.draws.into_iter().flatten().collect(),
            drew: seat.drew,
            cards: seat.cards.map(|holding| holding.cards().to_vec()),
            wild: known.filter(|&card| view.variant.ranking().is_wild(card)).collect(),
            rank: seat.cards.and_then(|held| RankedHand::under(view.variant.ranking(), held).ok()),
        }
    }
}

impl TablePot {
    fn new(pot: &Pot, variant: Variant) -> Self {
        let reason = pot.reason.map(|reason| PotReason::new(reason, variant.ranking().rules()));
        Self { amount: pot.amount, seats: pot.seats.clone(), winners: pot.shares.clone(), reason }
    }
}

impl PotReason {
    fn new(reason: Reason, rules: Rules) -> Self {
        let (kind, beaten, ranks) = match reason {
            Reason::Uncontested | Reason::Mucked => ("uncontested", None, vec![]),
            Reason::Split => ("split", None, vec![]),
            Reason::Rank(won, lost) => ("rank", None, vec![won, lost]),
            Reason::Kicker(won, lost) => ("kicker", None, vec![won, lost]),
            Reason::Category(beaten) => ("category", Some(beaten), vec![]),
            _ => ("category", None, vec![]),
        };
        let heights = ranks.iter().map(|&rank| rules.height(rank)).collect();
        Self { kind, beaten, ranks: ranks.into_iter().map(Rank::number).collect(), heights }
    }
}
