//! The Learn screen: which lessons are finished, and the one that is being played.

mod script;

use poker_cards::{Card, Error, Holding};
use poker_games::part::Part;
use poker_opponents::YOU;
use poker_table::{Action, Chips};
use serde::{Deserialize, Serialize};

use crate::Screen;
use crate::saves::Saved;
use crate::table::{BetSize, sizes};
use crate::views::TableView;
pub use script::{Focus, LESSONS, Lesson, Moment};

#[derive(Default, Serialize, Deserialize)]
pub struct Lessons {
    finished: Vec<String>,
    /// The lesson that was opened last, and how many of its steps are done.
    current: Option<(String, usize)>,
    /// How many wrong answers that step has had.
    #[serde(skip)]
    slips: u32,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "snake_case")]
pub enum LessonAction {
    /// Goes on with a lesson if it was left half way, and otherwise starts it.
    Open(String),
    Restart,
    /// Goes past a step that asks nothing.
    Next,
    Play(#[cfg_attr(target_arch = "wasm32", tsify(type = "TableAction"))] Action),
    Pick(usize),
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LessonsView {
    /// Each lesson in order, and whether it has been finished.
    lessons: Vec<(String, bool)>,
    /// The one that was left half way, or else the first that is not finished.
    next: Option<String>,
    current: Option<String>,
    /// None once that lesson is over.
    step: Option<StepView>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct StepView {
    id: String,
    /// From 1.
    number: usize,
    steps: usize,
    at: Option<Focus>,
    table: TableView,
    /// By seat.
    names: Vec<String>,
    is_bare: bool,
    is_due: bool,
    drawn: Vec<Card>,
    sizes: Vec<(BetSize, Chips)>,
    /// Two hands to pick the better of.
    pick: Option<[Vec<Card>; 2]>,
    slips: u32,
}

impl Lessons {
    fn moment(&self) -> Option<(&'static Lesson, usize, Moment)> {
        let (id, done) = self.current.as_ref()?;
        let lesson = Lesson::named(id)?;
        Some((lesson, *done, lesson.moment(*done).ok()?))
    }

    fn answer(&mut self, is_right: impl Fn(&Moment) -> bool) -> Result<(), Error> {
        let (lesson, done, moment) = self.moment().ok_or(Error::NoDecision)?;
        if !is_right(&moment) {
            self.slips = self.slips.saturating_add(1);
            return Ok(());
        }
        (self.current, self.slips) = (Some((lesson.id.clone(), done + 1)), 0);
        if done + 1 == lesson.steps() && !self.finished.contains(&lesson.id) {
            self.finished.push(lesson.id.clone());
        }
        Ok(())
    }
}

impl Saved for Lessons {
    const NAME: &'static str = "lessons";
    type Part = ();

    fn holds_progress(&self) -> bool {
        !self.finished.is_empty()
    }

    fn with_parts(mut self, _: Vec<Part<()>>) -> Result<Self, Error> {
        let finished = LESSONS.iter().filter(|lesson| self.finished.contains(&lesson.id));
        self.finished = finished.map(|lesson| lesson.id.clone()).collect();
        self.current.take_if(|(id, _)| Lesson::named(id).is_none());
        Ok(self)
    }
}

impl Screen for Lessons {
    type Action = LessonAction;
    type View = LessonsView;

    fn act(&mut self, action: LessonAction) -> Result<(), Error> {
        match action {
            LessonAction::Open(id) => {
                Lesson::named(&id).ok_or_else(|| Error::bad_value("lesson", "a lesson", &id))?;
                if self.moment().is_none_or(|(lesson, ..)| lesson.id != id) {
                    self.current = Some((id, 0));
                }
                self.slips = 0;
            }
            LessonAction::Restart => {
                (self.current, self.slips) = (self.current.take().map(|(id, _)| (id, 0)), 0);
            }
            LessonAction::Next => {
                self.answer(|now| now.wanted.is_none() && now.better().is_none())?;
            }
            LessonAction::Play(action) => self.answer(|now| now.accepts(action))?,
            LessonAction::Pick(which) => self.answer(|now| now.better() == Some(which))?,
        }
        Ok(())
    }

    fn view(&self) -> LessonsView {
        let is_finished = |lesson: &Lesson| self.finished.contains(&lesson.id);
        let under_way = self.moment().filter(|&(_, done, _)| done > 0).map(|(lesson, ..)| lesson);
        let next = under_way.or_else(|| LESSONS.iter().find(|lesson| !is_finished(lesson)));
        let step =
            |(lesson, done, Moment { set_up, step, hand, wanted }): (&Lesson, usize, _)| StepView {
                id: step.id.clone(),
                number: done + 1,
                steps: lesson.steps(),
                at: step.at,
                table: TableView::of_hand(&hand, YOU),
                names: set_up.seats.iter().map(|(name, _)| name.clone()).collect(),
                is_bare: set_up.is_bare,
                is_due: wanted.is_some(),
                drawn: hand.drawn(YOU),
                sizes: sizes(hand.public()),
                pick: step.pick.map(|hands| hands.map(|held: Holding| held.cards().to_vec())),
                slips: self.slips,
            };
        LessonsView {
            lessons: LESSONS
                .iter()
                .map(|lesson| (lesson.id.clone(), is_finished(lesson)))
                .collect(),
            next: next.map(|lesson| lesson.id.clone()),
            current: self.current.as_ref().map(|(id, _)| id.clone()),
            step: self.moment().map(step),
        }
    }
}
