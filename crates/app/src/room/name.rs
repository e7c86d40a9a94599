//! What people type for the others to read: their names, and what they say.

use poker_opponents::{Character, Level};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use super::Refusal;

/// What the page calls its reader, and in Japanese the computer players.
const PAGES_OWN: [&str; 12] = [
    "You",
    "あなた",
    "堅実",
    "強気",
    "慎重",
    "物好き",
    "くせ者",
    "ソルバー",
    "賢者",
    "シャーク",
    "スフィンクス",
    "巨匠",
];

/// A stored name is not checked again, so that stricter rules never lock anyone out.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(String);

impl Name {
    const MOST_CHARACTERS: usize = 24;

    pub fn new(typed: &str) -> Result<Self, Refusal> {
        let name = Self(one_line(typed, Self::MOST_CHARACTERS).ok_or(Refusal::BadName)?);
        let called = |level: Level| {
            (1..=Character::ALL.len()).map(move |number| level.opponent(number).name(number - 1))
        };
        let mut reserved = Level::ALL.into_iter().flat_map(called).chain(PAGES_OWN);
        if reserved.any(|other| look_alike(&name.0, other)) {
            return Err(Refusal::NameReserved);
        }
        Ok(name)
    }

    pub fn is_like(&self, other: &Self) -> bool {
        look_alike(&self.0, &other.0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Tidies a text into one line, unless it is too long or there is nothing in it to see.
pub fn one_line(typed: &str, most_characters: usize) -> Option<String> {
    let harmless: String = typed.nfc().filter(|&c| c.is_whitespace() || !is_unruly(c)).collect();
    let line = harmless.split_whitespace().collect::<Vec<_>>().join(" ");
    (line.chars().count() <= most_characters && line.chars().any(leaves_a_mark)).then_some(line)
}

/// By Unicode's list of confusable letters, whatever their case, width or spacing.
fn look_alike(one: &str, other: &str) -> bool {
    let marks = |text: &str| text.nfkc().filter(|&c| leaves_a_mark(c)).collect::<String>();
    let shape = |text: &str| skeleton(text).collect::<String>().to_lowercase();
    let (one, other) = (marks(one), marks(other));
    // A capital I looks like a small l, and is also a small i.
    shape(&one) == shape(&other) || shape(&one.to_lowercase()) == shape(&other.to_lowercase())
}

/// Controls, and the marks that could turn the text around them backwards.
fn is_unruly(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// All but spaces, the blank of Braille, and Unicode's "default ignorable" code points.
fn leaves_a_mark(c: char) -> bool {
    let is_ignorable = matches!(
        u32::from(c),
        0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f
            | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x3164 | 0xfe00..=0xfe0f
            | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1_bca0..=0x1_bca3 | 0x1_d173..=0x1_d17a
            | 0xe_0000..=0xe_0fff
    );
    !is_ignorable && !c.is_whitespace() && c != '\u{2800}'
}
