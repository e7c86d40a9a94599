//! A spot dealt out against the experts, who are given cards that fit how they have played.

use poker_cards::{Card, Error, Holding, Random, Seed, Stream};
use poker_opponents::{Knowledge, Opponent, StrategyName};
use poker_table::{Action, Deal, TableHand};
use serde::{Deserialize, Serialize};

use crate::spot::Spot;

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Playout {
    /// Unlike any other, it has the rivals' cards.
    pub(super) spot: Spot,
    /// The cards still to come, from the top. Discards go to the bottom.
    stub: Vec<Card>,
}

impl Playout {
    /// It reads the rivals' ranges, so it belongs in a worker.
    pub fn new(spot: &Spot, seed: Seed) -> Result<Self, Error> {
        let (hand, mut random) = (spot.decision()?, Random::new(&seed, Stream::Deal));
        let (rivals, stub) = Knowledge::of(hand)?.deal_rivals(&mut random)?;
        let mut deal = Deal { seed, ..hand.deal().clone() };
        for (seat, held) in rivals.into_iter().chain(hand.due()) {
            tell(&mut deal, seat, hand.holdings_so_far(seat), held);
        }
        let hand = TableHand::played(deal, &hand.moves())?;
        Ok(Self { spot: Spot { hand, seat: spot.seat }, stub: stub.cards().to_vec() })
    }

    pub(super) fn is_whole(&self) -> bool {
        self.spot.is_whole() && self.stub.len() < Card::all(false).len()
    }

    /// The player's action, and all that the experts do until it is the player's turn again.
    pub(super) fn act(&mut self, action: Action) -> Result<(), Error> {
        self.spot.decision()?;
        StrategyName::for_hand(self.spot.hand.public()).ensure_at_hand()?;
        let mut after = self.clone();
        after.play(action)?;
        while after.spot.hand.due().is_some_and(|(seat, _)| seat != after.spot.seat) {
            after.play(Opponent::Expert.decide(&after.spot.hand))?;
        }
        *self = after;
        Ok(())
    }

    fn play(&mut self, action: Action) -> Result<(), Error> {
        let hand = &mut self.spot.hand;
        if let (Action::Draw(discards), Some((seat, held))) = (action, hand.due()) {
            let come = self.stub.drain(..discards.len().min(self.stub.len()));
            let cards: Vec<_> = held.at(!discards).chain(come).collect();
            self.stub.extend(held.at(discards));
            let mut deal = hand.deal().clone();
            tell(&mut deal, seat, hand.holdings_so_far(seat) + 1, cards[..].try_into()?);
            *hand = TableHand::played(deal, &hand.moves())?;
        }
        hand.act(action)
    }
}

/// Makes these the latest of a seat's holdings, which it shows if the hand ends.
fn tell(deal: &mut Deal, seat: usize, holdings: usize, held: Holding) {
    let known = &mut deal.known[seat];
    known.holdings.resize(holdings - 1, None);
    known.holdings.push(Some(held));
    known.shown = Some(held);
}
