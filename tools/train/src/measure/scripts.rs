//! Players that bet without looking at their cards. No strategy is trained against them.

use std::fmt;

use poker_cards::{Holding, Positions, Random};
use poker_opponents::Player;
use poker_table::{Action, Public, Street};

use super::matches::usual_draw;
use crate::dice::Dice;

/// How a script plays one round.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// It raises while there have been fewer raises than this.
    raises: u8,
    /// It then calls up to this many.
    calls: u8,
    /// The share of the pot that it raises by.
    share: f32,
}

/// When a script plays its plan, and does not just check or fold.
#[derive(Clone, Copy, Debug)]
pub enum When {
    Always,
    OnTheButton,
    InTheBlinds,
    /// Against one rival.
    HeadsUp,
    /// After the draw, only if every rival drew at least this many.
    RivalsDrew(u8),
}

#[derive(Clone, Copy, Debug)]
pub struct Script {
    name: &'static str,
    /// For the first round, and for those after it.
    plans: [Plan; 2],
    /// How many cards it draws. With `None` it does look, and draws as most people do.
    draws: Option<usize>,
    when: When,
}

const ANY: u8 = u8::MAX;

impl Script {
    /// The plainest ones, some that stand pat and bet, and some that overbet.
    pub fn classics() -> Vec<Self> {
        let plan = |raises, calls, share| Plan { raises, calls, share };
        let script = |name, plans, draws| Self { name, plans, draws, when: When::Always };
        let mut all = vec![script("always fold", [plan(0, 0, 0.0); 2], Some(0))];
        for draws in [None, Some(0), Some(3)] {
            all.push(script("always call", [plan(0, ANY, 0.0); 2], draws));
            all.push(script("always raise", [plan(ANY, ANY, 0.0); 2], draws));
            all.push(script("always all in", [plan(ANY, ANY, f32::INFINITY); 2], draws));
        }
        for (draws, share) in [(0, 0.0), (0, 1.0), (1, 0.5), (2, 0.5)] {
            all.push(script(
                "raise and bet",
                [plan(1, ANY, share), plan(1, 0, share)],
                Some(draws),
            ));
        }
        for (share, draws) in [(2.0, None), (3.0, Some(1)), (6.0, None), (f32::INFINITY, None)] {
            all.push(script("call and overbet", [plan(0, 1, 0.0), plan(1, 0, share)], draws));
            all.push(script(
                "overbet twice",
                [plan(1, 0, share.min(6.0)), plan(1, 0, share)],
                draws,
            ));
        }
        all
    }

    /// One that nobody has thought of.
    pub fn invent(dice: &mut Dice) -> Self {
        let mut plan = || Plan {
            raises: [0, 1, 1, 1, 2, ANY][dice.below(6)],
            calls: [0, 0, 0, 1, 2, ANY][dice.below(6)],
            share: [0.0, 0.3, 0.5, 0.75, 1.0, 1.5, 3.0, f32::INFINITY][dice.below(8)],
        };
        let plans = [plan(), plan()];
        let whens = [
            When::Always,
            When::OnTheButton,
            When::InTheBlinds,
            When::HeadsUp,
            When::RivalsDrew(2),
            When::RivalsDrew(3),
        ];
        let draws = Some([0, 0, 1, 1, 2, 3, 4][dice.below(7)]);
        Self { name: "invented", plans, draws, when: whens[dice.below(whens.len())] }
    }

    fn is_on(&self, public: &Public) -> bool {
        let seat = public.turn().unwrap_or_default();
        let mut rivals = public.contenders().filter(|&other| other != seat);
        match self.when {
            When::Always => true,
            When::OnTheButton => seat == public.places().button,
            When::InTheBlinds => {
                [public.places().small_blind, public.places().big_blind].contains(&seat)
            }
            When::HeadsUp => rivals.count() == 1,
            When::RivalsDrew(least) => {
                rivals.all(|rival| public.seats()[rival].drew().is_none_or(|drew| drew >= least))
            }
        }
    }
}

impl Player for Script {
    fn choose(&self, public: &Public, holding: Holding, _random: &mut Random) -> Action {
        let variant = public.stakes().variant;
        if public.street() == Street::Draw {
            let first = |count: usize| {
                Action::Draw(Positions::matching(|place| place < count.min(variant.most_drawn())))
            };
            return self.draws.map_or_else(|| usual_draw(public, holding), first);
        }
        let (plan, raises) =
            (self.plans[public.round().min(1)], public.rounds()[public.round()].raises);
        let is_on = self.is_on(public);
        match public.raise_by_share(plan.share).filter(|_| variant.may_bet(holding, public)) {
            Some(total) if is_on && raises < plan.raises => public.aggressive(Some(total)),
            _ if public.to_call() == 0 => Action::Check,
            _ if is_on && plan.calls > 0 && raises <= plan.calls => Action::Call,
            _ => Action::Fold,
        }
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let draws = self.draws.map_or("as usual".to_owned(), |count| count.to_string());
        write!(f, "{}, drawing {draws}", self.name)?;
        if f.alternate() { write!(f, " ({:?}, {:?})", self.when, self.plans) } else { Ok(()) }
    }
}
