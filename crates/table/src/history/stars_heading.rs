//! The first line of a PokerStars hand: its number, game, limit and stakes.

use super::Refusal;
use super::money::Unit;
use crate::{Limit, Stakes, Variant};

const GAMES: [(&str, Variant); 4] = [
    ("5 Card Draw", Variant::FiveCardDraw),
    ("Single Draw 2-7 Lowball", Variant::SingleDraw),
    ("Triple Draw 2-7 Lowball", Variant::TripleDraw),
    ("Badugi", Variant::Badugi),
];
const LIMITS: [(&str, Limit); 3] =
    [("No Limit", Limit::NoLimit), ("Pot Limit", Limit::PotLimit), ("Limit", Limit::Fixed)];

pub(super) struct Heading {
    /// The last nine digits of the hand's.
    pub number: u32,
    pub stakes: Stakes,
    pub unit: Unit,
}

/// It starts `PokerStars Hand #`, or has `Game`, `Zoom Hand` or `Home Game Hand` there.
pub(super) fn is_heading(line: &str) -> bool {
    let kind = line.strip_prefix("PokerStars ").and_then(|rest| rest.split_once(" #"));
    kind.is_some_and(|(kind, _)| kind.ends_with("Hand") || kind.ends_with("Game"))
}

impl Heading {
    pub fn read(line: &str) -> Result<Self, Refusal> {
        let unreadable = || Refusal::unreadable(line);
        let (number, rest) = line
            .split_once('#')
            .and_then(|(_, rest)| rest.split_once(':'))
            .ok_or_else(unreadable)?;
        let number = number.parse::<u64>().map_err(|_| unreadable())? % 1_000_000_000;
        // A home game has its club's name in braces, which could say anything.
        let rest = rest.rsplit_once('}').map_or(rest, |(_, after)| after);

        let game = |(name, variant)| Some((variant, rest.split_once(name)?.1.trim_start()));
        let (variant, rest) = GAMES.into_iter().find_map(game).ok_or_else(Refusal::other_game)?;
        let limit = LIMITS.into_iter().find(|(name, _)| rest.starts_with(name));
        let (_, limit) = limit.ok_or_else(unreadable)?;

        let pair = rest.split([' ', '(', ')']).find_map(|word| word.split_once('/'));
        let (low, high) = pair.ok_or_else(unreadable)?;
        let unit = if low.starts_with(|sign: char| sign.is_ascii_digit()) && !low.contains('.') {
            Unit::Chips
        } else {
            Unit::Cents
        };
        let (low, high) = (unit.read(low)?, unit.read(high)?);
        // At fixed limit the two are the small and the big bet, and otherwise the blinds.
        let (small_blind, big_blind) =
            if limit == Limit::Fixed { (low / 2, low) } else { (low, high) };
        Ok(Self {
            number: number.try_into().map_err(|_| unreadable())?,
            stakes: Stakes { variant, small_blind, ..Stakes::plain(limit, big_blind) },
            unit,
        })
    }
}
