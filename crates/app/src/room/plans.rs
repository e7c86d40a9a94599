//! Moves that are chosen ahead of a turn. Each answers one price, and lapses with it.

use std::collections::BTreeMap;

use poker_cards::named_enum;
use poker_table::{Action, Chips, Street, TableHand};
use serde::{Deserialize, Serialize};

use super::Refusal;
use super::member::Id;

named_enum! {
    /// What to do when the turn comes.
    pub enum Plan as "plan" {
        /// Check if that is free, and otherwise fold.
        CheckFold = "check-fold",
        Call = "call",
    }
}

impl Plan {
    pub fn action(self, hand: &TableHand) -> Action {
        match self {
            Self::CheckFold if hand.public().to_call() > 0 => Action::Fold,
            _ => hand.public().passive(),
        }
    }
}

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plans {
    price: Option<Price>,
    /// The step at which that became the price.
    since: u32,
    chosen: BTreeMap<Id, Plan>,
}

/// What it costs to stay in, and in which round of which deal.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Price {
    hand: u32,
    deals: u32,
    street: Street,
    chips: Chips,
}

impl Plans {
    pub fn of(&self, id: Id) -> Option<Plan> {
        self.chosen.get(&id).copied()
    }

    /// `seen` is the step of the view that the choice was made from.
    pub fn choose(&mut self, id: Id, plan: Option<Plan>, seen: u32) -> Result<(), Refusal> {
        if seen < self.since {
            return Err(Refusal::Stale);
        }
        self.chosen.remove(&id);
        self.chosen.extend(plan.map(|plan| (id, plan)));
        Ok(())
    }

    /// Withdraws every plan, if this step has changed the price.
    pub fn follow(&mut self, hand: &TableHand, step: u32) {
        let public = hand.public();
        let price = Some(Price {
            hand: hand.deal().number,
            deals: hand.deals(),
            street: public.street(),
            chips: public.rounds()[public.round()].price,
        });
        if price != self.price {
            *self = Self { price, since: step, chosen: BTreeMap::new() };
        }
    }
}
