//! A hand as it was seen or written down, in which some cards are not known.

use poker_cards::{Error, Holding, Positions};
use serde::{Deserialize, Serialize};

use crate::{Action, Deal, Event, Move, Moves, TableHand};

/// What a record tells of one seat's cards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Known {
    /// What it held after each deal and each of its draws, as far as that was seen.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub holdings: Vec<Option<Holding>>,
    /// What it turned over at the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<Holding>,
    /// Where a record names its winners without telling all their cards: how many of them beat this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standing: Option<usize>,
}

impl TableHand {
    /// The same hand, with only what a seat saw of it. It has no seed, and nothing of a hidden card,
    /// not even which places a rival drew to.
    ///
    /// # Errors
    ///
    /// None for a hand that was played by the rules, as every one is.
    pub fn seen_by(&self, viewer: usize) -> Result<Self, Error> {
        let known = |seat: usize| Known {
            holdings: if seat == viewer { self.holdings_of(seat) } else { Vec::new() },
            shown: self.shown(seat),
            standing: self.deal().standing(seat).filter(|_| self.is_over()),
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

    /// How many holdings a seat has had: one for each deal, and one for each of its draws.
    pub fn holdings_so_far(&self, seat: usize) -> usize {
        let is_own_draw =
            |&(who, event): &(usize, Event)| who == seat && matches!(event, Event::Draw(_));
        self.deals() as usize + self.events().filter(is_own_draw).count()
    }

    /// In a record: the draw that takes the seat that is due to its next cards. If those are not
    /// known, any draw of this many is as good as another.
    pub fn recorded_draw(&self, count: usize) -> Positions {
        let next =
            |seat: usize| *self.deal().known.get(seat)?.holdings.get(self.holdings_so_far(seat))?;
        match self.due().and_then(|(seat, held)| Some((held, next(seat)?))) {
            Some((held, next)) => Positions::matching(|place| {
                held.cards().get(place).is_some_and(|card| !next.cards().contains(card))
            }),
            None => Positions::matching(|place| place < count),
        }
    }

    /// The same move, but that a draw is the [recorded](Self::recorded_draw) one.
    pub fn as_recorded(&self, next: Move) -> Move {
        match next {
            Move::Act(Action::Draw(discards)) => {
                Move::Act(Action::Draw(self.recorded_draw(discards.len())))
            }
            other => other,
        }
    }

    fn holdings_of(&self, seat: usize) -> Vec<Option<Holding>> {
        if let Some(known) = self.deal().known.get(seat) {
            return known.holdings.iter().copied().take(self.holdings_so_far(seat)).collect();
        }
        let mut deals = vec![(1, self.dealt(seat))];
        if self.deals() > 1 {
            deals = self.replay().map(|then| (then.deals(), then.dealt(seat))).collect();
            deals.dedup();
        }
        let draws = self.exchanges().iter().filter(|exchange| exchange.seat == seat);
        let holdings =
            deals.into_iter().filter_map(|(_, dealt)| dealt).chain(draws.map(|own| own.after));
        holdings.map(Some).collect()
    }
}
