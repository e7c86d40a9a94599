//! Sorting hands into classes that play alike, in any game.
//!
//! A hand is described by its strength and by how its best keep of each size turns out. Training
//! works those out from the ranking alone, and grows a tree that sorts hands by them.

mod deals;
mod hand_class;
mod keeps;

use poker_cards::{Holding, Positions, Ranking};
use poker_table::{Public, Street};
use serde::{Deserialize, Serialize};

use crate::Tree;
pub use deals::{Dealt, every_deal, redrawn};
pub use hand_class::HandClass;
pub use keeps::{Keep, Promises, SHAPES, shapes};

/// How many classes there are at each stage of a strategy for any table.
pub const CLASSES: usize = 64;

/// What a hand is sorted by.
#[derive(Clone, Copy, Debug, Default)]
pub struct HandFeatures {
    /// As the ranking gives it.
    pub strength: u32,
    /// The promise of its best keep, when it draws from one to four cards.
    pub promises: [u16; 4],
    /// Which of those draws is the most promising.
    pub best_draw: u8,
}

impl HandFeatures {
    /// The number of [`strength`](Self::strength) among the [values](Self::values).
    pub const STRENGTH: u8 = 0;

    /// Those of a sorted holding.
    pub fn of(ranking: Ranking, holding: Holding, promises: Option<&Promises>) -> Self {
        let strength = ranking.value(holding).map_or(0, poker_cards::HandValue::strength);
        let Some(keeps) = promises.map(|promises| promises.best_keeps(ranking, holding)) else {
            return Self { strength, ..Self::default() };
        };
        let promise = |count: u8| keeps[usize::from(count)].promise;
        let best_draw = (1..=4).max_by_key(|&count| promise(count)).unwrap_or_default();
        Self { strength, promises: [1, 2, 3, 4].map(promise), best_draw }
    }

    /// As a [`Tree`] numbers them.
    pub fn values(self) -> [u32; 6] {
        let [one, two, three, four] = self.promises.map(u32::from);
        [self.strength, one, two, three, four, self.best_draw.into()]
    }
}

/// Hands that play alike.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Class {
    /// What players would call most of them.
    pub hands: HandClass,
    /// How many cards they do best to draw, if the rivals and the betting are left aside.
    pub usual_draw: u8,
    /// How often a hand is among them: as it is dealt, or later among those that are played.
    pub chance: f32,
    /// The share of such hands that are worse than the middle one of these.
    pub standing: f32,
    /// Whether the game lets them make the first bet.
    pub may_open: bool,
    /// Whether they are too good for anyone to fold.
    pub is_monster: bool,
}

/// The classes between one draw and the next, or before the first, or after the last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    /// Unless the draws are over.
    pub promises: Option<Promises>,
    /// Over [`HandFeatures`].
    pub tree: Tree,
    /// The class of each of its leaves.
    pub by_leaf: Vec<u8>,
    /// From the worst to the best.
    pub classes: Vec<Class>,
}

impl Stage {
    /// How many draws the seat that is due has made.
    pub fn number_at(public: &Public) -> usize {
        public.round() - usize::from(public.street() == Street::Draw)
    }

    /// The class of a sorted holding.
    pub fn class_of(&self, ranking: Ranking, holding: Holding) -> usize {
        let features = HandFeatures::of(ranking, holding, self.promises.as_ref());
        self.by_leaf[self.tree.leaf(&features.values())].into()
    }

    /// The best way to draw this many cards from a sorted holding.
    pub fn discards(&self, ranking: Ranking, holding: Holding, count: usize) -> Positions {
        let keeps = self.promises.as_ref().map(|promises| promises.best_keeps(ranking, holding));
        keeps.map_or(Positions::NONE, |keeps| keeps[count].discards)
    }

    pub(crate) fn is_whole(&self, classes: usize, has_draw: bool) -> bool {
        self.classes.len() == classes
            && self.by_leaf.len() == self.tree.leaves()
            && self.by_leaf.iter().all(|&class| usize::from(class) < classes)
            && self.classes.iter().all(|class| class.usual_draw <= 4)
            && self.promises.as_ref().map(|promises| promises.0.len()) == has_draw.then_some(SHAPES)
    }
}
