//! All the screens' records together: exporting, importing, restoring and erasing them.

use poker_cards::Error;
use poker_games::deck::Explorer;
use poker_games::trainer::Trainer;
use serde::Serialize;
use serde_json::Value;

use super::slot::Slot;
use super::{MemoryStorage, NoRoom, Saved, Snapshot, Storage, Unreadable, whole_record};
use crate::coach::Coach;
use crate::daily::DailySession;
use crate::janken::JankenSession;
use crate::learn::circuit::Circuit;
use crate::learn::lessons::Lessons;
use crate::learn::puzzles::Puzzles;
use crate::learn::rating::Ratings;
use crate::play::PlaySession;
use crate::preferences::Preferences;
use crate::study::{Library, Study};
use crate::table::TableSession;
use crate::trip_form::TripForm;

const FORMAT: &str = "draw-poker";
/// Twice what a browser stores. White space is not counted, as an editor can add any amount.
const MAX_BYTES: usize = 10_000_000;
/// What every record's key begins with.
const ROOT: &str = "draw-poker";
/// Where the page keeps the player's name and seats in rooms, and their hands there.
const ROOMS_KEYS: [&str; 2] = ["draw-poker-rooms", "draw-poker-rooms.hands"];
/// What an import leaves free. A part is replaced by writing the new one beside the old.
const ROOM_TO_PLAY_ON: usize = 100_000;

/// A record's name, how its text is checked and made whole, and how a whole one is stored.
#[derive(Clone, Copy)]
struct Kind {
    name: &'static str,
    read: fn(Slot, &str) -> Result<String, Unreadable>,
    write: fn(Slot, &str) -> Result<String, NoRoom>,
}

const KINDS: [Kind; 15] = [
    Kind::of::<Preferences>(),
    Kind::of::<PlaySession>(),
    Kind::of::<DailySession>(),
    Kind::of::<Trainer>(),
    Kind::of::<TripForm>(),
    Kind::of::<TableSession>(),
    Kind::of::<Coach>(),
    Kind::of::<Lessons>(),
    Kind::of::<Circuit>(),
    Kind::of::<Ratings>(),
    Kind::of::<Puzzles>(),
    Kind::of::<Study>(),
    Kind::of::<Library>(),
    Kind::of::<Explorer>(),
    Kind::of::<JankenSession>(),
];

impl Kind {
    const fn of<T: Saved>() -> Self {
        Self {
            name: T::NAME,
            read: |slot, text| Ok(whole_record(&slot.read::<T>(text, &[])?)),
            write: |slot, whole| slot.write(&slot.read::<T>(whole, &[]).or(Err(NoRoom))?, None),
        }
    }
}

fn slots(storage: &dyn Storage) -> impl Iterator<Item = (Kind, Slot<'_>)> {
    KINDS.into_iter().map(move |kind| (kind, Slot { storage, name: kind.name }))
}

/// One file of every record. Those of open screens are given by name, as storage may be failing.
pub fn export(storage: &dyn Storage, open: &[(String, String)]) -> String {
    let record = |(kind, slot): (Kind, Slot)| {
        let live = open.iter().find(|(name, _)| name == kind.name).map(|(_, text)| text.clone());
        Some((kind.name, live.or_else(|| (kind.read)(slot, &slot.text()?).ok())?))
    };
    file_of(&slots(storage).filter_map(record).collect::<Vec<_>>())
}

