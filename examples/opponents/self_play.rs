//! Drafting one strategy for every table of a limit, by playing it against itself.

use draw_poker::table::{Choice, Limit, Public, Situation};

use crate::dice::Dice;
use crate::draft::Draft;
use crate::menu::{Shares, shares_of};
use crate::ranges::Deck;
use crate::situations::{Census, Features, Lessons, Policy, Situations, in_proportion};
use crate::training::{Plan, random_table};
use crate::walk::{Course, Walk};

const EPOCHS: u32 = 200;
/// The epochs after which the situations are drawn anew, and what share of the final number.
const GROWTH: [(u32, usize); 4] = [(3, 16), (10, 6), (25, 2), (60, 1)];
/// Chances below this are noise from training.
const LEAST_CHANCE: f32 = 0.04;

pub fn draft(deck: &Deck, plan: &Plan, dice: &mut Dice) -> Draft {
    let (mut situations, mut census) = (Situations::new(), Census::new());
    for epoch in 1..=EPOCHS {
        // Each census covers the last part of the time before its regrowth.
        let is_counted = GROWTH.iter().any(|&(end, _)| (end * 3 / 4..=end).contains(&epoch));
        for _ in 0..plan.hands / EPOCHS {
            let public = random_table(plan.limit, dice);
            let (hero, census) =
                (dice.below(public.seats().len()), is_counted.then_some(&mut census));
            let lots = (plan.limit == Limit::NoLimit).then(|| dice.split());
            let mut walk =
                Walk { course: &SelfPlay, deck, situations: &mut situations, census, hero, lots };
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
    Draft { policies: situations.lessons.iter().map(average_play).collect(), tree: situations.tree }
}

fn average_play(lessons: &Lessons) -> Policy {
    let clean = |chance| if chance < LEAST_CHANCE { 0.0 } else { chance };
    in_proportion(&in_proportion(&lessons.play).map(|chances| chances.map(clean)))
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
        let (mut shares, sizes) = shares_of(&Choice::SHARES);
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
