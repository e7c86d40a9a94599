//! Discounted counterfactual regret minimisation, over whole ranges at once.

use draw_poker::table::{FINE_BUCKETS, Spot};

use super::tree::{Policy, add, continuing, ending, ranges, scaled};
use crate::model::{Grading, Model};

pub struct Solver {
    pub grading: Grading,
    /// By spot.
    regrets: Vec<Policy>,
    /// By spot: the weighted sum of all iterations' play, whose average is what converges.
    play: Vec<Policy>,
    /// What is kept of earlier positive regrets, negative regrets and play.
    discounts: [f64; 3],
}

impl Solver {
    pub fn new(grading: Grading) -> Self {
        let zeros = |spot: Spot| {
            let sorts =
                if matches!(spot, Spot::Second(..)) { grading.starts.len() } else { FINE_BUCKETS };
            vec![vec![0.0; sorts]; spot.choices().end]
        };
        let regrets: Vec<_> = Spot::all().map(zeros).collect();
        Self { play: regrets.clone(), regrets, grading, discounts: [0.0; 3] }
    }

    /// Improves each player in turn, with the discounts that Brown and Sandholm (2019) suggest.
    pub fn iterate(&mut self, iteration: u32) {
        let t = f64::from(iteration);
        self.discounts = [t * t.sqrt() / (t * t.sqrt() + 1.0), 0.5, (t / (t + 1.0)).powi(4)];
        let dealt = self.grading.chances.clone();
        for hero in 0..2 {
            self.improve(Spot::START, hero, &dealt, &dealt);
        }
    }

    /// The solution so far.
    pub fn average(&self, spot: Spot) -> Policy {
        normalised(spot, &self.play[spot.index()])
    }

    /// How much each strength matters: its share of the ranges that bet on it, with rare spots
    /// counting for more than their frequency because their pots are the large ones.
    pub fn importance(&self, model: &Model) -> Vec<f64> {
        let exact = Grading::new(model, (0..model.ranks.len()).collect());
        let by_strength = |spot: Spot, _: &[f64]| match spot {
            Spot::Second(..) => {
                self.average(spot).iter().map(|row| self.spread(row, model)).collect()
            }
            _ => self.average(spot),
        };
        let mut importance = vec![0.0; model.ranks.len()];
        for (spot, ranges) in Spot::all().zip(ranges(&exact, by_strength)) {
            let [own, rival] = [spot.player(), 1 - spot.player()].map(|player| &ranges[player]);
            let [total, rival_total] = [own, rival].map(|range| range.iter().sum::<f64>());
            if matches!(spot, Spot::Second(..)) && total > 0.0 {
                let weight = (rival_total / total).sqrt();
                importance.iter_mut().zip(own).for_each(|(sum, share)| *sum += weight * share);
            }
        }
        importance
    }

    fn spread(&self, by_grade: &[f64], model: &Model) -> Vec<f64> {
        let grade = |strength| self.grading.starts.partition_point(|&start| start <= strength) - 1;
        (0..model.ranks.len()).map(|strength| by_grade[grade(strength)]).collect()
    }

    /// Updates the hero's play from here on, and gives the value of each of its sorts of hand.
    fn improve(&mut self, spot: Spot, hero: usize, own: &[f64], rival: &[f64]) -> Vec<f64> {
        let mut values = vec![0.0; own.len()];
        if own.iter().chain(rival).all(|&weight| weight == 0.0) {
            return values;
        }
        let policy = normalised(spot, &self.regrets[spot.index()]);
        if spot.player() != hero {
            for choice in spot.choices() {
                let rival = continuing(&self.grading, spot, choice, rival, &policy);
                add(&mut values, &self.follow(spot, choice, hero, own, &rival));
            }
            return values;
        }

        let mut by_choice = Vec::new();
        for choice in spot.choices() {
            let range = continuing(&self.grading, spot, choice, own, &policy);
            let mut worth = self.follow(spot, choice, hero, &range, rival);
            if spot.is_draw() {
                let mean = |outcomes: &[Vec<f64>; 6]| dot(&outcomes[choice], &worth);
                worth = self.grading.outcomes.iter().map(mean).collect();
            }
            add(&mut values, &scaled(&worth, &policy[choice]));
            by_choice.push((choice, worth));
        }
        let [positive, negative, earlier] = self.discounts;
        for (choice, worth) in by_choice {
            let regrets = self.regrets[spot.index()][choice].iter_mut();
            for ((regret, worth), value) in regrets.zip(worth).zip(&values) {
                let sum = *regret + worth - value;
                // Halving for ever would reach subnormal numbers, which are very slow.
                *regret = if sum > 0.0 { sum * positive } else { sum.min(-1e-30) * negative };
            }
            let play = self.play[spot.index()][choice].iter_mut();
            play.zip(own)
                .zip(&policy[choice])
                .for_each(|((sum, w), p)| *sum = (*sum + w * p) * earlier);
        }
        values
    }

    fn follow(
        &mut self,
        spot: Spot,
        choice: usize,
        hero: usize,
        own: &[f64],
        rival: &[f64],
    ) -> Vec<f64> {
        if let Some(next) = spot.after(choice) {
            return self.improve(next, hero, own, rival);
        }
        ending(spot, choice, hero, own.len(), rival)
    }
}

/// In four running sums, which lets the compiler use vector instructions.
fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let sums = a
        .iter()
        .zip(b)
        .fold([0.0; 4], |sums, (a, b)| std::array::from_fn(|i| sums[i] + a[i] * b[i]));
    sums.iter().sum::<f64>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f64>()
}

/// Chances in proportion to the positive weights. With none, check or call, or draw one.
fn normalised(spot: Spot, weights: &Policy) -> Policy {
    let mut totals = vec![0.0; weights[0].len()];
    for choice in spot.choices() {
        totals
            .iter_mut()
            .zip(&weights[choice])
            .for_each(|(total, weight)| *total += weight.max(0.0));
    }
    let row = |(choice, weights): (usize, &Vec<f64>)| {
        let fallback = f64::from(u8::from(choice == 1));
        let share = |(weight, &total): (&f64, &f64)| {
            if total > 0.0 { weight.max(0.0) / total } else { fallback }
        };
        weights.iter().zip(&totals).map(share).collect()
    };
    weights.iter().enumerate().map(row).collect()
}
