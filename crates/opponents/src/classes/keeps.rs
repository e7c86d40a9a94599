//! Which cards to keep.
//!
//! Sets of cards that have the same *shape* draw alike: the same ranks, with suits that are all the
//! same, all different or neither. Wild cards have no suit.

use poker_cards::{Card, Holding, Positions, Rank, Ranking};
use serde::{Deserialize, Serialize};

/// `SETS[size][ranks]`: how many sets of so many cards can be made of so many ranks.
const SETS: [[u16; 14]; 5] = {
    let mut sets = [[1; 14]; 5];
    let mut size = 1;
    while size < 5 {
        sets[size][0] = 0;
        let mut ranks = 1;
        while ranks < 14 {
            sets[size][ranks] = sets[size][ranks - 1] + sets[size - 1][ranks];
            ranks += 1;
        }
        size += 1;
    }
    sets
};

/// How many sets of ranks there are of up to four cards.
const RANK_SETS: u16 = 1 + SETS[1][13] + SETS[2][13] + SETS[3][13] + SETS[4][13];

/// How many shapes there are.
pub const SHAPES: usize = 3 * RANK_SETS as usize;

/// Up to four cards, added in ascending order.
#[derive(Clone, Copy, Default)]
struct Subset {
    size: u8,
    /// Numbers its ranks among those of all such sets, the smaller sets first.
    ranks: u16,
    /// A bit for each.
    suits: u8,
    has_repeated_suit: bool,
}

impl Subset {
    fn with(self, rank: usize, suit: u8) -> Self {
        let size = usize::from(self.size);
        Self {
            size: self.size + 1,
            ranks: self.ranks + SETS[size][13] + SETS[size + 1][rank],
            suits: self.suits | suit,
            has_repeated_suit: self.has_repeated_suit || self.suits & suit != 0,
        }
    }

    const fn shape(self) -> u16 {
        let suits = match (self.has_repeated_suit, self.suits.is_power_of_two()) {
            (false, _) => 0,
            (true, true) => 1,
            (true, false) => 2,
        };
        suits * RANK_SETS + self.ranks
    }
}

/// Each way to draw one card or more from a sorted holding: the discards, and the shape that is kept.
pub fn shapes(ranking: Ranking, holding: Holding) -> impl Iterator<Item = (Positions, usize)> {
    let whole = (1 << ranking.cards()) - 1;
    let lowest = ranking.rules().height(Rank::Ace).min(Rank::Two.number());
    let mut subsets = [Subset::default(); 32];
    for (position, &card) in holding.cards().iter().enumerate() {
        let rank = card.rank().map_or(0, |rank| ranking.rules().height(rank) - lowest);
        let (suit, bit) = (suit_bit(ranking, card), 1 << position);
        for without in 0..bit.min(whole - bit) {
            subsets[bit + without] = subsets[without].with(rank.into(), suit);
        }
    }
    let shape = move |discards: Positions| subsets[whole - discards.index()].shape().into();
    Positions::every().skip(1).take(whole).map(move |discards| (discards, shape(discards)))
}

fn suit_bit(ranking: Ranking, card: Card) -> u8 {
    card.suit().filter(|_| !ranking.is_wild(card)).map_or(0, |suit| 1 << suit as u8)
}

/// One way to draw.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keep {
    /// What goes.
    pub discards: Positions,
    /// How well what stays turns out.
    pub promise: u16,
}

/// By shape: how well such cards turn out when they are kept, in parts of [`Self::BEST`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Promises(pub Vec<u16>);

impl Promises {
    /// The promise of cards that are sure to become the best hand.
    pub const BEST: u16 = 16_000;

    /// By the number of cards drawn: the best keep of a sorted holding.
    pub fn best_keeps(&self, ranking: Ranking, holding: Holding) -> [Keep; 6] {
        let mut keeps = [Keep::default(); 6];
        for (discards, shape) in shapes(ranking, holding) {
            let (best, promise) = (&mut keeps[discards.len()], self.0[shape]);
            if promise > best.promise || best.discards.is_empty() {
                *best = Keep { discards, promise };
            }
        }
        keeps
    }
}
