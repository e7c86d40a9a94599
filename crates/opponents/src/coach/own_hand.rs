//! The viewer's real cards, in the terms of the model.

use poker_cards::{Card, HandValue, Positions, Random, Stream};

use super::{Knowledge, blockers};
use crate::{Menu, Range, redrawn};

/// How many times a draw of several cards is tried.
const DRAWS: usize = 5_000;

pub struct OwnHand {
    /// At the stage that it has come to.
    pub class: usize,
    /// By the number of cards: what its next draw comes to. Empty once the draws are over.
    pub draws: Vec<Range>,
    /// How often it beats another hand of each final class, when it ends in that class.
    pub ties: Range,
}

impl OwnHand {
    pub fn new(knowledge: &Knowledge) -> Self {
        let (ranking, holding, stages) =
            (knowledge.ranking(), knowledge.holding, knowledge.strategy().stages());
        let counts =
            (0..=Menu::most_drawn(&knowledge.now)).filter(|_| knowledge.now.draws_left() > 0);
        let as_it_stands = stages[stages.len() - 1].class_of(ranking, holding);
        let strength = ranking.value(holding).map_or(0, HandValue::strength);
        let mut ties = Range::even(0.5);
        ties[as_it_stands] = blockers::standing_within(knowledge, as_it_stands, strength);
        Self {
            class: knowledge.stage().class_of(ranking, holding),
            draws: counts.map(|count| outcomes(knowledge, knowledge.discards(count))).collect(),
            ties,
        }
    }
}

/// The chance of each class of the next stage, on drawing from the cards that it has not seen.
pub fn outcomes(knowledge: &Knowledge, discards: Positions) -> Range {
    let (ranking, holding) = (knowledge.ranking(), knowledge.holding);
    let next = &knowledge.strategy().stages()[knowledge.draws_made(knowledge.seat) + 1];
    let is_unseen =
        |card: &Card| !holding.cards().contains(card) && !knowledge.discarded.contains(card);
    let unseen: Vec<_> = Card::all(false).filter(is_unseen).collect();
    let mut random = Random::new(&knowledge.seed, Stream::Deal);
    // Each unseen card comes first equally often, so a draw of one is exact.
    let turns = if discards.len() > 1 { DRAWS / unseen.len() } else { 1 };
    let mut seen = Range::ZERO;
    for &card in unseen.iter().cycle().take(turns * unseen.len()) {
        let mut first = Some(card);
        let any_card = || first.take().unwrap_or_else(|| unseen[random.below(unseen.len())]);
        seen[next.class_of(ranking, redrawn(ranking, holding, discards, any_card))] += 1.0;
    }
    seen.normalised()
}
