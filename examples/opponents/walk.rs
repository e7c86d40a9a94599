//! One step of Monte Carlo counterfactual regret minimisation, with no cards dealt.
//!
//! The hero tries every choice with every class of hand at once. Each rival's action is drawn by how
//! likely its whole range makes it, and narrows that range. A showdown is then a sum over ranges.

use draw_poker::table::{Action, CLASSES, Choice, Limit, Public, SEATS, Street};

use crate::dice::Dice;
use crate::ranges::{DRAW_CHOICES, Deck, Range, add_product, dot, winnings, zip};
use crate::situations::{CHOICES, Census, Features, Policy, Situations};

/// What differs between training the experts and training a player to beat them.
pub trait Course {
    fn features(&self, public: &Public, dice: &mut Dice) -> Features;

    /// The shares of the pot that the hero's raises add at no limit.
    fn shares(&self, public: &Public, dice: &mut Dice) -> Shares;

    /// How the rivals play, if not as the hero does.
    fn rivals(&self, public: &Public) -> Option<Policy>;
}

/// The shares, and how many of them there are.
pub type Shares = ([f32; CHOICES - 2], usize);

/// In self-play a rival acts at random this often, so that every line has an answer.
const TREMBLE: f32 = 0.004;
/// Rivals' actions are drawn evenly this often, and weighted back, so that rare lines are met.
const CURIOSITY: f32 = 0.12;
/// What is left of the hero's range after a choice that it never makes.
const LEAST_REACH: f32 = 0.03;
/// A line that the hero reaches less often than this is one to skim.
const RARE: f32 = 0.02;
/// However rare a choice is, it is tried this often. Any less, and the noise outweighs the saving.
const LEAST_ODDS: f32 = 0.3;

pub struct Walk<'a, C> {
    pub course: &'a C,
    pub deck: &'a Deck,
    pub situations: &'a mut Situations,
    pub census: Option<&'a mut Census>,
    pub hero: usize,
    /// A seat that plays this hand without looking at its cards.
    pub blind: Option<usize>,
    /// With these, the hero tries its rare choices only by lot, which makes a wide tree affordable.
    pub lots: Option<Dice>,
}

/// How a line of play was reached.
#[derive(Clone, Copy)]
struct Line<'a> {
    /// The hero's is how likely it is to get here. Each rival's adds up to 1.
    ranges: [&'a Range; SEATS],
    /// How much likelier it is in play than it was to be drawn.
    weight: f32,
    /// The part of that weight which comes from the hero's lots.
    luck: f32,
    dice: Dice,
}