/// What importing a file would do.
#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ImportPlan {
    /// The name and text of each record that can be read.
    pub readable: Vec<(&'static str, String)>,
    /// The others, which would be left out.
    pub unreadable: Vec<(&'static str, Unreadable)>,
}

impl ImportPlan {
    pub fn read(file: &str) -> Result<Self, Error> {
        if file.bytes().filter(|byte| !byte.is_ascii_whitespace()).nth(MAX_BYTES).is_some() {
            return Err(Error::TooLong { what: "the file", limit: "10 MB" });
        }
        let json: Value =
            serde_json::from_str(file.trim_start_matches('\u{feff}')).unwrap_or_default();
        let Some(records) = json["records"].as_object().filter(|_| json["format"] == FORMAT) else {
            return Err(Error::bad_value("the file", "a Draw Poker export", "this"));
        };
        let mut plan = Self::default();
        // A file has to bring its own parts, so it is read against empty storage.
        for (kind, slot) in slots(&MemoryStorage::default()) {
            match records.get(kind.name).map(|record| (kind.read)(slot, &record.to_string())) {
                Some(Ok(text)) => plan.readable.push((kind.name, text)),
                Some(Err(why)) => plan.unreadable.push((kind.name, why)),
                None => {}
            }
        }
        Ok(plan)
    }

    /// Stores the readable records: all of them or, if that leaves no room to play on, none.
    pub fn carry_out(&self, storage: &dyn Storage) -> Result<(), NoRoom> {
        let everything = |storage: &dyn Storage| Snapshot::of(storage, vec![ROOT.to_owned()]);
        let rehearsal = MemoryStorage::default();
        everything(storage).put_back(&rehearsal)?;
        for (kind, slot) in slots(&rehearsal) {
            let Some((_, new)) = self.readable.iter().find(|(name, _)| *name == kind.name) else {
                continue;
            };
            if let Some(old) = slot.text().filter(|text| (kind.read)(slot, text).is_err()) {
                slot.set_aside(&old)?;
            }
            (kind.write)(slot, new)?;
            slot.sweep();
        }
        let spare = format!("{ROOT}.spare");
        rehearsal.set(&spare, &" ".repeat(ROOM_TO_PLAY_ON))?;
        everything(&rehearsal).put_back(storage)?;
        storage.remove(&spare);
        Ok(())
    }
}

/// A record that is not in use.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct AsideRecord {
    pub name: &'static str,
    /// 0 for one that cannot be read and is still in its place.
    pub number: u32,
    /// It imports once the record is mended, or the game is new enough.
    pub file: String,
    pub readable: bool,
}

pub fn aside(storage: &dyn Storage) -> Vec<AsideRecord> {
    let mut found = Vec::new();
    for (kind, slot) in slots(storage) {
        let readable = |text: &String| (kind.read)(slot, text).is_ok();
        let in_place = slot.text().filter(|text| !readable(text)).map(|text| (0, text));
        found.extend(slot.asides().into_iter().chain(in_place).map(|(number, text)| AsideRecord {
            name: kind.name,
            number,
            readable: readable(&text),
            file: file_of(&[(kind.name, with_parts_inside(slot, &text).unwrap_or(text))]),
        }));
    }
    found
}

/// Swaps a copy that was set aside with the record in use, and tells whether it could.
pub fn restore(storage: &dyn Storage, name: &str, number: u32) -> bool {
    let swap = |(kind, slot): (Kind, Slot)| {
        let key = slot.aside_key(number);
        let text = storage.get(&key).filter(|text| (kind.read)(slot, text).is_ok())?;
        slot.text().filter(|old| *old != text).map(|old| slot.set_aside(&old)).transpose().ok()?;
        storage.set(&slot.key(), &text).ok().map(|()| storage.remove(&key))
    };
    slots(storage).find(|(kind, _)| kind.name == name).and_then(swap).is_some()
}

/// Deletes one of the records that [`aside`] lists.
pub fn discard(storage: &dyn Storage, name: &str, number: u32) {
    if let Some((_, slot)) = slots(storage).find(|(kind, _)| kind.name == name) {
        storage.remove(&if number == 0 { slot.key() } else { slot.aside_key(number) });
        slot.sweep();
    }
}

/// Removes all progress, all that was set aside, and what is known of rooms. The preferences stay.
pub fn erase(storage: &dyn Storage) {
    for key in ROOMS_KEYS {
        storage.remove(key);
    }
    for (kind, slot) in slots(storage) {
        if kind.name != Preferences::NAME {
            storage.remove(&slot.key());
        }
        for (number, _) in slot.asides() {
            storage.remove(&slot.aside_key(number));
        }
        slot.sweep();
    }
}

/// The file that holds these records, each exactly as it is given, even if it is not JSON.
fn file_of(records: &[(&str, String)]) -> String {
    let entries: Vec<_> =
        records.iter().map(|(name, text)| format!(r#""{name}":{text}"#)).collect();
    format!(r#"{{"format":"{FORMAT}","records":{{{}}}}}"#, entries.join(","))
}

/// A record that may be unreadable, with as many of its parts as can be found.
fn with_parts_inside(slot: Slot, text: &str) -> Option<String> {
    let mut record: Value = serde_json::from_str(text).ok()?;
    for entry in record.get_mut("parts")?.as_array_mut()? {
        if let Some(part) = entry.as_str().and_then(|stamp| slot.part(stamp)) {
            *entry = part;
        }
    }
    Some(record.to_string())
}
