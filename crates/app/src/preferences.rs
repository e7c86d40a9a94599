//! Choices that hold on every screen.

use poker_cards::{Error, named_enum};
use serde::{Deserialize, Serialize};

use super::saves::{Contents, Migration};
use super::{Saved, Screen};

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Preferences {
    /// The browser's language is used until one is chosen.
    language: Option<Language>,
    four_colours: bool,
    shortcuts: bool,
    sound: bool,
    back: Back,
    cloth: Cloth,
}

named_enum! {
    /// The colour of the cards' backs.
    pub enum Back as "back" {
        Slate = "slate",
        Plum = "plum",
        Teal = "teal",
        Gold = "gold",
    }
}

named_enum! {
    /// The colour of the table's felt.
    pub enum Cloth as "cloth" {
        Green = "green",
        Blue = "blue",
        Wine = "wine",
        Night = "night",
    }
}

/// A language tag, such as `ja` or `pt-BR`. Which ones there are texts for is the page's business.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Language(String);

impl TryFrom<String> for Language {
    type Error = Error;

    fn try_from(tag: String) -> Result<Self, Error> {
        let well_formed = tag.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if !well_formed || !(2..=35).contains(&tag.len()) {
            return Err(Error::bad_value("language", "a language tag", "other text"));
        }
        Ok(Self(tag))
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            four_colours: false,
            shortcuts: true,
            sound: false,
            back: Back::Slate,
            cloth: Cloth::Green,
        }
    }
}

impl Saved for Preferences {
    const NAME: &'static str = "preferences";
    const MIGRATIONS: &'static [Migration] = &[add_sound, add_looks];
    type Part = ();
}

fn add_sound(mut record: Contents) -> Option<Contents> {
    record.state.as_object_mut()?.insert("sound".to_owned(), false.into());
    Some(record)
}

fn add_looks(mut record: Contents) -> Option<Contents> {
    let state = record.state.as_object_mut()?;
    state.insert("back".to_owned(), "slate".into());
    state.insert("cloth".to_owned(), "green".into());
    Some(record)
}

impl Screen for Preferences {
    type Action = Self;
    type View = Self;

    fn act(&mut self, chosen: Self) -> Result<(), Error> {
        *self = chosen;
        Ok(())
    }

    fn view(&self) -> Self {
        self.clone()
    }
}
