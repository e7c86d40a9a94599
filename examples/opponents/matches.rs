//! Measuring one player against a table of others, on the real deck and rules.

use std::fmt;

use draw_poker::internal::Stream;
use draw_poker::table::{Chips, Deal, Level, Limit, Opponent, Player, Public, Stakes, TableHand};
use draw_poker::{Random, Seed};

/// A kind of table, with equal stacks.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub limit: Limit,
    pub seats: usize,
    pub big_blinds: Chips,
}

impl Setting {
    /// Both limits at 2, 3, 5 and 6 seats, with the usual stacks and with short ones.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for (limit, usual) in [(Limit::Fixed, 50), (Limit::NoLimit, 100)] {
            for big_blinds in [usual, 15, 5] {
                all.extend([2, 3, 5, 6].map(|seats| Self { limit, seats, big_blinds }));
            }
        }
        all
    }

    pub fn public(self) -> Public {
        Public::new(self.stakes(), &self.stacks(), 0).expect("a valid table")
    }

    const fn stakes(self) -> Stakes {
        Stakes { limit: self.limit, big_blind: 2 }
    }

    fn stacks(self) -> Vec<Chips> {
        vec![2 * self.big_blinds; self.seats]
    }

    pub fn deal(self, seed: &Seed, number: u32, button: usize) -> TableHand {
        let (seed, stacks) = (seed.clone(), self.stacks());
        let deal = Deal { seed, number, stacks, button, hands: Vec::new() };
        TableHand::new(self.stakes(), deal).expect("a valid table")
    }

    /// What the player wins. Each deck is played once for every place of the button, so that all
    /// get the same cards and luck largely cancels. Stacks are reset for each hand.
    pub fn duplicate_match(
        self,
        player: &dyn Player,
        level: Level,
        hands: u32,
        seed: &Seed,
    ) -> Rate {
        let mut random = Random::new(seed, Stream::Player(0));
        let mut rate = |number| {
            let deals = (0..self.seats).map(|button| self.deal(seed, number, button));
            let won: i32 = deals.map(|hand| play(hand, player, level, &mut random).gain(0)).sum();
            50.0 * f64::from(won) / self.seats as f64
        };
        Rate::of(&(0..hands / self.seats as u32).map(&mut rate).collect::<Vec<_>>())
    }
}

/// Plays a hand to its end, with the player in seat 0.
pub fn play(
    mut hand: TableHand,
    player: &dyn Player,
    level: Level,
    random: &mut Random,
) -> TableHand {
    while let Some((seat, cards)) = hand.due() {
        let action = match seat {
            0 => player.choose(hand.public(), cards, random),
            _ => Opponent::at(level, seat).choose(hand.public(), cards, random),
        };
        hand.act(action).expect("players choose legal actions");
    }
    hand
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} | {} | {}", self.limit, self.big_blinds, self.seats)
    }
}

/// Winnings in big blinds in 100 hands.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub mean: f64,
    /// Half the width of its 95% confidence interval.
    pub margin: f64,
}

impl Rate {
    pub fn of(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let variance = samples.iter().map(|x| (x - mean) * (x - mean)).sum::<f64>() / (count - 1.0);
        Self { mean, margin: 1.96 * (variance / count).sqrt() }
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+.1} ± {:.1}", self.mean, self.margin)
    }
}
