//! The few actions that a strategy chooses between.

use poker_cards::Positions;
use poker_table::{Action, Chips, Limit, Public, Street};

use super::Size;

/// The most choices in one decision. At a draw, a choice is the number of cards.
pub const CHOICES: usize = 5;

/// With this much behind, an expert raises by the pot. With less, by half.
const DEEP: Size = Size(10.0);
/// After this many raises in a round it only calls, folds or goes all in.
const MOST_RAISES: u8 = 4;

/// An action that no expert takes, but that a person might. Strategies learn to answer these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oddity {
    /// Calling the big blind when first in, and not in a blind.
    Limp,
    /// A bet or raise of one of the [known sizes](Size::KNOWN) that is not on the menu.
    Raise(u8),
}

impl Oddity {
    pub(super) const fn number(self) -> u8 {
        match self {
            Self::Limp => 1,
            Self::Raise(size) => size + 2,
        }
    }
}

/// The action of each choice that is open. Of a draw, only the number of cards is right.
#[derive(Clone, Copy, Debug)]
pub struct Menu {
    actions: [Option<Action>; CHOICES],
    is_call_a_limp: bool,
}

impl Menu {
    /// The choice to fold.
    pub const FOLD: usize = 0;
    /// To check or call.
    pub const CALL: usize = 1;
    /// To raise by half the pot, or by the limit.
    pub const SMALL: usize = 2;
    /// By the pot.
    pub const LARGE: usize = 3;
    /// To go all in, or else to overbet.
    pub const HUGE: usize = 4;

    /// That of the seat that is due.
    pub fn of(public: &Public) -> Self {
        let mut actions = [None; CHOICES];
        if public.street() == Street::Draw {
            for (count, action) in actions[..=Self::most_drawn(public)].iter_mut().enumerate() {
                *action = Some(Action::Draw(Positions::matching(|position| position < count)));
            }
            return Self { actions, is_call_a_limp: false };
        }
        let owes = public.to_call() > 0;
        actions[Self::FOLD] = owes.then_some(Action::Fold);
        actions[Self::CALL] = Some(public.passive());
        for (action, total) in actions[Self::SMALL..].iter_mut().zip(raises(public)) {
            *action = total.map(|total| public.aggressive(Some(total)));
        }
        let round = &public.rounds()[public.round()];
        let is_first_in = owes && round.raises == 0 && !round.opened_passively;
        let has_blind = public.turn().is_some_and(|seat| public.seats()[seat].bet > 0);
        let may_raise = actions[Self::SMALL..].iter().any(Option::is_some);
        Self { actions, is_call_a_limp: is_first_in && !has_blind && may_raise }
    }

    /// The most cards that a strategy draws. Keeping the best card is always as good as keeping none.
    pub fn most_drawn(public: &Public) -> usize {
        public.stakes().variant.most_drawn().min(CHOICES - 1)
    }

    /// What a choice comes to, if it is open.
    pub const fn action(&self, choice: usize) -> Option<Action> {
        self.actions[choice]
    }

    /// Every choice that is open, a limp included.
    pub fn all(&self) -> impl Iterator<Item = (usize, Action)> + Clone {
        (0..CHOICES).filter_map(|choice| Some((choice, self.actions[choice]?)))
    }

    /// Those that an expert might make.
    pub fn sound(&self) -> impl Iterator<Item = (usize, Action)> + Clone {
        self.all().filter(|&(choice, _)| !(choice == Self::CALL && self.is_call_a_limp))
    }

    /// The choice that is open and most like this one.
    pub fn nearest(&self, choice: usize) -> usize {
        let is_open = |&other: &usize| self.actions[other].is_some();
        let smaller = (Self::SMALL..=choice).rev();
        let larger = (choice..CHOICES).filter(|_| choice >= Self::SMALL);
        [choice].into_iter().chain(smaller).chain(larger).find(is_open).unwrap_or(Self::CALL)
    }

    /// The choice that an action is taken for, or else the oddity that it is.
    ///
    /// # Errors
    ///
    /// With the oddity.
    pub fn reading(&self, public: &Public, action: Action) -> Result<usize, Oddity> {
        let size = |action: Action| action.total().map(|total| Size::of(public, total).nearest());
        match action {
            Action::Draw(discards) => Ok(discards.len().min(Self::most_drawn(public))),
            Action::Fold => Ok(Self::FOLD),
            Action::Call if self.is_call_a_limp => Err(Oddity::Limp),
            Action::Call | Action::Check => Ok(Self::CALL),
            _ => {
                let same = self.all().find(|&(_, own)| own == action);
                let alike = same.or_else(|| self.all().find(|&(_, own)| size(own) == size(action)));
                alike.map(|(choice, _)| choice).ok_or(Oddity::Raise(size(action).unwrap_or(0)))
            }
        }
    }

    /// The action that is this oddity here, if there is one.
    pub fn odd_action(&self, public: &Public, oddity: Oddity) -> Option<Action> {
        let action = match oddity {
            Oddity::Limp => Action::Call,
            Oddity::Raise(_) if public.stakes().limit == Limit::Fixed => return None,
            Oddity::Raise(size) => {
                let total = public.raise_by_share(Size::KNOWN[usize::from(size)].0)?;
                let all_in = effective_all_in(public).min(*public.raises_open()?.end());
                public.aggressive(Some(if 3 * total > 2 * all_in {
                    all_in.max(total)
                } else {
                    total
                }))
            }
        };
        (self.reading(public, action) == Err(oddity)).then_some(action)
    }
}

/// The most that the seat that is due could bet and have called.
fn effective_all_in(public: &Public) -> Chips {
    let own = public.turn().unwrap_or_default();
    let rivals = public.contenders().filter(|&seat| seat != own);
    let deepest = rivals.map(|seat| public.seats()[seat].all_in()).max().unwrap_or(0);
    public.seats()[own].all_in().min(deepest)
}

/// What the small, the large and the huge raise come to.
fn raises(public: &Public) -> [Option<Chips>; 3] {
    let Some((least, most)) = public.raises_open().map(std::ops::RangeInclusive::into_inner) else {
        return [None; 3];
    };
    if public.stakes().limit == Limit::Fixed {
        return [Some(least), None, None];
    }
    let all_in = effective_all_in(public).max(least);
    let room = Size::of(public, all_in);
    let shove = (all_in <= most && room <= Size::LARGEST).then_some(all_in);
    let raises = public.rounds()[public.round()].raises;
    let sized = |size: Size| {
        // A seat that has put in half its chips will not fold, so it may as well put in the rest.
        let commits = |total: Chips| shove.is_some() && 2 * total > all_in;
        public.raise_by_share(size.0).filter(|&total| raises < MOST_RAISES && !commits(total))
    };
    if public.round() == 0 || raises > 0 {
        let is_deep = room >= DEEP;
        return if is_deep {
            [None, sized(Size::POT), shove]
        } else {
            [sized(Size::HALF), None, shove]
        };
    }
    let (small, large) = (sized(Size::HALF), sized(Size::POT));
    let overbet = sized(Size::OVERBET).filter(|&total| Some(total) > large);
    [small, large.filter(|&total| Some(total) > small), shove.or(overbet)]
}
