//! What a table is played for from hand to hand: a cash game, or a tournament whose blinds rise.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use poker_cards::Error;
use poker_cards::number::Limits;
use serde::{Deserialize, Serialize};

use crate::{Chips, Limit, MOST_CHIPS, Stakes, Variant};

const HANDS_A_LEVEL: u32 = 6;
/// A tournament's big blinds when they start at 20. After these they double.
const LEVELS: [u64; 10] = [20, 30, 50, 80, 120, 200, 300, 500, 800, 1_200];
/// By then the big blind is more than all the chips that a table can start with.
const MOST_DOUBLINGS: usize = 14;

/// A cash game or a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Format {
    /// Those of the first hand.
    pub stakes: Stakes,
    /// Whether the blinds rise and nobody buys in again, until one player is left.
    pub tournament: bool,
    /// In a mixed game: how many hands of each game are played in turn, each at its usual limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hands_a_game: Option<NonZeroU32>,
}

/// When a tournament's blinds next go up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rise {
    /// The hands left at these blinds, counting the one in play.
    pub hands: u32,
    /// What the big blind then is.
    pub big_blind: Chips,
}

impl Format {
    /// What a first blind may be.
    pub const BLIND: Limits = Limits("a blind", 1..=100_000);
    /// What a first ante may be.
    pub const ANTES: RangeInclusive<Chips> = 0..=100_000;

    /// Five-card draw at the usual blinds: 1 and 2, or in a tournament 10 and 20.
    pub const fn usual(limit: Limit, tournament: bool) -> Self {
        Self {
            stakes: Stakes::plain(limit, if tournament { 20 } else { 2 }),
            tournament,
            hands_a_game: None,
        }
    }

    /// The same, if a game can be played for it.
    ///
    /// # Errors
    ///
    /// If the game is not played at that limit, or a blind or an ante is out of range.
    pub fn checked(self) -> Result<Self, Error> {
        let Stakes { variant, limit, small_blind, big_blind, ante, big_blind_ante } = self.stakes;
        if !variant.limits().contains(&limit) {
            let names: Vec<_> = variant.limits().iter().map(|limit| limit.name()).collect();
            let expected = format!("{} in {variant}", names.join(" or "));
            return Err(Error::bad_value("limit", &expected, limit.name()));
        }
        Self::BLIND.check(big_blind)?;
        Limits("the small blind", 1..=big_blind).check(small_blind)?;
        Limits("ante", Self::ANTES).check(ante)?;
        Limits("big_blind_ante", Self::ANTES).check(big_blind_ante)?;
        if big_blind_ante > 0 && !variant.has_blinds() {
            let expected = format!("left out in {variant}, which has no blinds");
            return Err(Error::bad_value("big_blind_ante", &expected, &big_blind_ante.to_string()));
        }
        Ok(self)
    }

    /// What each seat starts with and, in a cash game, buys in again for.
    pub const fn usual_stack(self) -> Chips {
        let big_blinds = match self.stakes.limit {
            _ if self.tournament => 75,
            Limit::Fixed => 50,
            Limit::NoLimit | Limit::PotLimit => 100,
        };
        big_blinds * self.stakes.big_blind
    }

    /// The chips that a seat with this stack would get by topping up.
    pub const fn top_up(self, stack: Chips) -> Chips {
        if self.tournament { 0 } else { self.usual_stack().saturating_sub(stack) }
    }

    /// The stakes once this many hands have been played. Antes rise with the blinds.
    pub fn stakes_after(self, hands: u32) -> Stakes {
        let turns = self.hands_a_game.map_or(0, |each| (hands / each) as usize);
        let stakes = self.games().cycle().nth(turns % Variant::ALL.len()).unwrap_or(self.stakes);
        if !self.tournament {
            return stakes;
        }
        let level = (hands / HANDS_A_LEVEL) as usize;
        let listed = level.min(LEVELS.len() - 1);
        let twentieths = LEVELS[listed] << (level - listed).min(MOST_DOUBLINGS);
        let raised = |chips: Chips| {
            let exact = u64::from(chips) * twentieths / LEVELS[0];
            Chips::try_from(exact).unwrap_or(MOST_CHIPS).min(MOST_CHIPS)
        };
        let Stakes { small_blind, big_blind, ante, big_blind_ante, .. } = self.stakes;
        Stakes {
            small_blind: raised(small_blind),
            big_blind: raised(big_blind),
            ante: raised(ante),
            big_blind_ante: raised(big_blind_ante),
            ..stakes
        }
    }

    /// Each of its games in turn, at the first hand's blinds.
    pub fn games(self) -> impl Iterator<Item = Stakes> + Clone {
        let is_other =
            move |&variant: &Variant| self.hands_a_game.is_some() && variant != self.stakes.variant;
        let stakes =
            move |variant: Variant| Stakes { variant, limit: variant.limits()[0], ..self.stakes };
        [self.stakes].into_iter().chain(Variant::ALL.into_iter().filter(is_other).map(stakes))
    }

    /// In a tournament, the next rise as it is seen from the hand that follows this many.
    pub fn rise_after(self, hands: u32) -> Option<Rise> {
        let left = HANDS_A_LEVEL - hands % HANDS_A_LEVEL;
        self.tournament.then(|| Rise {
            hands: left,
            big_blind: self.stakes_after(hands.saturating_add(left)).big_blind,
        })
    }
}
