//! Holding a hand that has been played again to the winnings that its history gives.

use super::Refusal;
use crate::{Chips, Deal, TableHand};

/// `won` is what each seat took from the pots, after any rake. Where a winner's cards were not
/// shown it decides the pots, and otherwise it only confirms them.
pub(super) fn settle(hand: TableHand, won: &[Chips]) -> Result<TableHand, Refusal> {
    let winners: Vec<_> = hand.public().contenders().filter(|&seat| won[seat] > 0).collect();
    if !hand.public().is_showdown() || winners.iter().all(|&seat| hand.shown(seat).is_some()) {
        return confirm(&hand, won).map(|()| hand);
    }
    // Several winners have tied, or else each beat those who put in more and took a side pot.
    let put_in = |seat: usize| hand.public().seats()[seat].in_pot;
    let shorter_than = |seat| winners.iter().filter(|&&other| put_in(other) < put_in(seat)).count();
    let tied: Vec<_> = winners.iter().map(|&seat| (seat, 0)).collect();
    let shortest_first: Vec<_> = winners.iter().map(|&seat| (seat, shorter_than(seat))).collect();
    for standings in [tied, shortest_first] {
        let decided = with_standings(&hand, &standings)?;
        if confirm(&decided, won).is_ok() {
            return Ok(decided);
        }
    }
    Err(if winners.len() > 1 { Refusal::winner_untold() } else { Refusal::wrong_result() })
}

/// The same hand, in which these seats have these [standings](crate::Known::standing).
pub(super) fn with_standings(
    hand: &TableHand,
    standings: &[(usize, usize)],
) -> Result<TableHand, Refusal> {
    let mut deal: Deal = hand.deal().clone();
    for &(seat, standing) in standings {
        deal.known[seat].standing = Some(standing);
    }
    Ok(TableHand::played(deal, &hand.moves())?)
}

/// A rake may take up to a third of a share, and a split pot's odd chip may go to another winner.
pub(super) fn confirm(hand: &TableHand, won: &[Chips]) -> Result<(), Refusal> {
    let agrees = |(seat, &won): (usize, &Chips)| {
        let (mut share, mut odd_chips) = (0, 0);
        for pot in hand.pots() {
            if let Some((_, chips)) = pot.shares.iter().find(|&&(winner, _)| winner == seat) {
                share += chips;
                odd_chips += Chips::from(pot.shares.len() > 1);
            }
        }
        let least = (share - share.div_ceil(3)).saturating_sub(odd_chips);
        (least..=share + odd_chips).contains(&won)
    };
    let is_same = won.iter().enumerate().all(agrees) && won.iter().sum::<Chips>() <= total(hand);
    is_same.then_some(()).ok_or_else(Refusal::wrong_result)
}

/// The chips in all the pots.
pub(super) fn total(hand: &TableHand) -> Chips {
    hand.pots().iter().map(|pot| pot.amount).sum()
}
