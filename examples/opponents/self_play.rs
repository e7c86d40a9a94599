//! Training one strategy for every table of a limit, against itself.

use draw_poker::Seed;
use draw_poker::table::{
    CLASSES, Chips, FEATURES, Limit, Public, Stakes, Strategy, Street, features_of,
};

use crate::dice::Dice;
use crate::ranges::Deck;
use crate::runs::merge_into_runs;
use crate::situations::{Census, Features, Lessons, Policy, Situations, in_proportion};
use crate::walk::{Course, Shares, Walk, expert_shares};

const EPOCHS: u32 = 200;
/// The epochs after which the situations are drawn anew, and what share of the final number.
const GROWTH: [(u32, usize); 4] = [(3, 16), (10, 6), (25, 2), (60, 1)];
/// Chances below this are noise from training.
const LEAST_CHANCE: f32 = 0.03;
/// How much a run of classes may blur their play, as a share of the situation's range.
const TOLERANCE: f64 = 2e-3;

pub struct Plan {
    pub limit: Limit,
    pub hands: u32,
    pub situations: usize,
}

pub fn train(deck: &Deck, plan: &Plan, seed: &Seed) -> Strategy {
    let (mut situations, mut census, mut dice) =
        (Situations::new(), Census::new(), Dice::new(seed));
    for epoch in 1..=EPOCHS {
        // Each census covers the last part of the time before its regrowth.
        let is_counted = GROWTH.iter().any(|&(end, _)| (end * 3 / 4..=end).contains(&epoch));
        for _ in 0..plan.hands / EPOCHS {
            let public = random_table(plan.limit, &mut dice);
            let (hero, census) =
                (dice.below(public.seats().len()), is_counted.then_some(&mut census));
            let mut walk =
                Walk { course: &SelfPlay, deck, situations: &mut situations, census, hero };
            walk.hand(&public, dice.split());
        }
        let kept = epoch as f32 / (epoch + 1) as f32;
        situations
            .lessons
            .iter_mut()
            .for_each(|lessons| lessons.discount([kept, 0.8, kept.powi(3)]));
        if let Some((_, fraction)) = GROWTH.iter().find(|&&(end, _)| end == epoch) {
            situations.regrow(&std::mem::take(&mut census), plan.situations / fraction);
        }
    }
    Strategy::new(situations.tree, situations.lessons.iter().map(rounded))
}

fn rounded(lessons: &Lessons) -> Vec<[u8; 6]> {
    let play = &lessons.play[..6];
    let clean =
        in_proportion(play).map(|chances| chances.map(|c| if c < LEAST_CHANCE { 0.0 } else { c }));
    let policy: Vec<Vec<_>> = in_proportion(&clean[..6])[..6]
        .iter()
        .map(|chances| chances.map(f64::from).into())
        .collect();
    let reach = |class: usize| play.iter().map(|sums| f64::from(sums[class])).sum::<f64>();
    let total = (0..CLASSES).map(reach).sum::<f64>().max(f64::MIN_POSITIVE);
    // Even the rarest hands count for something, or a full house might fold with its neighbours.
    let range: Vec<_> = (0..CLASSES).map(|class| reach(class) / total + TOLERANCE * 2.0).collect();
    merge_into_runs(&policy, &range, TOLERANCE, Strategy::PARTS)
}

/// Any size of table, with the usual stacks, with equal short ones, or with uneven ones.
fn random_table(limit: Limit, dice: &mut Dice) -> Public {
    let seats = [2, 2, 2, 3, 3, 4, 5, 5, 6, 6][dice.below(10)];
    let (usual, deepest) = if limit == Limit::Fixed { (50.0, 30.0) } else { (100.0, 300.0) };
    let big_blind = [2, 20][dice.below(2)];
    let chips = |blinds: f32| (blinds * big_blind as f32).ceil() as Chips;
    let stacks: Vec<_> = match dice.below(10) {
        0..3 => vec![chips(usual); seats],
        3..7 => vec![chips(dice.between(2.5, deepest / 3.0 + 5.0)); seats],
        _ => (0..seats).map(|_| chips(dice.between(1.0, deepest))).collect(),
    };
    Public::new(Stakes { limit, big_blind }, &stacks, 0).expect("a valid table")
}

struct SelfPlay;

impl Course for SelfPlay {
    fn features(&self, public: &Public) -> Features {
        let mut features = Features::default();
        features[..FEATURES].copy_from_slice(&features_of(public));
        features
    }

    /// Often each size is only near the usual one, so that any amount has been met before.
    fn shares(&self, public: &Public, dice: &mut Dice) -> Shares {
        let (mut shares, sizes) = expert_shares();
        if public.stakes().limit == Limit::Fixed || public.street() == Street::Draw {
            return (shares, sizes);
        }
        let opens = public.street() == Street::SecondRound && public.to_call() == 0;
        if let spread @ 0.6.. = dice.share() {
            let between = |least: f32, most: f32| least + (most - least) * (spread - 0.6) / 0.4;
            let half = between(if opens { 0.35 } else { 0.05 }, 0.7);
            shares[..3].copy_from_slice(&[between(0.03, 0.33), half, between(0.7, 2.0)]);
        }
        // Only an opening bet has a size below half the pot of its own.
        if !opens {
            shares[0] = shares[1];
        }
        (shares, sizes)
    }

    fn rivals(&self, _public: &Public) -> Option<Policy> {
        None
    }
}
