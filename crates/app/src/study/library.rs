//! The hands that the player has brought from elsewhere. They have a record of their own, so that
//! they never push out a hand that was played here.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use poker_cards::Error;
use poker_games::part::Part;
use serde::{Deserialize, Serialize};

use super::import::holdings_known;
use crate::Screen;
use crate::coach::{Costliest, HandSummary, RecordedHand};
use crate::saves::Saved;

/// Each bundle is saved apart, so that the coach's note on one hand does not rewrite them all.
const HANDS_A_BUNDLE: usize = 50;
const MOST_PLAYERS_OFFERED: usize = 30;

#[derive(Default, Serialize, Deserialize)]
pub struct Library {
    /// From the earliest.
    #[serde(skip)]
    bundles: Vec<Part<Vec<Entry>>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    recorded: RecordedHand,
    /// Once the coach has been through it.
    costliest: Option<Costliest>,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "snake_case")]
pub enum LibraryAction {
    /// Keeps those that are not kept already, and lets the earliest go if there are then too many.
    Add(Vec<RecordedHand>),
    Note(Box<RecordedHand>, Costliest),
    /// Takes this player's seat in each hand that tells any of their cards.
    Follow(String),
    Clear,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LibraryView {
    pub hands: usize,
    most_hands: usize,
    judged: usize,
    pub unjudged: Option<RecordedHand>,
    /// Those who can be followed, with the one who most often is first.
    players: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LibraryRow {
    recorded: RecordedHand,
    summary: HandSummary,
    pub costliest: Option<Costliest>,
}

impl Library {
    pub const MOST_HANDS: usize = 1_000;

    /// The first so many, from the costliest decision.
    pub fn rows(&self, count: usize) -> Vec<LibraryRow> {
        let cost = |entry: &Entry| entry.costliest.map_or(-1.0, |worst| worst.big_blinds);
        let mut entries: Vec<_> = self.entries().collect();
        tiny_sort::stable::sort_by(&mut entries, |one, other| cost(other).total_cmp(&cost(one)));
        let row = |Entry { recorded, costliest }: &Entry| {
            Some(LibraryRow {
                summary: recorded.summary().ok()?,
                recorded: recorded.clone(),
                costliest: *costliest,
            })
        };
        entries.into_iter().take(count).filter_map(row).collect()
    }

    /// How many of these are new, and how many kept hands would have to go for them.
    pub fn room_for(&self, hands: Vec<RecordedHand>) -> [usize; 2] {
        let (kept, new) = (self.entries().count(), self.new_among(hands).len());
        [new, (kept + new).saturating_sub(Self::MOST_HANDS).min(kept)]
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.bundles.iter().flat_map(|bundle| bundle.iter())
    }

    fn new_among(&self, hands: Vec<RecordedHand>) -> Vec<Entry> {
        let mut new: Vec<Entry> = Vec::new();
        for recorded in hands {
            let is_same = |entry: &Entry| {
                entry.recorded.hand == recorded.hand && entry.recorded.players == recorded.players
            };
            if !self.entries().chain(&new).any(is_same) {
                new.push(Entry { recorded, costliest: None });
            }
        }
        new
    }

    fn keep(&mut self, entries: &[Entry]) {
        let latest = &entries[entries.len().saturating_sub(Self::MOST_HANDS)..];
        self.bundles =
            latest.chunks(HANDS_A_BUNDLE).map(|bundle| Part::new(bundle.to_vec())).collect();
    }
}

impl Entry {
    /// Each player whose cards are known at some point, with their seat.
    fn known_players(&self) -> impl Iterator<Item = (usize, &str)> {
        let RecordedHand { hand, players, .. } = &self.recorded;
        let named = players
            .iter()
            .enumerate()
            .filter_map(|(seat, player)| Some((seat, player.as_ref()?.name.as_str())));
        named.filter(|&(seat, _)| holdings_known(hand, seat) > 0)
    }

    fn following(&self, name: &str) -> Self {
        match self.known_players().find(|&(_, own)| own == name) {
            Some((seat, _)) if seat != self.recorded.seat => {
                Self { recorded: RecordedHand { seat, ..self.recorded.clone() }, costliest: None }
            }
            _ => self.clone(),
        }
    }
}

impl Saved for Library {
    const NAME: &'static str = "imported";
    type Part = Vec<Entry>;

    fn parts(&self) -> &[Part<Vec<Entry>>] {
        &self.bundles
    }

    fn with_parts(self, bundles: Vec<Part<Vec<Entry>>>) -> Result<Self, Error> {
        let library = Self { bundles };
        let is_whole = library.entries().count() <= Self::MOST_HANDS
            && library.entries().all(|entry| entry.recorded.summary().is_ok());
        is_whole.then_some(library).ok_or_else(|| Error::damaged("the imported hands"))
    }
}

impl Screen for Library {
    type Action = LibraryAction;
    type View = LibraryView;

    fn act(&mut self, action: LibraryAction) -> Result<(), Error> {
        match action {
            LibraryAction::Add(hands) => {
                hands.iter().try_for_each(|hand| hand.summary().map(drop))?;
                self.keep(
                    &self.entries().cloned().chain(self.new_among(hands)).collect::<Vec<_>>(),
                );
            }
            LibraryAction::Note(recorded, costliest) => {
                for bundle in &mut self.bundles {
                    if let Some(place) = bundle.iter().position(|entry| entry.recorded == *recorded)
                    {
                        bundle.edit()[place].costliest = Some(costliest);
                    }
                }
            }
            LibraryAction::Follow(name) => {
                self.keep(&self.entries().map(|entry| entry.following(&name)).collect::<Vec<_>>());
            }
            LibraryAction::Clear => self.bundles.clear(),
        }
        Ok(())
    }

    fn view(&self) -> LibraryView {
        let mut followed = BTreeMap::<&str, usize>::new();
        for entry in self.entries() {
            for (seat, name) in entry.known_players() {
                *followed.entry(name).or_default() += usize::from(seat == entry.recorded.seat);
            }
        }
        let mut players: Vec<_> = followed.into_iter().collect();
        tiny_sort::stable::sort_by_key(&mut players, |&(_, hands)| Reverse(hands));
        let unjudged = || self.entries().filter(|entry| entry.costliest.is_none());
        LibraryView {
            hands: self.entries().count(),
            most_hands: Self::MOST_HANDS,
            judged: self.entries().count() - unjudged().count(),
            unjudged: unjudged().next().map(|entry| entry.recorded.clone()),
            players: players
                .into_iter()
                .take(MOST_PLAYERS_OFFERED)
                .map(|(name, _)| name.to_owned())
                .collect(),
        }
    }
}
