//! The situations that self-play tells apart. They are finest where a census shows most play.

use std::collections::HashMap;

use poker_opponents::{FEATURES, Feature, Fork, Menu, Policy, Situation, Tree};
use poker_table::Public;

use super::Lessons;
use crate::grow::{Cloud, Cut, grow};

pub type Features = [u8; FEATURES];

/// Situations that differ in this can never share their play.
const DECISIVE: f32 = f32::INFINITY;

/// How much one step of each feature changes the right play: in the first round, at a draw, and in
/// a later round.
const IMPORTANCE: [(Feature, [f32; 3]); FEATURES] = [
    (Feature::Street, [DECISIVE; 3]),
    (Feature::Oddity, [DECISIVE; 3]),
    (Feature::Choices, [DECISIVE; 3]),
    (Feature::Raises, [12.0, 0.0, 10.0]),
    (Feature::Size, [8.0, 0.0, 8.0]),
    (Feature::Price, [2.5, 0.0, 1.5]),
    (Feature::HasChipsBehind, [6.0, 20.0, 2.0]),
    (Feature::Depth, [2.5, 0.6, 0.9]),
    (Feature::Stack, [1.0, 0.6, 1.2]),
    (Feature::Pot, [2.0, 0.6, 1.0]),
    (Feature::Growth, [0.0, 0.0, 0.8]),
    (Feature::Rivals, [1.0, 1.5, 3.5]),
    (Feature::Waiting, [4.0, 0.0, 2.0]),
    (Feature::Entered, [4.0, 0.0, 3.0]),
    (Feature::AllIn, [3.0, 0.5, 1.5]),
    (Feature::OwnRole, [2.0, 0.0, 1.5]),
    (Feature::OpenedPassively, [2.5, 0.0, 0.8]),
    (Feature::ActsLast, [2.0, 2.0, 3.5]),
    (Feature::OwnPosition, [0.8, 0.5, 0.7]),
    (Feature::ChiefPosition, [2.5, 0.6, 1.0]),
    (Feature::OwnDraw, [0.0, 0.0, 3.5]),
    (Feature::ChiefDraw, [0.0, 4.0, 6.0]),
    (Feature::OthersDraw, [0.0, 0.7, 1.2]),
    (Feature::OwnEarlierDraw, [0.0, 1.5, 1.0]),
    (Feature::RivalsEarlierDraw, [0.0, 2.5, 1.5]),
    (Feature::EarlierRaises, [0.0, 2.5, 3.0]),
    (Feature::EarlierLeader, [0.0, 1.0, 1.3]),
    (Feature::EarlierOpenedPassively, [0.0, 1.0, 1.3]),
];

/// No feature has more values.
const VALUES: usize = 32;
/// Play counts by this power of its weight, so that rare play gets more than its share of situations.
const EVENING_OUT: f32 = 0.85;
/// The first round, and whether to do something odd, count for this much. Their play varies less.
const LESSER_INTEREST: f32 = 0.3;

/// How much each set of features deserves a situation of its own.
#[derive(Default)]
pub struct Census(HashMap<Features, f32>);

impl Census {
    pub fn count(&mut self, features: Features, weight: f32) {
        let is_lesser =
            features[Feature::Street as usize] == 0 || features[Feature::Oddity as usize] > 0;
        *self.0.entry(features).or_default() +=
            weight.powf(EVENING_OUT) * if is_lesser { LESSER_INTEREST } else { 1.0 };
    }
}

/// Some features, and their interest.
type Entry = (Features, f32);

pub struct Situations<const N: usize> {
    pub tree: Tree,
    /// By leaf.
    pub lessons: Vec<Lessons<N>>,
    /// By leaf: its commonest features, and its whole interest.
    pub kinds: Vec<Entry>,
}

impl<const N: usize> Situations<N> {
    /// One for everything.
    pub fn new() -> Self {
        let tree = vec![None].try_into().expect("a leaf is a tree");
        Self { tree, lessons: vec![Lessons::new(0)], kinds: Vec::new() }
    }

    /// The play of the moment, blended between known sizes as the finished strategy's is.
    pub fn play(&self, public: &Public) -> (Menu, Policy<N>) {
        let menu = Menu::of(public);
        let situation = Situation::of(public, &menu);
        let [cheaper, dearer] = situation.leaves(&self.tree).map(|leaf| &self.lessons[leaf].now);
        let mut policy = *cheaper;
        if situation.lean > 0.0 {
            for (own, &other) in policy.iter_mut().zip(dearer) {
                *own += (other - *own) * situation.lean;
            }
        }
        (menu, policy)
    }

    /// Draws the lines anew, for this many leaves. Each starts from its likeliest old one's play.
    pub fn regrow(&mut self, census: Census, leaves: usize) {
        let mut entries: Vec<_> = census.0.into_iter().collect();
        entries.sort_unstable_by_key(|&(features, _)| features);
        let feature = |entry: &Entry, feature: u8| entry.0[usize::from(feature)].into();
        let (tree, leaves) = grow(entries, leaves, feature, best_cut);
        let kinds: Vec<_> = leaves.iter().map(|entries| summed_up(entries)).collect();
        self.lessons = kinds.iter().map(|(features, _)| self.inherited(features)).collect();
        (self.tree, self.kinds) = (tree, kinds);
    }

    fn inherited(&self, features: &Features) -> Lessons<N> {
        let decisive = |of: &Features| {
            [Feature::Street, Feature::Oddity, Feature::Choices].map(|f| of[f as usize])
        };
        let old = self.tree.leaf(features);
        match decisive(features) {
            own if self.kinds.get(old).is_some_and(|(kind, _)| decisive(kind) == own) => {
                Lessons::starting_from(&self.lessons[old].average)
            }
            [_, 0, choices] => Lessons::new(choices),
            _ => Lessons::new(0),
        }
    }
}

fn summed_up(entries: &[Entry]) -> Entry {
    let commonest = entries.iter().max_by(|a, b| a.1.total_cmp(&b.1));
    (
        commonest.expect("neither side of a cut is empty").0,
        entries.iter().map(|(_, interest)| interest).sum(),
    )
}

fn best_cut(entries: &[Entry]) -> Option<Cut> {
    let mut interests = [[0.0; VALUES]; FEATURES];
    for (features, interest) in entries {
        for (interests, &value) in interests.iter_mut().zip(features) {
            interests[usize::from(value)] += interest.max(1e-9);
        }
    }
    let street = entries[0].0[Feature::Street as usize];
    let column = if street == 0 { 0 } else { 2 - usize::from(street % 2) };
    let mut best: Option<Cut> = None;
    for (feature, importances) in IMPORTANCE {
        let seen =
            || (0..).zip(interests[feature as usize]).filter(|&(_, interest)| interest > 0.0);
        let (mut whole, mut low) = (Cloud::EMPTY, Cloud::EMPTY);
        seen().for_each(|(value, interest)| whole.add([value as f32], interest));
        for (value, interest) in seen() {
            let spread = whole.gain_by(&low);
            let gain = spread * importances[column].powi(2);
            if spread > 0.0 && best.is_none_or(|best| gain > best.gain) {
                best = Some(Cut { fork: Fork { feature: feature as u8, least: value }, gain });
            }
            low.add([value as f32], interest);
        }
    }
    best
}
