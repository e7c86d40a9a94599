//! The date in hand, and the diary of all the others.

use serde::{Deserialize, Serialize};

use crate::app::{Saved, links};
use crate::play::daily::{Date, Day, Diary, Run, Year};
use crate::{Error, Positions};

/// Where the player is in one date's ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Sitting {
    pub date: Date,
    /// The player's own date when they took this one up, and at their latest press.
    opened: Date,
    pub today: Date,
    pub marked: Positions,
    /// Whether the hand last drawn is still on show.
    pub lingering: bool,
}

/// Everything that the daily ten remembers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DailySession {
    pub(super) sitting: Option<Sitting>,
    #[serde(skip)]
    pub(super) diary: Diary,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum DailyMove {
    /// The screen has come into view.
    Arrive,
    Choose(#[cfg_attr(target_arch = "wasm32", tsify(type = "string"))] Date),
    OpenLink(String),
    Toggle(usize),
    Draw,
    Next,
}

impl Sitting {
    const fn new(date: Date, today: Date) -> Self {
        Self { date, opened: today, today, marked: Positions::NONE, lingering: false }
    }

    /// A run must be begun by its date, and has the next day to be finished in.
    pub fn is_on_time(&self, day: &Day) -> bool {
        let begun_in_time =
            if day.run.drawn() == 0 { self.opened <= self.date } else { day.on_time };
        begun_in_time && self.today <= self.date.next()
    }
}

impl DailySession {
    pub(super) fn day(&self, date: Date) -> Day {
        self.diary.day(date).cloned().unwrap_or_default()
    }

    /// Tomorrow is open, since it is today for a friend further east.
    pub(super) fn is_open(&self, date: Date, today: Date) -> bool {
        date <= today.next() || self.diary.day(date).is_some()
    }

    pub(super) fn make(&mut self, chosen: DailyMove, today: Date) -> Result<(), Error> {
        let last = self.sitting.unwrap_or(Sitting::new(today, today));
        let mut sitting = Sitting { today, ..last };
        let day = self.day(sitting.date);
        match chosen {
            DailyMove::Arrive if last.today != today && !is_under_way(&sitting, &day.run) => {
                sitting = self.moved(sitting, today)?;
            }
            DailyMove::Arrive => {}
            DailyMove::Choose(date) => sitting = self.moved(sitting, date)?,
            DailyMove::OpenLink(query) => {
                let (date, run) = links::read_daily(&query)?;
                sitting = self.moved(sitting, date)?;
                self.diary.edit(date).friend = Some(run);
            }
            DailyMove::Toggle(_) | DailyMove::Draw
                if sitting.lingering || day.run.is_finished() =>
            {
                return Err(Error::AlreadyDrawn);
            }
            DailyMove::Toggle(position) => sitting.marked = sitting.marked.toggled(position)?,
            DailyMove::Draw => {
                let day = self.diary.edit(sitting.date);
                day.on_time = sitting.is_on_time(day);
                day.run.draw(sitting.marked)?;
                (sitting.marked, sitting.lingering) = (Positions::NONE, true);
            }
            DailyMove::Next => sitting.lingering = false,
        }
        self.sitting = Some(sitting);
        Ok(())
    }

    fn moved(&self, from: Sitting, date: Date) -> Result<Sitting, Error> {
        if !self.is_open(date, from.today) {
            return Err(Error::IllegalAction(format!("{date} has not come yet")));
        }
        Ok(if date == from.date { from } else { Sitting::new(date, from.today) })
    }
}

/// Whether a new day should leave the player where they are: in mid-run, and not long gone.
fn is_under_way(sitting: &Sitting, run: &Run) -> bool {
    let begun = run.drawn() > 0 || !sitting.marked.is_empty();
    let unfinished = !run.is_finished() || sitting.lingering;
    begun && unfinished && sitting.today <= sitting.opened.next()
}

impl Saved for DailySession {
    const NAME: &'static str = "daily";
    type Part = std::collections::BTreeMap<Date, Day>;

    fn parts(&self) -> &[Year] {
        self.diary.years()
    }

    fn with_parts(self, years: Vec<Year>) -> Result<Self, Error> {
        Ok(Self { diary: years.try_into()?, ..self })
    }
}
