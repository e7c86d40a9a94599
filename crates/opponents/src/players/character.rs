//! The casual characters: the trained strategy, played by someone who misjudges their cards.
//!
//! Their mistakes depend on what they hold, so a rival has to think about cards to profit by them.

use poker_cards::named_enum;
use poker_table::{Public, Street};

use crate::{CHOICES, CLASSES, Chances, Class, Menu, Plan};

/// Hands that stand below this are weak: before a draw, and in the last round.
const WEAK: [f32; 2] = [0.5, 0.3];
/// Those that stand above this are strong.
const STRONG: [f32; 2] = [0.86, 0.75];

named_enum! {
    /// A casual opponent's character.
    pub enum Character as "style" {
        /// Bets only with a hand, and pays too often to see yours.
        Steady = "steady",
        /// Raises on far less, and bets whenever it is checked to.
        Bold = "bold",
        /// Waits for good hands, and never bluffs.
        Careful = "careful",
        /// Calls to see, and seldom raises.
        Curious = "curious",
        /// Acts weak when strong, and stands pat on nothing.
        Tricky = "tricky",
    }
}

/// Each pair is for the rounds before a draw, and for the last.
#[derive(Clone, Copy, Default)]
struct Temperament {
    /// How many classes better its hand seems when it thinks of folding.
    hope: [isize; 2],
    /// The same when it thinks of raising.
    daring: [isize; 2],
    /// The share of its folds that become calls, where the price is small.
    curiosity: [f32; 2],
    /// The share of weak hands that it opens the betting with all the same, or `None` for never.
    bluffs: Option<[f32; 2]>,
    /// The share of strong hands with which it waits for someone else to open.
    traps: f32,
    /// The share of weak hands that it stands pat on, at the last draw.
    false_pats: f32,
}

impl Character {
    fn temperament(self) -> Temperament {
        let plain = Temperament::default();
        match self {
            Self::Steady => {
                Temperament { hope: [11, 5], daring: [-3, -4], curiosity: [0.1, 0.0], ..plain }
            }
            Self::Bold => {
                Temperament { hope: [5, 5], daring: [9, 5], bluffs: Some([0.35, 0.6]), ..plain }
            }
            Self::Careful => Temperament { hope: [-5, 0], daring: [-5, -4], ..plain },
            Self::Curious => {
                Temperament { hope: [8, 9], daring: [-10, -8], curiosity: [0.65, 0.25], ..plain }
            }
            Self::Tricky => Temperament {
                hope: [3, 1],
                curiosity: [0.3, 0.0],
                bluffs: Some([0.05, 0.5]),
                traps: 0.85,
                false_pats: 0.55,
                ..plain
            },
        }
    }

    /// How it bends a strategy's plan for the decision that is due.
    pub(super) fn lean<'a>(self, public: &'a Public, plan: &'a Plan) -> Lean<'a> {
        let (big_blinds, mut temperament) = (public.stakes().big_blind, self.temperament());
        if public.to_call() > 10 * big_blinds {
            // A large bet sobers anyone.
            (temperament.hope, temperament.daring) = ([1; 2], [0; 2]);
        }
        let is_cheap = public.to_call() <= 3 * big_blinds;
        Lean { temperament, public, plan, round: usize::from(public.draws_left() == 0), is_cheap }
    }
}

/// A character at one decision.
pub(super) struct Lean<'a> {
    temperament: Temperament,
    public: &'a Public,
    plan: &'a Plan<'a>,
    /// Which of each pair applies.
    round: usize,
    is_cheap: bool,
}

impl Lean<'_> {
    /// The chances for a class, given the trained ones for any class.
    pub(super) fn chances(&self, class: usize, trained: impl Fn(usize) -> Chances) -> Chances {
        let own = self.plan.stage.classes[class];
        if self.public.street() == Street::Draw {
            return self.drawing(own, trained(class));
        }
        let seeming = |shifts: [isize; 2]| {
            // Nobody doubts the very best hands.
            let shift = if own.is_monster { 0 } else { shifts[self.round] };
            let seems = class.saturating_add_signed(shift).min(CLASSES - 1);
            // Nor does anyone overlook that they have openers.
            let overlooks = own.may_open && !self.plan.stage.classes[seems].may_open;
            trained(if overlooks { class } else { seems })
        };
        self.betting(
            own,
            seeming(self.temperament.daring),
            seeming(self.temperament.hope)[Menu::FOLD],
        )
    }

    fn drawing(&self, own: Class, mut chances: Chances) -> Chances {
        let all_can_bet = self.public.contenders().all(|seat| self.public.seats()[seat].can_bet());
        if own.standing < WEAK[0] && all_can_bet && self.public.draws_left() == 1 {
            for count in 1..CHOICES {
                shift(&mut chances, count, 0, self.temperament.false_pats);
            }
        }
        chances
    }

    fn betting(&self, own: Class, mut chances: Chances, folds: f32) -> Chances {
        let (Temperament { curiosity, bluffs, traps, .. }, round) = (self.temperament, self.round);
        let is_weak = own.standing < WEAK[round];
        let is_unopened = self.public.rounds()[self.public.round()].raises == 0;
        let may_raise = own.may_open || !is_unopened;
        let held_back = match bluffs {
            _ if !may_raise => 1.0,
            None if is_weak => 1.0,
            _ if own.standing > STRONG[round] && is_unopened => traps,
            _ => 0.0,
        };
        for raise in Menu::SMALL..CHOICES {
            shift(&mut chances, raise, Menu::CALL, held_back);
        }

        let passive = chances[Menu::FOLD] + chances[Menu::CALL];
        chances[Menu::FOLD] = folds.min(passive);
        chances[Menu::CALL] = passive - chances[Menu::FOLD];
        if self.is_cheap {
            shift(&mut chances, Menu::FOLD, Menu::CALL, curiosity[round]);
        }
        if let Some(bluffs) = bluffs.filter(|_| is_weak && is_unopened && may_raise) {
            for passive in [Menu::FOLD, Menu::CALL] {
                shift(&mut chances, passive, self.plan.menu.nearest(Menu::SMALL), bluffs[round]);
            }
        }
        chances
    }
}

/// Moves a share of one choice's chance to another.
fn shift(chances: &mut Chances, from: usize, to: usize, share: f32) {
    let moved = chances[from] * share;
    chances[from] -= moved;
    chances[to] += moved;
}
