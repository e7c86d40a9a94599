//! How the cards that a seat has seen change what a rival can hold.

use std::sync::OnceLock;

use poker_cards::{Card, Suit};
use poker_table::MOST_DRAWS;

use super::Knowledge;
use crate::numbers::counted;
use crate::{CLASSES, Range, StrategyName, every_deal};

/// How many hands stand for each class.
const EXAMPLES: usize = 96;
/// A class whose examples are all blocked may yet have other hands.
const LEAST_UNBLOCKED: f32 = 0.002;

#[derive(Clone, Copy)]
struct Example {
    /// A bit for each.
    cards: u64,
    strength: u32,
}

/// For each class of a stage: the share of its hands that have none of the cards that were seen.
pub fn unblocked(knowledge: &Knowledge, stage: usize) -> Range {
    let seen: Vec<_> =
        knowledge.holding.cards().iter().chain(&knowledge.discarded).copied().collect();
    // An example stands for all its renamings of suits, which is as if the seen cards were renamed.
    let renamings: Vec<_> = orders_of_suits().map(|suits| bits(&seen, suits)).collect();
    let share = |examples: &[Example]| {
        let avoiding =
            |own: &Example| renamings.iter().filter(|&&seen| seen & own.cards == 0).count();
        counted(examples.iter().map(avoiding).sum()) / counted(examples.len() * renamings.len())
    };
    let examples = examples(knowledge, stage);
    Range::from_fn(|class| share(&examples[class]).max(LEAST_UNBLOCKED))
}

/// How often a final hand of this strength beats another of this class. A tie counts for half.
pub fn standing_within(knowledge: &Knowledge, class: usize, strength: u32) -> f32 {
    let examples = &examples(knowledge, knowledge.now.stakes().variant.draws())[class];
    let halves = |other: &Example| {
        usize::from(strength > other.strength) + usize::from(strength >= other.strength)
    };
    counted(examples.iter().map(halves).sum()) / counted(2 * examples.len())
}

/// By class: hands at even steps through it.
fn examples(knowledge: &Knowledge, stage: usize) -> &'static [Vec<Example>] {
    type ByStage = [OnceLock<Vec<Vec<Example>>>; MOST_DRAWS + 1];
    static FOUND: [ByStage; StrategyName::ALL.len()] =
        [const { [const { OnceLock::new() }; MOST_DRAWS + 1] }; StrategyName::ALL.len()];

    FOUND[knowledge.name as usize][stage].get_or_init(|| {
        let (ranking, stage) = (knowledge.ranking(), &knowledge.strategy().stages()[stage]);
        let mut members = vec![Vec::new(); CLASSES];
        for dealt in every_deal(ranking) {
            members[stage.class_of(ranking, dealt.holding)].push(dealt);
        }
        let spread_through = |members: &Vec<crate::Dealt>| {
            let ways: usize = members.iter().map(|dealt| usize::from(dealt.ways)).sum();
            let (mut examples, mut passed) = (Vec::new(), 0);
            for dealt in members {
                passed += usize::from(dealt.ways);
                while (2 * examples.len() + 1) * ways <= 2 * EXAMPLES * passed {
                    let strength =
                        ranking.value(dealt.holding).map_or(0, poker_cards::HandValue::strength);
                    examples
                        .push(Example { cards: bits(dealt.holding.cards(), Suit::ALL), strength });
                }
            }
            examples
        };
        members.iter().map(spread_through).collect()
    })
}

fn bits(cards: &[Card], suits: [Suit; 4]) -> u64 {
    let renamed = |card: &Card| Some(Card::new(card.rank()?, suits[card.suit()? as usize]));
    cards.iter().filter_map(renamed).fold(0, |bits, card| bits | 1 << card.number())
}

fn orders_of_suits() -> impl Iterator<Item = [Suit; 4]> {
    let lists =
        (0..256).map(|digits: usize| [0, 2, 4, 6].map(|shift| Suit::ALL[digits >> shift & 3]));
    lists.filter(|list| Suit::ALL.iter().all(|suit| list.contains(suit)))
}
