//! What has been learnt in one situation, and the step by which it is learnt.

use poker_opponents::{CHOICES, Menu, Policy, Range};

/// A slope much gentler than this, in big blinds, is not worth a whole step.
const LEAST_SLOPE: f32 = 1e-7;
/// An epoch's weight in the average grows as this power of its number.
const LATER_COUNTS_MORE: f32 = 2.0;

/// By choice: how much more it wins than the play of the moment, if it is open.
pub type Slope<const N: usize> = [Option<Range<N>>; CHOICES];

/// All is by class of hand.
#[derive(Clone)]
pub struct Lessons<const N: usize> {
    /// The play of the moment.
    pub now: Policy<N>,
    /// Its average over the epochs, which is what converges.
    pub average: Policy<N>,
    /// The sum of the slopes, in big blinds.
    pub gains: Policy<N>,
    /// The sum of the pots that they were measured in, weighted as they are.
    pub stakes: Range<N>,
    /// The sum of their squares.
    squares: Range<N>,
    /// The slope of the hand in play.
    slope: Slope<N>,
}

impl<const N: usize> Lessons<N> {
    /// For a situation that has a bit set here for each of its choices. It starts by playing on.
    pub fn new(choices: u8) -> Self {
        let mut play = [Range::ZERO; CHOICES];
        play[(Menu::CALL..CHOICES).find(|choice| choices >> choice & 1 == 1).unwrap_or(0)] =
            Range::even(1.0);
        Self::starting_from(&play)
    }

    pub const fn starting_from(play: &Policy<N>) -> Self {
        Self {
            now: *play,
            average: *play,
            gains: [Range::ZERO; CHOICES],
            stakes: Range::ZERO,
            squares: Range::ZERO,
            slope: [None; CHOICES],
        }
    }

    /// Whether the hand in play has yet to come here.
    pub fn is_idle(&self) -> bool {
        self.slope.iter().all(Option::is_none)
    }

    /// Adds the slope of one line to that of its hand.
    pub fn add(&mut self, slope: &Slope<N>) {
        for (sum, gains) in self.slope.iter_mut().zip(slope) {
            if let Some(gains) = gains {
                *sum.get_or_insert(Range::ZERO) += *gains;
            }
        }
    }

    /// Moves the play up that slope, by `AdaGrad` (Duchi, Hazan and Singer, 2011), so that rare
    /// situations learn as fast as common ones. A first step moves a chance by about `stride`.
    pub fn climb(&mut self, stride: f32) {
        let slope = std::mem::take(&mut self.slope);
        let open = || {
            slope.iter().enumerate().filter_map(|(choice, gains)| Some((choice, *gains.as_ref()?)))
        };
        for (choice, gains) in open() {
            self.gains[choice] += gains;
            let if_it_can_move =
                |gain: f32, chance: f32| if chance > 0.0 || gain > 0.0 { gain * gain } else { 0.0 };
            self.squares += gains.zip(self.now[choice], if_it_can_move);
        }
        let scales =
            self.squares.map(|squares| stride / (squares + LEAST_SLOPE * LEAST_SLOPE).sqrt());
        for (choice, gains) in open() {
            self.now[choice] += (gains * scales).at_least(-1.0);
        }
        bring_back_to_chances(&mut self.now, slope.each_ref().map(Option::is_some));
    }

    /// Adds the play to its average, and lets what came early fade.
    pub fn end_epoch(&mut self, epoch: u32) {
        let epoch = epoch as f32;
        let newest = (1.0 + LATER_COUNTS_MORE) / (epoch + 1.0 + LATER_COUNTS_MORE);
        for (average, &now) in self.average.iter_mut().zip(&self.now) {
            // Shrinking for ever would reach subnormal numbers, which are very slow.
            *average = (*average + (now - *average) * newest)
                .map(|chance| if chance < 1e-9 { 0.0 } else { chance });
        }
        let kept = (epoch / (epoch + 1.0)).sqrt();
        for sums in self.gains.iter_mut().chain([&mut self.stakes, &mut self.squares]) {
            *sums = *sums * kept;
        }
    }
}

/// Makes the open choices' numbers the nearest that add up to 1 with none below 0 (Michelot, 1986).
fn bring_back_to_chances<const N: usize>(numbers: &mut Policy<N>, is_open: [bool; CHOICES]) {
    let open = || (0..CHOICES).filter(|&choice| is_open[choice]);
    let mut excess = Range::even(f32::MIN);
    for _ in open() {
        let (mut sums, mut counts) = (Range::ZERO, Range::ZERO);
        for choice in open() {
            let stays = numbers[choice]
                .zip(excess, |number, excess| if number > excess { 1.0 } else { 0.0 });
            sums += numbers[choice] * stays;
            counts += stays;
        }
        excess = sums.zip(counts, |sum, count| (sum - 1.0) / count);
    }
    for choice in open() {
        numbers[choice] =
            (numbers[choice] - excess).map(|chance| if chance > 1e-6 { chance } else { 0.0 });
    }
}

#[cfg(test)]
mod tests {
    use super::{Range, bring_back_to_chances};

    #[test]
    fn a_step_is_brought_back_to_chances() {
        let nearest = |numbers: [f32; 5]| {
            let mut policy = numbers.map(Range::<8>::even);
            bring_back_to_chances(&mut policy, [true, true, true, false, false]);
            policy.map(|chances| chances[0]).to_vec()
        };
        assert_eq!(nearest([0.25, 0.75, 0.0, 0.0, 0.0]), [0.25, 0.75, 0.0, 0.0, 0.0]);
        assert_eq!(nearest([1.0, 0.5, -3.0, 0.0, 0.0]), [0.75, 0.25, 0.0, 0.0, 0.0]);
        assert_eq!(nearest([-1.0, -1.0, -2.0, 0.0, 0.0]), [0.5, 0.5, 0.0, 0.0, 0.0]);
    }
}
