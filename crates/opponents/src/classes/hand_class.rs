//! What the players of each game call its hands.

use poker_cards::{Category, HandValue, Ranking, named_enum};

named_enum! {
    /// Hands as players lump them together. Each ranking uses a few of these.
    #[non_exhaustive]
    pub enum HandClass as "class of hand" {
        /// Any draw that has yet to be made is among these.
        NoPair = "no-pair",
        /// Tens or lower.
        LowPair = "low-pair",
        /// Jacks or higher.
        HighPair = "high-pair",
        /// With deuces wild.
        PairOrLess = "pair-or-less",
        /// Two pair.
        TwoPair = "two-pair",
        /// Three of a kind.
        Trips = "three-of-a-kind",
        /// A straight or better.
        Pat = "straight-or-better",
        /// With deuces wild.
        StraightOrFlush = "straight-or-flush",
        /// With deuces wild.
        FullHouse = "full-house",
        /// With deuces wild: four of a kind or better.
        Quads = "four-of-a-kind-or-better",
        /// In deuce-to-seven: a hand that needs three cards or more.
        LongDraw = "long-draw",
        /// One that needs two.
        TwoCardDraw = "two-card-draw",
        /// One that needs one.
        OneCardDraw = "one-card-draw",
        /// A pair, or anything else that counts against a low.
        NoLow = "no-low",
        /// A queen, a king or an ace at the top.
        QueenToAceLow = "queen-to-ace-low",
        /// A jack or a ten.
        JackOrTenLow = "jack-or-ten-low",
        /// A nine.
        NineLow = "nine-low",
        /// An eight.
        EightLow = "eight-low",
        /// A seven.
        SevenLow = "seven-low",
        /// In Badugi: one or two cards that count.
        TwoCards = "two-cards",
        /// Three, with an eight or higher.
        RoughThreeCards = "rough-three-cards",
        /// Three, with a seven or lower.
        SmoothThreeCards = "smooth-three-cards",
        /// Four, with a jack or higher.
        RoughBadugi = "rough-badugi",
        /// Four, with a ten or a nine.
        MiddlingBadugi = "middling-badugi",
        /// Four, with an eight or lower.
        SmoothBadugi = "smooth-badugi",
    }
}

impl HandClass {
    /// The class of a hand as it stands. Each is one unbroken run of strengths.
    pub fn made(ranking: Ranking, value: HandValue) -> Self {
        use Category::{Flush, FullHouse, HighCard, OnePair, Straight, ThreeOfAKind, TwoPair};
        let (category, top) = (value.rank().category(), value.rank().heights().next().unwrap_or(0));
        match ranking {
            Ranking::DeuceToSeven => match (category, top) {
                (HighCard, 7) => Self::SevenLow,
                (HighCard, 8) => Self::EightLow,
                (HighCard, 9) => Self::NineLow,
                (HighCard, 10 | 11) => Self::JackOrTenLow,
                (HighCard, _) => Self::QueenToAceLow,
                _ => Self::NoLow,
            },
            Ranking::Badugi => match (value.rank().heights().count(), top) {
                (4, ..=8) => Self::SmoothBadugi,
                (4, 9 | 10) => Self::MiddlingBadugi,
                (4, _) => Self::RoughBadugi,
                (3, ..=7) => Self::SmoothThreeCards,
                (3, _) => Self::RoughThreeCards,
                _ => Self::TwoCards,
            },
            Ranking::DeucesWild => match category {
                HighCard | OnePair => Self::PairOrLess,
                TwoPair => Self::TwoPair,
                ThreeOfAKind => Self::Trips,
                Straight | Flush => Self::StraightOrFlush,
                FullHouse => Self::FullHouse,
                _ => Self::Quads,
            },
            _ => match category {
                HighCard => Self::NoPair,
                OnePair if top <= 10 => Self::LowPair,
                OnePair => Self::HighPair,
                TwoPair => Self::TwoPair,
                ThreeOfAKind => Self::Trips,
                _ => Self::Pat,
            },
        }
    }

    /// What it is called when it means to draw this many. A low that will be broken is no low yet.
    #[must_use]
    pub const fn drawing(self, count: u8) -> Self {
        match (self, count) {
            (Self::NoLow | Self::QueenToAceLow | Self::JackOrTenLow | Self::NineLow, 1..) => {
                match count {
                    1 => Self::OneCardDraw,
                    2 => Self::TwoCardDraw,
                    _ => Self::LongDraw,
                }
            }
            _ => self,
        }
    }
}
