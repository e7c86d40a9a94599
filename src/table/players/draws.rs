//! Which cards to throw away.

use crate::odds::{HoldKind, HoldName, Scheme};
use crate::{Card, Category, Hand, HandRank, Positions, Rules};

pub(super) const SCHEME: Scheme = Scheme::Play { rules: Rules::Standard, joker: false };

/// A one-card draw to a straight or a flush, from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    InsideStraight = 1,
    OpenStraight,
    Flush,
}

/// The best such draw in a sorted hand of at most one pair, and the card that it discards.
pub fn prospect(hand: Hand) -> Option<(Prospect, Positions)> {
    if HandRank::of(hand, Rules::Standard).category() > Category::OnePair {
        return None;
    }
    let without = |position| {
        let discard = Positions::matching(|other| other == position);
        let prospect = match HoldName::of(SCHEME, hand, !discard).kind {
            HoldKind::Royal | HoldKind::StraightFlush | HoldKind::Flush => Prospect::Flush,
            HoldKind::OpenStraight => Prospect::OpenStraight,
            HoldKind::InsideStraight => Prospect::InsideStraight,
            _ => return None,
        };
        Some((prospect, discard))
    };
    // Of equal draws the last wins, which is the one that discards the lowest card.
    (0..5).rev().filter_map(without).max_by_key(|&(prospect, _)| prospect)
}

/// The natural way to draw this many cards from a sorted hand.
pub fn discards_for(hand: Hand, count: usize) -> Positions {
    if let Some((_, discard)) = prospect(hand).filter(|_| count == 1) {
        return discard;
    }
    let rank = HandRank::of(hand, Rules::Standard);
    let importance = |card: Card| {
        (rank.ranks().take_while(|&other| Some(other) != card.rank()).count(), card.number())
    };
    let cards = hand.cards();
    hand.positions(|card| {
        cards.iter().filter(|&&c| importance(c) > importance(card)).count() < count
    })
}

/// Keeps made hands, pairs and four-card flush or open straight draws, or else the highest card.
pub fn usual_discards(hand: Hand) -> Positions {
    let count = match HandRank::of(hand, Rules::Standard).category() {
        Category::HighCard if prospect(hand).is_some_and(|(p, _)| p >= Prospect::OpenStraight) => 1,
        Category::HighCard => 4,
        Category::OnePair => 3,
        Category::ThreeOfAKind => 2,
        Category::TwoPair => 1,
        _ => 0,
    };
    discards_for(hand, count)
}
