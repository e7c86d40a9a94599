//! Choices that hold on every screen.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Screen, export_screen};
use crate::Error;
use crate::wasm::storage::Saved;

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    En,
    Ja,
}

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub struct Preferences {
    /// The browser's language is used until one is chosen.
    #[tsify(type = "Language | null")]
    language: Option<Language>,
    four_colours: bool,
    shortcuts: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { language: None, four_colours: false, shortcuts: true }
    }
}

impl Saved for Preferences {
    const NAME: &'static str = "preferences";
    const VERSION: u32 = 1;
}

impl Screen for Preferences {
    type Action = Self;
    type View = Self;

    fn act(&mut self, chosen: Self) -> Result<(), Error> {
        *self = chosen;
        Ok(())
    }

    fn view(&self) -> Self {
        *self
    }
}

export_screen!(InternalPreferences, Preferences, Preferences, Preferences);
