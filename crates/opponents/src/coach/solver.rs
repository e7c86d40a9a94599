//! Solving the last round of betting afresh, from the ranges that came to it.
//!
//! Every seat adapts, by discounted counterfactual regret minimisation (Brown and Sandholm, 2019).
//! The round is solved from its start, so that the bets already made are read as sound ones too.

use std::collections::HashMap;

use poker_table::{Action, Public, SEATS};

use super::candidates::wagers;
use super::knowledge::Story;
use super::players::{Play, Players};
use crate::numbers::{amount, counted};
use crate::{Menu, Range, Ranges, Size, after, gains, in_proportion, is_settled};

/// How many decisions and showdowns the solver may go through, in all.
const BUDGET: usize = 150_000;
/// It makes as many passes as that allows between these. If it cannot, the strategy's play stands.
const PASSES: [usize; 2] = [60, 500];
/// An action that was really taken is taken to earn this share of the pot more, so some hands take it.
const TEMPTATION: f32 = 0.05;
/// Every hand takes every action this often, so that each has an answer.
const TREMBLE: f32 = 1e-4;
/// It allows for only this many raises beyond those made: between two seats, and among more.
const FURTHER_RAISES: [u8; 2] = [3, 2];

struct Node {
    public: Public,
    /// Empty once the hand is over.
    actions: Vec<Action>,
    /// By action: the node that it leads to.
    next: Vec<usize>,
    /// The one that was really taken here.
    taken: Option<Action>,
    /// How often each class is read as taking that at least. The answers must allow for those too.
    floor: Range,
    regrets: Vec<Range>,
    /// The weighted sum of all passes' play, whose average is what converges.
    play: Vec<Range>,
}

struct Solver<'a> {
    players: &'a Players,
    nodes: Vec<Node>,
    most_nodes: usize,
    most_raises: u8,
    /// What is kept of earlier positive regrets, and of earlier play.
    discounts: [f32; 2],
}

/// The play at each decision of the round, or at none if it is too large. `story` is the round so far.
pub fn solve(
    players: &Players,
    ranges: Ranges,
    story: &Story,
    now: &Public,
) -> HashMap<Public, Play> {
    let start = story.first().map_or(now, |(start, _)| start);
    let bettors: Vec<_> =
        start.contenders().filter(|&seat| start.seats()[seat].can_bet()).collect();
    let raises = now.rounds()[now.round()].raises;
    let mut solver = Solver {
        players,
        nodes: Vec::new(),
        most_nodes: BUDGET / PASSES[0] / bettors.len(),
        most_raises: raises.saturating_add(FURTHER_RAISES[usize::from(bettors.len() > 2)]),
        discounts: [0.0; 2],
    };
    if story.len() > 3 * SEATS || solver.grow(start, Some(story)).is_none() {
        return HashMap::new();
    }
    for pass in 1..=(BUDGET / solver.nodes.len() / bettors.len()).min(PASSES[1]) {
        let pass = counted(pass);
        solver.discounts =
            [1.0 - (pass * pass.sqrt() + 1.0).recip(), (pass / (pass + 1.0)).powi(3)];
        for &seat in &bettors {
            solver.improve(0, seat, ranges, 1.0);
        }
    }
    solver.nodes.into_iter().filter(|node| !node.actions.is_empty()).map(Node::solved).collect()
}

impl Node {
    /// How often each class makes a choice whatever it is worth.
    fn least(&self, choice: usize) -> Range {
        if self.taken == Some(self.actions[choice]) { self.floor } else { Range::even(TREMBLE) }
    }

    fn solved(mut self) -> (Public, Play) {
        in_proportion(&mut self.play, 0);
        (self.public, self.actions.into_iter().zip(self.play).collect())
    }
}

