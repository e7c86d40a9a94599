//! Growing a decision tree, always by the cut that gains most.

use std::collections::BinaryHeap;

use poker_opponents::{Fork, Outline, Tree};

/// A way to divide some items in two.
#[derive(Clone, Copy)]
pub struct Cut {
    pub fork: Fork,
    /// How much less spread the two parts have than the whole. Infinite if it must be made.
    pub gain: f32,
}

enum Part<T> {
    Leaf(Vec<T>),
    /// Its low and high branches are this part and the next.
    Fork(Fork, usize),
}

/// A tree with this many leaves, unless it runs out of cuts or must make more, and each leaf's items.
pub fn grow<T>(
    items: Vec<T>,
    leaves: usize,
    feature: impl Fn(&T, u8) -> u32,
    best_cut: impl Fn(&[T]) -> Option<Cut>,
) -> (Tree, Vec<Vec<T>>) {
    let mut parts = vec![Part::Leaf(items)];
    let (mut cuts, mut by_gain) = (Vec::new(), BinaryHeap::new());
    loop {
        for part in &parts[cuts.len()..] {
            let cut = if let Part::Leaf(items) = part { best_cut(items) } else { None };
            // Positive floats are in the order of their bits.
            by_gain.extend(
                cut.filter(|cut| cut.gain > 0.0).map(|cut| (cut.gain.to_bits(), cuts.len())),
            );
            cuts.push(cut);
        }
        let is_wanted = |cut: &Cut| parts.len().div_ceil(2) < leaves || cut.gain.is_infinite();
        let next =
            by_gain.pop().and_then(|(_, place)| Some((place, cuts[place].filter(is_wanted)?)));
        let Some((place, Cut { fork, .. })) = next else { break };
        let forked = Part::Fork(fork, parts.len());
        if let Part::Leaf(items) = std::mem::replace(&mut parts[place], forked) {
            let (low, high) =
                items.into_iter().partition(|item| feature(item, fork.feature) < fork.least);
            parts.extend([Part::Leaf(low), Part::Leaf(high)]);
        }
    }
    in_order(parts)
}

fn in_order<T>(mut parts: Vec<Part<T>>) -> (Tree, Vec<Vec<T>>) {
    let (mut outline, mut leaves, mut waiting) = (Outline::new(), Vec::new(), vec![0]);
    while let Some(place) = waiting.pop() {
        match &mut parts[place] {
            Part::Leaf(items) => {
                outline.push(None);
                leaves.push(std::mem::take(items));
            }
            &mut Part::Fork(fork, low) => {
                outline.push(Some(fork));
                waiting.extend([low + 1, low]);
            }
        }
    }
    (outline.try_into().expect("every fork has two branches"), leaves)
}

/// The weighted sums that tell how much a cut takes from the spread of some points.
#[derive(Clone, Copy)]
pub struct Cloud<const DIMENSIONS: usize> {
    weight: f64,
    sums: [f64; DIMENSIONS],
}

impl<const DIMENSIONS: usize> Cloud<DIMENSIONS> {
    pub const EMPTY: Self = Self { weight: 0.0, sums: [0.0; DIMENSIONS] };

    pub fn add(&mut self, point: [f32; DIMENSIONS], weight: f32) {
        self.weight += f64::from(weight);
        for (sum, place) in self.sums.iter_mut().zip(point) {
            *sum += f64::from(weight) * f64::from(place);
        }
    }

    /// What is gained by cutting this part off.
    pub fn gain_by(&self, part: &Self) -> f32 {
        let rest = self.weight - part.weight;
        if part.weight.min(rest) <= 1e-12 * self.weight {
            return 0.0;
        }
        let gap = |(whole, own): (&f64, f64)| (own / part.weight - (whole - own) / rest).powi(2);
        (self.sums.iter().zip(part.sums).map(gap).sum::<f64>() * part.weight * rest / self.weight)
            as f32
    }
}
