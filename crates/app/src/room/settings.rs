//! The house rules, which the host chooses.

use poker_cards::Error;
use poker_opponents::{Kind, Level};
use poker_table::{Chips, Format, HouseRules, Limit, Variant};
use serde::{Deserialize, Serialize};

use super::refusal::Refused;
use super::{Millis, Refusal};

/// An amount that is left out is as usual.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch on the host's form")]
pub struct RoomSettings {
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TableVariant"))]
    variant: Variant,
    #[serde(default)]
    mixed: bool,
    #[serde(default)]
    dealers_choice: bool,
    #[serde(default)]
    antes: bool,
    limit: Limit,
    tournament: bool,
    /// Of any computer players.
    level: Level,
    /// The seconds that a turn may take, from 30 to 600, unless the clock is off.
    clock: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    small_blind: Option<Chips>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    big_blind: Option<Chips>,
    /// It counts only if there are `antes`, or the game has no blinds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ante: Option<Chips>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stack: Option<Chips>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rebuys: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hands_a_level: Option<u32>,
}

/// What the amounts come to, whether they were chosen or are the usual ones.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Amounts {
    /// Without them the small blind is not used, and the big blind is the size of the first bet.
    has_blinds: bool,
    small_blind: Chips,
    big_blind: Chips,
    ante: Chips,
    stack: Chips,
    /// With none, there is no end to them.
    rebuys: Option<u32>,
    hands_a_level: u32,
    /// Whether a game can be played for them.
    are_playable: bool,
}

impl RoomSettings {
    pub(super) fn checked(self) -> Result<Self, Refused> {
        if self.mixed && self.dealers_choice {
            return Err(Error::bad_value("mixed", "false in dealer's choice", "true").into());
        }
        self.format(2).checked()?;
        let fits = self.clock.is_none_or(|seconds| (30..=600).contains(&seconds));
        fits.then_some(self).ok_or_else(|| Refusal::BadClock.into())
    }

    pub fn amounts(self) -> Amounts {
        let format = self.format(2);
        let are_playable = format.checked().is_ok();
        let stakes = format.stakes;
        let has_blinds = stakes.variant.has_blinds();
        Amounts {
            has_blinds,
            small_blind: stakes.small_blind,
            big_blind: stakes.big_blind,
            ante: if has_blinds || stakes.ante > 0 { stakes.ante } else { stakes.small_blind },
            stack: format.usual_stack(),
            rebuys: format.most_rebuys(),
            hands_a_level: format.hands_a_level(),
            are_playable,
        }
    }

    /// For a game that starts with this many players.
    pub(super) fn format(self, players: u32) -> Format {
        let mut kind = Kind::default();
        (kind.variant, kind.mixed, kind.limit) = (self.variant, self.mixed, self.limit);
        (kind.tournament, kind.opponents) = (self.tournament, players.saturating_sub(1));
        let mut format = kind.format();

        let stakes = &mut format.stakes;
        if self.dealers_choice {
            *stakes = stakes.for_game(self.variant);
        }
        let small_blind = self.small_blind.filter(|_| self.variant.has_blinds());
        let doubled = small_blind.map(|small| small.saturating_mul(2));
        stakes.big_blind = self.big_blind.or(doubled).unwrap_or(stakes.big_blind);
        stakes.small_blind = small_blind.unwrap_or(stakes.big_blind.div_ceil(2));
        if self.antes {
            stakes.ante = self.ante.unwrap_or(stakes.big_blind.div_ceil(5));
        } else if !self.variant.has_blinds() {
            stakes.ante = self.ante.unwrap_or(0);
        }
        let Self { stack, rebuys, hands_a_level, dealers_choice, .. } = self;
        Format { house: HouseRules { stack, rebuys, hands_a_level, dealers_choice }, ..format }
    }

    /// The game's name in the API, or else `mixed` or `dealers-choice`.
    pub(super) const fn game(self) -> &'static str {
        match self {
            Self { dealers_choice: true, .. } => "dealers-choice",
            Self { mixed: true, .. } => "mixed",
            Self { variant, .. } => variant.name(),
        }
    }

    pub(super) const fn is_tournament(self) -> bool {
        self.tournament
    }

    pub(super) const fn level(self) -> Level {
        self.level
    }

    /// Whether the two differ in nothing but the clock.
    pub(super) fn is_same_game(self, other: Self) -> bool {
        Self { clock: other.clock, ..self } == other
    }

    pub(super) fn turn(self) -> Option<Millis> {
        self.clock.map(|seconds| 1_000 * Millis::from(seconds))
    }
}
