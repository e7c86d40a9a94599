//! A hand as the PokerStars client saves it, in English.

use poker_cards::{Card, parse_cards};

use super::money::Unit;
use super::stars_heading::{Heading, is_heading};
use super::transcript::{Deed, Transcript, whole};
use super::{Fault, Refusal};
use crate::{Chips, Deal, ForcedBet, Known, Places, SEATS, Stakes, TableHand, clockwise};

/// The line at which each hand starts. Anything but blank lines and rules before the first is the
/// end of a hand whose start is missing.
pub(super) fn starts(lines: &[&str]) -> Vec<usize> {
    let first_seat = lines.iter().position(|line| line.starts_with("Seat ") || is_heading(line));
    (0..lines.len())
        .filter(|&place| is_heading(lines[place]) || Some(place) == first_seat)
        .collect()
}

pub(super) fn read(lines: &[&str]) -> Result<(TableHand, Vec<String>), Refusal> {
    if !is_heading(lines[0]) {
        return Err(Refusal::cut_short());
    }
    let Heading { number, stakes, unit } = Heading::read(lines[0])?;
    let lines: Vec<_> = lines[1..].iter().copied().filter(|line| !is_chat(line)).collect();
    if lines.contains(&"Hand cancelled") {
        return Err(Refusal(Fault::Cancelled, "it was cancelled".to_owned()));
    }
    let summary = lines.iter().position(|&line| line == "*** SUMMARY ***");
    let (play, summary) = lines.split_at(summary.ok_or_else(Refusal::cut_short)?);
    let total = summary.iter().find_map(|line| line.strip_prefix("Total pot "));
    let total = unit.read(first_word(total.ok_or_else(Refusal::cut_short)?))?;

    let mut notes = Notes {
        stakes,
        unit,
        seats: Vec::new(),
        button: None,
        blinds: [None; 2],
        deeds: Vec::new(),
    };
    play.iter().try_for_each(|line| notes.take(line))?;
    notes.find_any_unposted_big_blind();
    let hand = notes.transcript(number)?.play()?;
    notes.check_result(&hand, total)?;
    let name = |seat: &Sitter| if seat.is_dealt_in { seat.name.to_owned() } else { String::new() };
    Ok((hand, notes.seats.iter().map(name).collect()))
}

fn is_chat(line: &str) -> bool {
    line.ends_with('"') && line.contains(" said, \"")
}

fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap_or(text)
}

/// The cards in every pair of square brackets.
fn bracketed(text: &str) -> Result<Vec<Card>, Refusal> {
    let groups = text.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
    Ok(parse_cards(&groups.collect::<Vec<_>>().join(" "))?)
}

#[derive(Clone, Default)]
struct Sitter<'a> {
    /// Empty for an empty seat.
    name: &'a str,
    stack: Chips,
    /// A seat that sits out is listed too, and only what it does tells whether it has cards.
    is_dealt_in: bool,
    forced: ForcedBet,
    known: Known,
    /// What it says that it threw away, until its new cards are told.
    discards: Vec<Card>,
    collected: Chips,
}

struct Notes<'a> {
    stakes: Stakes,
    unit: Unit,
    /// By seat number, less one.
    seats: Vec<Sitter<'a>>,
    button: Option<usize>,
    /// The small, and the big or whoever has straddled it.
    blinds: [Option<usize>; 2],
    deeds: Vec<(usize, Deed)>,
}

impl<'a> Notes<'a> {
    /// A line that says nothing of the play, such as that someone has joined, is passed over.
    fn take(&mut self, line: &'a str) -> Result<(), Refusal> {
        if let Some((seat, words)) = self.speaker(line, ": ") {
            self.take_deed(seat, words)
        } else if let Some((seat, words)) = self.speaker(line, " collected ") {
            let collected = &mut self.seats[seat].collected;
            *collected = collected.saturating_add(self.unit.read(first_word(words))?);
            Ok(())
        } else if let Some((seat, cards)) =
            line.strip_prefix("Dealt to ").and_then(|rest| self.speaker(rest, " ["))
        {
            self.take_cards(seat, &bracketed(&format!("[{cards}"))?)
        } else if let Some(start) = line.strip_suffix(" is the button") {
            self.button = start
                .rsplit_once('#')
                .and_then(|(_, number)| number.parse::<usize>().ok()?.checked_sub(1));
            Ok(())
        } else if line.starts_with("Seat ") && line.contains(" in chips") {
            self.take_seat(line)
        } else {
            Ok(())
        }
    }

