//! What the options came to in each trial, and how far the lots leave that in doubt.

use crate::numbers::counted;

/// By trial, and then by option.
#[derive(Default)]
pub struct Tally(Vec<Vec<f32>>);

impl Tally {
    pub fn add(&mut self, values: Vec<f32>) {
        self.0.push(values);
    }

    pub const fn trials(&self) -> usize {
        self.0.len()
    }

    pub fn mean(&self, option: usize) -> f32 {
        self.0.iter().map(|values| values[option]).sum::<f32>() / counted(self.trials())
    }

    /// Half of the 95% interval of that mean.
    pub fn margin(&self, option: usize) -> f32 {
        let (mean, freedom) = (self.mean(option), counted(self.trials().max(2) - 1));
        let squares: f32 = self.0.iter().map(|values| (values[option] - mean).powi(2)).sum();
        // This is close to Student's t.
        (1.96 + 3.0 / freedom) * (squares / freedom / counted(self.trials())).sqrt()
    }
}
