//! One versioned record a screen, in `localStorage`.
//!
//! Every change is a synchronous read, update and write. Each tab therefore builds on what the
//! others saved last, and none has to be locked out.

use js_sys::JSON;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tsify::Tsify;
use web_sys::Storage;

use super::{from_js::from_js, to_json};

/// State that is kept between visits. Deserialising it must check it.
pub trait Saved: Default + Serialize + DeserializeOwned {
    /// The record's name in storage.
    const NAME: &'static str;
    /// Raised whenever an older release would lose something by reading the record.
    const VERSION: u32;
}

/// Something about saving that the player should be told.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum SaveNotice {
    /// Storage is blocked or full, so play goes on in memory.
    NotSaving,
    /// The record could not be read, and was set aside.
    Damaged,
    /// The record is from a later release, and was set aside.
    Newer,
    /// A later release is saving in another tab, so this one has stopped.
    Superseded,
}

#[derive(Serialize, Deserialize)]
struct Record<T> {
    version: u32,
    state: T,
}

/// A screen's state, kept in step with its record.
pub struct Store<T> {
    state: T,
    slot: Slot,
}

impl<T: Saved> Store<T> {
    /// Resumes the saved state, or starts afresh.
    pub fn open() -> Self {
        let mut store = Self { state: T::default(), slot: Slot::open(T::NAME) };
        match store.slot.seen.as_deref().map(decode) {
            Some(Ok(state)) => store.state = state,
            Some(Err(why)) => store.save_over_unreadable(why),
            None => store.save(),
        }
        store
    }

    /// The state, with whatever another tab has done to it.
    pub fn read(&mut self) -> &T {
        self.catch_up();
        &self.state
    }

    /// Applies a change to the latest state and, unless it is refused, saves.
    pub fn update<E>(&mut self, change: impl FnOnce(&mut T) -> Result<(), E>) -> Result<&T, E> {
        self.catch_up();
        change(&mut self.state)?;
        self.save();
        Ok(&self.state)
    }

    /// The state as it is written to storage.
    pub fn record(&self) -> String {
        to_json(&Record { version: T::VERSION, state: &self.state })
    }

    /// The latest news about saving, once.
    pub fn take_notice(&mut self) -> Option<SaveNotice> {
        self.slot.notice.take()
    }

    fn catch_up(&mut self) {
        if !self.slot.has_changed() {
            return;
        }
        match self.slot.seen.as_deref().map(decode) {
            Some(Ok(state)) => self.state = state,
            Some(Err(SaveNotice::Newer)) => self.slot.give_up(SaveNotice::Superseded),
            Some(Err(why)) => self.save_over_unreadable(why),
            // It was erased.
            None => self.state = T::default(),
        }
    }

    /// The key is never left empty, which other tabs would take for an erasure.
    fn save_over_unreadable(&mut self, why: SaveNotice) {
        if self.slot.storage.as_ref().is_some_and(|storage| copy_aside(storage, &self.slot.key)) {
            self.slot.notice = Some(why);
            self.save();
        } else {
            self.slot.give_up(SaveNotice::NotSaving);
        }
    }

    fn save(&mut self) {
        self.slot.write(self.record());
    }
}

pub fn local_storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok().flatten()
}

pub fn stored(key: &str) -> Option<String> {
    local_storage()?.get_item(key).ok().flatten()
}

pub fn key_of(name: &str) -> String {
    format!("draw-poker.{name}")
}

/// Where a key's unreadable records go, in the order that they are filled.
pub fn aside_keys(key: &str) -> impl Iterator<Item = String> {
    (1..=u32::MAX).map(move |number| format!("{key}.aside.{number}"))
}

/// Copies a record to the first free one of its [`aside_keys`], and tells whether there was room.
pub fn copy_aside(storage: &Storage, key: &str) -> bool {
    let free = aside_keys(key).find(|aside| stored(aside).is_none());
    free.zip(stored(key)).is_some_and(|(aside, text)| storage.set_item(&aside, &text).is_ok())
}

pub fn decode<T: Saved>(text: &str) -> Result<T, SaveNotice> {
    /// Read by itself first, because a later release's state need not parse as ours.
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    let json = JSON::parse(text).or(Err(SaveNotice::Damaged))?;
    match from_js(json.clone()) {
        Some(Header { version }) if version > T::VERSION => Err(SaveNotice::Newer),
        _ => match from_js(json) {
            Some(Record { version: 1.., state }) => Ok(state),
            _ => Err(SaveNotice::Damaged),
        },
    }
}

/// One key of `localStorage`, as text.
struct Slot {
    /// `None` when storage is blocked, or when a write would destroy a record that we cannot read.
    storage: Option<Storage>,
    key: String,
    /// The text that this tab last read or wrote.
    seen: Option<String>,
    failing: bool,
    notice: Option<SaveNotice>,
}

impl Slot {
    fn open(name: &str) -> Self {
        let storage = local_storage();
        let mut slot =
            Self { storage, key: key_of(name), seen: None, failing: false, notice: None };
        slot.has_changed();
        slot
    }

    /// Reads the text into `seen`, and tells whether someone else has changed it.
    fn has_changed(&mut self) -> bool {
        let Some(Ok(text)) = self.storage.as_ref().map(|s| s.get_item(&self.key)) else {
            return false;
        };
        std::mem::replace(&mut self.seen, text) != self.seen
    }

    fn write(&mut self, text: String) {
        let written = self.storage.as_ref().is_some_and(|s| s.set_item(&self.key, &text).is_ok());
        if written {
            self.seen = Some(text);
        } else if !self.failing {
            self.notice = Some(SaveNotice::NotSaving);
        }
        self.failing = !written;
    }

    /// Leaves the record as it is, from now on.
    fn give_up(&mut self, why: SaveNotice) {
        (self.storage, self.failing, self.notice) = (None, true, Some(why));
    }
}
