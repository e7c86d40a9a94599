//! The best response to the experts at one table, by a player who remembers the whole hand.
//!
//! It is exact for its own bet sizes, but for lines of play that are too rare to matter.

use draw_poker::table::{Action, CLASSES, Public, SEATS, Street};

use crate::dice::Dice;
use crate::menu::{Menu, after, is_only_drawing, shares_of};
use crate::ranges::{Deck, Range, Ranges, add_product, dot, gains, pot, zip};
use crate::situations::Policy;

/// Every expert is taken to make every choice this often, so that each has an answer.
pub const SLIP: f32 = 1e-4;
/// An action that carries this share of its decision's stake is followed until ten times rarer.
const LARGE_SHARE: f32 = 0.15;

/// How the experts play each decision.
pub type Experts<'a> = &'a dyn Fn(&Public) -> Policy;

pub struct Attacker {
    pub seat: usize,
    /// By round: the shares of the pot for a small, a middling and a large raise.
    sizes: [[f32; 3]; 2],
    /// Whether it bets without looking at its cards.
    is_blind: bool,
    /// It ignores a line whose chance times its pot, in big blinds, is below this.
    least_stake: f32,
}

/// What the attacker does from some point in a hand.
pub struct Attack {
    /// By class, at a decision of its own.
    pub choices: [u8; CLASSES],
    /// What follows each choice that is worth following.
    pub next: Vec<(usize, Self)>,
}

impl Attack {
    const NOTHING: Self = Self { choices: [0; CLASSES], next: Vec::new() };
}

impl Attacker {
    /// Each has sizes of its own, so that no amount is left unguarded.
    pub fn new(seat: usize, is_blind: bool, least_stake: f32, dice: &mut Dice) -> Self {
        let sizes = [(); 2].map(|()| {
            let small = if dice.below(3) == 0 { 0.0 } else { dice.between(0.25, 0.6) };
            [small, dice.between(0.6, 1.4), dice.between(1.4, 5.0)]
        });
        Self { seat, sizes, is_blind, least_stake }
    }

    /// Its sizes grow fewer as the raises mount, which keeps the tree small.
    pub fn menu(&self, public: &Public) -> Menu {
        let ([small, middling, large], all_in) = (self.sizes[public.round()], f32::INFINITY);
        let shares = match public.rounds()[public.round()].raises {
            0 => shares_of(&[small, middling, large, all_in]),
            1 => shares_of(&[small, large, all_in]),
            2 => shares_of(&[middling, all_in]),
            _ => shares_of(&[all_in]),
        };
        Menu::new(public, shares)
    }

    /// What it wins from a hand at this table, in big blinds, and how.
    pub fn attack(&self, deck: &Deck, experts: Experts, public: &Public) -> (f32, Attack) {
        let search = Search { attacker: self, deck, experts };
        let (values, attack) = search.best(public, [&deck.dealt; SEATS], 1.0);
        (dot(&values, &deck.dealt), attack)
    }

    /// Whether to leave out an action that is taken in this share of a line with this chance.
    fn ignores(&self, public: &Public, action: Action, chance: f32, share: f32) -> bool {
        let next = after(public, action);
        let stake = share * pot(&next);
        let is_large = stake >= LARGE_SHARE * pot(public);
        let least = if is_large { self.least_stake / 10.0 } else { self.least_stake };
        let is_quick = action == Action::Fold || next.street() == Street::Done;
        !is_quick && chance * stake < least
    }
}

struct Search<'a> {
    attacker: &'a Attacker,
    deck: &'a Deck,
    experts: Experts<'a>,
}

impl Search<'_> {
    /// What each of the attacker's classes can expect. `chance` is that of the experts' play so far.
    fn best(&self, public: &Public, ranges: Ranges, chance: f32) -> (Range, Attack) {
        let own = self.attacker.seat;
        match public.turn().filter(|_| !public.seats()[own].folded) {
            None => (gains(public, own, &ranges), Attack::NOTHING),
            Some(seat) if seat == own => self.choose(public, ranges, chance),
            Some(seat) => self.await_expert(public, seat, ranges, chance),
        }
    }

    fn choose(&self, public: &Public, ranges: Ranges, chance: f32) -> (Range, Attack) {
        let (own, menu) = (ranges[self.attacker.seat], self.attacker.menu(public));
        // Even a blind player looks once the betting is over.
        let is_blind = self.attacker.is_blind && !is_only_drawing(public);
        let (mut values, mut merits) = ([0.0; CLASSES], [f32::MIN; CLASSES]);
        let Attack { mut choices, mut next } = Attack::NOTHING;
        for (choice, action) in menu.distinct() {
            let (worth, sequel) = self.follow(public, action, own, ranges, chance);
            let merit = if is_blind { [dot(&worth, own); CLASSES] } else { worth };
            for class in 0..CLASSES {
                if merit[class] > merits[class] {
                    (merits[class], values[class]) = (merit[class], worth[class]);
                    choices[class] = choice as u8;
                }
            }
            next.push((choice, sequel));
        }
        next.retain(|&(choice, _)| choices.contains(&(choice as u8)));
        (values, Attack { choices, next })
    }

    fn await_expert(
        &self,
        public: &Public,
        seat: usize,
        ranges: Ranges,
        chance: f32,
    ) -> (Range, Attack) {
        let menu = Menu::of_experts(public);
        let policy = menu.as_seen((self.experts)(public));
        let shares = policy.each_ref().map(|chances| dot(ranges[seat], chances) + SLIP);
        let likeliest = shares.into_iter().fold(0.0, f32::max);
        let (mut values, mut counted, mut attack) = ([0.0; CLASSES], 0.0, Attack::NOTHING);
        for (choice, action) in menu.distinct() {
            let share = shares[choice];
            if share < likeliest && self.attacker.ignores(public, action, chance, share) {
                continue;
            }
            let range = zip(ranges[seat], &policy[choice], |w, p| w * (p + SLIP) / share);
            let (worth, sequel) = self.follow(public, action, &range, ranges, chance * share);
            add_product(&mut values, &worth, &[share; CLASSES]);
            counted += share;
            attack.next.push((choice, sequel));
        }
        (values.map(|value| value / counted), attack)
    }

    /// After the seat that is due acts with this range.
    fn follow(
        &self,
        public: &Public,
        action: Action,
        range: &Range,
        ranges: Ranges,
        chance: f32,
    ) -> (Range, Attack) {
        let (seat, mut ranges) = (public.turn().unwrap_or_default(), ranges);
        let range = self.deck.after(action, range);
        ranges[seat] = &range;
        let (values, attack) = self.best(&after(public, action), ranges, chance);
        let is_own = seat == self.attacker.seat;
        (if is_own { self.deck.before(action, &values) } else { values }, attack)
    }
}
