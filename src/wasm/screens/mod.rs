//! Internal exports: each screen of the page sends actions here, and shows the views it gets back.

#[cfg(feature = "full")]
mod coach;
#[cfg(feature = "full")]
mod friends;
#[cfg(feature = "full")]
mod learn;
#[cfg(feature = "full")]
mod saves;
#[cfg(feature = "full")]
mod study;
#[cfg(feature = "full")]
mod table;
#[cfg(feature = "full")]
mod tools;
#[cfg(feature = "full")]
mod trainer;

use std::rc::Rc;

use js_sys::JSON;
use poker_app::Screen;
use poker_app::play::{PlayAction, PlaySession, PlayView};
use poker_app::preferences::Preferences;
use poker_app::saves::{SaveNotice, Saved, Store, whole_record};
use poker_cards::Error;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::storage::LocalStorage;
use super::typed;
use crate::wasm::error::Thrown;

/// Reads an action or other argument from the page.
pub(super) fn read<T: DeserializeOwned>(value: impl Into<JsValue>) -> Result<T, Error> {
    let text = JSON::stringify(&value.into()).ok().and_then(|text| text.as_string());
    // By way of a `Value`, as records are, so that each type is compiled for one reader.
    let json = text.and_then(|text| serde_json::from_str::<Value>(&text).ok());
    json.and_then(|json| serde_json::from_value(json).ok())
        .ok_or_else(|| Error::bad_value("the argument", "of its declared type", "this"))
}

/// Exports a [`Screen`] as a class, since wasm-bindgen cannot export a generic type.
macro_rules! export_screen {
    ($class:ident, $state:ty, $action:ty, $view:ty) => {
        /// @internal For the game's own page. It may change in any release.
        #[wasm_bindgen]
        pub struct $class(pub(in crate::wasm::screens) Store<$state>);

        #[wasm_bindgen]
        impl $class {
            #[wasm_bindgen(constructor)]
            pub fn open() -> Self {
                Self(Store::open(Rc::new(LocalStorage::open())))
            }

            pub fn view(&mut self) -> Ts<$view> {
                typed(&self.0.state().view())
            }

            /// Gives a new number if another tab has changed the state.
            pub fn refresh(&mut self) -> u32 {
                self.0.refresh()
            }

            pub fn holds_progress(&mut self) -> bool {
                self.0.state().holds_progress()
            }

            pub fn act(&mut self, action: Ts<$action>) -> Result<Ts<$view>, Thrown> {
                Ok(typed(&self.0.act(read(action)?)?))
            }

            /// The record's name, and its text as it stands in memory.
            pub fn record(&mut self) -> Vec<String> {
                vec![<$state>::NAME.to_owned(), whole_record(self.0.state())]
            }

            pub fn notices(&self) -> Vec<Ts<SaveNotice>> {
                self.0.notices().iter().map(typed).collect()
            }
        }
    };
}

export_screen!(InternalPreferences, Preferences, Preferences, Preferences);
export_screen!(InternalPlay, PlaySession, PlayAction, PlayView);

#[cfg(feature = "full")]
mod other_screens {
    #[cfg_attr(
        not(test),
        expect(clippy::wildcard_imports, reason = "the macro needs these imports")
    )]
    use super::*;
    use poker_app::coach::{Coach, CoachAction, TableCoachView};
    use poker_app::daily::{CalendarDay, DailyAction, DailySession, DailyView};
    use poker_app::deck::{DeckAction, DeckView};
    use poker_app::janken::{JankenAction, JankenSession, JankenView};
    use poker_app::learn::circuit::{Circuit, CircuitAction, CircuitView};
    use poker_app::learn::lessons::{LessonAction, Lessons, LessonsView};
    use poker_app::learn::puzzles::{PuzzleAction, Puzzles, PuzzlesView};
    use poker_app::learn::rating::{RatingAction, Ratings, RatingsView};
    use poker_app::study::{Library, LibraryAction, LibraryView, Study, StudyAction, StudyView};
    use poker_app::table::{TableScreenAction, TableScreenView, TableSession};
    use poker_app::trainer::{ProgressView, TrainerAction, TrainerView};
    use poker_app::trip_form::{TripForm, TripFormAction};
    use poker_games::deck::Explorer;
    use poker_games::trainer::Trainer;

    export_screen!(InternalDaily, DailySession, DailyAction, DailyView);
    export_screen!(InternalCoach, Coach, CoachAction, TableCoachView);
    export_screen!(InternalDeck, Explorer, DeckAction, DeckView);
    export_screen!(InternalJanken, JankenSession, JankenAction, JankenView);
    export_screen!(InternalLessons, Lessons, LessonAction, LessonsView);
    export_screen!(InternalCircuit, Circuit, CircuitAction, CircuitView);
    export_screen!(InternalRatings, Ratings, RatingAction, RatingsView);
    export_screen!(InternalPuzzles, Puzzles, PuzzleAction, PuzzlesView);
    export_screen!(InternalStudy, Study, StudyAction, StudyView);
    export_screen!(InternalLibrary, Library, LibraryAction, LibraryView);
    export_screen!(InternalTable, TableSession, TableScreenAction, TableScreenView);
    export_screen!(InternalTrainer, Trainer, TrainerAction, TrainerView);
    export_screen!(InternalTripForm, TripForm, TripFormAction, TripForm);

    #[wasm_bindgen]
    impl InternalDaily {
        /// Whether a link is the player's own.
        pub fn sent(&mut self, query: &str) -> bool {
            self.0.state().sent(query)
        }

        /// The days of the month that has the date `within`.
        pub fn month(&mut self, within: &str, today: &str) -> Result<Vec<Ts<CalendarDay>>, Thrown> {
            let days = CalendarDay::month(self.0.state(), within.parse()?, today.parse()?);
            Ok(days.iter().map(typed).collect())
        }
    }

    #[wasm_bindgen]
    impl InternalTrainer {
        pub fn progress(&mut self) -> Ts<ProgressView> {
            typed(&ProgressView::new(self.0.state()))
        }
    }
}
