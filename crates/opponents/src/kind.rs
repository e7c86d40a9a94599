//! The usual kinds of game for one person.

use std::num::NonZeroU32;

use poker_cards::named_enum;
use poker_cards::number::Limits;
use poker_table::{Chips, Format, Limit, Stakes, Variant};
use serde::{Deserialize, Serialize};

use crate::{Character, Occupant, StrategyName};

named_enum! {
    /// How well the opponents play.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Level as "level" {
        /// Five characters, each with a weakness to find.
        #[default]
        Casual = "casual",
        /// The trained strategies as they are.
        Expert = "expert",
    }
}

impl Level {
    /// The opponent with this number, from 1 to 5.
    pub const fn opponent(self, number: usize) -> Occupant {
        match self {
            Self::Casual => Occupant::Character(Character::ALL[number - 1]),
            Self::Expert => Occupant::Expert,
        }
    }
}

/// A kind of game. The default is a fixed-limit cash game against one casual opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Kind {
    /// The game, or in a mixed game the first.
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TableVariant"))]
    pub variant: Variant,
    /// Whether the game changes with every turn of the table.
    #[serde(default)]
    pub mixed: bool,
    /// Whether everyone antes, in a game that has blinds.
    #[serde(default)]
    pub antes: bool,
    /// From 1 to 5.
    pub opponents: u32,
    /// How much may be bet.
    pub limit: Limit,
    /// How well the opponents play.
    pub level: Level,
    /// Whether the blinds rise and nobody buys in again, until one seat has all the chips.
    pub tournament: bool,
}

impl Default for Kind {
    fn default() -> Self {
        Self {
            variant: Variant::default(),
            mixed: false,
            antes: false,
            opponents: 1,
            limit: Limit::Fixed,
            level: Level::Casual,
            tournament: false,
        }
    }
}

impl Kind {
    /// What `opponents` may be.
    pub const OPPONENTS: Limits = Limits("opponents", 1..=5);

    /// What each seat starts with at the usual blinds and, in a cash game, buys in again for.
    pub const fn usual_stack(self) -> Chips {
        self.format().usual_stack()
    }

    /// The opponents, and the person.
    pub const fn seats(self) -> usize {
        self.opponents as usize + 1
    }

    /// What it is played for, at the usual blinds.
    pub const fn format(self) -> Format {
        let usual = Format::usual(self.limit, self.tournament);
        let ante = if self.antes { usual.stakes.big_blind.div_ceil(5) } else { 0 };
        Format {
            stakes: Stakes { variant: self.variant, ante, ..usual.stakes },
            hands_a_game: if self.mixed {
                NonZeroU32::new(self.opponents.saturating_add(1))
            } else {
                None
            },
            ..usual
        }
    }

    /// The strategies that its opponents, and its coach, may need.
    pub fn strategies(self) -> impl Iterator<Item = StrategyName> {
        let for_games = self
            .format()
            .games()
            .map(|stakes| StrategyName::for_game(stakes.variant, stakes.limit));
        let has_fixed_limit = for_games.clone().any(|name| name == StrategyName::FixedLimit);
        for_games.chain(
            (has_fixed_limit && self.level == Level::Expert).then_some(StrategyName::HeadsUp),
        )
    }

    /// Who sits in each seat, starting with the person.
    pub fn occupants(self) -> Vec<Occupant> {
        let opponents = (1..=Character::ALL.len()).map(|number| self.level.opponent(number));
        [Occupant::Person].into_iter().chain(opponents).take(self.seats()).collect()
    }
}
