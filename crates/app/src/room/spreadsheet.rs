//! A room's results as CSV.

use serde::Serialize;

use super::results::GameResult;

#[derive(Serialize)]
struct Row<'a> {
    date: String,
    game_number: u64,
    game: &'a str,
    format: &'a str,
    position: usize,
    player: String,
    hands: u32,
    bought_in: i64,
    rebuys: u32,
    final_chips: u32,
    net: i32,
}

/// A row for each player of each game. The dates are given, since only the reader knows their zone.
pub fn results_as_csv(games: &[(String, GameResult)]) -> Result<String, csv::Error> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for (date, game) in games {
        for standing in &game.standings {
            writer.serialize(Row {
                date: as_text(date),
                game_number: u64::from(game.number) + 1,
                game: game.settings.game(),
                format: if game.settings.is_tournament() { "tournament" } else { "cash" },
                position: standing.position,
                player: as_text(&standing.player.name),
                hands: standing.hands,
                bought_in: standing.bought_in,
                rebuys: standing.rebuys,
                final_chips: standing.stack,
                net: standing.net,
            })?;
        }
    }
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).into_owned())
}

/// Puts an apostrophe wherever a spreadsheet could take a cell to begin with a formula. In much of
/// Europe a semicolon begins a cell too.
fn as_text(text: &str) -> String {
    let (mut cell, mut could_begin) = (String::new(), true);
    for c in text.chars() {
        if could_begin && "=+-@＝＋－＠".contains(c) {
            cell.push('\'');
        }
        could_begin = c == ';' || (could_begin && (c.is_whitespace() || c == '"'));
        cell.push(c);
    }
    cell
}
