//! What the host chooses.

use poker_opponents::{Kind, Level};
use poker_table::{Format, Limit, Variant};
use serde::{Deserialize, Serialize};

use super::{Millis, Refusal};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct RoomSettings {
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TableVariant"))]
    variant: Variant,
    #[serde(default)]
    mixed: bool,
    #[serde(default)]
    antes: bool,
    limit: Limit,
    tournament: bool,
    /// Of any computer players.
    level: Level,
    /// The seconds that a turn may take, from 30 to 600, unless the clock is off.
    clock: Option<u32>,
}

impl RoomSettings {
    pub fn checked(self) -> Result<Self, Refusal> {
        self.format(2).checked()?;
        let fits = self.clock.is_none_or(|seconds| (30..=600).contains(&seconds));
        fits.then_some(self).ok_or(Refusal::BadClock)
    }

    /// For a game that starts with this many players.
    pub fn format(self, players: u32) -> Format {
        let mut kind = Kind::default();
        (kind.variant, kind.mixed, kind.antes) = (self.variant, self.mixed, self.antes);
        (kind.limit, kind.tournament, kind.opponents) =
            (self.limit, self.tournament, players.saturating_sub(1));
        kind.format()
    }

    pub const fn is_tournament(self) -> bool {
        self.tournament
    }

    pub const fn level(self) -> Level {
        self.level
    }

    /// Whether the two differ in nothing but the clock.
    pub fn is_same_game(self, other: Self) -> bool {
        Self { clock: other.clock, ..self } == other
    }

    pub fn turn(self) -> Option<Millis> {
        self.clock.map(|seconds| 1_000 * Millis::from(seconds))
    }
}
