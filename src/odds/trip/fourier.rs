//! Long convolutions, by the fast Fourier transform.

use std::f64::consts::PI;

/// A complex number.
#[derive(Clone, Copy, Default)]
struct Point(f64, f64);

impl Point {
    fn times(self, other: Self) -> Self {
        Self(self.0 * other.0 - self.1 * other.1, self.0 * other.1 + self.1 * other.0)
    }

    fn sum_and_difference(self, other: Self) -> (Self, Self) {
        (Self(self.0 + other.0, self.1 + other.1), Self(self.0 - other.0, self.1 - other.1))
    }
}

/// Keeps the roots of unity from one convolution to the next.
#[derive(Default)]
pub(super) struct Fourier {
    /// Element `n` has the `2^n` equal steps of a half turn.
    roots: Vec<Vec<Point>>,
}

#[expect(clippy::cast_precision_loss, reason = "lengths are far below 2^53")]
impl Fourier {
    /// The coefficients of the product of two polynomials, neither of them empty.
    pub fn convolve(&mut self, first: &[f64], second: &[f64]) -> Vec<f64> {
        let length = first.len() + second.len() - 1;
        let size = length.next_power_of_two();
        let stages = size.ilog2() as usize;
        for stage in self.roots.len()..stages {
            let steps = 1_usize << stage;
            let angles = (0..steps).map(|step| PI * step as f64 / steps as f64);
            self.roots.push(angles.map(|angle| Point(angle.cos(), angle.sin())).collect());
        }

        // One transform serves both, since the imaginary part of (a + ib)² is 2ab.
        let mut points = vec![Point::default(); size];
        points.iter_mut().zip(first).for_each(|(point, &value)| point.0 = value);
        points.iter_mut().zip(second).for_each(|(point, &value)| point.1 = value);
        // The way back undoes each stage in turn, so the frequencies are never put in order.
        for roots in self.roots[..stages].iter().rev() {
            butterflies(&mut points, roots, |low, high, root| {
                let (sum, difference) = low.sum_and_difference(high);
                (sum, difference.times(root))
            });
        }
        for point in &mut points {
            *point = point.times(*point);
        }
        for roots in &self.roots[..stages] {
            butterflies(&mut points, roots, |low, high, Point(cos, sin)| {
                low.sum_and_difference(high.times(Point(cos, -sin)))
            });
        }
        let scale = 0.5 / size as f64;
        points[..length].iter().map(|point| point.1 * scale).collect()
    }
}

fn butterflies(
    points: &mut [Point],
    roots: &[Point],
    combine: impl Fn(Point, Point, Point) -> (Point, Point),
) {
    for block in points.chunks_exact_mut(2 * roots.len()) {
        let (lows, highs) = block.split_at_mut(roots.len());
        for ((low, high), &root) in lows.iter_mut().zip(highs).zip(roots) {
            (*low, *high) = combine(*low, *high, root);
        }
    }
}
