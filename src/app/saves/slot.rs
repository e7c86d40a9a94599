//! The keys of one record: its own, its parts', and those of the copies set aside.

use std::collections::BTreeSet;

use serde_json::Value;

use super::record::{self, Saved, Unreadable, stamp_of, to_text};
use super::{NoRoom, Storage};
use crate::support::part::Part;

#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    pub storage: &'a dyn Storage,
    pub name: &'static str,
}

impl Slot<'_> {
    pub fn key(self) -> String {
        format!("draw-poker.{}", self.name)
    }

    pub fn aside_key(self, number: u32) -> String {
        format!("{}.aside.{number}", self.key())
    }

    fn part_key(self, stamp: &str) -> String {
        format!("{}.part.{stamp}", self.key())
    }

    pub fn text(self) -> Option<String> {
        self.storage.get(&self.key())
    }

    pub fn part(self, stamp: &str) -> Option<Value> {
        serde_json::from_str(&self.storage.get(&self.part_key(stamp))?).ok()
    }

    pub fn read<T: Saved>(self, text: &str, known: &[Part<T::Part>]) -> Result<T, Unreadable> {
        record::read(text, known, &|stamp| self.part(stamp))
    }

    /// Saves, and gives the new text. The parts of the `old` text need not be written again.
    ///
    /// New parts go first and old ones last, so that the record is whole at every step.
    pub fn write<T: Saved>(self, state: &T, old: Option<&str>) -> Result<String, NoRoom> {
        let stamps: Vec<_> = state.parts().iter().map(stamp_of).collect();
        let stored = old.map(stamps_in).unwrap_or_default();
        let text = record::write(state, &stamps);
        let mut changed = state.parts().iter().filter(|part| !stored.contains(stamp_of(part)));
        changed
            .try_for_each(|part| {
                self.storage.set(&self.part_key(stamp_of(part)), &to_text(&**part))
            })
            .and_then(|()| self.storage.set(&self.key(), &text))
            .inspect_err(|NoRoom| self.sweep())?;
        if stored.iter().any(|stamp| !stamps.contains(stamp)) {
            self.sweep();
        }
        Ok(text)
    }

    /// The number and text of each copy that was set aside.
    pub fn asides(self) -> Vec<(u32, String)> {
        let numbers = self.keys_under("aside").into_iter().filter_map(|number| number.parse().ok());
        let numbers: BTreeSet<u32> = numbers.collect();
        numbers
            .into_iter()
            .filter_map(|n| Some((n, self.storage.get(&self.aside_key(n))?)))
            .collect()
    }

    /// Keeps a copy of a record's text, unless there is one already, and gives the copy's key.
    pub fn set_aside(self, text: &str) -> Result<String, NoRoom> {
        let mut keys = (1..=u32::MAX).map(|number| self.aside_key(number));
        let free =
            keys.find(|key| self.storage.get(key).is_none_or(|copy| copy == text)).ok_or(NoRoom)?;
        self.storage.set(&free, text).map(|()| free)
    }

    /// Removes the parts that neither the record nor a copy set aside has any use for.
    ///
    /// A mention is enough to keep one, since a damaged or newer record cannot be asked.
    pub fn sweep(self) {
        let texts: Vec<_> = self.asides().into_iter().map(|(_, t)| t).chain(self.text()).collect();
        for stamp in self.keys_under("part") {
            if !texts.iter().any(|text| text.contains(&stamp)) {
                self.storage.remove(&self.part_key(&stamp));
            }
        }
    }

    fn keys_under(self, kind: &str) -> Vec<String> {
        let prefix = format!("{}.{kind}.", self.key());
        let keys = self.storage.keys();
        keys.iter().filter_map(|key| key.strip_prefix(&prefix)).map(str::to_owned).collect()
    }
}

/// The stamps that a stored record gives for its parts.
fn stamps_in(text: &str) -> BTreeSet<&str> {
    #[derive(serde::Deserialize)]
    struct Stamps<'a> {
        #[serde(borrow)]
        parts: BTreeSet<&'a str>,
    }
    serde_json::from_str::<Stamps>(text).map(|record| record.parts).unwrap_or_default()
}