    /// One name can be the start of another, so the longest that fits is the one meant.
    fn speaker(&self, line: &'a str, joint: &str) -> Option<(usize, &'a str)> {
        let words = |(seat, sitter): (usize, &Sitter)| {
            Some((seat, line.strip_prefix(sitter.name)?.strip_prefix(joint)?))
                .filter(|_| !sitter.name.is_empty())
        };
        self.seats.iter().enumerate().filter_map(words).min_by_key(|(_, words)| words.len())
    }

    fn take_seat(&mut self, line: &'a str) -> Result<(), Refusal> {
        let parts = || {
            let (number, rest) = line.strip_prefix("Seat ")?.split_once(": ")?;
            let (name, stack) = rest.rsplit_once(" in chips")?.0.rsplit_once(" (")?;
            Some((number.parse::<usize>().ok().filter(|&number| number > 0)?, name, stack))
        };
        let (number, name, stack) = parts().ok_or_else(|| Refusal::unreadable(line))?;
        if number > SEATS {
            return Err(Refusal::impossible("a table of more than eight seats"));
        }
        self.seats.resize(self.seats.len().max(number), Sitter::default());
        self.seats[number - 1] =
            Sitter { name, stack: self.unit.read(stack)?, ..Sitter::default() };
        Ok(())
    }

    fn take_deed(&mut self, seat: usize, words: &str) -> Result<(), Refusal> {
        let words = words.trim_end_matches(" and is all-in");
        let amount = || self.unit.read(words.rsplit(' ').next().unwrap_or(words));
        let size = self.stakes.variant.ranking().cards();
        let deed = match first_word(words) {
            "posts" => return self.take_post(seat, words, amount()?),
            "shows" => {
                let known = &mut self.seats[seat].known;
                known.shown = whole(&bracketed(words)?, size)?.or(known.shown);
                return Ok(());
            }
            "folds" => Deed::Fold,
            "checks" => Deed::Stay(Some(0)),
            "calls" => Deed::Stay(Some(amount()?)),
            "bets" | "raises" => Deed::RaiseTo(amount()?),
            "stands" => {
                let holdings = &mut self.seats[seat].known.holdings;
                holdings.push(holdings.last().copied().flatten());
                Deed::Draw(0)
            }
            "discards" => {
                self.seats[seat].discards = bracketed(words)?;
                self.seats[seat].known.holdings.push(None);
                let count = words.split(' ').nth(1).and_then(|count| count.parse().ok());
                Deed::Draw(count.ok_or_else(|| Refusal::unreadable(words))?)
            }
            _ => return Ok(()),
        };
        self.deal_in(seat, deed);
        self.deeds.push((seat, deed));
        Ok(())
    }

    /// A seat's first holding is unknown unless it was told before the seat first acted.
    fn deal_in(&mut self, seat: usize, deed: Deed) {
        let is_first = self.deeds.iter().all(|&(who, _)| who != seat);
        let sitter = &mut self.seats[seat];
        sitter.is_dealt_in = true;
        if is_first && sitter.known.holdings.len() == usize::from(matches!(deed, Deed::Draw(_))) {
            sitter.known.holdings.insert(0, None);
        }
    }

