//! Quick random numbers for training, which can be copied to give two lines of play the same luck.

use poker_cards::{Random, Seed, Stream};

/// `SplitMix64` (Steele, Lea and Flood, 2014).
#[derive(Clone, Copy)]
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: &Seed) -> Self {
        Self(Random::new(seed, Stream::Deal).below(1 << 31) as u64)
    }

    /// Dice of their own, for a part of the work.
    pub const fn split(&mut self) -> Self {
        Self(self.word())
    }

    /// Dice that are the same whenever the key is, and that leave these as they are.
    pub const fn keyed(self, key: u64) -> Self {
        Self(self.0 ^ key.wrapping_mul(0xd6e8_feb8_6659_fd93)).split()
    }

    /// One of these, each as likely.
    pub const fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.below(among.len())]
    }

    /// From 0 up to but not including 1.
    pub fn share(&mut self) -> f32 {
        (self.word() >> 40) as f32 / (1 << 24) as f32
    }

    pub const fn below(&mut self, bound: usize) -> usize {
        (((self.word() >> 32) * bound as u64) >> 32) as usize
    }

    /// As likely in each doubling between the two as in any other.
    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least * (most / least).powf(self.share())
    }

    const fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}
