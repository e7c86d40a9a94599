//! Measuring one player against a table of others, on the real deck and rules.

use std::fmt;

use poker_cards::{Holding, Random, Seed, Stream};
use poker_opponents::{Character, Level, Opponent, Player, StrategyName};
use poker_table::{Action, Chips, Deal, Limit, Places, Public, Stakes, TableHand, Variant};

/// The seat of whoever is being measured.
pub const OWN: usize = 0;

/// Whoever is being measured. Unlike a [`Player`], it may remember the whole hand.
pub trait Challenger {
    fn answer(&self, history: &History, holding: Holding, random: &mut Random) -> Action;
}

impl<P: Player> Challenger for P {
    fn answer(&self, history: &History, holding: Holding, random: &mut Random) -> Action {
        self.choose(history.now(), holding, random)
    }
}

/// What everyone has seen of a hand.
pub struct History<'a>(&'a TableHand);

impl History<'_> {
    pub const fn now(&self) -> &Public {
        self.0.public()
    }

    pub fn story(&self) -> Vec<(Public, Action)> {
        self.0.story()
    }
}

/// The draw that a holding's class usually makes, whatever the rivals have done.
pub fn usual_draw(public: &Public, holding: Holding) -> Action {
    let Stakes { variant, limit, .. } = public.stakes();
    let stage = &StrategyName::for_game(variant, limit).strategy().stages()[public.round() - 1];
    let count = stage.classes[stage.class_of(variant.ranking(), holding)].usual_draw;
    Action::Draw(stage.discards(variant.ranking(), holding, count.into()))
}

/// A kind of table, with equal stacks.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub variant: Variant,
    pub limit: Limit,
    pub seats: usize,
    pub big_blinds: Chips,
    /// From each seat, at blinds of 1 and 2.
    pub ante: Chips,
}

impl Setting {
    /// With the usual stacks, and no ante.
    pub const fn usual(variant: Variant, limit: Limit, seats: usize) -> Self {
        let big_blinds = if matches!(limit, Limit::Fixed) { 50 } else { 100 };
        Self { variant, limit, seats, big_blinds, ante: 0 }
    }

    /// A game's usual limit at two, three and six seats. Five-card draw has its other limits too,
    /// and short stacks, and a full table with antes.
    pub fn all(variant: Variant) -> Vec<Self> {
        let sizes = |limit, big_blinds| {
            [2, 3, 6].map(|seats| Self { big_blinds, ..Self::usual(variant, limit, seats) })
        };
        if variant != Variant::FiveCardDraw {
            return [2, 3, 6].map(|seats| Self::usual(variant, variant.limits()[0], seats)).into();
        }
        let depths = [
            (Limit::Fixed, 50),
            (Limit::Fixed, 5),
            (Limit::NoLimit, 100),
            (Limit::NoLimit, 15),
            (Limit::NoLimit, 5),
        ];
        let mut all: Vec<_> =
            depths.into_iter().flat_map(|(limit, big_blinds)| sizes(limit, big_blinds)).collect();
        all.push(Self::usual(variant, Limit::PotLimit, 3));
        all.push(Self { ante: 1, ..Self::usual(variant, Limit::Fixed, 8) });
        all
    }

    pub const fn stakes(self) -> Stakes {
        Stakes { variant: self.variant, ante: self.ante, ..Stakes::plain(self.limit, 2) }
    }

    pub fn deal(self, seed: &Seed, number: u32, button: usize) -> TableHand {
        let stacks = vec![2 * self.big_blinds; self.seats];
        let places = Places::after_button(button, &stacks);
        TableHand::new(Deal::new(self.stakes(), seed.clone(), number, stacks, places))
            .expect("a valid table")
    }

    /// What the player wins. Each deck is played once for every place of the button, so that all
    /// get the same cards and luck largely cancels. Stacks are reset for each hand, and each has
    /// its own random numbers, so that two players who act alike fare alike.
    pub fn duplicate_match(
        self,
        player: &dyn Challenger,
        level: Level,
        hands: u32,
        seed: &Seed,
    ) -> Rate {
        let seats = self.seats as u32;
        let gain = |hand: u32| {
            let deal = self.deal(seed, hand / seats, (hand % seats) as usize);
            play(deal, player, level, &mut Random::new(seed, Stream::Player(hand))).gain(OWN)
        };
        let won = |deck| (deck * seats..(deck + 1) * seats).map(gain).sum::<i32>();
        let rate = |deck| 50.0 * f64::from(won(deck)) / f64::from(seats);
        Rate::of(&(0..hands / seats).map(rate).collect::<Vec<_>>())
    }
}

/// Plays a hand to its end, with computer opponents in every seat but the challenger's.
pub fn play(
    mut hand: TableHand,
    player: &dyn Challenger,
    level: Level,
    random: &mut Random,
) -> TableHand {
    while let Some((seat, cards)) = hand.due() {
        let action = match seat {
            OWN => player.answer(&History(&hand), cards, random),
            _ => Opponent::at(level, 1 + (seat - 1) % Character::ALL.len()).choose(
                hand.public(),
                cards,
                random,
            ),
        };
        hand.act(action).expect("players choose legal actions");
    }
    hand
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let antes = if self.ante > 0 { ", antes" } else { "" };
        write!(f, "{} | {}{antes} | {} | {}", self.variant, self.limit, self.big_blinds, self.seats)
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

    /// Of separate measurements.
    pub fn mean_of(rates: &[Self]) -> Self {
        let count = rates.len() as f64;
        let squares: f64 = rates.iter().map(|rate| rate.margin * rate.margin).sum();
        Self {
            mean: rates.iter().map(|rate| rate.mean).sum::<f64>() / count,
            margin: squares.sqrt() / count,
        }
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+.1} ± {:.1}", self.mean, self.margin)
    }
}
