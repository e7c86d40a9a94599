//! The strategies that come with the game, and which of them plays a hand.

use std::sync::OnceLock;

use poker_cards::{Error, named_enum};
use poker_table::{Limit, Public, Stakes, Variant};

use super::Strategy;

named_enum! {
    /// A strategy, by the name of its file.
    pub enum StrategyName as "strategy" {
        /// Five-card draw at fixed limit.
        FixedLimit = "fixed-limit",
        /// The same for two deep stacks, with finer classes.
        HeadsUp = "heads-up",
        /// Five-card draw at no limit and pot limit.
        NoLimit = "no-limit",
        /// Jacks to open.
        JacksToOpen = "jacks-to-open",
        /// Deuces wild.
        DeucesWild = "deuces-wild",
        /// Deuce-to-seven single draw, at no limit and pot limit.
        SingleDraw = "single-draw",
        /// Deuce-to-seven triple draw.
        TripleDraw = "triple-draw",
        /// Badugi.
        Badugi = "badugi",
    }
}

static READ: [OnceLock<Strategy>; StrategyName::ALL.len()] =
    [const { OnceLock::new() }; StrategyName::ALL.len()];

impl StrategyName {
    /// The one for any table of a game.
    pub const fn for_game(variant: Variant, limit: Limit) -> Self {
        match (variant, limit) {
            (Variant::JacksToOpen, _) => Self::JacksToOpen,
            (Variant::DeucesWild, _) => Self::DeucesWild,
            (Variant::SingleDraw, _) => Self::SingleDraw,
            (Variant::TripleDraw, _) => Self::TripleDraw,
            (Variant::Badugi, _) => Self::Badugi,
            (_, Limit::Fixed) => Self::FixedLimit,
            _ => Self::NoLimit,
        }
    }

    /// The best one for a hand.
    pub fn for_hand(public: &Public) -> Self {
        let (stakes, places) = (public.stakes(), public.places());
        let most_at_stake = Stakes::CAP * (stakes.least_bet(0) + stakes.least_bet(1));
        let is_deep = |seat: usize| public.seats()[seat].starting_stack >= most_at_stake;
        let is_plain_heads_up = places.small_blind == places.button && public.has_plain_blinds();
        match Self::for_game(stakes.variant, stakes.limit) {
            Self::FixedLimit
                if is_plain_heads_up && is_deep(places.button) && is_deep(places.big_blind) =>
            {
                Self::HeadsUp
            }
            name => name,
        }
    }

    /// The game that it is for.
    pub const fn variant(self) -> Variant {
        match self {
            Self::FixedLimit | Self::HeadsUp | Self::NoLimit => Variant::FiveCardDraw,
            Self::JacksToOpen => Variant::JacksToOpen,
            Self::DeucesWild => Variant::DeucesWild,
            Self::SingleDraw => Variant::SingleDraw,
            Self::TripleDraw => Variant::TripleDraw,
            Self::Badugi => Variant::Badugi,
        }
    }

    /// Has the game use this file's strategy, unless it has one by this name. `None` if it is damaged.
    pub fn read(self, bytes: &[u8]) -> Option<&'static Strategy> {
        let strategy = Strategy::from_bytes(self.variant(), bytes)?;
        Some(READ[self as usize].get_or_init(|| strategy))
    }

    /// The strategy.
    ///
    /// # Panics
    ///
    /// If it has not been [read](Self::read) and is not built in.
    pub fn strategy(self) -> &'static Strategy {
        self.if_at_hand().expect("a table checks that its strategies are at hand")
    }

    /// Checks that it has been read or is built in.
    ///
    /// # Errors
    ///
    /// [`Error::NoStrategy`] if not.
    pub fn ensure_at_hand(self) -> Result<(), Error> {
        self.if_at_hand().map(drop).ok_or(Error::NoStrategy(self.name()))
    }

    fn if_at_hand(self) -> Option<&'static Strategy> {
        READ[self as usize].get().or_else(|| self.read(self.built_in()?))
    }

    /// A newcomer's game is always built in, so that it never has to wait.
    fn built_in(self) -> Option<&'static [u8]> {
        let file: &[u8] = match self {
            Self::FixedLimit => return Some(include_bytes!("../../strategies/fixed-limit.bin")),
            Self::HeadsUp => include_bytes!("../../strategies/heads-up.bin"),
            Self::NoLimit => include_bytes!("../../strategies/no-limit.bin"),
            Self::JacksToOpen => include_bytes!("../../strategies/jacks-to-open.bin"),
            Self::DeucesWild => include_bytes!("../../strategies/deuces-wild.bin"),
            Self::SingleDraw => include_bytes!("../../strategies/single-draw.bin"),
            Self::TripleDraw => include_bytes!("../../strategies/triple-draw.bin"),
            Self::Badugi => include_bytes!("../../strategies/badugi.bin"),
        };
        if cfg!(feature = "all-strategies") { Some(file) } else { None }
    }
}
