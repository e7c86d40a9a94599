//! Random numbers that a seed reproduces for good.
//!
//! Each step is spelled out, since `rand`'s own ranges and shuffles may change between versions.

use rand::{Rng, SeedableRng, rngs::ChaCha20Rng};
use sha2::{Digest, Sha256};

use super::Seed;

/// What random numbers are for. Each purpose has its own stream, so none can disturb another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// Shuffling the deck.
    Deal,
    /// A later shuffle in the same hand, counted from 0, as when the deck runs out.
    Reshuffle(u32),
    /// The choices of the computer player with this number.
    Player(u32),
}

/// The streams of one of many hands that share a seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffler {
    key: [u8; 32],
    hand: u32,
}

impl Shuffler {
    /// Hands count from 0.
    pub fn new(seed: &Seed, hand: u32) -> Self {
        Self { key: Sha256::digest(seed.as_str()).into(), hand }
    }

    /// The start of one of the streams.
    pub fn random(&self, stream: Stream) -> Random {
        let purpose = match stream {
            Stream::Deal => 0,
            Stream::Reshuffle(number) => (u32::MAX - number).into(),
            Stream::Player(number) => 1 + u64::from(number),
        };
        let mut generator = ChaCha20Rng::from_seed(self.key);
        generator.set_stream((u64::from(self.hand) << 32) + purpose);
        Random(generator)
    }
}

/// Random numbers for a computer player: `ChaCha20`, keyed by the SHA-256 of a seed.
#[derive(Debug)]
pub struct Random(ChaCha20Rng);

impl Random {
    /// The start of one of the seed's streams.
    pub fn new(seed: &Seed, stream: Stream) -> Self {
        Shuffler::new(seed, 0).random(stream)
    }

    /// A number from 0 up to but not including `bound`, each exactly as likely.
    ///
    /// # Panics
    ///
    /// If `bound` is 0 or does not fit in 32 bits.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).expect("bounds fit in 32 bits");
        loop {
            let word = self.0.next_u32();
            let remainder = word % bound;
            // The last run of `bound` words is cut short, and would favour the low numbers.
            if (word - remainder).checked_add(bound - 1).is_some() {
                return remainder as usize;
            }
        }
    }

    /// Moves this many of the items to the front, each as likely as any other, and gives them.
    pub fn some_of<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for place in 0..count {
            items.swap(place, place + self.below(items.len() - place));
        }
        &items[..count]
    }

    /// A number from 0 up to but not including 1.
    pub fn share(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    /// An index into `weights`, each as likely as its weight. They must not all be 0.
    pub fn weighted(&mut self, weights: &[usize]) -> usize {
        let draw = self.below(weights.iter().sum());
        let mut total = 0;
        let passed = |&&weight: &&usize| {
            total += weight;
            total <= draw
        };
        weights.iter().take_while(passed).count()
    }
}
