//! Finding the hands in a text, which may be several files of either format joined together.
//!
//! Each hand is parsed apart from the rest, so that one slip costs one hand.

use std::ops::Range;

use super::phh::{FIELDS, header_of};
use super::stars_heading::is_heading;

#[derive(Clone, Copy)]
pub(super) enum Writing {
    Stars,
    Phh,
    /// Seats under no heading that we know: another site's hand, or the end of one.
    Unknown,
}

/// Each hand's format and lines, in order.
pub(super) fn sections(lines: &[&str]) -> Vec<(Writing, Range<usize>)> {
    let headings: Vec<_> = (0..lines.len()).filter(|&place| is_heading(lines[place])).collect();
    let Some(&first) = headings.first() else {
        return match between_headings(lines, 0..lines.len()) {
            // It holds no hand at all, and the PHH reader says why.
            none if none.is_empty() => phh_hands(lines, 0..lines.len()),
            found => found,
        };
    };
    let mut found = between_headings(lines, 0..first);
    for stretch in stretches(&headings, lines.len()) {
        let end = stretch.start + length_of_stars_hand(&lines[stretch.clone()]);
        found.push((Writing::Stars, stretch.start..end));
        found.extend(between_headings(lines, end..stretch.end));
    }
    found
}

/// From each start to the next.
fn stretches(starts: &[usize], end: usize) -> impl Iterator<Item = Range<usize>> {
    let ends = starts.iter().copied().skip(1).chain([end]);
    starts.iter().zip(ends).map(|(&start, end)| start..end)
}

/// It ends with its summary.
fn length_of_stars_hand(lines: &[&str]) -> usize {
    let is_of_summary = |line: &&&str| {
        line.is_empty()
            || line.contains("Board [")
            || ["Total pot ", "Hand was run ", "Seat "].iter().any(|start| line.starts_with(start))
    };
    match lines.iter().position(|&line| line == "*** SUMMARY ***") {
        Some(title) => title + 1 + lines[title + 1..].iter().take_while(is_of_summary).count(),
        None => lines.len(),
    }
}

/// Lines with no sign of a hand, such as an email's greeting, are passed over.
fn between_headings(lines: &[&str], range: Range<usize>) -> Vec<(Writing, Range<usize>)> {
    let stretch = &lines[range.clone()];
    if stretch.iter().any(|line| field_of(line).is_some()) {
        return phh_hands(lines, range);
    }
    let blanks = stretch.iter().take_while(|line| line.is_empty()).count();
    let has_seats = stretch.iter().any(|line| line.starts_with("Seat "));
    Vec::from_iter(has_seats.then_some((Writing::Unknown, range.start + blanks..range.end)))
}

/// A hand starts at its table's header, or where one file follows another, at a repeated field.
fn phh_hands(lines: &[&str], range: Range<usize>) -> Vec<(Writing, Range<usize>)> {
    let is_spoken = |&place: &usize| !lines[place].is_empty() && !lines[place].starts_with('#');
    let mut places = range.clone().filter(is_spoken).peekable();
    let (mut starts, mut seen) = (Vec::new(), Vec::new());
    while let Some(place) = places.next() {
        // Other lines look like headers too: a user's own table, or a row of a nested array.
        let opens_hand = |name: &str| {
            name.parse::<u64>().is_ok()
                || places.peek().is_some_and(|&next| field_of(lines[next]).is_some())
        };
        let field = field_of(lines[place]);
        let is_repeated = field.is_some_and(|field| seen.contains(&field));
        if starts.is_empty() || is_repeated || header_of(lines[place]).is_some_and(opens_hand) {
            starts.push(place);
            seen.clear();
        }
        seen.extend(field);
    }
    stretches(&starts, range.end).map(|hand| (Writing::Phh, hand)).collect()
}

fn field_of(line: &str) -> Option<&str> {
    let (key, _) = line.split_once('=')?;
    Some(key.trim_end()).filter(|key| FIELDS.contains(key))
}
