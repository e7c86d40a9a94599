//! Neighbouring classes that play alike share one row of chances.

use poker_opponents::{CHOICES, Run};

use super::verdict::{Play, Verdict};

/// The steps that chances are rounded to, in parts. Coarser ones compress better.
const GRAINS: [u8; 7] = [100, 50, 25, 10, 5, 2, 1];

/// A run plays its hands' weighted mean, so each choice is made as often as it was learnt.
///
/// `allowance` is how much a run may blur its hands' play, as a share of the whole range.
pub fn merged(verdict: &Verdict, allowance: f32) -> Vec<Run> {
    let (mut runs, mut blend) = (Vec::new(), Blend::default());
    for (class, play) in verdict.0.iter().enumerate() {
        // Even the rarest hands count for something.
        let play = Play { weight: play.weight + allowance / 4.0, ..*play };
        let longer = blend.with(play);
        if class > 0 && (longer.blur() > f64::from(allowance) || longer.makes_a_barred_choice()) {
            runs.push(blend.run(class - 1, allowance));
            blend = Blend::default().with(play);
        } else {
            blend = longer;
        }
    }
    runs.push(blend.run(verdict.0.len() - 1, allowance));
    runs.reverse();
    runs.dedup_by_key(|run| run.parts);
    runs.reverse();
    runs
}

#[derive(Clone, Copy, Default)]
struct Blend {
    weight: f64,
    /// By choice: the weight that makes it.
    sums: [f64; CHOICES],
    squares: f64,
    barred: [bool; CHOICES],
}

impl Blend {
    fn with(mut self, play: Play) -> Self {
        let weight = f64::from(play.weight);
        self.weight += weight;
        for (choice, chance) in play.chances.map(f64::from).into_iter().enumerate() {
            self.sums[choice] += weight * chance;
            self.squares += weight * chance * chance;
            self.barred[choice] |= play.barred[choice];
        }
        self
    }

    /// The weighted sum of squared distances from the mean.
    fn blur(&self) -> f64 {
        self.squares - self.sums.iter().map(|sum| sum * sum).sum::<f64>() / self.weight
    }

    fn makes_a_barred_choice(&self) -> bool {
        self.sums.iter().zip(self.barred).any(|(&sum, is_barred)| is_barred && sum > 0.0)
    }

    /// In the coarsest steps that move little enough of the range from one choice to another.
    fn run(&self, last: usize, allowance: f32) -> Run {
        let most_moved = 0.1 * f64::from(allowance).sqrt();
        let is_close =
            |&parts: &[u8; CHOICES]| (0..CHOICES).all(|c| self.short(parts, c).abs() <= most_moved);
        let coarsest = GRAINS.into_iter().map(|grain| self.in_steps_of(grain)).find(is_close);
        Run { last: last as u8, parts: coarsest.unwrap_or_else(|| self.in_steps_of(1)) }
    }

    /// Rounds down, and hands out the rest to whichever choices are furthest short.
    fn in_steps_of(&self, grain: u8) -> [u8; CHOICES] {
        let steps = f64::from(Run::WHOLE / grain);
        let mut parts = self.sums.map(|sum| (sum / self.weight * steps) as u8 * grain);
        while parts.iter().sum::<u8>() < Run::WHOLE {
            let by_shortfall =
                |&a: &usize, &b: &usize| self.short(parts, a).total_cmp(&self.short(parts, b));
            parts[(0..CHOICES).max_by(by_shortfall).unwrap_or(0)] += grain;
        }
        parts
    }

    /// How much less weight makes a choice with these parts than should.
    fn short(&self, parts: [u8; CHOICES], choice: usize) -> f64 {
        self.sums[choice] - self.weight * f64::from(parts[choice]) / f64::from(Run::WHOLE)
    }
}
