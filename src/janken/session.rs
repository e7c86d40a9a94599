//! The Janken screen's state.

use serde::{Deserialize, Serialize};

use super::{Janken, Opponent, Sign};
use crate::cards::Stream;
use crate::{Random, Seed};

/// The match in play, and those against other opponents, which wait until they are chosen again.
#[derive(Serialize, Deserialize)]
pub struct JankenSession {
    current: Janken,
    waiting: Vec<Janken>,
}

impl Default for JankenSession {
    fn default() -> Self {
        Self { current: Janken::new(Opponent::default(), None), waiting: Vec::new() }
    }
}

impl JankenSession {
    /// The match in play.
    pub const fn current(&self) -> &Janken {
        &self.current
    }

    /// Plays the sign, or without one lets Red choose.
    pub fn play(&mut self, sign: Option<Sign>) {
        let ask_red =
            || Opponent::Red.player().think(&mut Random::new(&Seed::fresh(), Stream::Player(0)));
        self.current.play(sign.unwrap_or_else(ask_red));
    }

    /// Turns to another opponent, resuming any match with it.
    pub fn choose(&mut self, opponent: Opponent) {
        if let Some(waiting) = self.waiting.iter_mut().find(|game| game.opponent() == opponent) {
            std::mem::swap(waiting, &mut self.current);
        } else if self.current.opponent() != opponent {
            self.waiting.push(std::mem::replace(&mut self.current, Janken::new(opponent, None)));
        }
    }

    /// Starts the match in play again from nothing.
    pub fn restart(&mut self) {
        self.current = Janken::new(self.current.opponent(), None);
    }
}
