//! The ways in which draw games decide which hand is best.

use super::{HandRank, Rules, badugi, deuce_to_seven, deuces_wild};
use crate::{Card, Error, Holding, Positions, Rank, named_enum};

named_enum! {
    /// What makes one hand better than another.
    ///
    /// ```
    /// use draw_poker::Ranking;
    ///
    /// let value = |cards: &str| Ranking::DeuceToSeven.value(cards.parse()?);
    /// assert!(value("7s 5h 4d 3c 2s")? > value("8s 6h 4d 3c 2s")?);
    /// // A straight counts against you.
    /// assert!(value("Ks Qh Jd 9c 8s")? > value("6s 5h 4d 3c 2s")?);
    /// # Ok::<(), draw_poker::Error>(())
    /// ```
    #[non_exhaustive]
    pub enum Ranking as "ranking" {
        /// The highest hand wins, under [`Rules::Standard`].
        High = "high",
        /// The same, and a two is whatever makes the best hand.
        DeucesWild = "deuces-wild",
        /// The worst high hand wins, and the ace is always high.
        DeuceToSeven = "deuce-to-seven",
        /// The most cards that differ in both rank and suit win, and then the lowest. The ace is low.
        Badugi = "badugi",
    }
}

/// A hand's worth under one [`Ranking`]. The greater wins, and equals tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HandValue {
    strength: u32,
    rank: HandRank,
}

impl HandValue {
    pub(super) fn highest_wins(rank: HandRank) -> Self {
        Self { strength: rank.strength(), rank }
    }

    pub(super) fn lowest_wins(rank: HandRank) -> Self {
        Self { strength: HandRank::BEYOND_STRENGTHS - rank.strength(), rank }
    }

    pub(super) const fn new(strength: u32, rank: HandRank) -> Self {
        Self { strength, rank }
    }

    /// A number that orders as the values do. Nothing else about it is promised.
    pub const fn strength(self) -> u32 {
        self.strength
    }

    /// What the hand is called. In Badugi it is a high card, with the ranks of the cards that count.
    pub const fn rank(self) -> HandRank {
        self.rank
    }
}

impl Ranking {
    /// How many cards a hand has.
    pub const fn cards(self) -> usize {
        match self {
            Self::Badugi => 4,
            _ => 5,
        }
    }

    /// Where the ace ranks.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Badugi => Rules::AceLow,
            _ => Rules::Standard,
        }
    }

    /// Whether a card stands for any other.
    pub fn is_wild(self, card: Card) -> bool {
        self == Self::DeucesWild && card.rank() == Some(Rank::Two)
    }

    /// What these cards are worth.
    ///
    /// # Errors
    ///
    /// If they are not as many as a hand has, or the joker is among them.
    #[inline]
    pub fn value(self, holding: Holding) -> Result<HandValue, Error> {
        let cards = holding.cards();
        if cards.contains(&Card::JOKER) {
            return Err(Error::JokerNotInGame);
        }
        match (self, holding.hand()) {
            (Self::High, Some(hand)) => {
                Ok(HandValue::highest_wins(HandRank::of(hand, Rules::Standard)))
            }
            (Self::DeucesWild, Some(hand)) => Ok(HandValue::highest_wins(deuces_wild::rank(hand))),
            (Self::DeuceToSeven, Some(hand)) => {
                Ok(HandValue::lowest_wins(deuce_to_seven::rank(hand)))
            }
            (Self::Badugi, None) => Ok(badugi::value(cards)),
            (_, Some(_)) => Err(Error::CardCount { expected: "4 cards", found: 5 }),
            (_, None) => Err(Error::CardCount { expected: "5 cards", found: 4 }),
        }
    }

    /// Where the cards that make the hand are, in the holding that has this value.
    pub fn scoring(self, holding: Holding, value: HandValue) -> Positions {
        let Some(hand) = holding.hand() else { return badugi::counting(holding.cards()) };
        let made = value.rank.scoring(hand);
        match self {
            Self::High => made,
            Self::DeucesWild => Positions::matching(|position| {
                made.contains(position) || self.is_wild(hand.cards()[position])
            }),
            _ => Positions::ALL,
        }
    }

    /// The cards by ascending rank, and then by suit.
    pub fn sorted(self, mut holding: Holding) -> Holding {
        self.rules().sort(holding.cards_mut());
        holding
    }
}
