//! The most that can be won from the heads-up strategy by a player who knows it.
//!
//! That player is not held to classes: it tells all 134,459 deals and 7,462 strengths apart, and may
//! discard any cards.

use poker_cards::{Positions, Ranking};
use poker_odds::exclude_discards;
use poker_opponents::{Menu, Strategy, after};
use poker_table::{Action, Limit, Public, Stakes, Street};

use super::exact_odds::{DRAWS, Deal, ExactOdds};

/// In big blinds in 100 hands, averaged over the two seats.
pub fn best_response(strategy: &Strategy) -> f64 {
    let odds = ExactOdds::new(&strategy.stages()[0]);
    let last = &strategy.stages()[1];
    let grades =
        odds.finals.iter().map(|&hand| last.class_of(Ranking::High, hand.into())).collect();
    let mut responder = Responder { odds: &odds, grades, strategy, hero: 0 };
    let start = Public::new(Stakes::plain(Limit::Fixed, 2), &[100; 2], 0).expect("a valid table");
    let mut winnings = |hero| {
        responder.hero = hero;
        let values = responder.values(&start, odds.deals.len(), &odds.chances);
        odds.deals.iter().zip(values).map(|(deal, value)| deal.chance * value).sum::<f64>()
    };
    100.0 * f64::midpoint(winnings(0), winnings(1)) / f64::from(start.stakes().big_blind)
}

struct Responder<'a> {
    odds: &'a ExactOdds,
    /// The strategy's class for each final strength.
    grades: Vec<usize>,
    strategy: &'a Strategy,
    hero: usize,
}

impl Responder<'_> {
    /// The best value of each of the hero's `sorts`: deals before its draw, and strengths after.
    ///
    /// The rival's range is over the strategy's classes before its draw, and over strengths after.
    fn values(&self, public: &Public, sorts: usize, rival: &[f64]) -> Vec<f64> {
        match public.turn() {
            None => self.ending(public, sorts, rival),
            Some(seat) if seat == self.hero => self.choose(public, sorts, rival),
            Some(_) => self.await_rival(public, sorts, rival),
        }
    }

    fn choose(&self, public: &Public, sorts: usize, rival: &[f64]) -> Vec<f64> {
        let options: Vec<_> = if public.street() == Street::Draw {
            let draw = |count: usize| {
                let next = after(public, Action::Draw(Positions::matching(|place| place < count)));
                self.best_draws(count, &self.values(&next, self.grades.len(), rival))
            };
            (0..DRAWS.len()).map(draw).collect()
        } else {
            Menu::of(public)
                .all()
                .map(|(_, action)| self.values(&after(public, action), sorts, rival))
                .collect()
        };
        (0..sorts)
            .map(|sort| options.iter().map(|values| values[sort]).fold(f64::MIN, f64::max))
            .collect()
    }

    fn await_rival(&self, public: &Public, sorts: usize, rival: &[f64]) -> Vec<f64> {
        let plan = self.strategy.plan(public);
        let chances: Vec<_> =
            (0..plan.stage.classes.len()).map(|class| plan.chances(class)).collect();
        let class = |sort: usize| {
            if public.street() == Street::SecondRound { self.grades[sort] } else { sort }
        };
        let mut values = vec![0.0; sorts];
        for (choice, action) in plan.menu.all() {
            let part =
                |(sort, weight): (usize, &f64)| weight * f64::from(chances[class(sort)][choice]);
            let mut range: Vec<_> = rival.iter().enumerate().map(part).collect();
            if public.street() == Street::Draw {
                range = self.odds.draw(&range, choice);
            }
            let sequel = self.values(&after(public, action), sorts, &range);
            values.iter_mut().zip(sequel).for_each(|(sum, value)| *sum += value);
        }
        values
    }

    fn ending(&self, public: &Public, sorts: usize, rival: &[f64]) -> Vec<f64> {
        let (own, total) = (public.seats()[self.hero], rival.iter().sum::<f64>());
        let stake = f64::from(own.in_pot);
        if !public.is_showdown() {
            return vec![if own.folded { -stake * total } else { stake * total }; sorts];
        }
        let mut worse = 0.0;
        let showdown = |&equal: &f64| {
            let value = stake * (worse - (total - worse - equal));
            worse += equal;
            value
        };
        rival.iter().map(showdown).collect()
    }

    /// For each deal, the best mean of `values` over the ways to draw this many cards.
    fn best_draws(&self, count: usize, values: &[f64]) -> Vec<f64> {
        let totals = self.odds.totals(values);
        let holds: Vec<_> =
            (0..32_usize).filter(|hold| hold.count_ones() as usize + count == 5).collect();
        let best = |deal: &Deal| {
            let mut by_hold = deal.subsets.map(|state| totals[usize::from(state)]);
            exclude_discards(&mut by_hold);
            holds.iter().map(|&hold| by_hold[hold]).fold(f64::MIN, f64::max) / DRAWS[count]
        };
        self.odds.deals.iter().map(best).collect()
    }
}
