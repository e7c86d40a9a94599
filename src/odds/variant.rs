//! The twelve video poker games.

use super::Row;
use crate::support::named::named_enum;

named_enum! {
    /// A video poker game: its rows, its wild cards and its usual pays.
    #[derive(Default)]
    pub enum Variant as "game" {
        /// Jacks or Better 9/6.
        #[default]
        JacksOrBetter = "jacks-or-better",
        /// Jacks or Better 8/5.
        JacksOrBetter85 = "jacks-or-better-8-5",
        /// Tens or Better 6/5.
        TensOrBetter = "tens-or-better",
        /// Bonus Poker 8/5.
        Bonus = "bonus",
        /// Double Bonus 10/7.
        DoubleBonus = "double-bonus",
        /// Double Double Bonus 9/6.
        DoubleDoubleBonus = "double-double-bonus",
        /// Triple Double Bonus 9/7.
        TripleDoubleBonus = "triple-double-bonus",
        /// Aces and Eights 8/5.
        AcesAndEights = "aces-and-eights",
        /// Deuces Wild, full pay.
        DeucesWild = "deuces-wild",
        /// Deuces Wild, Not So Ugly.
        DeucesWildNotSoUgly = "deuces-wild-nsu",
        /// Joker Poker, kings or better.
        JokerKings = "joker-kings",
        /// Joker Poker, two pair or better.
        JokerTwoPair = "joker-two-pair",
    }
}

impl Variant {
    /// The rows, ending with [`Row::Nothing`]. A hand takes the first that it fits.
    #[rustfmt::skip]
    pub const fn rows(self) -> &'static [Row] {
        #[allow(clippy::enum_glob_use, reason = "this is a table of them")]
        use Row::*;
        match self {
            Self::JacksOrBetter | Self::JacksOrBetter85 => &[
                RoyalFlush, StraightFlush, FourOfAKind, FullHouse, Flush, Straight, ThreeOfAKind,
                TwoPair, JacksOrBetter, Nothing,
            ],
            Self::TensOrBetter => &[
                RoyalFlush, StraightFlush, FourOfAKind, FullHouse, Flush, Straight, ThreeOfAKind,
                TwoPair, TensOrBetter, Nothing,
            ],
            Self::Bonus | Self::DoubleBonus => &[
                RoyalFlush, StraightFlush, FourAces, FourLow, FourOthers, FullHouse, Flush,
                Straight, ThreeOfAKind, TwoPair, JacksOrBetter, Nothing,
            ],
            Self::DoubleDoubleBonus | Self::TripleDoubleBonus => &[
                RoyalFlush, StraightFlush, FourAcesWithKicker, FourLowWithKicker, FourAces, FourLow,
                FourOthers, FullHouse, Flush, Straight, ThreeOfAKind, TwoPair, JacksOrBetter,
                Nothing,
            ],
            Self::AcesAndEights => &[
                RoyalFlush, StraightFlush, FourAcesOrEights, FourSevens, FourOfAKind, FullHouse,
                Flush, Straight, ThreeOfAKind, TwoPair, JacksOrBetter, Nothing,
            ],
            Self::DeucesWild | Self::DeucesWildNotSoUgly => &[
                RoyalFlush, FourDeuces, WildRoyal, FiveOfAKind, StraightFlush, FourOfAKind,
                FullHouse, Flush, Straight, ThreeOfAKind, Nothing,
            ],
            Self::JokerKings => &[
                RoyalFlush, FiveOfAKind, WildRoyal, StraightFlush, FourOfAKind, FullHouse, Flush,
                Straight, ThreeOfAKind, TwoPair, KingsOrBetter, Nothing,
            ],
            Self::JokerTwoPair => &[
                RoyalFlush, FiveOfAKind, WildRoyal, StraightFlush, FourOfAKind, FullHouse, Flush,
                Straight, ThreeOfAKind, TwoPair, Nothing,
            ],
        }
    }

    /// What each paying row pays a coin, at five coins.
    pub(super) const fn pays(self) -> &'static [u32] {
        match self {
            Self::JacksOrBetter => &[800, 50, 25, 9, 6, 4, 3, 2, 1],
            Self::JacksOrBetter85 => &[800, 50, 25, 8, 5, 4, 3, 2, 1],
            Self::TensOrBetter => &[800, 50, 25, 6, 5, 4, 3, 2, 1],
            Self::Bonus => &[800, 50, 80, 40, 25, 8, 5, 4, 3, 2, 1],
            Self::DoubleBonus => &[800, 50, 160, 80, 50, 10, 7, 5, 3, 1, 1],
            Self::DoubleDoubleBonus => &[800, 50, 400, 160, 160, 80, 50, 9, 6, 4, 3, 1, 1],
            Self::TripleDoubleBonus => &[800, 50, 800, 400, 160, 80, 50, 9, 7, 4, 2, 1, 1],
            Self::AcesAndEights => &[800, 50, 80, 50, 25, 8, 5, 4, 3, 2, 1],
            Self::DeucesWild => &[800, 200, 25, 15, 9, 5, 3, 2, 2, 1],
            Self::DeucesWildNotSoUgly => &[800, 200, 25, 16, 10, 4, 4, 3, 2, 1],
            Self::JokerKings => &[800, 200, 100, 50, 20, 7, 5, 3, 2, 1, 1],
            Self::JokerTwoPair => &[1000, 100, 50, 50, 20, 10, 6, 5, 2, 1],
        }
    }
}
