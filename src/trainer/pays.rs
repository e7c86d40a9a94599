//! A machine's pays and ranks, as people type and paste them.

use crate::Error;
use crate::odds::{PaidHand, PayTable, Scheme};
use crate::support::number::read_hundredths;
use crate::support::text::half_width;

const LONGEST_PASTE: usize = 4_000;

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

/// The pay for five coins that is nearest to what was typed, if that is a number at all.
pub fn nearest_pay(text: &str, per_coin: bool) -> Option<u32> {
    let for_five = read_hundredths(text)?.saturating_mul(if per_coin { 5 } else { 1 });
    u32::try_from((for_five.saturating_add(50) / 100).min(PayTable::MAX_PAY.into())).ok()
}

/// Reads a whole list of pays, or a short form such as `9/6`, over the `present` ones.
///
/// A list may run either way, in a row or a column, and be for one coin or for five.
///
/// # Errors
///
/// Unless there is a pay for each row, or it is a short form that the game has.
pub fn read_pays(text: &str, scheme: Scheme, present: &[u32]) -> Result<Vec<u32>, Error> {
    if text.len() > LONGEST_PASTE {
        return Err(Error::TooLong { what: "the list of pays", limit: "4,000 bytes" });
    }
    let readings = readings(text);
    let whole = readings.iter().find(|numbers| numbers.len() == present.len());
    let (first_row, numbers) = if let Some(mut numbers) = whole.cloned() {
        let value = |number: Option<&&str>| number.and_then(|text| read_hundredths(text));
        if value(numbers.first()) < value(numbers.last()) {
            numbers.reverse();
        }
        (0, numbers)
    } else {
        let [_, numbers, _] = readings;
        let count = numbers.len();
        let first_row = short_form(scheme, count).filter(|first| first + count <= present.len());
        let expected = format!("{} numbers", present.len());
        (first_row.ok_or_else(|| Error::bad_value("pays", &expected, &count.to_string()))?, numbers)
    };

    // The unit is that which brings the last pay nearer to the present one, as a ratio.
    let last = numbers.len() - 1;
    let (pasted, now) =
        (read_hundredths(numbers[last]), u64::from(present[first_row + last]) * 100);
    let per_coin = pasted.is_some_and(|pay| pay.saturating_pow(2).saturating_mul(5) < now * now);
    let mut pays = present.to_vec();
    for (pay, number) in pays[first_row..].iter_mut().zip(numbers) {
        *pay = read_pay(number, per_coin)?;
    }
    Ok(pays)
}

/// The ways to split a text into pays: the last number of each line, and every number with commas
/// marking thousands, or else parting the pays.
fn readings(text: &str) -> [Vec<&str>; 3] {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let by_line = lines
        .skip_while(|line| is_heading(line))
        .filter_map(|line| numbers_in(line, ".．,，").pop());
    [by_line.collect(), numbers_in(text, ".．,，"), numbers_in(text, ".．")]
}

/// Whether a line at the top numbers the columns, as in `Coins 1 2 3 4 5`.
fn is_heading(line: &str) -> bool {
    numbers_in(line, "") == ["1", "2", "3", "4", "5"] || line.to_lowercase().contains("coin")
}

fn numbers_in<'a>(text: &'a str, marks: &str) -> Vec<&'a str> {
    let pieces = text.split(|c: char| !c.is_numeric() && !marks.contains(c));
    pieces
        .map(|piece| piece.trim_matches(|c| marks.contains(c)))
        .filter(|p| !p.is_empty())
        .collect()
}

/// The row that players start from when they name a machine by this many pays.
fn short_form(scheme: Scheme, count: usize) -> Option<usize> {
    let first = match (scheme.deuces_are_wild(), count) {
        (false, 2 | 3) => PaidHand::FullHouse,
        (true, 5 | 6) => PaidHand::WildRoyal,
        _ => return None,
    };
    scheme.paying_rows().iter().position(|row| row.hand == first)
}

/// Ranks as people write them (`2-4`, `J, Q, K`, `５〜Ｋ`), as a letter each.
///
/// # Errors
///
/// If anything in it is no rank.
pub fn read_ranks(text: &str) -> Result<String, Error> {
    const LOW_TO_HIGH: &str = "A23456789TJQKA";
    let letters = text.chars().map(half_width).filter(|&c| !", /、・".contains(c));
    let letters = letters.collect::<String>().to_uppercase().replace("10", "T");
    let mut ranks = String::new();
    for piece in letters.split(['-', '–', '~', '〜', 'ー']) {
        let from = ranks.chars().last().and_then(|last| LOW_TO_HIGH.find(last));
        let to = piece.chars().next().and_then(|first| LOW_TO_HIGH.rfind(first));
        if let Some((from, to)) = from.zip(to) {
            ranks += &LOW_TO_HIGH[from.min(to)..=from.max(to)];
        }
        ranks += piece;
    }
    let is_read = ranks.chars().all(|rank| LOW_TO_HIGH.contains(rank));
    is_read
        .then_some(ranks)
        .ok_or_else(|| Error::bad_value("ranks", "from A, 2 to 10, J, Q and K", text))
}
