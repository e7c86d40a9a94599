//! Games and hands as plain data.

use poker_cards::{
    Card, Category, Error, Hand, HandRank, Holding, Positions, Rank, Ranking, Rules,
};
use poker_games::play::{Game, Phase};
use serde::Serialize;

/// A game as it stands.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct View {
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""select" | "done""#))]
    phase: &'static str,
    rules: Rules,
    joker: bool,
    seed: String,
    category: Category,
    /// From 1 to 13, in the order that decides a tie.
    ranks: Vec<u8>,
    /// The same with a high ace as 14, so that they can be compared.
    heights: Vec<u8>,
    cards: Vec<CardView>,
}

/// A card in a hand.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct CardView {
    code: Card,
    marked: bool,
    drawn: bool,
    /// Whether it is one of the cards that make the category.
    scoring: bool,
}

/// What a hand is worth.
#[derive(PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct RankedHand {
    rules: Rules,
    category: Category,
    /// From 1 to 13, in the order that decides a tie.
    ranks: Vec<u8>,
    /// The same with a high ace as 14, so that they can be compared.
    heights: Vec<u8>,
    /// The cards that make the category.
    scoring: Vec<Card>,
    /// The greater wins and equals tie, within one rule set or game.
    strength: u32,
}

impl From<&Game> for View {
    fn from(game: &Game) -> Self {
        let (phase, marked, drawn) = match game.phase() {
            Phase::Select { marked } => ("select", marked, Positions::NONE),
            Phase::Done { drawn } => ("done", Positions::NONE, drawn),
        };
        let (hand, rank) = (game.hand(), game.rank());
        Self {
            phase,
            rules: game.rules(),
            joker: game.joker(),
            seed: game.seed().to_string(),
            category: rank.category(),
            ranks: rank.ranks().map(Rank::number).collect(),
            heights: rank.heights().collect(),
            cards: CardView::row(hand, marked, drawn, rank.scoring(hand)),
        }
    }
}

impl CardView {
    pub fn row(hand: Hand, marked: Positions, drawn: Positions, scoring: Positions) -> Vec<Self> {
        let view = |(position, code)| Self {
            code,
            marked: marked.contains(position),
            drawn: drawn.contains(position),
            scoring: scoring.contains(position),
        };
        hand.cards().into_iter().enumerate().map(view).collect()
    }
}

impl RankedHand {
    pub fn new(hand: Hand, rules: Rules) -> Self {
        let rank = HandRank::of(hand, rules);
        Self::describe(rules, rank, hand.at(rank.scoring(hand)).collect(), rank.strength())
    }

    /// As a game at the table ranks it.
    pub fn under(ranking: Ranking, holding: Holding) -> Result<Self, Error> {
        let value = ranking.value(holding)?;
        let scoring = holding.at(ranking.scoring(holding, value)).collect();
        Ok(Self::describe(ranking.rules(), value.rank(), scoring, value.strength()))
    }

    fn describe(rules: Rules, rank: HandRank, scoring: Vec<Card>, strength: u32) -> Self {
        let (ranks, heights) = (rank.ranks().map(Rank::number).collect(), rank.heights().collect());
        Self { rules, category: rank.category(), ranks, heights, scoring, strength }
    }
}
