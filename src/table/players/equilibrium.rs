//! The heads-up opponent that plays a trained strategy.

use std::rc::Rc;

use super::styled::Styled;
use super::{Notes, Player, Style, discards_for};
use crate::table::{Action, BETS, CAP, Event, SeatView, Spot, Strategy, Street, bucket_of};
use crate::{HandRank, Random, Rules};

/// Looks each decision up, and draws lots by the chances that it finds.
pub struct Equilibrium {
    strategy: Rc<Strategy>,
    /// The strategy assumes that neither stack can run out. When one can, this plays the hand.
    short_stacked: Styled,
}

impl Equilibrium {
    /// A player of this strategy.
    pub fn new(strategy: Rc<Strategy>) -> Self {
        Self { strategy, short_stacked: Styled::new(Style::Steady) }
    }
}

impl Player for Equilibrium {
    fn name(&self) -> &'static str {
        "solver"
    }

    fn think(&mut self, view: &SeatView, random: &mut Random) -> Action {
        let most_at_stake = CAP * (BETS[0] + BETS[1]);
        if view.seats.len() != 2 || view.seats.iter().any(|s| s.starting_stack < most_at_stake) {
            return self.short_stacked.think(view, random);
        }
        let spot = view.log.iter().fold(Spot::START, |spot, &(_, event)| {
            let choice = match event {
                Event::Draw(count) => count,
                _ => 1 + usize::from(event.is_aggressive()),
            };
            spot.after(choice).unwrap_or(spot)
        });
        let bucket = match view.street {
            Street::SecondRound => self.strategy.grade_of(HandRank::of(view.hand, Rules::Standard)),
            _ => bucket_of(view.hand),
        };
        match (view.street, random.weighted(&self.strategy.row(spot, bucket).map(usize::from))) {
            (Street::Draw, count) => Action::Draw(discards_for(view.hand, count)),
            (_, 0) => view.first_open(&[Action::Fold]),
            (_, 1) => view.first_open(&[]),
            _ => view.first_open(&[Action::Bet, Action::Raise]),
        }
    }

    fn observe(&mut self, view: &SeatView) {
        self.short_stacked.observe(view);
    }

    fn notes(&self) -> Notes {
        self.short_stacked.notes()
    }

    fn recall(&mut self, notes: Notes) {
        self.short_stacked.recall(notes);
    }
}
