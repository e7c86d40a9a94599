//! The computer players.

mod character;

use poker_cards::{Holding, Random};
use poker_table::{Action, Chips, Format, Limit, Public, TableHand};

use crate::{CHOICES, CLASSES, Chances, Level, Menu, Plan, Policy, Range, Strategy, StrategyName};
pub use character::Character;

/// A computer player. It is handed what is public and its own cards, so it cannot cheat.
pub trait Player {
    /// Chooses a legal action for the seat that is due, which holds these sorted cards.
    fn choose(&self, public: &Public, holding: Holding, random: &mut Random) -> Action;
}

/// One of the game's own opponents. Each draws lots by the chances that it looks up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Plays the trained strategies as they are.
    Expert,
    /// Plays them with a lean.
    Casual(Character),
}

impl Opponent {
    /// The one with this number, from 1 to 5, among the opponents of a level.
    pub const fn at(level: Level, number: usize) -> Self {
        match level {
            Level::Casual => Self::Casual(Character::ALL[number - 1]),
            Level::Expert => Self::Expert,
        }
    }

    /// Whether one with this stack buys more chips between hands.
    pub fn tops_up(format: Format, stack: Chips) -> bool {
        format.stakes.limit != Limit::Fixed && stack < format.usual_stack() / 2
    }

    /// Its action for the seat that is due.
    pub fn decide(self, hand: &TableHand) -> Action {
        match hand.due() {
            Some((_, holding)) => self.choose(hand.public(), holding, &mut hand.lots()),
            None => hand.public().passive(),
        }
    }

    /// The strategy that it plays this hand by.
    pub fn strategy(self, public: &Public) -> &'static Strategy {
        let stakes = public.stakes();
        match self {
            Self::Expert => StrategyName::for_hand(public).strategy(),
            Self::Casual(_) => StrategyName::for_game(stakes.variant, stakes.limit).strategy(),
        }
    }

    /// How likely each choice is with these sorted cards, given its strategy's plan.
    pub fn chances(self, public: &Public, plan: &Plan, holding: Holding) -> Chances {
        let class = plan.stage.class_of(public.stakes().variant.ranking(), holding);
        match self {
            Self::Expert => plan.chances(class),
            Self::Casual(character) => {
                character.lean(public, plan).chances(class, |c| plan.chances(c))
            }
        }
    }

    /// The same for every class of a strategy for any table.
    pub fn policy(self, public: &Public, plan: &Plan) -> Policy {
        let trained: Policy = plan.policy();
        let Self::Casual(character) = self else { return trained };
        let (lean, mut policy) = (character.lean(public, plan), [Range::ZERO; CHOICES]);
        for class in 0..CLASSES {
            let chances = lean.chances(class, |class| trained.each_ref().map(|row| row[class]));
            for (row, chance) in policy.iter_mut().zip(chances) {
                row[class] = chance;
            }
        }
        policy
    }
}

impl Player for Opponent {
    fn choose(&self, public: &Public, holding: Holding, random: &mut Random) -> Action {
        let plan = self.strategy(public).plan(public);
        plan.action(by_lot(&self.chances(public, &plan, holding), random.share()), public, holding)
    }
}

/// The choice that a lot from 0 to 1 falls on. The last that has a chance takes any rounding.
pub fn by_lot(chances: &[f32], mut lot: f64) -> usize {
    let mut choice = Menu::CALL;
    for (next, &chance) in chances.iter().enumerate() {
        if chance > 0.0 && lot >= 0.0 {
            choice = next;
            lot -= f64::from(chance);
        }
    }
    choice
}