impl<C: Course> Walk<'_, C> {
    /// Learns from one hand, and gives what the hero can expect from it, in big blinds.
    pub fn hand(&mut self, public: &Public, dice: Dice) -> f32 {
        let line = Line { ranges: [&self.deck.dealt; SEATS], weight: 1.0, luck: 1.0, dice };
        dot(&self.values(public, line), &self.deck.dealt)
    }

    /// What each of the hero's classes can expect from here, in big blinds.
    fn values(&mut self, public: &Public, line: Line) -> Range {
        let net = |won| self.net(public, won);
        match public.turn() {
            _ if public.seats()[self.hero].folded => [net(0.0); CLASSES],
            None => winnings(public, self.hero, &line.ranges).map(net),
            Some(seat) if seat == self.hero => self.decide(public, line),
            Some(seat) => self.respond(public, seat, line),
        }
    }

    fn decide(&mut self, public: &Public, mut line: Line) -> Range {
        let features = self.course.features(public, &mut line.dice);
        let leaf = self.situations.tree.leaf(&features);
        let (actions, count) = menu(public, self.course.shares(public, &mut line.dice));
        let is_blind = self.is_blind(public);
        let policy = self.situations.lessons[leaf].policy(count, is_blind);
        let own = line.ranges[self.hero];
        let pot = public.pot() as f32 / public.stakes().big_blind as f32;
        if let Some(census) = &mut self.census {
            let importance = if public.street() == Street::Draw { 0.2 } else { 1.0 };
            let likelihood = own.iter().sum::<f32>() * line.weight.sqrt();
            *census.entry(features).or_default() += importance * likelihood * pot.sqrt();
        }

        let reach = |choice: usize| zip(own, &policy[choice], |w, p| w * (p + LEAST_REACH));
        let usual = self.lots.map(|_| {
            let choice = usual_choice(public, own, &policy);
            (choice, self.follow(public, actions[choice], line, &reach(choice)))
        });
        let mut worth = [[0.0; CLASSES]; CHOICES];
        let mut values = [0.0; CLASSES];
        for choice in (0..count).rev() {
            let action = actions[choice];
            worth[choice] = match &usual {
                // Of choices that come to the same, the last is favoured, which keeps the file small.
                _ if actions[..count].get(choice + 1) == Some(&action) => {
                    worth[choice + 1].map(|value| value - pot / 500.0)
                }
                Some((usual, baseline)) if *usual == choice => *baseline,
                Some((_, baseline)) if action != Action::Fold => {
                    self.skim(public, action, line, &reach(choice), baseline)
                }
                _ => self.follow(public, action, line, &reach(choice)),
            };
            add_product(&mut values, &worth[choice], &policy[choice]);
        }
        let [weights, visits] = [line.weight, line.luck].map(|by| own.map(|reach| reach * by));
        let lessons = &mut self.situations.lessons[leaf];
        for choice in 0..count {
            let gains = zip(&worth[choice], &values, |worth, value| worth - value);
            if is_blind {
                lessons.blind[choice] += dot(&gains, &weights);
            } else {
                add_product(&mut lessons.regrets[choice], &gains, &weights);
                add_product(&mut lessons.play[choice], &policy[choice], &visits);
            }
        }
        values
    }

    /// An unbiased guess at what `follow` would give, which for a rare line is mostly the baseline.
    fn skim(
        &mut self,
        public: &Public,
        action: Action,
        line: Line,
        range: &Range,
        baseline: &Range,
    ) -> Range {
        let odds = (line.luck * range.iter().sum::<f32>() / RARE).clamp(LEAST_ODDS, 1.0);
        if self.lots.as_mut().is_some_and(|lots| lots.share() >= odds) {
            return *baseline;
        }
        let line = Line { weight: line.weight / odds, luck: line.luck / odds, ..line };
        let worth = self.follow(public, action, line, range);
        zip(&worth, baseline, |worth, baseline| baseline + (worth - baseline) / odds)
    }

    fn respond(&mut self, public: &Public, seat: usize, mut line: Line) -> Range {
        let fixed = self.course.rivals(public);
        let (tremble, shares) = match fixed {
            Some(_) => (1e-6, expert_shares()),
            None => (TREMBLE, self.course.shares(public, &mut line.dice)),
        };
        let (actions, count) = menu(public, shares);
        let policy = fixed.unwrap_or_else(|| {
            let leaf = self.situations.tree.leaf(&self.course.features(public, &mut line.dice));
            self.situations.lessons[leaf].policy(count, self.is_blind(public))
        });

        let (range, even) = (line.ranges[seat], 1.0 / count as f32);
        let trembling = |chance: f32| chance + tremble * (even - chance);
        let curiosity = if fixed.is_some() { CURIOSITY / 6.0 } else { CURIOSITY };
        let mut lot = line.dice.share();
        // Only what differs from a baseline is weighted, which takes out most of the noise.
        let mut baseline = [self.net(public, 0.0); CLASSES];
        let mut values = baseline;
        for (choice, (&action, chances)) in actions.iter().zip(&policy[..count]).enumerate() {
            let chance = trembling(dot(range, chances));
            let odds = chance + curiosity * (even - chance);
            let is_drawn = (0.0..odds).contains(&lot);
            lot -= odds;
            // What ends the betting is quick to work out, and matters most, so it is always counted.
            let is_final = choice < 2 && ends_betting(public, action);
            if !is_drawn && !is_final {
                continue;
            }
            let share = if is_final { chance } else { chance / odds };
            let narrowed = zip(range, chances, |weight, own| weight * trembling(own) / chance);
            let worth = self.follow(
                public,
                action,
                Line { weight: line.weight * share, ..line },
                &narrowed,
            );
            if is_final && action == Action::Fold {
                (baseline, values) = (worth, worth);
            }
            add_product(&mut values, &zip(&worth, &baseline, |a, b| a - b), &[share; CLASSES]);
        }
        values
    }

    /// Whether the seat that is due is not looking. Even the blind one does once the betting is over.
    fn is_blind(&self, public: &Public) -> bool {
        self.blind == public.turn() && !is_only_drawing(public)
    }

    /// What the hero gains by the hand if it wins this many chips, in big blinds.
    fn net(&self, public: &Public, won: f32) -> f32 {
        let own = &public.seats()[self.hero];
        (won - (own.in_pot + own.bet) as f32) / public.stakes().big_blind as f32
    }

    /// The values after the seat that is due acts with this range.
    fn follow(&mut self, public: &Public, action: Action, line: Line, range: &Range) -> Range {
        let (mut next, mut line, seat) = (*public, line, public.turn().unwrap_or_default());
        next.act(action).expect("every choice comes to a legal action");
        let Action::Draw(discards) = action else {
            line.ranges[seat] = range;
            return self.values(&next, line);
        };
        let grades = self.deck.draw(range, discards.len());
        line.ranges[seat] = &grades;
        let values = self.values(&next, line);
        if seat == self.hero { self.deck.expect(&values, discards.len()) } else { values }
    }
}

/// The choice that is never skimmed: to check or call, or the likeliest draw.
fn usual_choice(public: &Public, range: &Range, policy: &Policy) -> usize {
    let likelier =
        |a: &usize, b: &usize| dot(range, &policy[*a]).total_cmp(&dot(range, &policy[*b]));
    if public.street() == Street::Draw {
        (0..DRAW_CHOICES).max_by(likelier).unwrap_or(1)
    } else {
        1
    }
}

/// Whether nobody has anything left to bet on after this fold, check or call.
fn ends_betting(public: &Public, action: Action) -> bool {
    let mut next = *public;
    public.street() != Street::Draw
        && next.act(action).is_ok()
        && (next.street() == Street::Done || is_only_drawing(&next))
}

fn is_only_drawing(public: &Public) -> bool {
    public.street() == Street::Draw
        && public.seats().iter().filter(|seat| seat.can_bet()).count() < 2
}

pub fn expert_shares() -> Shares {
    (std::array::from_fn(|size| Choice::SHARES[size.min(3)]), Choice::SHARES.len())
}

/// The action of each choice, and how many choices there are.
pub fn menu(public: &Public, (shares, sizes): Shares) -> ([Action; CHOICES], usize) {
    let count = match (public.street(), public.raises_open(), public.stakes().limit) {
        (Street::Draw, ..) => DRAW_CHOICES,
        (_, None, _) => 2,
        (_, Some(_), Limit::Fixed) => 3,
        _ => 2 + sizes,
    };
    let mut actions = [Action::Fold; CHOICES];
    for (choice, action) in actions[..count].iter_mut().enumerate() {
        *action = match public.street() {
            Street::Draw => Choice(choice).in_public(public),
            _ => Choice(choice).wager(public, &shares),
        };
    }
    (actions, count)
}
