//! Starting hands, as the players of each game group them.

use poker_cards::{Card, Category, Error, Holding, Rank, Ranking, Suit, named_enum};
use poker_table::Variant;

named_enum! {
    /// The families of one game are in order, from the best.
    pub enum HandFamily as "family" {
        TwoDeuces = "two-deuces",
        Made = "made",
        Trips = "trips",
        TwoPair = "two-pair",
        Pair = "pair",
        FlushDraw = "flush-draw",
        StraightDraw = "straight-draw",
        NoPair = "no-pair",
        PatLow = "pat-low",
        OneCardDraw = "one-card-draw",
        TwoCardDraw = "two-card-draw",
        ThreeCardDraw = "three-card-draw",
        Badugi = "badugi",
        ThreeCards = "three-cards",
        TwoCards = "two-cards",
        Rest = "rest",
    }
}

/// They sort from the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    pub family: HandFamily,
    /// In deuces wild: whether it is made without a wild card.
    pub is_natural: bool,
    badness: u8,
    /// The number of the rank that the group is named by, if any.
    pub rank: Option<u8>,
}

impl Group {
    pub fn of(variant: Variant, held: Holding) -> Result<Self, Error> {
        let rank = variant.ranking().value(held)?.rank();
        let top = rank.ranks().next();
        Ok(match variant.ranking() {
            Ranking::Badugi => {
                let family = [
                    HandFamily::Rest,
                    HandFamily::TwoCards,
                    HandFamily::ThreeCards,
                    HandFamily::Badugi,
                ][rank.ranks().count() - 1];
                let rank = top.filter(|_| family != HandFamily::Rest);
                Self { badness: rank.map_or(0, Rank::number), ..Self::low(family, rank) }
            }
            Ranking::DeuceToSeven => Self::in_lowball(held, rank.category(), variant.draws()),
            Ranking::DeucesWild => match ranks_of(held).filter(|&rank| rank == Rank::Two).count() {
                0 => Self::in_high(held, rank.category(), top),
                1 => Self { is_natural: false, ..Self::in_high(held, rank.category(), top) },
                _ => Self::low(HandFamily::TwoDeuces, None),
            },
            _ => Self::in_high(held, rank.category(), top),
        })
    }

    fn low(family: HandFamily, rank: Option<Rank>) -> Self {
        Self {
            family,
            is_natural: true,
            badness: rank.map_or(0, height),
            rank: rank.map(Rank::number),
        }
    }

    fn in_high(held: Holding, category: Category, top: Option<Rank>) -> Self {
        let of_suit =
            |suit: Suit| held.cards().iter().filter(|card| card.suit() == Some(suit)).count();
        let has = |wanted: u8| ranks_of(held).any(|rank| height(rank) == wanted);
        let (family, rank) = match category {
            Category::ThreeOfAKind => (HandFamily::Trips, top),
            Category::TwoPair => (HandFamily::TwoPair, top),
            Category::OnePair => (HandFamily::Pair, top),
            Category::HighCard if Suit::ALL.into_iter().any(|suit| of_suit(suit) == 4) => {
                (HandFamily::FlushDraw, None)
            }
            Category::HighCard if (2..=10).any(|low| (low..low + 4).all(has)) => {
                (HandFamily::StraightDraw, None)
            }
            Category::HighCard => (HandFamily::NoPair, top),
            _ => (HandFamily::Made, None),
        };
        Self { badness: rank.map_or(0, |rank| ACE_HIGH - height(rank)), ..Self::low(family, rank) }
    }

    /// With three draws to come, a hand must be lower to be worth keeping.
    fn in_lowball(held: Holding, category: Category, draws: usize) -> Self {
        let mut ranks: Vec<_> = ranks_of(held).collect();
        tiny_sort::stable::sort_by_key(&mut ranks, |&rank| height(rank));
        ranks.dedup();
        let highest = if draws == 1 { [11, 10, 8, 7] } else { [9, 9, 8, 7] };
        let families = [
            HandFamily::PatLow,
            HandFamily::OneCardDraw,
            HandFamily::TwoCardDraw,
            HandFamily::ThreeCardDraw,
        ];
        for (drawn, (family, highest)) in families.into_iter().zip(highest).enumerate() {
            let top = ranks.get(4 - drawn).copied().filter(|&rank| height(rank) <= highest);
            if top.is_some() && (drawn > 0 || category == Category::HighCard) {
                return Self::low(family, top);
            }
        }
        Self::low(HandFamily::Rest, None)
    }
}

const ACE_HIGH: u8 = 14;

fn height(rank: Rank) -> u8 {
    if rank == Rank::Ace { ACE_HIGH } else { rank.number() }
}

fn ranks_of(held: Holding) -> impl Iterator<Item = Rank> {
    held.at(poker_cards::Positions::ALL).filter_map(Card::rank)
}
