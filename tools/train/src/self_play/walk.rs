//! One hand of training, with no cards dealt.
//!
//! The hero tries every choice with every class of hand at once. Each rival's action is drawn by how
//! likely its whole range makes it, and narrows that range. A showdown is then a sum over ranges.
//!
//! Now and then a seat also tries something odd, as a side line that changes nothing before it. It
//! learns which hands would do so, and so the others learn an answer that holds against the worst.

use poker_opponents::{
    CHOICES, Menu, Model, Oddity, Policy, Range, Ranges, Situation, Size, after, by_lot, gains,
    is_settled,
};
use poker_table::{Action, Public, SEATS, Street};

use super::lessons::Slope;
use super::lots::{Lots, Purpose};
use super::{Census, Features, Situations};
use crate::attack::Attack;
use crate::recipe::Sampling;

/// A rival makes each choice this often whatever it holds, so that every line has an answer.
const TREMBLE: f32 = 3e-4;
/// What is left of the hero's range after a choice that it never makes.
const LEAST_REACH: f32 = 0.02;
/// A rival's ways to play on are tried only by lot when they come to less than this.
const SELDOM: f32 = 0.05;
/// How often the hero tries an oddity at a decision, and how often its rivals do between them.
const OWN_ODDITIES: f32 = 0.25;
const RIVALS_ODDITIES: f32 = 0.5;
/// An oddity is taken to earn this share of the pot more than it does, so that some hands choose it.
const TEMPTATION: f32 = 0.04;

/// The two choices about an oddity.
const AS_USUAL: usize = Menu::FOLD;
const ODDLY: usize = Menu::CALL;

/// The most actions that a rival has, which is an attacker's.
const BRANCHES: usize = 6;

/// A rival's actions, each with the part of its range that takes it.
type Branches<const N: usize> = [Option<(Action, Range<N>)>; BRANCHES];

pub struct Walk<'a, const N: usize> {
    pub model: &'a Model<N>,
    pub situations: &'a mut Situations<N>,
    pub census: Option<&'a mut Census>,
    pub hero: usize,
    /// A rival who plays a best response, for as far as that goes.
    pub attacker: Option<usize>,
    pub sampling: Sampling,
    pub stride: f32,
    pub lots: Lots,
    /// The situations that have something to learn from this hand.
    pub visited: Vec<usize>,
}

/// How a line of play was reached.
#[derive(Clone, Copy)]
struct Line<'a, const N: usize> {
    /// The hero's is how likely its average play is to get here. Each rival's adds up to 1.
    ranges: Ranges<'a, N>,
    /// How much likelier the rivals' actions are than they were to be drawn.
    chance: f32,
    /// How unlikely the hero's lots were.
    luck: f32,
    /// What the attacker does from here. Where that stops, it plays on as an expert.
    attack: Option<&'a Attack<N>>,
}

impl<const N: usize> Line<'_, N> {
    fn is_attacked_after(self, action: Action) -> bool {
        self.attack.is_some_and(|attack| attack.after(action).is_some())
    }
}

/// A decision, and where its lessons are.
#[derive(Clone, Copy)]
struct Decision<'a> {
    public: &'a Public,
    menu: Menu,
    features: Features,
    leaf: usize,
}

