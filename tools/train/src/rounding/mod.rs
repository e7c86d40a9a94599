//! From what self-play learnt to a small file, with no stray choices in it.

mod runs;
mod verdict;

use miniz_oxide::deflate::compress_to_vec;
use poker_opponents::{CLASSES, Model, Outcomes, Stage, Strategy};

use crate::self_play::Situations;
use verdict::Verdict;

/// A leaf is rounded as if it mattered at least this much, beside the average one.
const LEAST_IMPORTANCE: f32 = 0.05;
/// The tolerances that are searched, and how many times their range is halved.
const TOLERANCES: [f32; 2] = [2e-6, 0.3];
const HALVINGS: usize = 8;

/// The finest rounding that fits in so many bytes gzipped, with most detail where most is at stake.
pub fn strategy<const N: usize>(
    stages: &[Stage],
    model: &Model<N>,
    situations: &Situations<N>,
    bytes: usize,
) -> Strategy {
    let leaves = situations.lessons.iter().zip(&situations.kinds);
    let verdicts: Vec<_> =
        leaves.map(|(lessons, (features, _))| Verdict::new(stages, lessons, features)).collect();
    let interests = || situations.kinds.iter().map(|&(_, interest)| interest);
    let mean = interests().sum::<f32>() / verdicts.len() as f32;
    let round = |tolerance: f32| {
        let allowances =
            interests().map(|interest| tolerance / (interest / mean).max(LEAST_IMPORTANCE));
        let runs =
            verdicts.iter().zip(allowances).flat_map(|(verdict, most)| runs::merged(verdict, most));
        Strategy::new(stages.to_vec(), odds(model), situations.tree.clone(), runs.collect())
    };
    let [mut too_fine, mut fitting] = TOLERANCES;
    for _ in 0..HALVINGS {
        let between = (too_fine * fitting).sqrt();
        *(if gzipped(&round(between).to_bytes()) <= bytes {
            &mut fitting
        } else {
            &mut too_fine
        }) = between;
    }
    round(fitting)
}

/// As a [`Strategy`] holds them. The coach has no use for finer classes than the usual ones.
fn odds<const N: usize>(model: &Model<N>) -> Vec<u8> {
    let rows = model.draws.iter().flatten().flat_map(Outcomes::rows);
    let root = |chance: &f32| (255.0 * chance.sqrt()).round() as u8;
    rows.filter(|_| N == CLASSES).flat_map(|row| row.iter().map(root)).collect()
}

/// At gzip's usual level, but for its few bytes of header.
pub fn gzipped(bytes: &[u8]) -> usize {
    compress_to_vec(bytes, 6).len()
}
