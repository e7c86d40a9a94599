//! The latest hands of one kind of game, as they are stored.

use poker_cards::{Holding, Seed};
use poker_opponents::Kind;
use poker_table::{Chips, Deal, Places};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{HandVerdict, PlayedHand};
use crate::saves::Contents;

/// Its hands are played again only when they are looked at, so that it loads at once.
#[derive(Clone, Serialize, Deserialize)]
pub struct Shelf {
    pub(super) kind: Kind,
    /// From the earliest. A seed is a third of a hand's text, so hands that share one are together.
    runs: Vec<(Seed, Vec<Entry>)>,
}

type Entry = (Line, Option<HandVerdict>);

/// A hand's number, the seats of its button and blinds, and its stacks, set-up cards and moves.
/// Names would double its size.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Line(u32, [usize; 3], Vec<Chips>, Vec<Option<Holding>>, String);

impl Line {
    fn of(played: &PlayedHand) -> Self {
        let Deal { number, places, stacks, hands, .. } = played.deal.clone();
        let places = [places.button, places.small_blind, places.big_blind];
        Self(number, places, stacks, hands, played.moves.clone())
    }

    fn played(&self, kind: Kind, seed: &Seed) -> PlayedHand {
        let Self(number, [button, small_blind, big_blind], stacks, hands, moves) = self.clone();
        let (stakes, places) =
            (kind.format().stakes_after(number), Places { button, small_blind, big_blind });
        let deal = Deal { hands, ..Deal::new(stakes, seed.clone(), number, stacks, places) };
        PlayedHand { kind, deal, moves }
    }
}

/// In version 1 a hand gave only its button, and the blinds always fell straight after that.
/// Its verdict was against the opponents' flaws, and is dropped so as to be worked out again.
pub(super) fn from_version_1(mut record: Contents) -> Option<Contents> {
    for shelf in &mut record.parts {
        for run in shelf.get_mut("runs")?.as_array_mut()? {
            for entry in run.get_mut(1)?.as_array_mut()? {
                *entry.get_mut(1)? = Value::Null;
                let line = entry.get_mut(0)?;
                let stacks = serde_json::from_value::<Vec<Chips>>(line.get(2)?.clone()).ok()?;
                let button = line.get_mut(1)?;
                let places = Places::after_button(button.as_u64()?.try_into().ok()?, &stacks);
                *button = json!([places.button, places.small_blind, places.big_blind]);
            }
        }
    }
    Some(record)
}

impl Shelf {
    pub const MOST_HANDS: usize = 200;
    pub const MOST_BYTES: usize = 40_000;

    pub(super) const fn new(kind: Kind) -> Self {
        Self { kind, runs: Vec::new() }
    }

    /// From the latest.
    pub(super) fn hands(&self) -> impl Iterator<Item = (PlayedHand, Option<&HandVerdict>)> {
        self.runs.iter().rev().flat_map(move |(seed, lines)| {
            let lines = lines.iter().rev();
            lines.map(move |(line, verdict)| (line.played(self.kind, seed), verdict.as_ref()))
        })
    }

    pub(super) fn keep(&mut self, played: &PlayedHand) {
        if self.verdict_on(played).is_some() {
            return;
        }
        let entry = (Line::of(played), None);
        match self.runs.last_mut() {
            Some((seed, lines)) if *seed == played.deal.seed => lines.push(entry),
            _ => self.runs.push((played.deal.seed.clone(), vec![entry])),
        }
        self.make_room();
    }

    pub(super) fn note(&mut self, played: &PlayedHand, verdict: HandVerdict) {
        if let Some(noted) = self.verdict_on(played) {
            *noted = Some(verdict);
            self.make_room();
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        let lines = self.runs.iter().flat_map(|(_, lines)| lines);
        Kind::OPPONENTS.check(self.kind.opponents).is_ok()
            && self.len() <= Self::MOST_HANDS
            && self.runs.iter().all(|(_, lines)| !lines.is_empty())
            && lines.filter_map(|(_, verdict)| verdict.as_ref()).all(HandVerdict::is_sound)
    }

    /// Where a hand's verdict goes, if the hand is here.
    fn verdict_on(&mut self, played: &PlayedHand) -> Option<&mut Option<HandVerdict>> {
        let sought = Line::of(played);
        let runs = self.runs.iter_mut().filter(|(seed, _)| *seed == played.deal.seed);
        let mut lines = runs.flat_map(|(_, lines)| lines);
        lines.find_map(|(line, verdict)| (*line == sought).then_some(verdict))
    }

    fn len(&self) -> usize {
        self.runs.iter().map(|(_, lines)| lines.len()).sum()
    }

    pub(super) fn bytes(&self) -> usize {
        serde_json::to_vec(self).map_or(0, |text| text.len())
    }

    fn make_room(&mut self) {
        while self.len() > Self::MOST_HANDS || self.bytes() > Self::MOST_BYTES {
            self.runs[0].1.remove(0);
            self.runs.retain(|(_, lines)| !lines.is_empty());
        }
    }
}
