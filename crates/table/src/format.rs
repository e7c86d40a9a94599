//! What a table is played for from hand to hand: a cash game, or a tournament whose blinds rise.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use poker_cards::Error;
use poker_cards::number::Limits;
use serde::{Deserialize, Serialize};

use crate::{Account, Chips, Limit, MOST_CHIPS, Stakes, Variant};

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
    /// Whether the blinds rise until one player is left.
    pub tournament: bool,
    /// In a mixed game: how many hands of each game are played in turn, each at its usual limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hands_a_game: Option<NonZeroU32>,
    /// Where it departs from the usual game.
    #[serde(default, skip_serializing_if = "HouseRules::are_usual")]
    pub house: HouseRules,
}

/// What a home game may choose for itself. Whatever is left out is as usual.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    /// What each seat starts with.
    pub stack: Option<Chips>,
    /// How often each may buy more chips: usually without end in a cash game, and never in a tournament.
    pub rebuys: Option<u32>,
    /// In a tournament: how many hands are played before each rise of the blinds.
    pub hands_a_level: Option<u32>,
    /// Whether the player on the button names the game, which is played at its usual limit.
    pub dealers_choice: bool,
}

impl HouseRules {
    const USUAL: Self =
        Self { stack: None, rebuys: None, hands_a_level: None, dealers_choice: false };

    fn are_usual(&self) -> bool {
        *self == Self::USUAL
    }
}

/// When a tournament's blinds next go up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rise {
    /// The hands left at these blinds, counting the one in play.
    pub hands: u32,
    /// What the small blind then is.
    pub small_blind: Chips,
    /// And the big one.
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
            house: HouseRules::USUAL,
        }
    }

    /// The same, if a game can be played for it.
    ///
    /// # Errors
    ///
    /// If the game is not played at that limit, or an amount is out of range.
    pub fn checked(self) -> Result<Self, Error> {
        let Stakes { variant, small_blind, big_blind, ante, big_blind_ante, .. } = self.stakes;
        Self::check_game(self.stakes)?;
        Self::BLIND.check(big_blind)?;
        Limits("the small blind", 1..=big_blind).check(small_blind)?;
        Limits("ante", Self::ANTES).check(ante)?;
        Limits("big_blind_ante", Self::ANTES).check(big_blind_ante)?;
        Limits("the stack", big_blind..=MOST_CHIPS).check(self.usual_stack())?;
        Limits("a level's hands", 1..=1_000).check(self.hands_a_level())?;
        if big_blind_ante > 0 && !variant.has_blinds() {
            let expected = format!("left out in {variant}, which has no blinds");
            return Err(Error::bad_value("big_blind_ante", &expected, &big_blind_ante.to_string()));
        }
        Ok(self)
    }

    /// Checks that a game is played at a limit.
    ///
    /// # Errors
    ///
    /// With the limits that it is played at, if not.
    pub fn check_game(Stakes { variant, limit, .. }: Stakes) -> Result<(), Error> {
        if variant.limits().contains(&limit) {
            return Ok(());
        }
        let names: Vec<_> = variant.limits().iter().map(|limit| limit.name()).collect();
        Err(Error::bad_value(
            "limit",
            &format!("{} in {variant}", names.join(" or ")),
            limit.name(),
        ))
    }

    /// What each seat starts with and, in a cash game, buys in again for.
    pub const fn usual_stack(self) -> Chips {
        if let Some(stack) = self.house.stack {
            return stack;
        }
        let big_blinds = match self.stakes.limit {
            _ if self.tournament => 75,
            Limit::Fixed => 50,
            Limit::NoLimit | Limit::PotLimit => 100,
        };
        self.stakes.big_blind.saturating_mul(big_blinds)
    }

    /// The chips that a seat with this stack would get by topping up.
    pub const fn top_up(self, stack: Chips) -> Chips {
        if self.tournament { 0 } else { self.usual_stack().saturating_sub(stack) }
    }

    /// The chips that a player may buy before the next hand. In a tournament, only one who has none may.
    pub fn rebuy(self, account: &Account) -> Chips {
        match account.stack {
            _ if self.most_rebuys().is_some_and(|most| account.rebuys >= most) => 0,
            0 => self.usual_stack(),
            stack => self.top_up(stack),
        }
    }

    /// Whether a player has no chips, and may buy none.
    pub fn is_broke(self, account: &Account) -> bool {
        account.stack == 0 && self.rebuy(account) == 0
    }

    /// The stakes once this many hands have been played. Antes rise with the blinds.
    pub fn stakes_after(self, hands: u32) -> Stakes {
        let turns = self.hands_a_game.map_or(0, |each| (hands / each) as usize);
        let stakes = self.games().cycle().nth(turns % Variant::ALL.len()).unwrap_or(self.stakes);
        if !self.tournament {
            return stakes;
        }
        let level = (hands / self.hands_a_level()) as usize;
        let listed = level.min(LEVELS.len() - 1);
        let twentieths = LEVELS[listed] << (level - listed).min(MOST_DOUBLINGS);
        let raised = |chips: Chips| {
            let exact = u64::from(chips) * twentieths / LEVELS[0];
            // A game that starts in fives stays in them.
            let round = exact.next_multiple_of(if chips.is_multiple_of(5) { 5 } else { 1 });
            Chips::try_from(round).unwrap_or(MOST_CHIPS).min(MOST_CHIPS)
        };
        let Stakes { small_blind, big_blind, ante, big_blind_ante, .. } = self.stakes;
        Stakes {
            small_blind: raised(small_blind).min(raised(big_blind)),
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
        let stakes = move |variant| self.stakes.for_game(variant);
        [self.stakes].into_iter().chain(Variant::ALL.into_iter().filter(is_other).map(stakes))
    }

    /// In a tournament, the next rise as it is seen from the hand that follows this many.
    pub fn rise_after(self, hands: u32) -> Option<Rise> {
        let left = self.hands_a_level() - hands % self.hands_a_level();
        self.tournament.then(|| {
            let Stakes { small_blind, big_blind, .. } =
                self.stakes_after(hands.saturating_add(left));
            Rise { hands: left, small_blind, big_blind }
        })
    }

    /// How often each player may buy more chips, unless there is no end to it.
    pub fn most_rebuys(self) -> Option<u32> {
        self.house.rebuys.or(self.tournament.then_some(0))
    }

    /// In a tournament: how many hands are played before each rise of the blinds.
    pub fn hands_a_level(self) -> u32 {
        self.house.hands_a_level.unwrap_or(HANDS_A_LEVEL)
    }
}