impl<const N: usize> Walk<'_, N> {
    const TIES: Range<N> = Range::even(0.5);

    /// Nothing is learnt until the hand is over. Its lines share their lots, so a hero who learnt from
    /// one would play the next as if it had seen them.
    pub fn learn_from(mut self, public: &Public, attack: Option<&Attack<N>>, weight: f32) {
        let line = Line { ranges: [&self.model.dealt; SEATS], chance: weight, luck: 1.0, attack };
        self.values(public, line);
        for leaf in self.visited {
            self.situations.lessons[leaf].climb(self.stride);
        }
    }

    /// The chips that each of the hero's classes can expect to gain by the hand.
    fn values(&mut self, public: &Public, line: Line<N>) -> Range<N> {
        let Some(seat) = public.turn().filter(|_| !is_settled(public, self.hero)) else {
            return gains(public, self.hero, &line.ranges, &Self::TIES);
        };
        if let Some(attack) = line.attack.filter(|_| self.attacker == Some(seat)) {
            return self.meet_attack(public, seat, attack, line);
        }
        let menu = Menu::of(public);
        let situation = Situation::of(public, &menu);
        let decision = self.decision(public, menu, situation);
        let values = if seat == self.hero {
            self.decide(decision, line)
        } else {
            self.respond(decision, seat, line)
        };
        if let Some((oddity, action)) =
            self.oddity(public, &menu, seat).filter(|_| self.attacker.is_none())
        {
            let decision = self.decision(public, menu, situation.weighing(oddity));
            if seat == self.hero {
                self.weigh_oddity(decision, action, line, &values);
            } else {
                self.meet_oddity(decision, seat, action, line);
            }
        }
        values
    }

    fn decide(&mut self, decision: Decision, line: Line<N>) -> Range<N> {
        let Decision { public, menu, leaf, .. } = decision;
        let lessons = &self.situations.lessons[leaf];
        let (policy, average) = (lessons.now, &lessons.average);
        let reach =
            |choice: usize| *line.ranges[self.hero] * (average[choice] + Range::even(LEAST_REACH));
        let reaches: Policy<N> = std::array::from_fn(reach);
        let shares = reaches.each_ref().map(Range::total);

        // A choice that is not tried is valued as if the rivals had taken it for the likeliest, which
        // always is. Where one is tried, what that guess missed stands for the times that it is not.
        let plays_on = menu.sound().filter(|&(_, action)| action != Action::Fold);
        let (usual, action) = plays_on
            .max_by(|a, b| shares[a.0].total_cmp(&shares[b.0]))
            .expect("there is a way to play on");
        let sequel = self.values_after(public, action, line, &reaches[usual]);
        let baseline = self.model.before(public, action, &sequel);
        let (mut worths, mut values) = ([baseline; CHOICES], baseline * policy[usual]);
        for (choice, action) in menu.sound().filter(|&(choice, _)| choice != usual) {
            worths[choice] = self.model.before(public, action, &sequel);
            let is_sure = action == Action::Fold || line.is_attacked_after(action);
            let commonness = line.luck * shares[choice] / self.sampling.rare;
            let odds = if is_sure { 1.0 } else { self.odds(commonness) };
            if self.lots.draw(public, Purpose::Choice(choice)) < odds {
                let line = Line { luck: line.luck / odds, ..line };
                let worth = self.follow(public, action, line, &reaches[choice]);
                worths[choice] += (worth - worths[choice]) * odds.recip();
            }
            values += worths[choice] * policy[choice];
        }
        let mut slope = [None; CHOICES];
        for (choice, action) in menu.sound() {
            let gains = worths[choice] - values;
            // A choice that a class may not make is taken to lose the pot.
            let if_allowed =
                |gain, allowed| if allowed > 0.0 { gain } else { -(public.pot() as f32) };
            slope[choice] = Some(
                self.model.allowed(public, action).map_or(gains, |&may| gains.zip(may, if_allowed)),
            );
        }
        self.note(decision, line, slope);
        values
    }

    fn respond(&mut self, decision: Decision, seat: usize, line: Line<N>) -> Range<N> {
        let Decision { public, menu, leaf, .. } = decision;
        let policy = &self.situations.lessons[leaf].now;
        let mut branches = [None; BRANCHES];
        for (choice, action) in menu.sound() {
            let tremble = self
                .model
                .allowed(public, action)
                .map_or(Range::even(TREMBLE), |&may| may * TREMBLE);
            branches[choice] = Some((action, (policy[choice] + tremble) * *line.ranges[seat]));
        }
        self.branch(public, line, &branches)
    }

    fn meet_attack(
        &mut self,
        public: &Public,
        seat: usize,
        attack: &Attack<N>,
        line: Line<N>,
    ) -> Range<N> {
        let mut branches = [None; BRANCHES];
        for (choice, &(action, _)) in
            (0..).zip(&attack.next).filter(|(choice, _)| attack.choices.contains(choice))
        {
            let takes_it = Range::from_fn(|class| f32::from(attack.choices[class] == choice));
            branches[usize::from(choice)] = Some((action, takes_it * *line.ranges[seat]));
        }
        self.branch(public, line, &branches)
    }

    fn branch(&mut self, public: &Public, line: Line<N>, branches: &Branches<N>) -> Range<N> {
        let mut shares =
            branches.each_ref().map(|branch| branch.as_ref().map_or(0.0, |(_, part)| part.total()));
        let whole: f32 = shares.iter().sum();
        shares = shares.map(|share| share / whole);

        // What ends the hand is quick to work out, and matters most, so it is always counted.
        let (mut values, mut last_ending) = (Range::ZERO, None);
        for (branch, share) in branches.iter().zip(&mut shares).filter(|(_, share)| **share > 0.0) {
            if let Some((action, part)) =
                branch.as_ref().filter(|(action, _)| ends_hand(public, *action))
            {
                let worth = self.follow(public, *action, line, &part.normalised());
                values += worth * std::mem::take(share);
                last_ending = Some(worth);
            }
        }
        let rest: f32 = shares.iter().sum();
        let baseline = last_ending.unwrap_or(Range::ZERO);
        let odds = if last_ending.is_some() && line.attack.is_none() {
            self.odds(rest / SELDOM)
        } else {
            1.0
        };
        values += baseline * rest;
        if rest > 0.0 && self.lots.draw(public, Purpose::Sequel) < odds {
            let line = Line { chance: line.chance * rest / odds, ..line };
            let worth = self.play_on(public, line, branches, shares.map(|share| share / rest));
            values += (worth - baseline) * (rest / odds);
        }
        values
    }

    /// Follows one of a rival's actions by lot, any that an attack goes on from, and now and then
    /// the others. The estimate is unbiased.
    fn play_on(
        &mut self,
        public: &Public,
        line: Line<N>,
        branches: &Branches<N>,
        shares: [f32; BRANCHES],
    ) -> Range<N> {
        let (lots, usual) = (self.lots, self.sampling.curiosity);
        let is_attacked = |branch: &Option<(Action, _)>| {
            branch.as_ref().is_some_and(|(action, _)| line.is_attacked_after(*action))
        };
        let curiosities =
            branches.each_ref().map(|branch| if is_attacked(branch) { 1.0 } else { usual });
        let drawn = by_lot(&shares, lots.draw(public, Purpose::Action).into());
        let mut follow = |choice: usize, line: Line<N>| {
            let odds = shares[choice] + (1.0 - shares[choice]) * curiosities[choice];
            let line = Line { chance: line.chance * shares[choice] / odds, ..line };
            let (action, part) = branches[choice].as_ref().expect("only branches have a share");
            self.follow(public, *action, line, &part.normalised())
        };
        let baseline = follow(drawn, line);
        let mut values = baseline;
        for choice in (0..BRANCHES).filter(|&choice| choice != drawn && shares[choice] > 0.0) {
            if lots.draw(public, Purpose::Choice(choice)) < curiosities[choice] {
                values += (follow(choice, line) - baseline) * shares[choice];
            }
        }
        values
    }

    fn oddity(&self, public: &Public, menu: &Menu, seat: usize) -> Option<(Oddity, Action)> {
        let rivals = public.contenders().count() - 1;
        let often = if seat == self.hero { OWN_ODDITIES } else { RIVALS_ODDITIES / rivals as f32 };
        let lot = self.lots.draw(public, Purpose::Oddity) / often;
        if lot >= 1.0 {
            return None;
        }
        let with_action = |oddity| Some((oddity, menu.odd_action(public, oddity)?));
        // People limp far more than they do anything else, so it has half the lots where it is odd.
        let limp = (lot < 0.5).then(|| with_action(Oddity::Limp)).flatten();
        let size = ((2.0 * lot).fract() * Size::KNOWN.len() as f32) as u8;
        limp.or_else(|| with_action(Oddity::Raise(size)))
    }

    fn weigh_oddity(
        &mut self,
        decision: Decision,
        action: Action,
        line: Line<N>,
        as_usual: &Range<N>,
    ) {
        let lessons = &self.situations.lessons[decision.leaf];
        let (chances, average) = (lessons.now[ODDLY], lessons.average[ODDLY]);
        let reach = *line.ranges[self.hero] * (average + Range::even(LEAST_REACH));
        let temptation = Range::even(TEMPTATION * decision.public.pot() as f32);
        let gain = self.follow(decision.public, action, line, &reach) + temptation - *as_usual;
        let mut slope = [None; CHOICES];
        (slope[AS_USUAL], slope[ODDLY]) =
            (Some(gain * chances * -1.0), Some(gain - gain * chances));
        self.note(decision, line, slope);
    }

    fn meet_oddity(&mut self, decision: Decision, seat: usize, action: Action, line: Line<N>) {
        let chances = self.situations.lessons[decision.leaf].now[ODDLY];
        let part = (chances + Range::even(TREMBLE)) * *line.ranges[seat];
        let line = Line { chance: line.chance * part.total(), ..line };
        self.follow(decision.public, action, line, &part.normalised());
    }

    /// What the hero's classes are worth now, if the seat that is due acts so with this range.
    fn follow(
        &mut self,
        public: &Public,
        action: Action,
        line: Line<N>,
        range: &Range<N>,
    ) -> Range<N> {
        let values = self.values_after(public, action, line, range);
        if public.turn() == Some(self.hero) {
            self.model.before(public, action, &values)
        } else {
            values
        }
    }

    /// The same by the classes that it has afterwards, which a draw changes.
    fn values_after(
        &mut self,
        public: &Public,
        action: Action,
        line: Line<N>,
        range: &Range<N>,
    ) -> Range<N> {
        let (seat, range) =
            (public.turn().unwrap_or_default(), self.model.after(public, action, range));
        let mut ranges = line.ranges;
        ranges[seat] = &range;
        let attack = line.attack.and_then(|attack| attack.after(action));
        self.values(&after(public, action), Line { ranges, attack, ..line })
    }

    /// Notes the chips that each of the hero's choices gains, and adds to any census.
    fn note(&mut self, decision: Decision, line: Line<N>, mut slope: Slope<N>) {
        let (pot, big_blind) =
            (decision.public.pot() as f32, decision.public.stakes().big_blind as f32);
        let weights = *line.ranges[self.hero] * (line.chance * line.luck / big_blind);
        slope.iter_mut().flatten().for_each(|gains| *gains *= weights);
        let lessons = &mut self.situations.lessons[decision.leaf];
        if lessons.is_idle() {
            self.visited.push(decision.leaf);
        }
        lessons.add(&slope);
        lessons.stakes += weights * pot;
        if let Some(census) = &mut self.census {
            census.count(decision.features, weights.total() * pot);
        }
    }

    /// Between two known sizes, either may be taken, as the finished strategy blends them.
    fn decision<'p>(&self, public: &'p Public, menu: Menu, situation: Situation) -> Decision<'p> {
        let is_dearer = self.lots.draw(public, Purpose::Size) < situation.lean;
        let features = if is_dearer { situation.dearer() } else { situation.features };
        Decision { public, menu, features, leaf: self.situations.tree.leaf(&features) }
    }

    /// How often to try something that is this common, where 1 is common enough.
    fn odds(&self, commonness: f32) -> f32 {
        commonness.clamp(self.sampling.least_odds, 1.0)
    }
}

fn ends_hand(public: &Public, action: Action) -> bool {
    let may_end = action == Action::Fold || public.draws_left() == 0 && action.total().is_none();
    may_end && after(public, action).street() == Street::Done
}
