//! All that the coach is told of a hand.

use poker_cards::{Card, Error, Holding, Positions, Ranking, Seed};
use poker_table::{Action, Exchange, Public, TableHand};

use crate::{Class, Stage, Strategy, StrategyName};

/// Each action, and how the hand stood before it.
pub type Story = [(Public, Action)];

/// A draw is natural if its promise is at least this share of the best one's.
const NATURAL: f32 = 0.85;

/// What the seat that is due knows: all that is public, and its own cards.
pub struct Knowledge {
    pub(super) seat: usize,
    pub(super) holding: Holding,
    pub(super) discarded: Vec<Card>,
    story: Vec<(Public, Action)>,
    pub(super) now: Public,
    /// Made of the rest, so that the same knowledge always gets the same advice.
    pub(super) seed: Seed,
    /// The strategy for any table of this game.
    pub(super) name: StrategyName,
}

impl Knowledge {
    /// Takes it from a hand, and leaves the hidden cards behind.
    ///
    /// # Errors
    ///
    /// [`Error::NoDecision`] once the hand is over, or if the game's strategy is not at hand.
    pub fn of(played: &TableHand) -> Result<Self, Error> {
        let (seat, holding) = played.due().ok_or(Error::NoDecision)?;
        let (stakes, story) = (played.deal().stakes, played.story());
        let name = StrategyName::for_game(stakes.variant, stakes.limit);
        name.ensure_at_hand()?;
        let own_draws = played.exchanges().iter().copied().filter(|exchange| exchange.seat == seat);
        Ok(Self {
            seat,
            holding,
            discarded: own_draws.flat_map(Exchange::discarded).collect(),
            now: *played.public(),
            seed: format!("{holding} {}", story.len()).parse()?,
            story,
            name,
        })
    }

    /// The class of its cards.
    pub fn class(&self) -> Class {
        self.stage().classes[self.stage().class_of(self.ranking(), self.holding)]
    }

    /// The best way for it to draw this many cards.
    pub fn discards(&self, count: usize) -> Positions {
        self.stage().discards(self.ranking(), self.holding, count)
    }

    /// Whether drawing this many cards gives it nearly the best chances that any draw does.
    pub fn is_natural_draw(&self, count: usize) -> bool {
        let Some(promises) = &self.stage().promises else { return false };
        let promises =
            promises.best_keeps(self.ranking(), self.holding).map(|keep| f32::from(keep.promise));
        count == usize::from(self.class().usual_draw)
            || count > 0 && promises[count] >= NATURAL * promises.into_iter().fold(0.0, f32::max)
    }

    /// Whether its cards, as they are, beat a fair part of the hands that get to a showdown.
    pub fn stands_well(&self) -> bool {
        const FAIR_PART: f32 = 0.35;
        let last = &self.strategy().stages()[self.now.stakes().variant.draws()];
        last.classes[last.class_of(self.ranking(), self.holding)].standing >= FAIR_PART
    }

    pub(super) fn strategy(&self) -> &'static Strategy {
        self.name.strategy()
    }

    pub(super) fn stage(&self) -> &'static Stage {
        &self.strategy().stages()[self.draws_made(self.seat)]
    }

    pub(super) const fn ranking(&self) -> Ranking {
        self.now.stakes().variant.ranking()
    }

    pub(super) fn draws_made(&self, seat: usize) -> usize {
        self.now.seats()[seat].draws.iter().flatten().count()
    }

    pub(super) fn rivals(&self) -> impl Iterator<Item = usize> {
        self.now.contenders().filter(|&seat| seat != self.seat)
    }

    /// The story before this round or draw, and since it began.
    pub(super) fn story_by_round(&self) -> (&Story, &Story) {
        let is_now =
            |then: &Public| (then.round(), then.street()) == (self.now.round(), self.now.street());
        self.story.split_at(self.story.partition_point(|(then, _)| !is_now(then)))
    }
}
