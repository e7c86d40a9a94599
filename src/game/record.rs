//! A game written down: as a save, or as a link.

use serde::{Deserialize, Serialize};

use super::{Game, Options};
use crate::cards::write_cards;
use crate::link::Query;
use crate::{Card, Error, Positions, Rules, Seed, parse_cards};

/// Options and moves. Only what [`Game`] would allow can be read back from it.
#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    rules: Rules,
    joker: bool,
    seed: Seed,
    cards: Vec<Card>,
    marked: Positions,
    drawn: bool,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        let Game { rules, joker, seed, set_up: cards, marked, after_draw, .. } = game;
        Self { rules, joker, seed, cards, marked, drawn: after_draw.is_some() }
    }
}

impl TryFrom<Record> for Game {
    type Error = Error;

    fn try_from(record: Record) -> Result<Self, Error> {
        let Record { rules, joker, seed, cards, marked, drawn } = record;
        let mut game = Self::new(Options { rules, joker, seed: Some(seed), cards })?;
        marked.iter().try_for_each(|position| game.toggle(position))?;
        if drawn {
            game.draw()?;
        }
        Ok(game)
    }
}

impl Game {
    /// The query of a link that deals this game from the start.
    pub(super) fn link(&self) -> String {
        // `rules` is required and comes last, so a link cut short is refused, not misdealt.
        Query::write(&[
            ("seed", self.seed.as_str()),
            ("cards", &write_cards(&self.set_up)),
            ("joker", if self.joker { "true" } else { "" }),
            ("rules", self.rules.name()),
        ])
    }

    pub(super) fn from_link(query: &str) -> Result<Self, Error> {
        let query = Query::parse(query, &["seed", "cards", "joker", "rules"])?;
        Self::new(Options {
            rules: query.require("rules")?,
            joker: match query.get("joker") {
                None | Some("false") => false,
                Some("true") => true,
                Some(other) => return Err(Error::not_one_of("joker", other, &["true", "false"])),
            },
            seed: query.get("seed").map(str::parse).transpose()?,
            cards: parse_cards(query.get("cards").unwrap_or_default())?,
        })
    }
}
