//! What self-play found in one situation, cleaned of its noise.

use poker_opponents::{CHOICES, Chances, Class, Feature, Menu, Stage};

use crate::self_play::{Features, Lessons};

/// A choice that loses this share of the pot, and is made less often than this.
#[derive(Clone, Copy)]
struct Stray {
    loss: f32,
    often: f32,
}

/// It is dropped, and the class shares a run with none that makes it.
const BLUNDER: Stray = Stray { loss: 0.08, often: 0.05 };
/// It is dropped, though a neighbour may lend it back.
const SLIP: Stray = Stray { loss: 0.01, often: 0.015 };

/// One class's play.
#[derive(Clone, Copy)]
pub struct Play {
    /// In the order that a run keeps them.
    pub chances: Chances,
    /// Choices that it must not be given by sharing a run.
    pub barred: [bool; CHOICES],
    /// Its share of the hands that get here.
    pub weight: f32,
}

/// By class.
pub struct Verdict(pub Vec<Play>);

impl Verdict {
    pub fn new<const N: usize>(
        stages: &[Stage],
        lessons: &Lessons<N>,
        features: &Features,
    ) -> Self {
        let street = usize::from(features[Feature::Street as usize]);
        let (stage, is_draw) = (&stages[street / 2], street % 2 == 1);
        let is_odd = features[Feature::Oddity as usize] > 0;
        let choices = if is_odd { 0b11 } else { features[Feature::Choices as usize] };
        let owes = !is_draw && !is_odd && choices >> Menu::FOLD & 1 == 1;
        let is_open = |class: Class, choice: usize| match choice {
            _ if choices >> choice & 1 == 0 => false,
            Menu::FOLD if owes => !class.is_monster,
            Menu::SMALL.. if street == 0 && !owes => class.may_open,
            _ => true,
        };
        let weights = lessons.stakes.normalised();
        let play = |(number, &class): (usize, &Class)| {
            let mut play =
                cleaned(lessons, number, std::array::from_fn(|choice| is_open(class, choice)));
            if is_draw {
                play.chances.rotate_left(class.usual_draw.into());
                play.barred.rotate_left(class.usual_draw.into());
            }
            Play { weight: weights[number], ..play }
        };
        let mut verdict = Self(stage.classes.iter().enumerate().map(play).collect());
        if owes && stage.promises.is_none() {
            verdict.fold_better_hands_less();
        }
        verdict
    }

    /// Once the cards are final, a better hand is never a worse call. Neighbours that are out of
    /// order share their folds evenly, so as many hands fold as before.
    fn fold_better_hands_less(&mut self) {
        let mut pools: Vec<Pool> = Vec::new();
        for (class, play) in self.0.iter().enumerate() {
            let weight = play.weight.max(1e-9);
            let (folds, calls) =
                (weight * play.chances[Menu::FOLD], weight * play.chances[Menu::CALL]);
            let mut pool = Pool { first: class, folds, passive: folds + calls + 1e-12 };
            while let Some(worse) = pools.pop_if(|worse| worse.share() < pool.share()) {
                pool = Pool {
                    folds: worse.folds + pool.folds,
                    passive: worse.passive + pool.passive,
                    ..worse
                };
            }
            pools.push(pool);
        }
        for (class, play) in self.0.iter_mut().enumerate() {
            let share = pools[pools.partition_point(|pool| pool.first <= class) - 1].share();
            let passive = play.chances[Menu::FOLD] + play.chances[Menu::CALL];
            (play.chances[Menu::FOLD], play.chances[Menu::CALL]) =
                (passive * share, passive * (1.0 - share));
            for choice in [Menu::FOLD, Menu::CALL] {
                play.barred[choice] &= play.chances[choice] == 0.0;
            }
        }
    }
}

/// Neighbouring classes, with the weight of those that fold, and of those that do not raise.
#[derive(Clone, Copy)]
struct Pool {
    first: usize,
    folds: f32,
    passive: f32,
}

impl Pool {
    fn share(self) -> f32 {
        self.folds / self.passive
    }
}

fn cleaned<const N: usize>(lessons: &Lessons<N>, class: usize, open: [bool; CHOICES]) -> Play {
    let (gain, chance) = (|c: usize| lessons.gains[c][class], |c: usize| lessons.average[c][class]);
    let mut play = Play { chances: [0.0; CHOICES], barred: [true; CHOICES], weight: 0.0 };
    for choice in (0..CHOICES).filter(|&choice| open[choice]) {
        let is_a = |stray: Stray| {
            -gain(choice) > stray.loss * lessons.stakes[class] && chance(choice) < stray.often
        };
        play.barred[choice] = is_a(BLUNDER);
        play.chances[choice] = if is_a(BLUNDER) || is_a(SLIP) { 0.0 } else { chance(choice) };
    }
    if play.chances.iter().all(|&chance| chance <= 0.0) {
        // Training never brought this class here.
        (play.chances[Menu::CALL], play.barred[Menu::CALL]) = (1.0, false);
    }
    let kept: f32 = play.chances.iter().sum();
    Play { chances: play.chances.map(|chance| chance / kept), ..play }
}
