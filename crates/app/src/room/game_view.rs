//! A room's game as one person may know it.

use poker_cards::Card;
use poker_table::{Account, Chips, Street};
use serde::Serialize;

use super::member::{Id, Presence};
use super::plans::Plan;
use super::session::Session;
use super::state::Room;
use crate::table::{BetSize, sizes};
use crate::views::TableView;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[expect(clippy::struct_excessive_bools, reason = "the page shows each by itself")]
pub struct RoomGame {
    table: TableView,
    /// By seat: who was dealt in there, or else who waits there.
    seats: Vec<Option<Id>>,
    /// Your cards before the draw, if you were dealt in.
    dealt: Option<Vec<Card>>,
    /// Those that came to you in the draw.
    drawn: Vec<Card>,
    /// Whether the table is waiting for you to choose a move.
    is_due: bool,
    /// Whether you may mark cards, as you may from the start of a draw until you have drawn.
    may_mark: bool,
    sizes: Vec<(BetSize, Chips)>,
    /// If you may choose your move ahead of your turn.
    planning: Option<Planning>,
    /// The chips that topping up would buy now, or 0.
    top_up: Chips,
    /// Whether you have no chips, and may buy no more.
    is_broke: bool,
    /// Whether you have asked for the next hand.
    is_ready: bool,
    is_paused: bool,
    is_last: bool,
    has_ended: bool,
    /// If you must post a big blind to be dealt in.
    owed_blind: Option<OwedBlind>,
    /// In dealer's choice, between hands: who names the next game.
    chooser: Option<Id>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Planning {
    /// What a call would cost as things stand.
    price: Chips,
    chosen: Option<Plan>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct OwedBlind {
    /// Whether you have chosen to wait for the big blind instead.
    is_waiting: bool,
}

impl RoomGame {
    /// `accounts` are the dealer's.
    pub fn new(room: &Room, game: &Session, accounts: &[Account], you: Id) -> Self {
        let (roster, dealer, hand) = (&room.roster, &game.dealer, game.hand());
        let (viewer, format, public) = (room.own_seat(you), dealer.format(), hand.public());
        let waiting = |seat| roster.at(seat).filter(|&id| game.seat_of(id).is_none());
        let occupant = |seat: usize| dealer.dealt()[seat].map(Id).or_else(|| waiting(seat));
        let seats: Vec<_> = (0..game.seats()).map(occupant).collect();
        let name = |id: &Option<Id>| id.map_or("", |id| roster[id].name(room.settings.level()));
        let account = |id: Id| accounts.iter().find(|account| account.player == id.0).copied();
        let by_seat: Vec<_> =
            seats.iter().map(|id| id.and_then(account).unwrap_or_default()).collect();
        let names: Vec<_> = seats.iter().map(name).collect();

        let is_playing = roster[you].presence != Presence::SittingOut && !game.is_paused;
        let chosen = game.plan_of(you);
        let is_due = game.due() == Some(you) && is_playing && chosen.is_none();
        let price =
            viewer.filter(|_| is_playing && !is_due).and_then(|seat| public.price_for(seat));
        let is_to_draw = |seat: usize| {
            let own = public.seats()[seat];
            public.street() == Street::Draw
                && !own.folded
                && own.draws[public.round() - 1].is_none()
        };
        let may_top_up = hand.is_over() && game.ready.get(&you) != Some(&true);
        let is_broke = account(you).is_some_and(|own| format.is_broke(&own));
        let owes_blind = roster[you].seat.is_some_and(|seat| dealer.owes_big_blind(you.0, seat));
        Self {
            table: TableView::new(&hand.view(viewer, &by_seat), &names, format, game.is_last()),
            seats,
            dealt: viewer.and_then(|seat| hand.dealt(seat)).map(|dealt| dealt.cards().to_vec()),
            drawn: viewer.map(|seat| hand.drawn(seat)).unwrap_or_default(),
            is_due,
            may_mark: viewer.is_some_and(is_to_draw),
            sizes: if is_due { sizes(public) } else { Vec::new() },
            planning: price.map(|price| Planning { price, chosen }),
            top_up: account(you).filter(|_| may_top_up).map_or(0, |own| format.rebuy(&own)),
            is_broke,
            is_ready: game.ready.contains_key(&you),
            is_paused: game.is_paused,
            is_last: game.is_last(),
            has_ended: game.has_ended(),
            owed_blind: (owes_blind && !is_broke)
                .then(|| OwedBlind { is_waiting: roster[you].waits_for_blind }),
            chooser: game.next_chooser(roster),
        }
    }
}
