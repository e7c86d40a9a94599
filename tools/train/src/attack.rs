//! The best response to the experts at one table, by a player who remembers the whole hand.
//!
//! It is exact in the model for its own bet sizes, but for lines of play that are too rare to matter.

use poker_opponents::{Menu, Model, Policy, Range, Ranges, after, gains, is_settled};
use poker_table::{Action, Public, SEATS, Street};

use crate::dice::Dice;

/// Every expert is taken to make every choice this often, so that each has an answer.
const SLIP: f32 = 1e-5;
/// An action that carries this share of its decision's stake is followed until ten times rarer.
const LARGE_SHARE: f32 = 0.15;

/// The shares of the pot that come to the least raise and to the most.
pub const LEAST: f32 = 0.0;
pub const ALL_IN: f32 = f32::INFINITY;

/// The shares of the pot that an attacker raises by: in the first round and in later ones, and then
/// by the raises so far.
#[derive(Clone)]
pub struct Sizes([[Vec<f32>; 4]; 2]);

impl Sizes {
    pub fn always(shares: &[f32]) -> Self {
        Self([(); 2].map(|()| [(); 4].map(|()| shares.to_vec())))
    }

    /// A few by lot, so that over many attacks no amount is left unguarded.
    pub fn random(dice: &mut Dice) -> Self {
        Self([(); 2].map(|()| {
            [0, 1, 2, 3].map(|raises| {
                let small = if dice.below(2) == 0 { LEAST } else { dice.between(0.25, 0.7) };
                let (middling, large) = (dice.between(0.7, 2.0), dice.between(2.0, 9.0));
                match raises {
                    0 => vec![small, middling, large, ALL_IN],
                    _ => vec![small, dice.pick(&[middling, large]), ALL_IN],
                }
            })
        }))
    }

    /// Every action that is open with these sizes. A draw shows only how many cards.
    pub fn actions(&self, public: &Public) -> Vec<Action> {
        let shares = &self.0[public.round().min(1)]
            [usize::from(public.rounds()[public.round()].raises.min(3))];
        let is_no_raise = |action: &Action| action.total().is_none();
        let mut actions: Vec<_> =
            Menu::of(public).all().map(|(_, action)| action).filter(is_no_raise).collect();
        let raise = |&share: &f32| {
            let (total, most) = (public.raise_by_share(share)?, *public.raises_open()?.end());
            let all_in = public.seats()[public.turn()?].all_in();
            Some(public.aggressive(Some(if 3 * total > 2 * all_in { most } else { total })))
        };
        actions.extend(shares.iter().filter_map(raise));
        actions.dedup();
        actions
    }
}

/// What the attacker does from some point in a hand.
pub struct Attack<const N: usize> {
    /// What follows each action that is worth following.
    pub next: Vec<(Action, Self)>,
    /// At a decision of its own: which of those each class takes.
    pub choices: [u8; N],
}

impl<const N: usize> Attack<N> {
    const NOTHING: Self = Self { next: Vec::new(), choices: [0; N] };

    pub fn after(&self, action: Action) -> Option<&Self> {
        let sequel = self.next.iter().find(|(own, _)| *own == action).map(|(_, sequel)| sequel);
        sequel.filter(|sequel| !sequel.next.is_empty())
    }
}

pub struct Attacker<'a, const N: usize> {
    pub model: &'a Model<N>,
    /// How the experts play each decision.
    pub experts: &'a dyn Fn(&Public) -> (Menu, Policy<N>),
    pub seat: usize,
    pub sizes: Sizes,
    /// It ignores a line whose chance times its pot, in big blinds, is below this.
    pub least_stake: f32,
}

/// A range after a choice that its classes make with these chances, and the chance of the choice.
pub fn narrowed<const N: usize>(range: &Range<N>, chances: &Range<N>) -> (Range<N>, f32) {
    let part = *range * (*chances + Range::even(SLIP));
    let share = part.total();
    (part * share.recip(), share)
}

impl<const N: usize> Attacker<'_, N> {
    /// The big blinds that it wins from a hand at this table, and how.
    pub fn attack(&self, public: &Public) -> (f32, Attack<N>) {
        let (values, attack) = self.best(public, [&self.model.dealt; SEATS], 1.0);
        ((values * self.model.dealt).total() / public.stakes().big_blind as f32, attack)
    }

    /// The chips that each of its classes can expect. `chance` is that of the experts' play so far.
    pub fn best(&self, public: &Public, ranges: Ranges<N>, chance: f32) -> (Range<N>, Attack<N>) {
        match public.turn().filter(|_| !is_settled(public, self.seat)) {
            None => (gains(public, self.seat, &ranges, &Range::even(0.5)), Attack::NOTHING),
            Some(seat) if seat == self.seat => self.choose(public, ranges, chance),
            Some(seat) => self.await_expert(public, seat, ranges, chance),
        }
    }

    fn choose(&self, public: &Public, ranges: Ranges<N>, chance: f32) -> (Range<N>, Attack<N>) {
        let (mut values, mut attack) = (Range::even(f32::MIN), Attack::NOTHING);
        for action in self.sizes.actions(public) {
            let (worth, sequel) = self.best(&after(public, action), ranges, chance);
            let mut worth = self.model.before(public, action, &worth);
            if let Some(&allowed) =
                self.model.allowed(public, action).filter(|_| action != Action::Fold)
            {
                worth = worth
                    .zip(allowed, |worth, allowed| if allowed > 0.0 { worth } else { f32::MIN });
            }
            for class in 0..N {
                let is_better = worth[class] > values[class];
                attack.choices[class] =
                    if is_better { attack.next.len() as u8 } else { attack.choices[class] };
            }
            values = values.zip(worth, |best, worth| if worth > best { worth } else { best });
            attack.next.push((action, sequel));
        }
        (values, attack)
    }

    fn await_expert(
        &self,
        public: &Public,
        seat: usize,
        ranges: Ranges<N>,
        chance: f32,
    ) -> (Range<N>, Attack<N>) {
        let (menu, policy) = (self.experts)(public);
        let likeliest = menu
            .sound()
            .map(|(choice, _)| (*ranges[seat] * policy[choice]).total())
            .fold(0.0, f32::max);
        let (mut values, mut counted, mut attack) = (Range::ZERO, 0.0, Attack::NOTHING);
        for (choice, action) in menu.sound() {
            let ((range, share), next) =
                (narrowed(ranges[seat], &policy[choice]), after(public, action));
            if share < likeliest && self.ignores(public, &next, chance, share) {
                continue;
            }
            let (range, mut ranges) = (self.model.after(public, action, &range), ranges);
            ranges[seat] = &range;
            let (worth, sequel) = self.best(&next, ranges, chance * share);
            values += worth * share;
            counted += share;
            attack.next.push((action, sequel));
        }
        (values * f32::recip(counted), attack)
    }

    /// Whether to leave out an action that is taken in this share of a line with this chance.
    fn ignores(&self, public: &Public, next: &Public, chance: f32, share: f32) -> bool {
        let pot = |public: &Public| public.pot() as f32 / public.stakes().big_blind as f32;
        let stake = share * pot(next);
        let is_large = stake >= LARGE_SHARE * pot(public);
        let least = if is_large { self.least_stake / 10.0 } else { self.least_stake };
        let is_fold = public.turn().is_some_and(|seat| next.seats()[seat].folded);
        !is_fold && next.street() != Street::Done && chance * stake < least
    }
}
