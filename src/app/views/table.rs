//! A table as plain data, from the player's seat.

use serde::Serialize;

use super::RankedHand;
use crate::table::{Action, Chips, Event, Pot, Reason, SeatView, Street};
use crate::{Card, Category, Rules};

/// What the player, in seat 0, may know.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TableView {
    /// Counted from 1.
    hand: u32,
    phase: Street,
    button: usize,
    /// The seats of the small and the big blind.
    blinds: [usize; 2],
    /// Everything at stake, this round's bets included.
    pot: Chips,
    legal: Vec<TableActionType>,
    /// What a call would pay, or 0.
    to_call: Chips,
    /// What a bet or raise would come to, or 0.
    raise_to: Chips,
    seats: Vec<TableSeat>,
    /// The main pot, then any side pots, from the rounds that are over.
    pots: Vec<TablePot>,
    actions: Vec<TableEvent>,
}

type TableActionType = &'static str;

/// One seat.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TableSeat {
    /// `you`, or an opponent's style.
    name: &'static str,
    stack: Chips,
    bet: Chips,
    /// Chips won less chips lost, over all finished hands.
    net: i32,
    folded: bool,
    drew: Option<usize>,
    /// Sorted. An opponent's are known only at a showdown.
    cards: Option<[Card; 5]>,
    rank: Option<RankedHand>,
}

/// The main pot or a side pot.
#[derive(Serialize)]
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
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PotReason {
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = r#""uncontested" | "split" | "category" | "rank" | "kicker""#)
    )]
    kind: &'static str,
    /// For `category`: the best that lost.
    beaten: Option<Category>,
    /// For `rank` and `kicker`: the winner's and the runner-up's.
    ranks: Vec<u8>,
}

/// Something that a seat did.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TableEvent {
    seat: usize,
    #[serde(rename = "type")]
    kind: TableActionType,
    /// The chips that a call paid or a bet or raise came to, or the cards drawn.
    amount: usize,
}

impl TableView {
    pub fn new(view: &SeatView, hand: u32, names: &[&'static str], nets: &[i32]) -> Self {
        let amount = |wanted: &[Action]| {
            view.offers.iter().find(|o| wanted.contains(&o.action)).map_or(0, |offer| offer.amount)
        };
        let seats = view.seats.iter().zip(names).zip(nets).map(|((seat, &name), &net)| TableSeat {
            name,
            stack: seat.stack,
            bet: seat.bet,
            net,
            folded: seat.folded,
            drew: seat.drew,
            cards: seat.cards.map(crate::Hand::cards),
            rank: seat.cards.map(|hand| RankedHand::new(hand, Rules::Standard)),
        });
        let offered = view.offers.iter().map(|offer| offer.action.name());
        Self {
            hand,
            phase: view.street,
            button: view.button,
            blinds: view.blinds,
            pot: view.pot(),
            legal: offered.chain(view.turn.is_none().then_some("next-hand")).collect(),
            to_call: amount(&[Action::Call]),
            raise_to: amount(&[Action::Bet, Action::Raise]),
            seats: seats.collect(),
            pots: view.pots.iter().map(TablePot::from).collect(),
            actions: view.log.iter().copied().map(TableEvent::from).collect(),
        }
    }
}

impl From<&Pot> for TablePot {
    fn from(pot: &Pot) -> Self {
        let describe = |reason| {
            let (kind, beaten, ranks) = match reason {
                Reason::Uncontested => ("uncontested", None, vec![]),
                Reason::Split => ("split", None, vec![]),
                Reason::Category(beaten) => ("category", Some(beaten), vec![]),
                Reason::Rank(won, lost) => ("rank", None, vec![won.number(), lost.number()]),
                Reason::Kicker(won, lost) => ("kicker", None, vec![won.number(), lost.number()]),
            };
            PotReason { kind, beaten, ranks }
        };
        let (seats, winners) = (pot.seats.clone(), pot.shares.clone());
        Self { amount: pot.amount, seats, winners, reason: pot.reason.map(describe) }
    }
}

impl From<(usize, Event)> for TableEvent {
    fn from((seat, event): (usize, Event)) -> Self {
        let (kind, amount) = match event {
            Event::Fold => ("fold", 0),
            Event::Check => ("check", 0),
            Event::Call(chips) => ("call", chips as usize),
            Event::Bet(chips) => ("bet", chips as usize),
            Event::Raise(chips) => ("raise", chips as usize),
            Event::Draw(cards) => ("draw", cards),
        };
        Self { seat, kind, amount }
    }
}
