//! What anyone at the table could have noticed of how a seat plays.

use poker_cards::{Ranking, named_enum};
use poker_table::{Event, Role, Stakes, TableHand};
use serde::{Deserialize, Serialize};

use crate::StrategyName;

/// A final hand that stands below this is weak. In five-card draw that is about a pair of sevens.
const WEAK: f32 = 0.27;
/// From these up it is strong, and very strong: about two pair, and three of a kind.
const STRONG: [f32; 2] = [0.63, 0.83];

/// How often a seat has done each thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Habits {
    /// The hands that it has been watched for.
    pub hands: u32,
    /// Those in which it chose to put chips in before the draw.
    pub played: u32,
    /// Those in which it raised before the draw.
    pub raised: u32,
    /// Those in which it stood pat at the first draw.
    pub pats: u32,
    /// Showdowns that it reached having bet or raised after the draw.
    pub shown_bets: u32,
    /// Those of them in which it had a weak hand.
    pub bluffs: u32,
    /// Showdowns of a strong hand, dealt, with which it had only called before the draw.
    pub traps: u32,
    /// Its folds, in any round.
    pub folds: u32,
    /// Its checks.
    pub checks: u32,
    /// Its calls.
    pub calls: u32,
    /// Its bets.
    pub bets: u32,
    /// Its raises.
    pub raises: u32,
}

named_enum! {
    /// Something that stands out in a seat's habits.
    pub enum Trait as "trait" {
        /// It plays far more hands than is usual at a table of this size.
        Loose = "loose",
        /// It plays far fewer.
        Tight = "tight",
        /// It bets and raises far more often than it calls.
        Aggressive = "aggressive",
        /// It calls far more often than it bets or raises.
        Passive = "passive",
        /// It has been caught betting with nothing, and often.
        Bluffs = "bluffs",
        /// Whenever its bets have been called, it has had a hand.
        Honest = "honest",
        /// It has been seen to hide a strong hand.
        Traps = "traps",
        /// It stands pat more often than good cards could explain.
        StandsPat = "stands-pat",
    }
}

impl Habits {
    /// Fewer hands than this say nothing.
    pub const ENOUGH_HANDS: u32 = 10;

    /// Adds a finished hand, using no card that was not shown down.
    pub fn watch(&mut self, hand: &TableHand, seat: usize) {
        let (public, Some(held)) = (hand.public(), hand.held(seat)) else { return };
        let (own, Stakes { variant, limit, .. }) = (public.seats()[seat], public.stakes());
        let last = &StrategyName::for_game(variant, limit).strategy().stages()[variant.draws()];
        let standing = last.classes[last.class_of(variant.ranking(), held)].standing;
        let shown = public.is_showdown() && !own.folded;
        let shown_bet = shown && own.roles[variant.draws()] == Role::Raised;
        // With so few cards drawn, such a hand was nearly always there from the deal.
        let strong_from_the_deal = match own.draws.into_iter().flatten().sum() {
            0_u8 | 1 => standing >= STRONG[0],
            2 => standing >= STRONG[1],
            _ => false,
        };
        let hid_it = own.roles[0] < Role::Raised && public.rounds()[0].raises == 0;
        for (count, happened) in [
            (&mut self.hands, true),
            (&mut self.played, own.roles[0] >= Role::Called),
            (&mut self.raised, own.roles[0] == Role::Raised),
            (&mut self.pats, own.draws[0] == Some(0)),
            (&mut self.shown_bets, shown_bet),
            (&mut self.bluffs, shown_bet && standing < WEAK),
            (&mut self.traps, shown && strong_from_the_deal && hid_it),
        ] {
            *count = count.saturating_add(happened.into());
        }
        for (_, event) in hand.events().filter(|&(actor, _)| actor == seat) {
            let count = match event {
                Event::Fold => &mut self.folds,
                Event::Check => &mut self.checks,
                Event::Call(_) => &mut self.calls,
                Event::Bet(_) => &mut self.bets,
                Event::Raise(_) => &mut self.raises,
                _ => continue,
            };
            *count = count.saturating_add(1);
        }
    }

    /// What stands out so far, at a table of this many seats.
    pub fn traits(&self, seats: usize, ranking: Ranking) -> Vec<Trait> {
        let [hands, played, pats, calls] =
            [self.hands, self.played, self.pats, self.calls].map(f64::from);
        let attacks = f64::from(self.bets) + f64::from(self.raises);
        // About what an expert plays, by the number of seats.
        let usual = hands * [0.55, 0.36, 0.29, 0.25, 0.22][seats.clamp(2, 6) - 2];
        // A hand that is good enough to keep is dealt far more often in the other games.
        let is_high = matches!(ranking, Ranking::High);
        let usual_pats = hands / if is_high { 16.0 } else { 7.0 };
        let holds = |habit: &Trait| match habit {
            Trait::Loose => played > usual + 0.2 * hands,
            Trait::Tight => played < 0.65 * usual,
            Trait::Aggressive => attacks > 2.0 * calls && attacks > 1.5 * usual,
            Trait::Passive => calls > 2.0 * attacks && calls >= 5.0,
            Trait::Bluffs => self.bluffs >= 2 && self.bluffs >= self.shown_bets / 3,
            Trait::Honest => self.shown_bets >= 3 && self.bluffs <= self.shown_bets / 20,
            Trait::Traps => f64::from(self.traps) > hands / 40.0,
            Trait::StandsPat => pats >= 2.0 && pats > usual_pats,
        };
        Trait::ALL.into_iter().filter(|_| self.hands >= Self::ENOUGH_HANDS).filter(holds).collect()
    }
}
