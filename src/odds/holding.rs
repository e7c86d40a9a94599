//! What some cards have in common, as sets of ranks.

use crate::{Card, Rank, Rules};

/// A set of ranks: bit 1 is the ace, and bit 13 the king.
pub type RankSet = u16;

pub const fn set_of(ranks: &[Rank]) -> RankSet {
    match ranks {
        [] => 0,
        [first, rest @ ..] => 1 << first.number() | set_of(rest),
    }
}

pub const ACE: RankSet = set_of(&[Rank::Ace]);
pub const TWO_TO_FOUR: RankSet = set_of(&[Rank::Two, Rank::Three, Rank::Four]);
pub const KINGS_UP: RankSet = ACE | set_of(&[Rank::King]);
pub const JACKS_UP: RankSet = KINGS_UP | set_of(&[Rank::Jack, Rank::Queen]);
pub const ROYAL: RankSet = JACKS_UP | set_of(&[Rank::Ten]);

/// The ranks of each straight that the rules allow.
pub fn straights(rules: Rules) -> impl Iterator<Item = RankSet> {
    (1..=9).map(|low| 0b1_1111 << low).chain((rules == Rules::Standard).then_some(ROYAL))
}

/// Up to five cards, with the wild ones counted apart.
#[derive(Clone, Copy, Debug)]
pub struct Holding {
    /// Element `n` has the ranks with more than `n` natural cards.
    more_than: [RankSet; 4],
    pub wilds: usize,
    /// Whether the natural cards share one suit.
    pub suited: bool,
}

impl Holding {
    pub fn new(cards: impl IntoIterator<Item = Card>, is_wild: impl Fn(Card) -> bool) -> Self {
        let (mut more_than, mut wilds, mut suits) = ([0; 4], 0, 0_u8);
        for card in cards {
            let Some((rank, suit)) = card.rank().zip(card.suit()).filter(|_| !is_wild(card)) else {
                wilds += 1;
                continue;
            };
            suits |= 1 << suit as u8;
            let mut carry = 1 << rank.number();
            for set in &mut more_than {
                (*set, carry) = (*set | carry, *set & carry);
            }
        }
        Self { more_than, wilds, suited: suits.count_ones() <= 1 }
    }

    /// The ranks of the natural cards.
    pub const fn ranks(&self) -> RankSet {
        self.more_than[0]
    }

    /// The ranks that have at least this many natural cards, from 1 to 4.
    pub const fn natural_sets(&self, size: usize) -> RankSet {
        self.more_than[size - 1]
    }

    /// The ranks held that make a set of this size, with the wild cards' help.
    pub fn sets(&self, size: usize) -> RankSet {
        self.more_than.get(size.saturating_sub(self.wilds + 1)).copied().unwrap_or(0)
    }

    /// Whether the natural cards are different members of this set.
    pub const fn fits_in(&self, ranks: RankSet) -> bool {
        self.natural_sets(2) == 0 && self.ranks() & !ranks == 0
    }
}
