//! One player's way through a date's ten deals, and its score.

use std::{fmt, str::FromStr};

use poker_cards::{Error, Positions, Rules, serde_as_text};
use poker_odds::Hold;
use serde::Serialize;

use super::Date;
use crate::play::{Decision, Game, Options};

/// The cards exchanged in each hand so far. As text, each is one digit of base 32.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run(Vec<Positions>);

impl Run {
    /// The number of hands in a whole run.
    pub const HANDS: usize = 10;

    /// How many hands have been drawn.
    pub const fn drawn(&self) -> usize {
        self.0.len()
    }

    /// Whether all ten have.
    pub const fn is_finished(&self) -> bool {
        self.drawn() == Self::HANDS
    }

    /// The next hand, with these cards marked.
    pub fn next_hand(&self, date: Date, marked: Positions) -> Game {
        deal(date, self.drawn(), marked)
    }

    /// The hands that have been drawn.
    pub fn played(&self, date: Date) -> Vec<Played> {
        self.0.iter().enumerate().map(|(index, &marked)| Played::new(date, index, marked)).collect()
    }

    /// Plays the next hand, exchanging these cards.
    ///
    /// # Errors
    ///
    /// If all ten have been played.
    pub fn draw(&mut self, marked: Positions) -> Result<(), Error> {
        if self.is_finished() {
            return Err(Error::AlreadyDrawn);
        }
        self.0.push(marked);
        Ok(())
    }
}

/// The seed's wording is a promise: it fixes every date's deals for good.
fn deal(date: Date, index: usize, marked: Positions) -> Game {
    let seed = format!("daily ten {date} hand {}", index + 1).parse().expect("it is short");
    let options = Options { rules: Rules::Standard, seed: Some(seed), ..Options::default() };
    Game { marked, ..Game::new(options).expect("only set-up cards can be refused") }
}

/// A finished hand of a run.
#[derive(Debug)]
pub struct Played {
    /// The hand as the player drew it.
    pub game: Game,
    /// The player's hold.
    pub hold: Hold,
    /// The hand as the best hold would have drawn it. Of tied holds, the player's own is taken.
    pub at_best: Game,
    /// What the player's hold makes on average, as a share of what the best does.
    pub accuracy: f64,
}

impl Played {
    fn new(date: Date, index: usize, marked: Positions) -> Self {
        let drawn = |marked| {
            let mut game = deal(date, index, marked);
            game.draw().expect("it has only just been dealt");
            game
        };
        let game = drawn(marked);
        let Decision { kept, holds, .. } = Decision::of(&game);
        let hold = holds.keeping(kept);
        let at_best = if hold.best { game.clone() } else { drawn(!holds.best().kept) };
        Self { game, hold, at_best, accuracy: hold.expected / holds.best().expected }
    }
}

/// A run's result, with skill and luck apart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DailyScore {
    /// How close the holds were to the best, in percent. It has no luck in it. It is rounded down
    /// to a tenth, so that only perfect play is 100.
    pub accuracy: f64,
    /// The points made.
    pub points: u32,
    /// How many of the holds were the best.
    pub best_holds: usize,
    /// The points that the best holds would have made on the same cards.
    pub points_at_best: u32,
    /// The points that the player's holds make on average.
    pub expected: f64,
}

impl DailyScore {
    /// Adds up these hands.
    pub fn of(hands: &[Played]) -> Self {
        let accuracy: f64 =
            hands.iter().map(|hand| if hand.hold.best { 1.0 } else { hand.accuracy }).sum();
        let count = f64::from(u8::try_from(hands.len().max(1)).unwrap_or(u8::MAX));
        Self {
            accuracy: (1_000.0 * accuracy / count).floor() / 10.0,
            points: hands.iter().map(|hand| hand.game.points()).sum(),
            best_holds: hands.iter().filter(|hand| hand.hold.best).count(),
            points_at_best: hands.iter().map(|hand| hand.at_best.points()).sum(),
            expected: hands.iter().map(|hand| hand.hold.expected).sum(),
        }
    }
}

const DIGITS: &str = "0123456789abcdefghijklmnopqrstuv";

impl FromStr for Run {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let marks = text.chars().map(|digit| Positions::every().nth(DIGITS.find(digit)?));
        let marks = marks.collect::<Option<Vec<_>>>().filter(|marks| marks.len() <= Self::HANDS);
        marks.map(Self).ok_or_else(|| Error::bad_value("run", "up to ten exchanges", "this"))
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|marked| f.write_str(&DIGITS[marked.index()..=marked.index()]))
    }
}

serde_as_text!(Run);
