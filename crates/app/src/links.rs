//! Shared links: `name=value` pairs, percent-encoded.
//!
//! Each kind ends on a required check, or name from a fixed list. A link cut short is therefore
//! refused and never misread, and whatever follows its end was added on the way, and can be ignored.

use std::str::FromStr;

use poker_cards::{Error, parse_cards, write_cards};
use poker_games::play::daily::{Date, Entry, Run};
use poker_games::play::{Game, Options};
use poker_games::trainer::{Machine, NamedTable, read_pay};
use sha2::{Digest, Sha256};

const MAX_BYTES: usize = 8 * 1024;
/// The `game` of a link that lists its own rows.
const OWN_GAME: &str = "own";

/// The query of a link that deals this game from the start.
pub fn to_game(game: &Game) -> String {
    Query::write(&[
        ("seed", game.seed().as_str()),
        ("cards", &write_cards(&game.options().cards)),
        ("joker", if game.joker() { "true" } else { "" }),
        ("rules", game.rules().name()),
    ])
}

pub fn read_game(query: &str) -> Result<Game, Error> {
    let query = Query::parse(query, &["seed", "cards", "joker"], "rules")?;
    Game::new(Options {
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

/// The query of a link to this pay table.
pub fn to_pay_table(NamedTable { name, machine }: &NamedTable) -> String {
    let pays = machine.pays().iter().map(u32::to_string).collect::<Vec<_>>().join("-");
    if let Some(game) = machine.game() {
        return Query::write(&[("name", name), ("pays", &pays), ("game", game.name())]);
    }
    let scheme = machine.scheme();
    let rows = scheme.paying_rows().iter().map(ToString::to_string).collect::<Vec<_>>().join("_");
    let wild = scheme.wild().name();
    Query::write(&[
        ("name", name),
        ("wild", wild),
        ("rows", &rows),
        ("pays", &pays),
        ("game", OWN_GAME),
    ])
}

pub fn read_pay_table(query: &str) -> Result<NamedTable, Error> {
    let query = Query::parse(query, &["name", "wild", "rows", "pays"], "game")?;
    let is_own = query.get("game") == Some(OWN_GAME);
    let game = (!is_own).then(|| query.require("game")).transpose()?;
    let list = |name, mark| query.get(name).unwrap_or_default().split(mark);
    let pays = list("pays", '-').map(|pay| read_pay(pay, false)).collect::<Result<Vec<_>, _>>()?;
    let machine = if let Some(game) = game {
        Machine::new(game, &pays)?
    } else {
        let rows = list("rows", '_').map(str::parse).collect::<Result<Vec<_>, _>>()?;
        let machine = Machine::own(query.require("wild")?, &rows, &pays)?;
        machine.ensure_sensible().map(|()| machine)?
    };
    NamedTable::new(query.get("name").unwrap_or_default(), machine)
}

/// The query of a link to a date's ten, with a finished run to compare with.
pub fn to_daily(date: Date, Entry { run, by }: &Entry) -> String {
    Query::write(&[
        ("date", &date.to_string()),
        ("run", &run.to_string()),
        ("check", &check_of(date, run)),
        // After the check, where a release that does not know it passes over it.
        ("by", &by.map(|by| by.to_string()).unwrap_or_default()),
    ])
}

pub fn read_daily(query: &str) -> Result<(Date, Entry), Error> {
    let query = Query::parse(query, &["date", "run", "by"], "check")?;
    let (date, run): (Date, Run) = (query.require("date")?, query.require("run")?);
    if !run.is_finished() || query.get("check") != Some(&check_of(date, &run)) {
        return Err(Error::bad_value("check", "that of the date and a whole run", "this"));
    }
    // The result is whole without its signature, so one that was cut short is left out.
    let by = query.get("by").and_then(|by| leading_name(by).parse().ok());
    Ok((date, Entry { run, by }))
}

/// Nearly any ten digits are a run, so without this a slip would show a result that no one had.
fn check_of(date: Date, run: &Run) -> String {
    let hash = Sha256::digest(format!("{date} {run}"));
    format!("{:02x}{:02x}", hash[0], hash[1])
}

/// The known parameters of a query, each given once.
pub(crate) struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(text: &str, others: &[&str], closing: &str) -> Result<Self, Error> {
        if text.len() > MAX_BYTES {
            return Err(Error::TooLong { what: "the link", limit: "8 KB" });
        }
        let mut query = Self(Vec::new());
        for (name, value) in form_urlencoded::parse(text.as_bytes()) {
            // A link that has been through HTML has `&amp;` for `&`.
            let name = name.trim_start_matches("amp;");
            let known = name == closing || others.contains(&name);
            if known && query.get(name).is_none() {
                let value = if name == closing { leading_name(&value) } else { &value };
                query.0.push((name.to_owned(), value.to_owned()));
            } else if known || query.get(closing).is_none() && !is_tracking(name) {
                return Err(Error::UnknownOption(name.to_owned()));
            }
        }
        Ok(query)
    }

    pub fn write(pairs: &[(&str, &str)]) -> String {
        let given = pairs.iter().filter(|(_, value)| !value.is_empty());
        form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn require<T: FromStr<Err = Error>>(&self, name: &'static str) -> Result<T, Error> {
        self.get(name).ok_or_else(|| Error::bad_value(name, "in the link", "missing"))?.parse()
    }
}

/// The value without the full stop, bracket or words that followed the link in a message.
fn leading_name(value: &str) -> &str {
    value.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next().unwrap_or(value)
}

fn is_tracking(name: &str) -> bool {
    name.starts_with("utm_") || name.ends_with("clid")
}
