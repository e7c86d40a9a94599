//! How much training each strategy gets, and at what tables.

use poker_opponents::StrategyName;
use poker_table::{Chips, Limit, Public, Stakes};

use crate::dice::Dice;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub name: StrategyName,
    /// How many real draws show what becomes of each class.
    pub draws: usize,
    /// How many hands of self-play there are.
    pub hands: u32,
    pub sampling: Sampling,
    pub attacks: u32,
    /// An attack leaves out a line whose chance times its pot, in big blinds, is below this for each rival.
    pub least_stake: f32,
    pub situations: usize,
    /// The most that the file may take, gzipped.
    pub bytes: usize,
}

/// How many of a hand's lines of play are followed.
#[derive(Clone, Copy)]
pub struct Sampling {
    /// How often a rival's action that the lot did not fall on is followed too.
    pub curiosity: f32,
    /// A choice that the learning seat gets to make less often than this is tried only by lot.
    pub rare: f32,
    /// However rare a line is, it is tried this often. Much less, and the noise outweighs the saving.
    pub least_odds: f32,
}

impl Sampling {
    const EVERY_LINE: Self = Self { curiosity: 1.0, least_odds: 1.0, ..Self::USUAL };
    const USUAL: Self = Self { curiosity: 0.05, rare: 0.02, least_odds: 0.2 };
    /// For long hands, where the lines multiply at every decision.
    const SPARING: Self = Self { curiosity: 0.0, rare: 0.05, least_odds: 0.15 };
}

impl Recipe {
    pub const fn of(name: StrategyName) -> Self {
        let usual = Self {
            name,
            draws: 25_000,
            hands: 600_000,
            sampling: Sampling::USUAL,
            attacks: 7_000,
            least_stake: 0.006,
            situations: 6_000,
            bytes: 190_000,
        };
        match name {
            StrategyName::HeadsUp => Self {
                draws: 60_000,
                hands: 4_000,
                sampling: Sampling::EVERY_LINE,
                attacks: 0,
                bytes: 70_000,
                ..usual
            },
            StrategyName::FixedLimit => Self {
                hands: 1_000_000,
                attacks: 18_000,
                situations: 9_000,
                bytes: 280_000,
                ..usual
            },
            StrategyName::NoLimit => Self {
                hands: 1_700_000,
                attacks: 36_000,
                least_stake: 0.012,
                situations: 12_000,
                bytes: 395_000,
                ..usual
            },
            StrategyName::SingleDraw => Self {
                hands: 900_000,
                attacks: 14_000,
                least_stake: 0.015,
                situations: 10_000,
                bytes: 350_000,
                ..usual
            },
            StrategyName::JacksToOpen | StrategyName::DeucesWild => usual,
            // Three draws have too many lines for an attack to search.
            StrategyName::TripleDraw | StrategyName::Badugi => Self {
                hands: 900_000,
                sampling: Sampling::SPARING,
                attacks: 0,
                situations: 9_000,
                bytes: 390_000,
                ..usual
            },
        }
    }

    /// One of the tables that it is for: of any size, with any stacks, and sometimes with antes.
    pub fn random_table(&self, dice: &mut Dice) -> Public {
        if self.name == StrategyName::HeadsUp {
            return Public::new(Stakes::plain(Limit::Fixed, 2), &[100; 2], 0)
                .expect("a valid table");
        }
        let variant = self.name.variant();
        let limit = match self.name {
            StrategyName::NoLimit | StrategyName::SingleDraw if dice.below(6) == 0 => {
                Limit::PotLimit
            }
            StrategyName::NoLimit | StrategyName::SingleDraw => Limit::NoLimit,
            _ => Limit::Fixed,
        };
        let mut stakes = Stakes { variant, ..Stakes::plain(limit, dice.pick(&[2, 2, 20])) };
        match dice.below(12) {
            // Jacks to open is dealt again when all check, with the antes left in.
            0..4 if !variant.has_blinds() => {
                stakes.ante = stakes.small_blind * dice.pick(&[2, 2, 2, 3, 4]);
            }
            0 => stakes.ante = (stakes.big_blind / dice.pick(&[2, 5, 10])).max(1),
            1 if variant.has_blinds() => stakes.big_blind_ante = stakes.big_blind,
            _ => {}
        }
        let seats = dice.pick(&[2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 6, 6, 7, 8]);
        Public::new(stakes, &random_stacks(stakes, seats, dice), 0).expect("a valid table")
    }
}

/// The usual ones, equal short ones, or uneven ones.
fn random_stacks(stakes: Stakes, seats: usize, dice: &mut Dice) -> Vec<Chips> {
    let chips = |blinds: f32| (blinds * stakes.big_blind as f32).ceil() as Chips;
    let (usual_in_ten, deepest) = if stakes.limit == Limit::Fixed { (4, 60.0) } else { (3, 200.0) };
    match dice.below(10) {
        lot if lot < usual_in_ten => vec![chips(100.0); seats],
        ..8 => vec![chips(dice.between(3.5, deepest / 5.0)); seats],
        _ => (0..seats).map(|_| chips(dice.between(1.5, deepest))).collect(),
    }
}
