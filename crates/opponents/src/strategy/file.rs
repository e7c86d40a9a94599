//! A strategy as bytes: a [`File`] in the postcard format.

use poker_table::Variant;
use serde::{Deserialize, Serialize};

use super::{CHOICES, Run, Strategy};
use crate::{Stage, Tree};

/// The runs are in three columns, which compress far better than whole runs.
#[derive(Serialize, Deserialize)]
struct File {
    stages: Vec<Stage>,
    odds: Vec<u8>,
    tree: Tree,
    /// Each run's last class.
    lasts: Vec<u8>,
    /// For each run, a bit for each choice that it makes.
    choices: Vec<u8>,
    /// The parts of all of those choices but each run's first, which takes what is left.
    parts: Vec<u8>,
}

impl Strategy {
    /// Its file.
    #[expect(clippy::missing_panics_doc, reason = "it cannot panic")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let bits = |run: &Run| (0..CHOICES).map(|c| u8::from(run.parts[c] > 0) << c).sum();
        let later_parts = |run: &Run| run.parts.into_iter().filter(|&parts| parts > 0).skip(1);
        let file = File {
            stages: self.stages.clone(),
            odds: self.odds.clone(),
            tree: self.tree.clone(),
            lasts: self.runs.iter().map(|run| run.last).collect(),
            choices: self.runs.iter().map(bits).collect(),
            parts: self.runs.iter().flat_map(later_parts).collect(),
        };
        postcard::to_allocvec(&file).expect("a strategy is plain data")
    }

    /// Reads a file, unless it is damaged or does not suit this game.
    pub fn from_bytes(variant: Variant, bytes: &[u8]) -> Option<Self> {
        let (file, rest): (File, _) = postcard::take_from_bytes(bytes).ok()?;
        let mut parts = file.parts.into_iter();
        let run = |(last, choices)| Some(Run { last, parts: read_parts(choices, &mut parts)? });
        let runs = file.lasts.into_iter().zip(file.choices).map(run).collect::<Option<_>>()?;
        let strategy = Self::new(file.stages, file.odds, file.tree, runs);
        (rest.is_empty() && parts.len() == 0 && strategy.is_whole(variant)).then_some(strategy)
    }

    fn is_whole(&self, variant: Variant) -> bool {
        let (classes, draws) =
            (self.stages.first().map_or(0, |s| s.classes.len()), variant.draws());
        let is_ascending =
            |ends: &[usize]| self.runs[ends[0]..ends[1]].is_sorted_by_key(|run| run.last);
        self.stages.len() == draws + 1
            && self
                .stages
                .iter()
                .zip(0..)
                .all(|(stage, made)| stage.is_whole(classes, made < draws))
            && [0, draws * CHOICES * classes * classes].contains(&self.odds.len())
            && self.starts.len() == self.tree.leaves() + 1
            && self.starts.windows(2).all(is_ascending)
    }
}

fn read_parts(choices: u8, column: &mut impl Iterator<Item = u8>) -> Option<[u8; CHOICES]> {
    let mut parts = [0; CHOICES];
    let mut made = (0..CHOICES).filter(|choice| choices >> choice & 1 == 1);
    let first = made.next()?;
    for choice in made {
        parts[choice] = column.next()?;
    }
    parts[first] = parts.iter().try_fold(Run::WHOLE, |left, &taken| left.checked_sub(taken))?;
    Some(parts)
}
