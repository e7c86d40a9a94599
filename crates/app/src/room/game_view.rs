//! A room's game as one person may know it.

use std::rc::Rc;

use poker_cards::Card;
use poker_table::{Account, Chips, Street};
use serde::Serialize;

use super::member::{Id, Presence};
use super::plans::Plan;
use super::session::Session;
use super::state::Room;
use crate::table::{BetSize, sizes};
use crate::views::{TableEvent, TableSeat, TableView, compare_fields};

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
    /// How many more times you may buy chips, unless there is no end to it.
    rebuys_left: Option<u32>,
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

compare_fields!(RoomGame {
    whole: seats, dealt, drawn, is_due, may_mark, sizes, planning, top_up, rebuys_left, is_broke,
        is_ready, is_paused, is_last, has_ended, owed_blind, chooser;
    in_parts: table;
});

#[derive(PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Planning {
    /// What a call would cost as things stand.
    price: Chips,
    chosen: Option<Plan>,
}

#[derive(PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct OwedBlind {
    /// Whether you have chosen to wait for the big blind instead.
    is_waiting: bool,
}

/// What everyone's view of one moment of a game has in common.
pub struct GameScene<'a> {
    room: &'a Room,
    game: &'a Session,
    pub accounts: Vec<Account>,
    seats: Vec<Option<Id>>,
    accounts_by_seat: Vec<Account>,
    /// By seat: as a watcher sees it.
    public_seats: Vec<Rc<TableSeat>>,
    actions: Rc<[TableEvent]>,
    chooser: Option<Id>,
}

impl<'a> GameScene<'a> {
    pub fn new(room: &'a Room, game: &'a Session) -> Self {
        let waiting = |seat| room.roster.at(seat).filter(|&id| game.seat_of(id).is_none());
        let occupant = |seat: usize| game.dealer.dealt()[seat].map(Id).or_else(|| waiting(seat));
        let seats: Vec<_> = (0..game.seats()).map(occupant).collect();
        let accounts = game.dealer.accounts();
        let account =
            |id: &Option<Id>| id.and_then(|id| account_in(&accounts, id)).unwrap_or_default();
        let accounts_by_seat: Vec<_> = seats.iter().map(account).collect();

        let public = game.hand().view(None, &accounts_by_seat);
        let seat = |(seat, &id)| Rc::new(TableSeat::new(&public, seat, name_in(room, id)));
        Self {
            room,
            game,
            public_seats: seats.iter().enumerate().map(seat).collect(),
            actions: TableEvent::all(&public),
            chooser: game.next_chooser(&room.roster),
            accounts,
            seats,
            accounts_by_seat,
        }
    }

    fn table(&self, viewer: Option<usize>) -> TableView {
        let view = self.game.hand().view(viewer, &self.accounts_by_seat);
        let mut seats = self.public_seats.clone();
        if let Some(own) = viewer {
            seats[own] = Rc::new(TableSeat::new(&view, own, name_in(self.room, self.seats[own])));
        }
        let format = self.game.dealer.format();
        TableView::around(seats, Rc::clone(&self.actions), &view, format, self.game.is_last())
    }

    pub fn view(&self, you: Id) -> RoomGame {
        let (roster, game, viewer) = (&self.room.roster, self.game, self.room.own_seat(you));
        let (dealer, hand, public) = (&game.dealer, game.hand(), game.hand().public());
        let (format, account) = (dealer.format(), account_in(&self.accounts, you));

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
        let is_broke = account.is_some_and(|own| format.is_broke(&own));
        let rebuys = account.map_or(0, |own| own.rebuys);
        let owes_blind = roster[you].seat.is_some_and(|seat| dealer.owes_big_blind(you.0, seat));
        RoomGame {
            table: self.table(viewer),
            seats: self.seats.clone(),
            dealt: viewer.and_then(|seat| hand.dealt(seat)).map(|dealt| dealt.cards().to_vec()),
            drawn: viewer.map(|seat| hand.drawn(seat)).unwrap_or_default(),
            is_due,
            may_mark: viewer.is_some_and(is_to_draw),
            sizes: if is_due { sizes(public) } else { Vec::new() },
            planning: price.map(|price| Planning { price, chosen }),
            top_up: account.filter(|_| may_top_up).map_or(0, |own| format.rebuy(&own)),
            rebuys_left: format.most_rebuys().map(|most| most.saturating_sub(rebuys)),
            is_broke,
            is_ready: game.ready.contains_key(&you),
            is_paused: game.is_paused,
            is_last: game.is_last(),
            has_ended: game.has_ended(),
            owed_blind: (owes_blind && !is_broke)
                .then(|| OwedBlind { is_waiting: roster[you].waits_for_blind }),
            chooser: self.chooser,
        }
    }
}

pub fn account_in(accounts: &[Account], id: Id) -> Option<Account> {
    accounts.iter().find(|account| account.player == id.0).copied()
}

fn name_in(room: &Room, id: Option<Id>) -> &str {
    id.map_or("", |id| room.roster[id].name(room.settings.level()))
}
