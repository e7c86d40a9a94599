//! A hand as the PokerStars client saves it, in English.

use poker_cards::{Card, parse_cards};

use super::money::Unit;
use super::payout;
use super::stars_heading::Heading;
use super::transcript::{Deed, Transcript, whole};
use super::{Fault, Refusal};
use crate::{Chips, Deal, ForcedBet, Known, Places, SEATS, Stakes, TableHand, clockwise};

pub(super) fn read(lines: &[&str]) -> Result<(TableHand, Vec<String>), Refusal> {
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
        seats: empty_seats(play)?,
        button: None,
        blinds: [None; 2],
        deeds: Vec::new(),
    };
    play.iter().try_for_each(|line| notes.take(line))?;
    notes.find_any_unposted_big_blind();
    notes.find_any_lone_ante();
    let hand = notes.transcript(number)?.play()?;
    if payout::total(&hand) != total {
        return Err(Refusal::wrong_result());
    }
    let collected: Vec<_> = notes.seats.iter().map(|seat| seat.collected).collect();
    let hand = payout::settle(hand, &collected)?;
    let name = |seat: &Sitter| if seat.is_dealt_in { seat.name.to_owned() } else { String::new() };
    Ok((hand, notes.seats.iter().map(name).collect()))
}

/// A seat's number, name and stack, if this is the line that lists it.
fn listed_seat(line: &str) -> Option<(usize, &str, &str)> {
    let (number, rest) = line.strip_prefix("Seat ")?.split_once(": ")?;
    let (name, stack) = rest.rsplit_once(" in chips")?.0.rsplit_once(" (")?;
    Some((number.parse().ok()?, name, stack))
}

/// Those that nobody is in are kept too, for a dead button, unless the table is larger than ours.
fn empty_seats<'a>(lines: &[&str]) -> Result<Vec<Sitter<'a>>, Refusal> {
    let mut numbers: Vec<_> = lines.iter().filter_map(|line| Some(listed_seat(line)?.0)).collect();
    match numbers.iter().max() {
        None => return Err(Refusal(Fault::Unreadable, "it lists no seats".to_owned())),
        Some(&last) if last <= SEATS => numbers = (1..=last.max(1)).collect(),
        _ if numbers.len() > SEATS => return Err(Refusal::other_rules("more than eight players")),
        _ => {}
    }
    Ok(numbers.into_iter().map(|number| Sitter { number, ..Sitter::default() }).collect())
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
    /// The site's, from 1.
    number: usize,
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
            let number = start.rsplit_once('#').and_then(|(_, number)| number.parse().ok());
            self.button = number.map(|number| self.seat_at_or_before(number));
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
        let unreadable = || Refusal::unreadable(line);
        let (number, name, stack) = listed_seat(line).ok_or_else(unreadable)?;
        let seat = self.seats.iter_mut().find(|seat| seat.number == number);
        *seat.ok_or_else(unreadable)? =
            Sitter { number, name, stack: self.unit.read(stack)?, ..Sitter::default() };
        Ok(())
    }

    fn seat_at_or_before(&self, number: usize) -> usize {
        self.seats.iter().rposition(|seat| seat.number <= number).unwrap_or(self.seats.len() - 1)
    }

    fn take_deed(&mut self, seat: usize, words: &str) -> Result<(), Refusal> {
        if words.ends_with(" and has reached the cap") {
            return Err(Refusal::other_rules("a cap on what a player can bet"));
        }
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

    /// An ante that one seat posts for the whole table is not for the others to match.
    fn find_any_lone_ante(&mut self) {
        let mut posters = self.seats.iter_mut().filter(|seat| seat.forced.ante > 0);
        if let (Some(Sitter { forced, .. }), None) = (posters.next(), posters.next()) {
            forced.dead += std::mem::take(&mut forced.ante);
        }
    }

    fn transcript(&self, number: u32) -> Result<Transcript, Refusal> {
        let missing = |what: &str| Refusal(Fault::Unreadable, format!("it names no {what}"));
        let big_blind = self.blinds[1].ok_or_else(|| missing("big blind"))?;
        let button = self.button.ok_or_else(|| missing("button"))?;
        let before_big_blind = big_blind.checked_sub(1).unwrap_or(self.seats.len() - 1);
        let places =
            Places { button, small_blind: self.blinds[0].unwrap_or(before_big_blind), big_blind };

        let stack = |seat: &Sitter| if seat.is_dealt_in { seat.stack } else { 0 };
        let stacks = self.seats.iter().map(stack).collect();
        let deal = Deal {
            forced_bets: self.seats.iter().map(|seat| seat.forced).collect(),
            known: self.seats.iter().map(|seat| seat.known.clone()).collect(),
            ..Deal::recorded(self.stakes, number.saturating_sub(1), stacks, places)?
        };
        Ok(Transcript { deal, deeds: self.deeds.clone() })
    }
}
