//! Learning one strategy for every table of a game.
//!
//! It first plays against itself. Self-play cannot see a leak that lies inside one situation, since
//! both sides are blind to it. So a player who tells every line apart then attacks it, at one table
//! after another, and each time it takes a small step toward its best defence. That is
//! exploitability descent (Lockhart et al., 2019).

mod lessons;
mod lots;
mod situations;
mod walk;

use poker_opponents::Model;

use crate::attack::{Attacker, Sizes};
use crate::dice::Dice;
use crate::recipe::Recipe;
pub use lessons::Lessons;
use situations::Census;
pub use situations::{Features, Situations};
use walk::Walk;

/// One stretch of training.
#[derive(Clone, Copy)]
struct Phase {
    /// The hundredths of the recipe's hands of self-play that it takes, and of its attacks.
    hands: u32,
    attacks: u32,
    /// What the final number of situations is divided by for the next. They start few, so that rare
    /// ones begin with their neighbours' play.
    divisor: Option<usize>,
}

const PHASES: [Phase; 6] = [
    Phase { hands: 0, attacks: 0, divisor: Some(64) },
    Phase { hands: 3, attacks: 0, divisor: Some(16) },
    Phase { hands: 8, attacks: 0, divisor: Some(4) },
    Phase { hands: 24, attacks: 0, divisor: Some(2) },
    Phase { hands: 20, attacks: 20, divisor: Some(1) },
    Phase { hands: 45, attacks: 80, divisor: None },
];
/// In each phase, the play is added to its average this many times.
const EPOCHS: u32 = 120;
/// How far a chance moves at its first step: in self-play, and once there are attacks.
const STRIDES: [f32; 2] = [0.3, 0.15];
/// Among attacks, self-play weighs this much in all. It then teaches only what they leave alone.
const SELF_PLAY_AMONG_ATTACKS: f32 = 0.1;

pub fn learn<const N: usize>(model: &Model<N>, recipe: &Recipe, dice: Dice) -> Situations<N> {
    let mut school =
        School { model, recipe, dice, situations: Situations::new(), census: None, stride: 0.0 };
    for phase in PHASES {
        school.go_through(phase);
    }
    school.situations
}

struct School<'a, const N: usize> {
    model: &'a Model<N>,
    recipe: &'a Recipe,
    dice: Dice,
    situations: Situations<N>,
    /// While play is being counted.
    census: Option<Census>,
    stride: f32,
}

impl<const N: usize> School<'_, N> {
    fn go_through(&mut self, phase: Phase) {
        let an_epoch = |all: u32, hundredths: u32| (all * hundredths).div_ceil(100 * EPOCHS);
        let attacks = an_epoch(self.recipe.attacks, phase.attacks);
        let hands = an_epoch(self.recipe.hands, phase.hands).max(2);
        let weight =
            if attacks > 0 { SELF_PLAY_AMONG_ATTACKS * attacks as f32 / hands as f32 } else { 1.0 };
        self.stride = STRIDES[usize::from(attacks > 0)];
        for epoch in 1..=EPOCHS {
            if epoch == EPOCHS / 4 {
                self.census = phase.divisor.map(|_| Census::default());
            }
            for hand in 0..hands {
                self.play_itself(hand as usize, weight);
                // The attacks are spread evenly among the hands.
                (hand * attacks / hands..(hand + 1) * attacks / hands)
                    .for_each(|_| self.meet_attack());
            }
            self.situations.lessons.iter_mut().for_each(|lessons| lessons.end_epoch(epoch));
        }
        if let Some((census, divisor)) = self.census.take().zip(phase.divisor) {
            self.situations.regrow(census, self.recipe.situations / divisor);
        }
    }

    fn play_itself(&mut self, turn: usize, weight: f32) {
        let public = self.recipe.random_table(&mut self.dice);
        self.walk(turn % public.seats().len(), None).learn_from(&public, None, weight);
    }

    fn meet_attack(&mut self) {
        // Small tables are far quicker to attack, and most pots come down to two seats anyway.
        let [one, other] = [(); 2].map(|()| self.recipe.random_table(&mut self.dice));
        let public = std::cmp::min_by_key(one, other, |public| public.seats().len());
        let seats = public.seats().len();
        let seat = self.dice.below(seats);
        let attacker = Attacker {
            model: self.model,
            experts: &|public| self.situations.play(public),
            seat,
            sizes: Sizes::random(&mut self.dice),
            least_stake: self.recipe.least_stake * (seats - 1) as f32,
        };
        let (_, attack) = attacker.attack(&public);
        let hero = (seat + 1 + self.dice.below(seats - 1)) % seats;
        self.walk(hero, Some(seat)).learn_from(&public, Some(&attack), 1.0);
    }

    fn walk(&mut self, hero: usize, attacker: Option<usize>) -> Walk<'_, N> {
        Walk {
            model: self.model,
            situations: &mut self.situations,
            census: self.census.as_mut(),
            hero,
            attacker,
            sampling: self.recipe.sampling,
            stride: self.stride,
            lots: self.dice.split().into(),
            visited: Vec::new(),
        }
    }
}
