//! What would do better against the characters who are really in the hand.

use poker_cards::Error;
use poker_opponents::{AdvisedOption, Kind, Knowledge, Level, Opponent, Rivals, Size, YOU, advise};
use poker_table::{Action, TableHand};
use serde::Serialize;

use super::decision::Choice;
use super::precision::to_margin;

/// Beyond its margin, it must gain this share of the pot to be worth a word.
const WORTH_SAYING: f64 = 0.08;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SecondOpinion {
    /// The characters that it is about.
    seats: Vec<usize>,
    choice: Choice,
    /// The chips that it earns from them, beyond the coach's pick.
    gain: f64,
}

impl SecondOpinion {
    pub(super) fn on(
        hand: &TableHand,
        knowledge: &Knowledge,
        kind: Kind,
        pick: Action,
    ) -> Result<Option<Self>, Error> {
        let (public, Level::Casual, Some((_, held))) = (hand.public(), kind.level, hand.due())
        else {
            return Ok(None);
        };
        let players: Vec<_> = kind
            .occupants()
            .iter()
            .map(|seat| seat.opponent().unwrap_or(Opponent::Expert))
            .collect();
        let options = advise(knowledge, Rivals::Known(&players), Some(pick))?.options;
        // A huge bet may find a flaw, but it is no lesson.
        let is_sensible = |option: &&AdvisedOption| {
            option.action.total().is_none_or(|total| Size::of(public, total) <= Size::LARGEST)
        };
        let (best, usual) =
            (options.iter().find(is_sensible), options.iter().find(|option| option.action == pick));
        Ok(best.zip(usual).and_then(|(best, usual)| {
            let (gain, margin) = (best.value - usual.value, best.margin.max(usual.margin));
            (gain > margin + WORTH_SAYING * f64::from(public.pot())).then(|| Self {
                seats: public.contenders().filter(|&seat| seat != YOU).collect(),
                choice: Choice::new(best.action, public, held),
                gain: to_margin(gain, margin),
            })
        }))
    }
}
