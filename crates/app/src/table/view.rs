//! What the Table screen shows.

use poker_cards::{Card, Positions};
use poker_opponents::{Habits, Kind, Table, Trait, YOU};
use poker_table::{Chips, Format, TableHand};
use serde::Serialize;

use super::sizes::{BetSize, sizes};
use super::{Pace, Sitting, TableSession};
use crate::views::{RankedHand, TableView};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TableScreenView {
    kind: Kind,
    /// The table at the deal and after each action, so that they can be shown one at a time.
    frames: Vec<TableView>,
    /// By seat: everyone's place, once a tournament is over.
    standings: Option<Vec<usize>>,
    marked: Positions,
    /// The player's cards that came in the draw.
    drawn: Vec<Card>,
    sizes: Vec<(BetSize, Chips)>,
    /// The chips that topping up would buy now, or 0.
    top_up: Chips,
    pace: Pace,
    /// Each hand, and the player's net chips after it.
    timeline: Vec<(u32, i32)>,
    /// By seat: what has been seen of it, and what stands out.
    habits: Vec<(Habits, Vec<Trait>)>,
    /// For each kind of game that has been opened, starting with this one.
    results: Vec<KindResult>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct KindResult {
    kind: Kind,
    /// In a cash game all that were finished, and otherwise those of the latest tournament.
    hands: u32,
    net: i32,
    /// How many tournaments the player has finished first in, second in, and so on.
    places: Vec<u32>,
}

/// A finished hand, with all cards up.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct HandReview {
    table: TableView,
    /// By seat, if its cards are known.
    hands: Vec<Option<RevealedHand>>,
    phh: String,
    /// A file name that no other hand has.
    file: String,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct RevealedHand {
    dealt: Vec<Card>,
    last: Vec<Card>,
    rank: RankedHand,
}

/// The table at the deal and after each action, as its one person sees it.
pub fn frames_at(table: &Table) -> Vec<TableView> {
    let (dealer, names) = (table.dealer(), table.names());
    let frame = |moment: TableHand| {
        let view = moment.view(Some(YOU), &dealer.accounts_at(&moment));
        TableView::new(&view, &names, dealer.format(), false)
    };
    dealer.hand().replay().map(frame).collect()
}

impl TableScreenView {
    pub(super) fn new(session: &TableSession) -> Self {
        let (sitting, table) = (session.current(), session.current().table());
        let (kind, dealer, hand) = (table.kind(), table.dealer(), table.dealer().hand());
        let read = |habits: &Habits| {
            (*habits, habits.traits(kind.seats(), hand.deal().stakes.variant.ranking()))
        };
        Self {
            kind,
            frames: frames_at(table),
            standings: dealer.accounts().iter().map(|account| account.place).collect(),
            marked: session.marked(),
            drawn: hand.drawn(YOU),
            sizes: sizes(hand.public()),
            top_up: if hand.is_over() { dealer.format().top_up(hand.stack(YOU)) } else { 0 },
            pace: session.pace,
            timeline: sitting.timeline(),
            habits: sitting.habits().iter().map(read).collect(),
            results: session.sittings().iter().map(|sitting| KindResult::new(sitting)).collect(),
        }
    }
}

impl KindResult {
    fn new(sitting: &Sitting) -> Self {
        let (kind, (hands, net)) = (sitting.table().kind(), sitting.result());
        Self { kind, hands, net, places: sitting.places()[..kind.seats()].to_vec() }
    }
}

impl HandReview {
    /// Of the last hand that was finished at a table.
    pub fn latest(table: &Table) -> Option<Self> {
        Self::new(table.last_finished()?, YOU, &table.names(), table.dealer().format())
    }

    pub fn new(hand: &TableHand, viewer: usize, names: &[&str], format: Format) -> Option<Self> {
        let shown = |seat| {
            let last = hand.held(seat)?;
            let dealt = hand.dealt(seat).unwrap_or(last);
            let rank = RankedHand::under(hand.deal().stakes.variant.ranking(), last).ok()?;
            Some(RevealedHand { dealt: dealt.cards().to_vec(), last: last.cards().to_vec(), rank })
        };
        let view = hand.view(Some(viewer), &[]);
        let game: String =
            hand.deal().seed.as_str().chars().filter(char::is_ascii_alphanumeric).take(6).collect();
        Some(Self {
            table: TableView::new(&view, names, format, false),
            hands: (0..view.seats.len()).map(shown).collect(),
            phh: hand.history(names)?,
            file: format!("draw-poker-{game}-hand-{}.phh", view.number),
        })
    }
}
