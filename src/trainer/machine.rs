//! A game with its pays, the bet on it, and the figures that people type about one.

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::odds::{PayTable, Variant};
use crate::support::number::{Limits, ratio, read_hundredths};

/// A video poker game with valid pays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Machine {
    game: Variant,
    table: PayTable,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "TrainerMachine"))]
struct Record {
    game: Variant,
    /// For five coins.
    pays: Vec<u32>,
}

impl Machine {
    /// A game with these pays for five coins.
    ///
    /// # Errors
    ///
    /// As [`PayTable::custom`].
    pub fn new(game: Variant, pays: &[u32]) -> Result<Self, Error> {
        Ok(Self { game, table: PayTable::custom(game, pays)? })
    }

    /// A game at its usual pays.
    pub fn preset(game: Variant) -> Self {
        Self { game, table: PayTable::preset(game) }
    }

    /// Whose rows and wild cards it has.
    pub const fn game(&self) -> Variant {
        self.game
    }

    /// What each paying row gives for five coins.
    pub fn pays(&self) -> &[u32] {
        &self.table.pays()[..self.game.pays().len()]
    }

    /// What this bet is paid.
    pub fn table(&self, bet: Bet) -> PayTable {
        self.table.for_coins(bet.coins())
    }
}

impl TryFrom<Record> for Machine {
    type Error = Error;

    fn try_from(record: Record) -> Result<Self, Error> {
        Self::new(record.game, &record.pays)
    }
}

impl From<Machine> for Record {
    fn from(machine: Machine) -> Self {
        Self { game: machine.game, pays: machine.pays().to_vec() }
    }
}

/// One to five coins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Bet(u32);

impl Bet {
    /// Five coins, the only bet that is paid in full for a royal.
    pub const MAX: Self = Self(5);
    /// Every bet, from the least.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// How many coins.
    pub const fn coins(self) -> u32 {
        self.0
    }
}

impl TryFrom<u32> for Bet {
    type Error = Error;

    fn try_from(coins: u32) -> Result<Self, Error> {
        Limits("bet", 1..=5).check(coins).map(Self)
    }
}

impl From<Bet> for u32 {
    fn from(bet: Bet) -> Self {
        bet.0
    }
}

/// Reads a typed pay for one coin or for five, and gives the pay for five.
///
/// # Errors
///
/// Unless that is a whole number from 0 to 500,000.
pub fn read_pay(text: &str, per_coin: bool) -> Result<u32, Error> {
    let for_five =
        read_hundredths(text).and_then(|pay| pay.checked_mul(if per_coin { 5 } else { 1 }));
    let whole = for_five.filter(|pay| pay % 100 == 0).and_then(|pay| u32::try_from(pay / 100).ok());
    whole
        .filter(|&pay| pay <= PayTable::MAX_PAY)
        .ok_or_else(|| Error::bad_value("a pay", PayTable::PAY_RULE, text))
}

/// Reads what a coin is worth, with or without a currency sign.
///
/// # Errors
///
/// Unless it is from 0.01 to 1,000,000.
pub fn read_coin_value(text: &str) -> Result<f64, Error> {
    let amount = text.trim().trim_matches(['$', '€', '£', '¥', '＄', '￥', '円']);
    let hundredths = read_hundredths(amount).and_then(|hundredths| i64::try_from(hundredths).ok());
    let value = hundredths.filter(|hundredths| (1..=100_000_000).contains(hundredths));
    let refuse = || Error::bad_value("a coin's value", "from 0.01 to 1000000", text);
    value.map(|hundredths| ratio(hundredths, 100)).ok_or_else(refuse)
}

/// Reads a pace of play.
///
/// # Errors
///
/// Unless it is a whole number from 1 to 10,000.
pub fn read_hands_an_hour(text: &str) -> Result<u32, Error> {
    Limits("hands an hour", 1..=10_000).read(text)
}

/// What giving up this share of every five-coin bet costs in an hour.
pub fn cost_an_hour(share: f64, coin_value: f64, hands: u32) -> f64 {
    share * f64::from(Bet::MAX.coins()) * coin_value * f64::from(hands)
}
