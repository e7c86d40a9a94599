//! A finished hand that was played elsewhere, as one of its players saw it.

use poker_cards::{Card, Error};
use poker_opponents::StrategyName;
use poker_table::TableHand;
use serde::{Deserialize, Serialize};

use crate::player::NamedPlayer;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct RecordedHand {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "unknown"))]
    pub hand: TableHand,
    /// The player's.
    pub seat: usize,
    /// By seat.
    pub players: Vec<Option<NamedPlayer>>,
}

/// What a list of hands shows of one.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct HandSummary {
    /// At its table, from 1.
    number: u32,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TableVariant"))]
    variant: poker_table::Variant,
    /// The player's, at the end.
    cards: Vec<Card>,
    gain: i32,
    /// The same in big blinds, by which hands at different stakes compare.
    big_blinds: f64,
}

impl RecordedHand {
    pub fn summary(&self) -> Result<HandSummary, Error> {
        let hand = self.finished()?;
        Ok(HandSummary {
            number: hand.deal().number.saturating_add(1),
            variant: hand.deal().stakes.variant,
            cards: hand.held(self.seat).map(|held| held.cards().to_vec()).unwrap_or_default(),
            gain: hand.gain(self.seat),
            big_blinds: f64::from(hand.gain(self.seat)) / f64::from(hand.deal().stakes.big_blind),
        })
    }

    /// The one that the coach needs, to judge it.
    pub fn strategy(&self) -> StrategyName {
        let stakes = self.hand.deal().stakes;
        StrategyName::for_game(stakes.variant, stakes.limit)
    }

    /// These hands as one PHHS file.
    pub fn histories(hands: &[Self]) -> String {
        as_phhs(hands.iter().filter_map(|one| one.finished().ok()?.history(&one.names())))
    }

    pub(super) fn finished(&self) -> Result<&TableHand, Error> {
        let seats = self.hand.deal().stacks.len();
        let is_whole = self.hand.is_over() && self.players.len() == seats && self.seat < seats;
        is_whole.then_some(&self.hand).ok_or(Error::NoFinishedHand)
    }

    pub(super) fn names(&self) -> Vec<&str> {
        self.players.iter().map(|seat| seat.as_ref().map_or("", |player| &player.name)).collect()
    }
}

pub(super) fn as_phhs(histories: impl Iterator<Item = String>) -> String {
    histories
        .zip(1..)
        .map(|(phh, number)| format!("[{number}]\n{phh}"))
        .collect::<Vec<_>>()
        .join("\n")
}
