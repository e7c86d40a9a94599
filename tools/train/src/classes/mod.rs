//! Deriving a game's classes of hand, and the odds of drawing from one to another.

mod odds;
mod study;

use poker_opponents::{CHOICES, Class, Fork, HandClass, HandFeatures, Model, Stage};
use poker_table::Variant;

use crate::dice::Dice;
use crate::grow::{Cloud, Cut, grow};
use study::Study;

/// Nobody folds a hand that is among this share of the best that are dealt: in the first round, and
/// later. In five-card draw that is a straight, and then a full house.
const MONSTERS: [f32; 2] = [0.007_63, 0.001_7];
/// Beside a hand's worth, how much it matters what each draw is worth, and which is the best.
const OTHER_DRAWS: f32 = 0.35;
const BEST_DRAW: f32 = 0.06;

const DIMENSIONS: usize = 1 + 2 * CHOICES;

/// What no class may mix. Each is an unbroken run of strengths.
#[derive(Clone, Copy, PartialEq)]
struct Sort {
    made: HandClass,
    may_open: bool,
    is_monster: bool,
}

#[derive(Clone, Copy)]
struct Member {
    /// Its place in the study.
    hand: usize,
    sort: Sort,
    features: [u32; 6],
    /// Hands that are close here play alike.
    point: [f32; DIMENSIONS],
    weight: f32,
}

/// `N` classes for each stage, and the chances of the cards, from this many draws a class.
pub fn derive<const N: usize>(
    variant: Variant,
    draws: usize,
    dice: &mut Dice,
) -> (Vec<Stage>, Model<N>) {
    let study = Study::new(variant);
    let (stages, members): (Vec<_>, Vec<_>) =
        (0..study.stages.len()).map(|n| stage(&study, n, N)).unzip();
    let odds_from = |number: usize| {
        let weighted =
            |member: &Member| (study.hands[member.hand].holding, chance(&study, number, member));
        let hands = |class: &Vec<Member>| class.iter().map(weighted).collect();
        let classes: Vec<_> = members[number].iter().map(hands).collect();
        odds::sample(variant, [&stages[number], &stages[number + 1]], &classes, draws, dice)
    };
    let model = Model::new(&stages, (0..variant.draws()).map(odds_from).collect());
    (stages, model)
}

fn chance(study: &Study, stage: usize, member: &Member) -> f32 {
    if stage == 0 {
        study.hands[member.hand].chance
    } else {
        study.stages[stage].chances[member.hand]
    }
}

/// A stage, and the members of each of its classes.
fn stage(study: &Study, number: usize, classes: usize) -> (Stage, Vec<Vec<Member>>) {
    let feature = |member: &Member, feature: u8| member.features[usize::from(feature)];
    let (tree, leaves) = grow(members(study, number), classes, feature, best_cut);
    let prospects = &study.stages[number];
    let mean = |members: &[Member], of: &dyn Fn(usize) -> f32| {
        let weighted = members.iter().map(|member| member.weight * of(member.hand));
        weighted.sum::<f32>() / members.iter().map(|member| member.weight).sum::<f32>()
    };
    let mut leaves: Vec<_> = leaves.into_iter().enumerate().collect();
    leaves
        .sort_by_cached_key(|(_, members)| mean(members, &|hand| prospects.worth(hand)).to_bits());

    let (mut by_leaf, mut classes, mut worse) = (vec![0; leaves.len()], Vec::new(), 0.0);
    for (leaf, members) in &leaves {
        let worth = |count: usize| mean(members, &|hand| prospects.draws[hand][count]).to_bits();
        let usual_draw = (0..CHOICES).rev().max_by_key(|&count| worth(count)).unwrap_or(0) as u8;
        let chance = members.iter().map(|member| chance(study, number, member)).sum::<f32>();
        let Sort { made, may_open, is_monster } = members[0].sort;
        let (hands, standing) = (made.drawing(usual_draw), worse + chance / 2.0);
        by_leaf[*leaf] = classes.len() as u8;
        classes.push(Class { hands, usual_draw, chance, standing, may_open, is_monster });
        worse += chance;
    }
    let stage = Stage { promises: prospects.promises.clone(), tree, by_leaf, classes };
    (stage, leaves.into_iter().map(|(_, members)| members).collect())
}

fn members(study: &Study, stage: usize) -> Vec<Member> {
    let (variant, prospects) = (study.variant, &study.stages[stage]);
    let mut better = 0.0;
    let is_among_the_rest = |hand: &&study::Hand| {
        better += hand.chance;
        better > MONSTERS[stage.min(1)]
    };
    let best_of_the_rest = study.hands.iter().rev().find(is_among_the_rest);
    let member = |(number, hand): (usize, &study::Hand)| {
        let mut point = [0.0; DIMENSIONS];
        point[0] = prospects.worth(number).sqrt();
        for (count, worth) in prospects.draws[number].into_iter().enumerate() {
            // A draw that is far worse than the best will not be made, so how much worse is no matter.
            point[1 + count] = OTHER_DRAWS * worth.max(prospects.worth(number) / 3.0).sqrt();
        }
        point[1 + CHOICES + prospects.best_draw(number)] = BEST_DRAW;
        let sort = Sort {
            made: HandClass::made(variant.ranking(), hand.value),
            may_open: stage > 0 || variant.opens(hand.value),
            is_monster: best_of_the_rest.is_some_and(|other| hand.value > other.value),
        };
        let features =
            HandFeatures::of(variant.ranking(), hand.holding, prospects.promises.as_ref());
        Member {
            hand: number,
            sort,
            features: features.values(),
            point,
            weight: prospects.chances[number],
        }
    };
    study.hands.iter().enumerate().map(member).collect()
}

/// The members are in order of strength.
fn best_cut(members: &[Member]) -> Option<Cut> {
    if let Some(other) = members.iter().find(|member| member.sort != members[0].sort) {
        let feature = HandFeatures::STRENGTH;
        let fork = Fork { feature, least: other.features[usize::from(feature)] };
        return Some(Cut { fork, gain: f32::INFINITY });
    }
    let mut whole = Cloud::EMPTY;
    for member in members {
        whole.add(member.point, member.weight);
    }
    let mut best: Option<Cut> = None;
    let mut order: Vec<_> = members.iter().collect();
    for feature in 0..members[0].features.len() {
        order.sort_by_key(|member| member.features[feature]);
        let mut low = Cloud::EMPTY;
        for equals in order.chunk_by(|a, b| a.features[feature] == b.features[feature]) {
            let gain = whole.gain_by(&low);
            if best.is_none_or(|best| gain > best.gain) {
                let fork = Fork { feature: feature as u8, least: equals[0].features[feature] };
                best = Some(Cut { fork, gain });
            }
            for member in equals {
                low.add(member.point, member.weight);
            }
        }
    }
    best
}