impl Solver<'_> {
    /// Adds a node and all that follows it. `story` is what really followed, if it was really reached.
    fn grow(&mut self, public: &Public, story: Option<&Story>) -> Option<usize> {
        let (place, actions) = (self.nodes.len(), self.actions(public, story));
        let taken = story.and_then(<[_]>::first).map(|&(_, action)| action);
        let zeros = vec![Range::ZERO; actions.len()];
        self.nodes.push(Node {
            public: *public,
            actions: actions.clone(),
            next: Vec::new(),
            taken,
            floor: taken.map_or(Range::ZERO, |action| self.players.floor(public, action)),
            regrets: zeros.clone(),
            play: zeros,
        });
        if self.nodes.len() > self.most_nodes {
            return None;
        }
        for action in actions {
            let sequel = story.filter(|_| taken == Some(action)).map(|story| &story[1..]);
            let next = self.grow(&after(public, action), sequel)?;
            self.nodes[place].next.push(next);
        }
        Some(place)
    }

    fn actions(&self, public: &Public, story: Option<&Story>) -> Vec<Action> {
        let on_the_menu = || Menu::of(public).all().map(|(_, action)| action).collect::<Vec<_>>();
        let calls_and_folds =
            || on_the_menu().into_iter().filter(|action| action.total().is_none());
        match story {
            _ if public.turn().is_none() => Vec::new(),
            Some([]) => wagers(public, &[Size::HALF, Size::POT]),
            // A raise that was made stands for all the sizes that might have been.
            Some(&[(_, taken), ..]) if taken.total().is_some() => {
                calls_and_folds().chain([taken]).collect()
            }
            None if public.rounds()[public.round()].raises >= self.most_raises => {
                calls_and_folds().collect()
            }
            _ => on_the_menu(),
        }
    }

    /// Improves one seat's play from a node on, and gives the chips that each of its classes gains.
    ///
    /// Its own range is how often it gets here. Each rival's adds up to 1, and `chance` is theirs.
    fn improve(&mut self, at: usize, seat: usize, ranges: Ranges, chance: f32) -> Range {
        let node = &self.nodes[at];
        let Some(due) = node.public.turn().filter(|_| !is_settled(&node.public, seat)) else {
            return gains(&node.public, seat, &ranges, &Range::even(0.5));
        };
        let mut policy = node.regrets.clone();
        in_proportion(
            &mut policy,
            node.actions.iter().position(|&a| a != Action::Fold).unwrap_or(0),
        );
        let (mut values, mut worths, mut counted) = (Range::ZERO, Vec::new(), 0.0);
        for (choice, &chances) in policy.iter().enumerate() {
            let part = *ranges[due] * (chances + self.nodes[at].least(choice));
            let share = if due == seat { 1.0 } else { part.total() };
            let (range, mut ranges) = (part * share.recip(), ranges);
            ranges[due] = &range;
            let worth = self.improve(self.nodes[at].next[choice], seat, ranges, chance * share);
            if due == seat {
                values += worth * chances;
                worths.push(worth);
            } else {
                values += worth * share;
                counted += share;
            }
        }
        if due != seat {
            return values * f32::recip(counted);
        }
        self.learn(at, &policy, worths, ranges[seat], chance);
        values
    }

    fn learn(
        &mut self,
        at: usize,
        policy: &[Range],
        mut worths: Vec<Range>,
        reach: &Range,
        chance: f32,
    ) {
        let (node, [of_regrets, of_play]) = (&mut self.nodes[at], self.discounts);
        let mut values = Range::ZERO;
        for ((worth, &action), &chances) in worths.iter_mut().zip(&node.actions).zip(policy) {
            if node.taken == Some(action) {
                *worth += Range::even(TEMPTATION * amount(node.public.pot()));
            }
            values += *worth * chances;
        }
        for (choice, worth) in worths.into_iter().enumerate() {
            let sums = node.regrets[choice] + (worth - values) * chance;
            node.regrets[choice] =
                sums.map(|sum| if sum > 0.0 { sum * of_regrets } else { sum.min(-1e-20) / 2.0 });
            let played = policy[choice] * reach.at_least(1e-9);
            node.play[choice] = (node.play[choice] + played) * of_play;
        }
    }
}
