//! A player made to beat the experts at one kind of table. What it wins is a lower bound on how far
//! they can be exploited.
//!
//! Its situation is the whole hand so far. The first time that it meets one, it works out what the
//! experts could hold and searches for its best response, which it then keeps.

use std::cell::RefCell;
use std::collections::HashMap;

use poker_cards::{Holding, Random, Seed};
use poker_opponents::{CLASSES, Level, Range, Stage, Strategy, StrategyName};
use poker_table::{Action, Public, SEATS};

use super::matches::{Challenger, History, OWN, Rate, Setting};
use crate::attack::{ALL_IN, Attacker, LEAST, Sizes, narrowed};

/// Twice as many sizes as the experts have, and most of them between or beyond theirs.
pub const SIZES: [f32; 6] = [LEAST, 0.5, 1.2, 2.7, 6.0, ALL_IN];
/// Each stage follows lines that matter this many times less than the one before.
const DEEPENING: f32 = 4.0;
/// It has settled once a stage gains less than this, in big blinds in 100 hands.
const LEAST_GAIN: f64 = 0.5;

/// What it wins once a deeper search no longer gains. Every stage plays the same deals.
pub fn settled_winnings(setting: Setting, hands: u32, seed: &Seed) -> Rate {
    let experts = StrategyName::for_game(setting.variant, setting.limit).strategy();
    let play = |least_stake| {
        let learner = Learner { experts, least_stake, answers: RefCell::default() };
        let won = setting.duplicate_match(&learner, Level::Expert, hands, seed);
        eprintln!("{setting}, learner to a stake of {least_stake:.5}: {won}");
        won
    };
    // Small tables have few lines, so they can start deep.
    let mut least_stake = 0.0003 * 3_f32.powi(setting.seats.min(6) as i32 - 2);
    let mut won = play(least_stake);
    loop {
        least_stake /= DEEPENING;
        let next = play(least_stake);
        if next.mean < won.mean + LEAST_GAIN {
            return if next.mean > won.mean { next } else { won };
        }
        won = next;
    }
}

/// The button's seat, the pot at the deal, and the actions since.
type Line = (usize, u32, Vec<Action>);

struct Learner {
    experts: &'static Strategy,
    least_stake: f32,
    /// The action for each class.
    answers: RefCell<HashMap<Line, [Action; CLASSES]>>,
}

impl Challenger for Learner {
    fn answer(&self, history: &History, holding: Holding, _random: &mut Random) -> Action {
        let (public, story) = (history.now(), history.story());
        let start = story.first().map_or(public, |(start, _)| start);
        let line = (
            public.places().button,
            start.pot(),
            story.iter().map(|&(_, action)| action).collect(),
        );
        let (ranking, stage) =
            (public.stakes().variant.ranking(), &self.experts.stages()[Stage::number_at(public)]);
        let class = stage.class_of(ranking, holding);
        match self.answers.borrow_mut().entry(line).or_insert_with(|| self.solve(public, &story))
            [class]
        {
            Action::Draw(discards) => {
                Action::Draw(stage.discards(ranking, holding, discards.len()))
            }
            wager => wager,
        }
    }
}

impl Learner {
    fn solve(&self, public: &Public, story: &[(Public, Action)]) -> [Action; CLASSES] {
        let (ranges, chance) = self.read(story);
        // A rare line is worth less time, and the last round has so few lines that it can take more.
        let coarseness = if public.draws_left() == 0 { 0.1 } else { chance.powf(-0.5) };
        let attacker = Attacker {
            model: self.experts.model(),
            experts: &|public| {
                let plan = self.experts.plan(public);
                (plan.menu, plan.policy())
            },
            seat: OWN,
            sizes: Sizes::always(&SIZES),
            least_stake: self.least_stake * coarseness,
        };
        let (_, attack) = attacker.best(public, ranges.each_ref(), 1.0);
        attack.choices.map(|choice| attack.next[usize::from(choice)].0)
    }

    /// What each expert could hold, and the chance that they would have played so.
    fn read(&self, story: &[(Public, Action)]) -> ([Range; SEATS], f32) {
        let model = self.experts.model();
        let (mut ranges, mut chance) = ([model.dealt; SEATS], 1.0);
        for (public, action) in story.iter().filter(|(public, _)| public.turn() != Some(OWN)) {
            let (seat, plan) = (public.turn().unwrap_or_default(), self.experts.plan(public));
            let choice = plan.menu.reading(public, *action).expect("experts keep to their menu");
            let (range, share) = narrowed(&ranges[seat], &plan.policy()[choice]);
            ranges[seat] = model.after(public, *action, &range);
            chance *= share;
        }
        (ranges, chance)
    }
}
