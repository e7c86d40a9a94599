//! The daily ten as the page shows it. Nothing of a hand's odds is here before its draw, and nothing
//! of a friend's run before the tenth.

use poker_cards::{Category, Rules};
use poker_games::play::Decision;
use poker_games::play::daily::{DailyScore, Date, Day, Played, Streaks};
use serde::Serialize;

use super::DailySession;
use super::sitting::Sitting;
use crate::links;
use crate::play::{PayoffView, Rung};
use crate::views::{HoldsView, View};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct DailyView {
    /// Absent until the page has said what the date is.
    ten: Option<TenView>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TenView {
    date: String,
    today: String,
    on_time: bool,
    /// Yesterday's date, if it was left unfinished and can still add to the streak.
    overdue: Option<String>,
    challenged: bool,
    /// For each hand drawn so far: its points, and whether its hold was the best.
    made: Vec<u32>,
    verdicts: Vec<bool>,
    score: DailyScore,
    /// Exactly one of these two is there.
    hand: Option<DailyHandView>,
    result: Option<DailyResultView>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct DailyHandView {
    /// From 1 to 10.
    number: usize,
    game: View,
    payoff: Option<PayoffView>,
    /// Once it is drawn.
    decision: Option<HoldsView>,
    ladder: Vec<Rung>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct DailyResultView {
    own: RunView,
    friends: Vec<RunView>,
    streaks: Streaks,
    today_is_done: bool,
    link: String,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RunView {
    score: DailyScore,
    hands: Vec<PlayedView>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PlayedView {
    game: View,
    points: u32,
    best: bool,
    at_best: View,
    points_at_best: u32,
    decision: HoldsView,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct CalendarDay {
    date: String,
    open: bool,
    begun: bool,
    /// Whether it adds to a streak.
    counts: bool,
    /// Once it is finished.
    score: Option<DailyScore>,
}

impl DailyView {
    pub(super) fn new(session: &DailySession) -> Self {
        Self { ten: session.sitting.map(|sitting| TenView::new(session, &sitting)) }
    }
}

impl TenView {
    fn new(session: &DailySession, sitting: &Sitting) -> Self {
        let Sitting { date, today, .. } = *sitting;
        let day = session.day(date);
        let played = day.run.played(date);
        let hand = DailyHandView::new(sitting, &day, &played);
        let result = hand.is_none().then(|| DailyResultView {
            own: RunView::new(&played),
            friends: day
                .friends
                .iter()
                .map(|friend| RunView::new(&friend.run.played(date)))
                .collect(),
            streaks: session.diary.streaks(today),
            today_is_done: session.day(today).run.is_finished(),
            link: links::to_daily(date, &session.own_entry(date)),
        });
        Self {
            date: date.to_string(),
            today: today.to_string(),
            on_time: if day.run.is_finished() { day.on_time } else { sitting.is_on_time(&day) },
            overdue: session.overdue(today).map(|date| date.to_string()),
            challenged: !day.friends.is_empty(),
            made: played.iter().map(|hand| hand.game.points()).collect(),
            verdicts: played.iter().map(|hand| hand.hold.best).collect(),
            score: DailyScore::of(&played),
            hand,
            result,
        }
    }
}

impl DailyHandView {
    fn new(sitting: &Sitting, day: &Day, played: &[Played]) -> Option<Self> {
        let (number, game) = match played.last() {
            Some(last) if sitting.lingering => (played.len(), last.game.clone()),
            _ if day.run.is_finished() => return None,
            _ => (played.len() + 1, day.run.next_hand(sitting.date, sitting.marked)),
        };
        let ladder = Category::ladder(Rules::Standard, false).map(|rung| Rung::new(rung, None));
        let payoff = PayoffView::new(&game, None);
        let decision =
            played.last().filter(|_| sitting.lingering).map(|last| PlayedView::new(last).decision);
        Some(Self { number, game: (&game).into(), payoff, decision, ladder: ladder.collect() })
    }
}

impl RunView {
    fn new(played: &[Played]) -> Self {
        Self { score: DailyScore::of(played), hands: played.iter().map(PlayedView::new).collect() }
    }
}

impl PlayedView {
    fn new(Played { game, hold, at_best, .. }: &Played) -> Self {
        let Decision { dealt, kept, table, holds } = Decision::of(game);
        Self {
            game: game.into(),
            points: game.points(),
            best: hold.best,
            at_best: at_best.into(),
            points_at_best: at_best.points(),
            decision: HoldsView::new(table.scheme(), dealt, &holds, kept),
        }
    }
}

impl CalendarDay {
    /// The month that has this date in it.
    pub fn month(session: &DailySession, within: Date, today: Date) -> Vec<Self> {
        let view = |date| {
            let day = session.day(date);
            Self {
                date: date.to_string(),
                open: date <= today || session.diary.day(date).is_some(),
                begun: day.run.drawn() > 0,
                counts: day.counts(),
                score: day.run.is_finished().then(|| DailyScore::of(&day.run.played(date))),
            }
        };
        within.whole_month().map(view).collect()
    }
}
