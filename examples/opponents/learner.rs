//! A player trained to beat the experts at one kind of table. What it wins is a lower bound on how
//! far they can be exploited.

use std::cell::RefCell;
use std::collections::HashMap;

use draw_poker::internal::{Deck as Cards, Stream};
use draw_poker::table::{
    Action, CLASSES, Choice, FEATURES, HeadsUp, Limit, Player, Public, Situation, Spot, Strategy,
    Street, bucket_of, class_of, grade_of, steps,
};
use draw_poker::{Hand, HandRank, Random, Rules, Seed};

use crate::dice::Dice;
use crate::draft::policy_of;
use crate::matches::Setting;
use crate::menu::{Menu, Shares};
use crate::ranges::Deck;
use crate::situations::{CHOICES, Census, Features, Policy, Situations, in_proportion};
use crate::walk::{Course, Walk};

/// Two sizes more than the experts have, and mostly between theirs.
const SHARES: Shares = ([0.0, 0.5, 0.75, 1.2, 2.7, f32::INFINITY], 6);
const FIRST_STAGE: u32 = 1_000;
/// It stops once twice as much training gains less than this, in big blinds a hand.
const LEAST_GAIN: f32 = 0.005;
/// Before this, a stage is too short for its gain to be told from luck.
const FIRST_TRUSTED_STAGE: u32 = 5;

pub struct Learner {
    situations: Situations,
    /// Whether it had stopped gaining by its last stage.
    pub has_settled: bool,
}

impl Learner {
    /// Trains in stages, each twice as long and with more situations than the last.
    pub fn train(deck: &Deck, experts: &Strategy, setting: Setting, seed: &Seed) -> Self {
        let course = Exploit { experts, samples: Samples::new(seed), heads_up: RefCell::default() };
        let (mut situations, mut dice) = (Situations::new(), Dice::new(seed));
        let (public, mut gain, mut has_settled) = (setting.public(), f32::MIN, false);
        // A hand at no limit costs several times as much to learn from.
        let stages = if setting.limit == Limit::Fixed { 9 } else { 7 };
        for stage in 0..stages {
            let (hands, mut census, mut won) = (FIRST_STAGE << stage, Census::new(), 0.0);
            for hand in 1..=hands {
                let (hero, census) =
                    (hand as usize % setting.seats, (dice.below(3) == 0).then_some(&mut census));
                let mut walk = Walk {
                    course: &course,
                    deck,
                    situations: &mut situations,
                    census,
                    hero,
                    lots: None,
                };
                won += f64::from(walk.hand(&public, dice.split()));
                if hand % (hands / 8) == 0 {
                    situations
                        .lessons
                        .iter_mut()
                        .for_each(|lessons| lessons.discount([0.9, 0.7, 0.6]));
                }
            }
            let before = std::mem::replace(&mut gain, (won / f64::from(hands)) as f32);
            has_settled = stage >= FIRST_TRUSTED_STAGE && gain - before < LEAST_GAIN;
            if has_settled || stage + 1 == stages {
                break;
            }
            situations.regrow(&census, hands as usize / 8);
        }
        Self { situations, has_settled }
    }
}

impl Player for Learner {
    fn choose(&self, public: &Public, hand: Hand, _random: &mut Random) -> Action {
        let menu = Menu::new(public, SHARES);
        let lessons = &self.situations.lessons[self.situations.tree.leaf(&finer_features(public))];
        let (policy, class) = (in_proportion(&lessons.play[..menu.len()]), class_of(public, hand));
        // Against rivals who never adapt, there is nothing to gain by mixing.
        let best = (0..menu.len()).max_by(|&a, &b| policy[a][class].total_cmp(&policy[b][class]));
        match (best.unwrap_or(1), public.street()) {
            (cards, Street::Draw) => Choice(cards).action(public, hand),
            (choice, _) => menu[choice],
        }
    }
}

/// All of the experts' features, and then what those leave out.
fn finer_features(public: &Public) -> Features {
    let seat = public.turn().unwrap_or_default();
    let (own, [first, second]) = (public.seats()[seat], public.rounds());
    let raiser = |seats: Option<[u8; 2]>, which: usize| seats.map_or(0, |seats| seats[which] + 1);
    let drawn: u8 = public.contenders().filter_map(|seat| public.seats()[seat].drew).sum();
    let pots = [200, 250, 350, 450, 650, 800, 1_100, 1_400, 2_000, 2_600, 4_000, 5_500, 10_000];
    let mut features = Features::default();
    features[..FEATURES].copy_from_slice(&Situation::of(public).features);
    features[FEATURES..].copy_from_slice(&[
        4 * own.roles[0] as u8 + own.roles[1] as u8,
        2 * u8::from(first.opened_passively) + u8::from(second.opened_passively),
        steps(public.pot(), public.stakes().big_blind, &pots),
        seat as u8,
        raiser(first.raisers, 0),
        drawn,
        raiser(first.raisers, 1),
        raiser(second.raisers, 1),
    ]);
    features
}

struct Exploit<'a> {
    experts: &'a Strategy,
    samples: Samples,
    /// The heads-up strategy by class, for each of its spots that has been met.
    heads_up: RefCell<HashMap<usize, Policy>>,
}

impl Course for Exploit<'_> {
    fn features(&self, public: &Public, _dice: &mut Dice) -> Features {
        finer_features(public)
    }

    fn shares(&self, _public: &Public, _dice: &mut Dice) -> Shares {
        SHARES
    }

    fn rivals(&self, public: &Public) -> Option<Policy> {
        if let Some(spot) = Spot::of(public) {
            let mut known = self.heads_up.borrow_mut();
            return Some(
                *known.entry(spot.index()).or_insert_with(|| self.samples.heads_up(public)),
            );
        }
        Some(policy_of(self.experts, public))
    }
}

/// Some hands of each bucket, and of each grade.
struct Samples([Vec<Vec<Hand>>; 2]);

impl Samples {
    fn new(seed: &Seed) -> Self {
        let mut samples = [(); 2].map(|()| vec![Vec::new(); CLASSES]);
        let (mut cards, mut random) =
            (Cards::ordered(false).cards().to_vec(), Random::new(seed, Stream::Deal));
        for _ in 0..10_000 {
            draw_poker::internal::fisher_yates(&mut cards, &mut random);
            for hand in cards.chunks(5).filter_map(|cards| Hand::try_from(cards).ok()) {
                let hand = Rules::Standard.sorted(hand);
                samples[0][bucket_of(hand)].push(hand);
                samples[1][grade_of(HandRank::of(hand, Rules::Standard))].push(hand);
            }
        }
        samples.iter_mut().flatten().for_each(|hands| hands.truncate(40));
        Self(samples)
    }

    /// The heads-up strategy sorts hands in its own way, so it is averaged over each class.
    fn heads_up(&self, public: &Public) -> Policy {
        let mut sums = [[0.0; CLASSES]; CHOICES];
        for (class, hands) in
            self.0[usize::from(public.street() == Street::SecondRound)].iter().enumerate()
        {
            for row in hands.iter().filter_map(|&hand| HeadsUp::trained().row_for(public, hand)) {
                // A draw of five is taken as one of four.
                (0..6).for_each(|choice| sums[choice.min(4)][class] += f32::from(row[choice]));
            }
        }
        in_proportion(&sums)
    }
}