    fn take_post(&mut self, seat: usize, words: &str, amount: Chips) -> Result<(), Refusal> {
        let big_blind = self.stakes.big_blind;
        let sitter = &mut self.seats[seat];
        sitter.is_dealt_in = true;
        match words.rsplit_once(' ').map_or(words, |(what, _)| what) {
            "posts the ante" => sitter.forced.ante = amount,
            "posts small blind" if self.blinds == [None; 2] => {
                (sitter.forced.blind, self.blinds[0]) = (amount, Some(seat));
                self.stakes.small_blind =
                    if amount < sitter.stack { amount } else { self.stakes.small_blind };
            }
            // One that follows the big blind makes up for a blind that was missed.
            "posts small blind" => sitter.forced.dead = amount,
            "posts big blind" => {
                // A short one still sets the price.
                sitter.forced.blind = big_blind;
                self.blinds[1].get_or_insert(seat);
            }
            "posts small & big blinds" => {
                (sitter.forced.blind, sitter.forced.dead) =
                    (big_blind, amount.saturating_sub(big_blind));
            }
            "posts straddle" => (sitter.forced.blind, self.blinds[1]) = (amount, Some(seat)),
            _ => return Err(Refusal::unreadable(words)),
        }
        Ok(())
    }

    /// The cards that a seat is dealt, or else all that it holds after its latest draw.
    fn take_cards(&mut self, seat: usize, cards: &[Card]) -> Result<(), Refusal> {
        let holding = whole(cards, self.stakes.variant.ranking().cards())?;
        let Sitter { known, discards, .. } = &mut self.seats[seat];
        let before = known.holdings.iter().rev().nth(1).copied().flatten();
        let has_gone = |card: &Card| {
            !cards.contains(card) && before.is_none_or(|held| held.cards().contains(card))
        };
        if holding.is_none() || !std::mem::take(discards).iter().all(has_gone) {
            return Err(Refusal::impossible("a draw does not fit the cards"));
        }
        known.holdings.pop();
        known.holdings.push(holding);
        Ok(())
    }

    /// One who is all in on the ante has no line for it.
    fn find_any_unposted_big_blind(&mut self) {
        let [Some(small_blind), None] = self.blinds else { return };
        let next =
            clockwise(self.seats.len(), small_blind).find(|&seat| self.seats[seat].is_dealt_in);
        if let Some(seat) =
            next.filter(|&seat| self.seats[seat].forced.ante == self.seats[seat].stack)
        {
            (self.seats[seat].forced.blind, self.blinds[1]) = (self.stakes.big_blind, Some(seat));
        }
    }

    fn transcript(&self, number: u32) -> Result<Transcript, Refusal> {
        let missing = |what: &str| Refusal(Fault::Unreadable, format!("it names no {what}"));
        let big_blind = self.blinds[1].ok_or_else(|| missing("big blind"))?;
        let button = self.button.ok_or_else(|| missing("button"))?.min(self.seats.len() - 1);
        let before_big_blind = big_blind.checked_sub(1).unwrap_or(self.seats.len() - 1);
        let places =
            Places { button, small_blind: self.blinds[0].unwrap_or(before_big_blind), big_blind };

        let stack = |seat: &Sitter| if seat.is_dealt_in { seat.stack } else { 0 };
        let known = |seat: &Sitter| Known {
            wins_unseen: seat.collected > 0 && seat.known.shown.is_none(),
            ..seat.known.clone()
        };
        let stacks = self.seats.iter().map(stack).collect();
        let deal = Deal {
            forced_bets: self.seats.iter().map(|seat| seat.forced).collect(),
            known: self.seats.iter().map(known).collect(),
            ..Deal::recorded(self.stakes, number.saturating_sub(1), stacks, places)?
        };
        Ok(Transcript { deal, deeds: self.deeds.clone() })
    }

    /// The pot must be the same, and go to the same seats. They get less by the rake, and a site
    /// may give a pot's odd chip to another of them.
    fn check_result(&self, hand: &TableHand, total: Chips) -> Result<(), Refusal> {
        let pots = hand.pots();
        let agrees = |(seat, sitter): (usize, &Sitter)| {
            let shares =
                || pots.iter().flat_map(|pot| &pot.shares).filter(|&&(winner, _)| winner == seat);
            let most: Chips = shares().map(|&(_, chips)| chips + 1).sum();
            sitter.collected <= most
                && (sitter.collected > 0 || shares().all(|&(_, chips)| chips <= 1))
        };
        let is_same = pots.iter().map(|pot| pot.amount).sum::<Chips>() == total
            && self.seats.iter().enumerate().all(agrees);
        is_same
            .then_some(())
            .ok_or_else(|| Refusal::impossible("its result does not follow from its actions"))
    }
}
