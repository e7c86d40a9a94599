//! Splitting the middle into pots, and awarding each.

use poker_cards::{Category, HandRank, HandValue, Rank};

use crate::{Chips, Public, Street};

/// The main pot, or a side pot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pot {
    /// Its chips.
    pub amount: Chips,
    /// The seats that can win it, clockwise from the button.
    pub seats: Vec<usize>,
    /// Who won how much, once the hand is over.
    pub shares: Vec<(usize, Chips)>,
    /// Why, once the hand is over.
    pub reason: Option<Reason>,
}

/// What decided a pot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Everyone else folded.
    Uncontested,
    /// The best hands were equal.
    Split,
    /// The winner's category beat this one, the best of the rest.
    Category(Category),
    /// The categories were equal, and the first rank beat the second.
    Rank(Rank, Rank),
    /// The cards that make the category were equal too, and the first rank beat the second.
    Kicker(Rank, Rank),
    /// In Badugi, more of the winner's cards counted.
    MoreCards,
    /// The other hands were mucked.
    Mucked,
}

impl Public {
    /// The chips in the main pot and then each side pot, with what a seat must have put in to win it.
    pub fn layers(&self) -> impl Iterator<Item = (Chips, Chips)> {
        let live = || self.seats().iter().filter(|seat| !seat.folded).map(|seat| seat.in_pot);
        let top = live().max().unwrap_or(0);
        let mut next = live().min();
        let mut counted = 0;
        std::iter::from_fn(move || {
            let level = next?;
            next = live().filter(|&chips| chips > level).min();
            // A seat that has forfeited may have put in more than any that is left.
            let reach = if level == top { Chips::MAX } else { level };
            let within_reach =
                self.seats().iter().map(|seat| seat.in_pot.min(reach)).sum::<Chips>();
            let so_far = self.dead_chips() + within_reach;
            Some((so_far - std::mem::replace(&mut counted, so_far), level))
        })
    }

    /// The main pot and then the side pots, from the antes and the rounds that are over.
    pub(crate) fn pots(&self) -> Vec<Pot> {
        let pot = |(amount, level)| {
            let seats = self.contenders().filter(|&seat| self.seats()[seat].in_pot >= level);
            Pot { amount, seats: seats.collect(), shares: Vec::new(), reason: None }
        };
        // A big blind that nobody matched goes back, and that hand is still won.
        let is_shown = |&(amount, _): &(Chips, Chips)| amount > 0 || self.street() == Street::Done;
        self.layers().filter(is_shown).map(pot).collect()
    }
}

impl Pot {
    /// Shares the pot among the best hands.
    pub(crate) fn award(&mut self, value_of: impl Fn(usize) -> Option<HandValue>) {
        let values = || self.seats.iter().filter_map(|&seat| value_of(seat));
        let best = values().max();
        let runner_up = values().filter(|&value| Some(value) < best).max();
        self.award_to(|seat| value_of(seat) == best);
        self.reason = Some(match best.zip(runner_up) {
            _ if self.shares.len() > 1 => Reason::Split,
            Some((best, runner_up)) => Reason::between(best.rank(), runner_up.rank()),
            None if self.seats.len() > 1 => Reason::Mucked,
            None => Reason::Uncontested,
        });
    }

    /// Shares the pot among those of its seats that win. Odd chips go one each, clockwise from the button.
    pub(crate) fn award_to(&mut self, wins: impl Fn(usize) -> bool) {
        let winners: Vec<_> = self.seats.iter().filter(|&&seat| wins(seat)).collect();
        #[expect(clippy::cast_possible_truncation, reason = "there are eight seats")]
        let count = winners.len() as Chips;
        let share = |place| self.amount / count + Chips::from(place < self.amount % count);
        self.shares = (0..).zip(winners).map(|(place, &seat)| (seat, share(place))).collect();
    }
}

impl Reason {
    fn between(winner: HandRank, loser: HandRank) -> Self {
        if winner.category() != loser.category() {
            return Self::Category(loser.category());
        }
        if winner.ranks().count() != loser.ranks().count() {
            return Self::MoreCards;
        }
        let making = if winner.category() == Category::TwoPair { 2 } else { 1 };
        match winner.ranks().zip(loser.ranks()).enumerate().find(|(_, (a, b))| a != b) {
            Some((place, (won, lost))) if place < making => Self::Rank(won, lost),
            Some((_, (won, lost))) => Self::Kicker(won, lost),
            None => Self::Split,
        }
    }
}
