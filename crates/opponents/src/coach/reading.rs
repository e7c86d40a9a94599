//! What each seat probably holds, given how it has played.

use poker_table::SEATS;

use super::knowledge::Story;
use super::{Knowledge, OwnHand, Players, RivalRange, blockers};
use crate::{HandClass, Range, Ranges};

/// By seat, over the classes of the stage that it has come to. Each adds up to 1.
pub struct Reading([Range; SEATS]);

impl Reading {
    pub fn new(knowledge: &Knowledge) -> Self {
        Self([knowledge.strategy().model().dealt; SEATS])
    }

    pub fn ranges(&self) -> Ranges<'_> {
        self.0.each_ref()
    }

    /// Narrows each range by its seat's actions, as anyone watching would.
    pub fn follow(&mut self, players: &Players, story: &Story) {
        for (public, action) in story {
            let range = &mut self.0[public.turn().unwrap_or_default()];
            // Even after thousands of raises no class must come to nothing.
            let narrowed =
                (*range * players.likelihood(public, *action)).normalised().at_least(1e-12);
            *range = players.strategy.model().after(public, *action, &narrowed).normalised();
        }
    }

    /// A seat's range, in which a class has some weight however oddly it got here. Rivals who were
    /// solved against a range without it would have no sound answer to how it plays.
    pub fn allowing_for(&self, seat: usize, class: usize) -> Range {
        const LEAST_WEIGHT: f32 = 0.03;
        let mut range = self.0[seat];
        range[class] = range[class].max(LEAST_WEIGHT);
        range.normalised()
    }

    /// Adds what only the viewer knows: its own hand, and so which cards no rival can hold.
    pub fn see(&mut self, knowledge: &Knowledge, own: &OwnHand) {
        let mut by_stage = [None; poker_table::MOST_DRAWS + 1];
        for rival in knowledge.rivals() {
            let stage = knowledge.draws_made(rival);
            let unblocked =
                *by_stage[stage].get_or_insert_with(|| blockers::unblocked(knowledge, stage));
            self.0[rival] = (self.0[rival] * unblocked).normalised();
        }
        self.0[knowledge.seat] = Range::only(own.class);
    }

    /// The viewer's share of a showdown, if nobody bets or folds again and all draw as usual.
    pub fn equity(&self, knowledge: &Knowledge, own: &OwnHand) -> f32 {
        let made = knowledge.draws_made(knowledge.seat);
        let mut shares = match own.draws.get(usize::from(knowledge.class().usual_draw)) {
            Some(&drawn) => drawn_out(knowledge, made + 1, drawn),
            None => Range::only(own.class),
        };
        for rival in knowledge.rivals() {
            let last = drawn_out(knowledge, knowledge.draws_made(rival), self.0[rival]);
            shares *= last.below() + last * own.ties;
        }
        shares.total().clamp(0.0, 1.0)
    }

    /// Each rival's range, in the words of the game.
    pub fn charts(&self, knowledge: &Knowledge) -> Vec<RivalRange> {
        let chart = |seat: usize| {
            let classes = &knowledge.strategy().stages()[knowledge.draws_made(seat)].classes;
            let whole: f64 = self.0[seat].iter().copied().map(f64::from).sum();
            let part = |hands: HandClass| {
                let among =
                    classes.iter().zip(*self.0[seat]).filter(|(class, _)| class.hands == hands);
                among
                    .map(|(_, chance)| f64::from(chance) / whole)
                    .reduce(|a, b| a + b)
                    .map(|share| (hands, share))
            };
            RivalRange { seat, range: HandClass::ALL.into_iter().filter_map(part).collect() }
        };
        knowledge.rivals().map(chart).collect()
    }
}

/// What a range at this stage comes to, if each class makes its usual draws.
fn drawn_out(knowledge: &Knowledge, stage: usize, mut range: Range) -> Range {
    let strategy = knowledge.strategy();
    for (stage, draws) in strategy.stages().iter().zip(&strategy.model().draws).skip(stage) {
        let mut next = Range::ZERO;
        for (number, class) in stage.classes.iter().enumerate() {
            next += draws[usize::from(class.usual_draw)].rows()[number] * range[number];
        }
        range = next;
    }
    range
}
