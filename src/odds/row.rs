//! The rows of video poker pay tables.

use super::holding::{
    ACE, Holding, JACKS_UP, KINGS_UP, ROYAL, RankSet, TWO_TO_FOUR, set_of, straights,
};
use crate::support::named::named_enum;
use crate::{Rank, Rules};

named_enum! {
    /// A kind of final hand that a game may pay for.
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Row as "row" {
        RoyalFlush = "royal-flush",
        FourDeuces = "four-deuces",
        WildRoyal = "wild-royal",
        FiveOfAKind = "five-of-a-kind",
        StraightFlush = "straight-flush",
        FourAcesWithKicker = "four-aces-with-2-to-4",
        FourLowWithKicker = "four-2-to-4-with-ace-to-4",
        FourAces = "four-aces",
        FourLow = "four-2-to-4",
        FourOthers = "four-5-to-k",
        FourAcesOrEights = "four-aces-or-eights",
        FourSevens = "four-sevens",
        FourOfAKind = "four-of-a-kind",
        FullHouse = "full-house",
        Flush = "flush",
        Straight = "straight",
        ThreeOfAKind = "three-of-a-kind",
        TwoPair = "two-pair",
        KingsOrBetter = "kings-or-better",
        JacksOrBetter = "jacks-or-better",
        TensOrBetter = "tens-or-better",
        Nothing = "nothing",
    }
}

impl Row {
    /// The ranks whose pair this row pays for, if it is a row of pairs.
    pub(super) const fn paying_pairs(self) -> RankSet {
        match self {
            Self::KingsOrBetter => KINGS_UP,
            Self::JacksOrBetter => JACKS_UP,
            Self::TensOrBetter => ROYAL,
            _ => 0,
        }
    }

    /// Whether every card has a part in making the row.
    pub(super) const fn needs_five_cards(self) -> bool {
        matches!(
            self,
            Self::RoyalFlush
                | Self::WildRoyal
                | Self::FiveOfAKind
                | Self::StraightFlush
                | Self::FourAcesWithKicker
                | Self::FourLowWithKicker
                | Self::FullHouse
                | Self::Flush
                | Self::Straight
        )
    }

    /// Whether five cards can be read as this row. They may fit a better one too.
    pub(super) fn fits(self, hand: &Holding) -> bool {
        let straight = || straights(Rules::Standard).any(|ranks| hand.fits_in(ranks));
        let four_of = |ranks: RankSet| hand.sets(4) & ranks != 0;
        let kicker_in = |ranks: RankSet| hand.ranks() & !hand.sets(4) & ranks != 0;
        match self {
            Self::RoyalFlush => hand.wilds == 0 && hand.suited && hand.fits_in(ROYAL),
            Self::FourDeuces => hand.wilds == 4,
            Self::WildRoyal => hand.suited && hand.fits_in(ROYAL),
            Self::FiveOfAKind => hand.sets(5) != 0,
            Self::StraightFlush => hand.suited && straight(),
            Self::FourAcesWithKicker => four_of(ACE) && kicker_in(TWO_TO_FOUR),
            Self::FourLowWithKicker => four_of(TWO_TO_FOUR) && kicker_in(ACE | TWO_TO_FOUR),
            Self::FourAces => four_of(ACE),
            Self::FourLow => four_of(TWO_TO_FOUR),
            Self::FourOthers => four_of(!(ACE | TWO_TO_FOUR)),
            Self::FourAcesOrEights => four_of(const { set_of(&[Rank::Ace, Rank::Eight]) }),
            Self::FourSevens => four_of(const { set_of(&[Rank::Seven]) }),
            Self::FourOfAKind => hand.sets(4) != 0,
            Self::FullHouse => hand.natural_sets(4) == 0 && hand.ranks().count_ones() <= 2,
            Self::Flush => hand.suited,
            Self::Straight => straight(),
            Self::ThreeOfAKind => hand.sets(3) != 0,
            Self::TwoPair => hand.ranks().count_ones() <= 3,
            Self::KingsOrBetter | Self::JacksOrBetter | Self::TensOrBetter => {
                hand.sets(2) & self.paying_pairs() != 0
            }
            Self::Nothing => true,
        }
    }
}
