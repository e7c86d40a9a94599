//! A hand as it was seen or written down, in which some cards are not known.

use poker_cards::{Error, Holding, Positions};
use serde::{Deserialize, Serialize};

use crate::{Action, Deal, Move, Moves, TableHand};

/// What a record tells of one seat's cards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Known {
    /// What it held after each deal and each of its draws. It is empty if they were not seen.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub holdings: Vec<Holding>,
    /// What it turned over at the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<Holding>,
}

impl TableHand {
    /// The same hand, with only what a seat saw of it. It has no seed, and nothing of a hidden card,
    /// not even which places a rival drew to.
    ///
    /// # Errors
    ///
    /// [`Error::NoFinishedHand`] until the hand is over.
    pub fn seen_by(&self, viewer: usize) -> Result<Self, Error> {
        if !self.is_over() {
            return Err(Error::NoFinishedHand);
        }
        let known = |seat: usize| Known {
            holdings: if seat == viewer { self.holdings_of(seat) } else { Vec::new() },
            shown: self.shown(seat),
        };
        let deal = Deal {
            seed: "seen".parse()?,
            hands: Vec::new(),
            known: (0..self.deal().stacks.len()).map(known).collect(),
            ..self.deal().clone()
        };
        let moves = self.log().iter().map(|step| match step.played {
            Move::Act(Action::Draw(discards)) if step.seat != viewer => {
                Move::Act(Action::Draw(Positions::matching(|place| place < discards.len())))
            }
            played => played,
        });
        Self::played(deal, &Moves(moves.collect()))
    }

    fn holdings_of(&self, seat: usize) -> Vec<Holding> {
        let mut deals = vec![(1, self.dealt(seat))];
        if self.deals() > 1 {
            deals = self.replay().map(|then| (then.deals(), then.dealt(seat))).collect();
            deals.dedup();
        }
        let draws = self.exchanges().iter().filter(|exchange| exchange.seat == seat);
        deals.into_iter().filter_map(|(_, dealt)| dealt).chain(draws.map(|own| own.after)).collect()
    }
}
