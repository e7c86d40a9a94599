//! How a game sorts final hands into rows.

use super::holding::{ACE, Holding, RankSet};
use super::{Row, Variant};
use crate::{Card, Category, Error, Hand, HandRank, Positions, Rank, Rules, Suit};

/// No scheme has more rows. A power of two, so that rows of counts fill SIMD registers.
pub const MAX_ROWS: usize = 16;

/// Cards of one kind are alike but for suit: one kind for each rank, and one for wild cards.
pub(super) const KINDS: usize = 14;
pub(super) const WILD: usize = 13;

/// A deck and a list of outcomes, with no word yet of what they pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    /// The Play game, whose rows are the categories, best first.
    Play {
        /// Where the ace ranks.
        rules: Rules,
        /// Whether the deck has a joker.
        joker: bool,
    },
    /// A video poker game.
    Video(Variant),
}

impl Scheme {
    /// Whether the deck has 53 cards.
    pub const fn has_joker(self) -> bool {
        matches!(
            self,
            Self::Play { joker: true, .. }
                | Self::Video(Variant::JokerKings | Variant::JokerTwoPair)
        )
    }

    /// Whether the card stands for any other.
    pub fn is_wild(self, card: Card) -> bool {
        card.rank().is_none_or(|rank| rank == Rank::Two && self.deuces_are_wild())
    }

    /// The rows' names, in order.
    pub fn row_names(self) -> Vec<&'static str> {
        match self {
            Self::Play { .. } => Category::ALL.into_iter().rev().map(Category::name).collect(),
            Self::Video(variant) => variant.rows().iter().copied().map(Row::name).collect(),
        }
    }

    /// The row that a final hand falls in.
    pub fn row_of(self, hand: Hand) -> usize {
        match self {
            Self::Play { rules, .. } => Self::row_for(HandRank::of(hand, rules).category()),
            Self::Video(variant) => {
                let holding = self.holding(hand.cards());
                variant.rows().iter().take_while(|row| !row.fits(&holding)).count()
            }
        }
    }

    /// The cards that make a video poker hand's row.
    pub fn paying_cards(self, hand: Hand) -> Positions {
        let Self::Video(variant) = self else { return Positions::NONE };
        let cards = self.holding(hand.cards());
        let making = match variant.rows()[self.row_of(hand)] {
            Row::Nothing => return Positions::NONE,
            row if row.needs_five_cards() => return Positions::ALL,
            Row::FourDeuces => 0,
            _ if cards.natural_sets(2) != 0 => cards.natural_sets(2),
            // The wild cards make a set of the highest card.
            _ if cards.ranks() & ACE != 0 => ACE,
            _ => 1 << cards.ranks().ilog2(),
        };
        let makes = |rank: Rank| making >> rank.number() & 1 == 1;
        hand.positions(|card| self.is_wild(card) || card.rank().is_some_and(makes))
    }

    /// A hand that fits no paying row, with any wild card as the joker so that it can be ranked.
    pub fn unpaid(self, hand: Hand) -> Option<Hand> {
        let cards = hand.cards().map(|card| if self.is_wild(card) { Card::JOKER } else { card });
        // Two wild cards always make a paying hand.
        let as_ranked = Hand::try_from(&cards[..]).ok();
        as_ranked.filter(|_| self.row_of(hand) + 1 == self.row_names().len())
    }

    /// A category's row in the Play game.
    pub const fn row_for(category: Category) -> usize {
        Category::ALL.len() - 1 - category as usize
    }

    pub(super) fn check(self, hand: Hand) -> Result<(), Error> {
        if hand.cards().contains(&Card::JOKER) && !self.has_joker() {
            return Err(Error::JokerNotInGame);
        }
        Ok(())
    }

    pub(super) const fn rules(self) -> Rules {
        match self {
            Self::Play { rules, .. } => rules,
            Self::Video(_) => Rules::Standard,
        }
    }

    pub(super) const fn deuces_are_wild(self) -> bool {
        matches!(self, Self::Video(Variant::DeucesWild | Variant::DeucesWildNotSoUgly))
    }

    /// The "high" ranks, whose pair pays where others do not.
    pub fn high_ranks(self) -> RankSet {
        match self {
            Self::Play { .. } => 0,
            Self::Video(variant) => variant.rows().iter().map(|row| row.paying_pairs()).sum(),
        }
    }

    pub(super) fn holding(self, cards: impl IntoIterator<Item = Card>) -> Holding {
        Holding::new(cards, |card| self.is_wild(card))
    }

    pub(super) fn kind_of(self, card: Card) -> usize {
        card.rank().filter(|_| !self.is_wild(card)).map_or(WILD, Rank::index)
    }

    /// How many cards of each kind the deck has.
    pub(super) fn copies(self) -> [u8; KINDS] {
        let mut copies = [0; KINDS];
        Card::all(self.has_joker()).for_each(|card| copies[self.kind_of(card)] += 1);
        copies
    }

    /// The hand of these kinds and suits. Cards of one kind must be given different suits.
    pub(super) fn hand_of(self, kinds: [usize; 5], suits: [Suit; 5]) -> Hand {
        let cards: [Card; 5] = std::array::from_fn(|place| match Rank::ALL.get(kinds[place]) {
            Some(&rank) => Card::new(rank, suits[place]),
            None if self.has_joker() => Card::JOKER,
            // Wild cards come last, so their places alone tell them apart.
            None => Card::new(Rank::Two, Suit::ALL[place % 4]),
        });
        cards[..].try_into().expect("the caller keeps cards of one kind apart")
    }
}
