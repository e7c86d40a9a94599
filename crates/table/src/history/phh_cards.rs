//! Following one seat's cards through a PHH hand, in which any of them may be unknown.

use poker_cards::{Card, Rank, Suit, ensure_distinct};

use super::Refusal;
use super::transcript::whole;
use crate::Known;

#[derive(Clone, Default)]
pub(super) struct Held {
    /// Those that are known, of what it holds now.
    cards: Vec<Card>,
    pub known: Known,
    pub has_mucked: bool,
}

impl Held {
    pub fn receive(&mut self, text: &str, size: usize) -> Result<(), Refusal> {
        self.cards.extend(cards_of(text)?.0);
        self.known.holdings.pop();
        self.known.holdings.push(whole(&self.cards, size)?);
        Ok(())
    }

    /// Gives how many went.
    pub fn discard(&mut self, text: &str, size: usize) -> Result<usize, Refusal> {
        let (gone, count) = cards_of(text)?;
        if self.cards.len() == size && !gone.iter().all(|card| self.cards.contains(card)) {
            return Err(Refusal::impossible("a player discards a card that they do not hold"));
        }
        // If one went unseen, there is no telling which are left.
        self.cards.retain(|card| gone.len() == count && !gone.contains(card));
        self.known.holdings.push(whole(&self.cards, size)?);
        Ok(count)
    }

    /// With no cards it is a muck, and a dash stands for those that were dealt.
    pub fn show(&mut self, text: &str, size: usize) -> Result<(), Refusal> {
        self.has_mucked = text.is_empty();
        self.known.shown = match text {
            "-" => whole(&self.cards, size)?,
            _ => whole(&cards_of(text)?.0, size)?,
        };
        Ok(())
    }

    /// For a seat that is in the showdown. A history need not say that known cards are shown.
    pub fn show_unless_mucked(&mut self) {
        if !self.has_mucked {
            self.known.shown = self.known.shown.or(self.known.holdings.last().copied().flatten());
        }
    }
}

/// The cards that are told, and how many there are with those that are not.
fn cards_of(text: &str) -> Result<(Vec<Card>, usize), Refusal> {
    let codes = text.as_bytes().chunks(2).filter(|code| !code.contains(&b'?'));
    let known: Option<Vec<_>> = codes.map(card_of).collect();
    let known = known.ok_or_else(|| Refusal::unreadable(text))?;
    ensure_distinct(&known)?;
    Ok((known, text.len() / 2))
}

/// PHH writes a card in one way. Trying every way that people type would take most of a hand's time.
fn card_of(code: &[u8]) -> Option<Card> {
    let &[rank, suit] = code else { return None };
    let is = |letter: char, byte: u8| letter.eq_ignore_ascii_case(&byte.into());
    let rank = Rank::ALL.into_iter().find(|own| is(own.letter(), rank))?;
    let suit = Suit::ALL.into_iter().find(|own| is(own.letter(), suit))?;
    Some(Card::new(rank, suit))
}
