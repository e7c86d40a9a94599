//! What the Circuit's screen shows.

use poker_cards::Card;
use poker_opponents::{Kind, Occupant, YOU};
use poker_table::Chips;
use serde::Serialize;

use super::attempt::{Attempt, FEWEST_DECISIONS, STARS_AT};
use super::exploit::{Chances, Exploit};
use super::ladder::MATCHES;
use super::{Circuit, Stars};
use crate::coach::RecordedHand;
use crate::preferences::{Back, Cloth};
use crate::table::{BetSize, frames_at, sizes};
use crate::views::TableView;

/// Each look, and the stars that it takes.
const BACKS: [(Back, u32); 4] =
    [(Back::Slate, 0), (Back::Plum, 3), (Back::Teal, 15), (Back::Gold, 32)];
const CLOTHS: [(Cloth, u32); 4] =
    [(Cloth::Green, 0), (Cloth::Blue, 8), (Cloth::Wine, 23), (Cloth::Night, 40)];

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct CircuitView {
    matches: Vec<MatchView>,
    stars: u32,
    most_stars: u32,
    /// The match that is under way, or else the first that has not been won, or else the last.
    next: usize,
    backs: [(Back, u32); 4],
    cloths: [(Cloth, u32); 4],
    /// The ratings that earn a star, and the fewest decisions that they count for.
    stars_at: [u16; 2],
    fewest_decisions: usize,
    attempt: Option<AttemptView>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct MatchView {
    id: &'static str,
    kind: Kind,
    rivals: Vec<&'static str>,
    /// The player's, and each rival's.
    stacks: [Chips; 2],
    is_open: bool,
    stars: Stars,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct AttemptView {
    rung: usize,
    frames: Vec<TableView>,
    /// By seat: everyone's place, once it is over.
    standings: Option<Vec<usize>>,
    drawn: Vec<Card>,
    sizes: Vec<(BetSize, Chips)>,
    /// The hand on the table, once it is over.
    finished: Option<RecordedHand>,
    /// The next hand for the coach to go over, and how many are waiting.
    unjudged: Option<RecordedHand>,
    waiting: usize,
    /// Once it is over, and the coach has been through every hand.
    report: Option<Report>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Report {
    stars: Stars,
    /// None if there were too few decisions to tell.
    rating: Option<u16>,
    /// An expert has no leak to use.
    exploit: Option<Exploit>,
    chances: Chances,
}

impl CircuitView {
    pub(super) fn new(circuit: &Circuit) -> Self {
        let view = |(rung, of): (usize, &super::Match)| MatchView {
            id: of.id,
            kind: of.kind(),
            rivals: Occupant::names(&of.occupants()).split_off(1),
            stacks: of.stacks,
            is_open: circuit.is_open(rung),
            stars: circuit.stars_of(rung),
        };
        let matches: Vec<_> = MATCHES.iter().enumerate().map(view).collect();
        let under_way = circuit.attempt().filter(|attempt| !attempt.table.is_over());
        let unwon = matches.iter().position(|one| !one.stars.won).unwrap_or(MATCHES.len() - 1);
        Self {
            stars: matches.iter().map(|one| one.stars.count()).sum(),
            most_stars: matches.iter().map(|_| Stars::ALL.count()).sum(),
            next: under_way.map_or(unwon, |attempt| attempt.rung),
            matches,
            backs: BACKS,
            cloths: CLOTHS,
            stars_at: STARS_AT,
            fewest_decisions: FEWEST_DECISIONS,
            attempt: circuit.attempt().map(AttemptView::new),
        }
    }
}

impl AttemptView {
    fn new(attempt: &Attempt) -> Self {
        let (dealer, hand) = (attempt.table.dealer(), attempt.table.dealer().hand());
        let report = attempt.rating().map(|rating| Report {
            stars: Stars::earned_by(attempt),
            rating: (attempt.decisions >= FEWEST_DECISIONS).then_some(rating.points),
            exploit: Exploit::against(attempt.of().rivals[0]),
            chances: attempt.chances,
        });
        Self {
            rung: attempt.rung,
            frames: frames_at(&attempt.table),
            standings: dealer.accounts().iter().map(|account| account.place).collect(),
            drawn: hand.drawn(YOU),
            sizes: sizes(hand.public()),
            finished: hand.is_over().then(|| attempt.recorded(hand)),
            unjudged: attempt.unjudged().first().map(|hand| attempt.recorded(hand)),
            waiting: attempt.unjudged().len(),
            report,
        }
    }
}
