//! Training one strategy for every table of a limit, against itself.

use draw_poker::Seed;
use draw_poker::table::{CLASSES, Chips, Limit, Public, Situation, Stakes, Strategy};

use crate::dice::Dice;
use crate::ranges::Deck;
use crate::runs::merge_into_runs;
use crate::situations::{Census, Features, Lessons, Policy, Situations, in_proportion};
use crate::walk::{Course, Shares, Walk, expert_shares};

const EPOCHS: u32 = 200;
/// The epochs after which the situations are drawn anew, and what share of the final number.
const GROWTH: [(u32, usize); 4] = [(3, 16), (10, 6), (25, 2), (60, 1)];
/// Chances below this are noise from training.
const LEAST_CHANCE: f32 = 0.04;

pub struct Plan {
    pub limit: Limit,
    pub hands: u32,
    pub situations: usize,
    /// The share of hands in which one seat does not look at its cards, and learns to do its best so.
    ///
    /// Bluffs break even against an equilibrium, so by itself that lets such a player off lightly.
    pub blind_share: f32,
    /// The most that the file may take.
    pub bytes: usize,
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
            let seats = public.seats().len();
            let blind = (dice.share() < plan.blind_share).then(|| dice.below(seats));
            let lots = (plan.limit == Limit::NoLimit).then(|| dice.split());
            let mut walk = Walk {
                course: &SelfPlay,
                deck,
                situations: &mut situations,
                census,
                hero,
                blind,
                lots,
            };
            walk.hand(&public, dice.split());
        }
        let kept = epoch as f32 / (epoch + 1) as f32;
        situations
            .lessons
            .iter_mut()
            .for_each(|lessons| lessons.discount([kept * kept.sqrt(), 0.7, kept.powi(3)]));
        if let Some((_, fraction)) = GROWTH.iter().find(|&&(end, _)| end == epoch) {
            situations.regrow(&std::mem::take(&mut census), plan.situations / fraction);
        }
    }
    let round = |tolerance| {
        Strategy::new(
            situations.tree.clone(),
            situations.lessons.iter().map(|l| rounded(l, tolerance)),
        )
    };
    let tolerances = std::iter::successors(Some(4e-4), |tolerance| Some(tolerance * 1.15));
    tolerances
        .map(round)
        .find(|strategy| strategy.to_bytes().len() <= plan.bytes)
        .expect("one run a leaf fits")
}

/// `tolerance` is how much a run of classes may blur their play, as a share of the whole range.
fn rounded(lessons: &Lessons, tolerance: f64) -> Vec<[u8; 6]> {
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
    let range: Vec<_> = (0..CLASSES).map(|class| reach(class) / total + tolerance * 2.0).collect();
    merge_into_runs(&policy, &range, tolerance, Strategy::PARTS)
}

/// Any size of table, with the usual stacks, with equal short ones, or with uneven ones.
fn random_table(limit: Limit, dice: &mut Dice) -> Public {
    let seats = [2, 2, 2, 2, 3, 3, 4, 5, 6, 6][dice.below(10)];
    let (usual, deepest) = if limit == Limit::Fixed { (50.0, 30.0) } else { (100.0, 300.0) };
    let big_blind = [2, 20][dice.below(2)];
    let chips = |blinds: f32| (blinds * big_blind as f32).ceil() as Chips;
    let stacks: Vec<_> = match dice.below(10) {
        0..4 => vec![chips(usual); seats],
        4..7 => vec![chips(dice.between(2.5, deepest / 3.0 + 5.0)); seats],
        _ => (0..seats).map(|_| chips(dice.between(1.0, deepest))).collect(),
    };
    Public::new(Stakes { limit, big_blind }, &stacks, 0).expect("a valid table")
}

struct SelfPlay;

impl Course for SelfPlay {
    fn features(&self, public: &Public, dice: &mut Dice) -> Features {
        let situation = Situation::of(public);
        let is_dearer = dice.below(Situation::WHOLE) < situation.lean;
        let known = if is_dearer { situation.dearer() } else { situation.features };
        std::array::from_fn(|place| known.get(place).copied().unwrap_or(0))
    }

    /// The sizes are often not the usual ones, so that any amount has been met before.
    fn shares(&self, public: &Public, dice: &mut Dice) -> Shares {
        let (mut shares, sizes) = expert_shares();
        match dice.below(10) {
            _ if public.stakes().limit == Limit::Fixed => {}
            0 => shares[0] = 0.0,
            1 => shares[2] = dice.between(2.5, 12.0),
            2..6 => shares = shares.map(|share| share * dice.between(0.65, 1.55)),
            _ => {}
        }
        (shares, sizes)
    }

    fn rivals(&self, _public: &Public) -> Option<Policy> {
        None
    }
}
