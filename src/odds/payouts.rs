//! The public face of the odds engine.

use serde::{Serialize, Serializer};

use super::{Odds, PayTable};
use crate::{Card, Error, Hand, Rules};

/// What final hands are worth: the points of the Play game, or a video poker machine's pays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Payouts(PayTable);

impl Payouts {
    /// The Play game's [points](crate::Category::points).
    pub fn play(rules: Rules, joker: bool) -> Self {
        Self(PayTable::points(rules, joker))
    }

    /// A video poker game at its usual pays, by its id, such as `jacks-or-better`.
    ///
    /// # Errors
    ///
    /// If there is no such game. The message lists those that there are.
    pub fn game(id: &str) -> Result<Self, Error> {
        Ok(Self(PayTable::preset(id.parse()?)))
    }

    /// A game with other pays: what five coins win in each paying row, from the top.
    ///
    /// ```
    /// use draw_poker::odds::Payouts;
    ///
    /// let pays = [4_000, 250, 125, 40, 25, 20, 15, 10, 5];
    /// let eight_five = Payouts::game_with_pays("jacks-or-better", &pays)?;
    /// assert_eq!(format!("{:.4}", eight_five.analyze().return_rate), "0.9730");
    /// # Ok::<(), draw_poker::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such game, a pay is above 500,000, or there is not one for each row.
    pub fn game_with_pays(id: &str, pays: &[u32]) -> Result<Self, Error> {
        PayTable::custom(id.parse()?, pays).map(Self)
    }

    /// All 32 holds of a hand, best first. Of equal ones, that which keeps more comes first.
    ///
    /// # Errors
    ///
    /// If the hand has a joker and the game has none.
    pub fn holds(&self, hand: Hand) -> Result<Vec<HoldOdds>, Error> {
        let names = self.0.scheme().row_names();
        let holds = Odds::cached(self.0).holds(hand)?.ranked().into_iter().map(|hold| HoldOdds {
            kept: hand.at(hold.kept).collect(),
            outcomes: hold.outcomes(),
            counts: names.iter().map(ToString::to_string).zip(hold.counts).collect(),
            expected: hold.expected / f64::from(self.0.coins()),
            best: hold.best,
        });
        Ok(holds.collect())
    }

    /// Plays every deal perfectly. It takes some tens of milliseconds.
    pub fn analyze(&self) -> PayTableAnalysis {
        let analysis = Odds::cached(self.0).analyze();
        let row = |(row, id): (usize, &str)| RowFrequency {
            id: id.to_owned(),
            pay: f64::from(self.0.pays()[row]) / f64::from(self.0.coins()),
            probability: analysis.probability(row),
        };
        PayTableAnalysis {
            return_rate: analysis.return_rate(),
            variance: analysis.variance(),
            rows: self.0.scheme().row_names().into_iter().enumerate().map(row).collect(),
        }
    }
}

/// One way to play a hand.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct HoldOdds {
    /// The cards that stay, in the order that they were given.
    pub kept: Vec<Card>,
    /// How many draws are possible.
    pub outcomes: u32,
    /// How many of them end in each row or category, by its id.
    #[serde(serialize_with = "as_map")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, number>"))]
    pub counts: Vec<(String, u32)>,
    /// The average pay for a coin, or the average points.
    pub expected: f64,
    /// Whether no other hold is worth more, compared exactly.
    pub best: bool,
}

fn as_map<S: Serializer>(counts: &[(String, u32)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(counts.iter().map(|(id, count)| (id, count)))
}

/// A game under perfect play.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PayTableAnalysis {
    /// The average pay for each coin bet.
    pub return_rate: f64,
    /// The variance of that pay.
    pub variance: f64,
    /// From the top. A video poker game's end with `nothing`.
    pub rows: Vec<RowFrequency>,
}

/// How often perfect play ends in a row.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct RowFrequency {
    /// The row's lasting name.
    pub id: String,
    /// For each coin, at five coins.
    pub pay: f64,
    /// From 0 to 1.
    pub probability: f64,
}
