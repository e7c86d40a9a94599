//! Measuring one player against others.

use super::{BLINDS, BUY_IN, Player, TableHand};
use crate::cards::{Deck, Stream};
use crate::{Error, Random, Seed};

/// Winnings in thousandths of a big blind (mbb) a hand.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    /// The average.
    pub mean: f64,
    /// Half the width of its 95% confidence interval.
    pub margin: f64,
}

/// What the first player wins from the rest.
///
/// Each deck is played once for every place of the button, so that all get the same cards and luck
/// largely cancels. Stacks are reset for each hand.
///
/// # Errors
///
/// If a player tries an illegal action.
pub fn duplicate_match(
    players: &mut [Box<dyn Player>],
    decks: u32,
    seed: &Seed,
) -> Result<Rate, Error> {
    let stacks = vec![BUY_IN; players.len()];
    let mut random = Random::new(seed, Stream::Player(0));
    let (mut sum, mut sum_of_squares) = (0.0, 0.0);
    for number in 0..decks {
        let deck = Deck::shuffled_by(&mut Random::for_hand(seed, number, Stream::Deal), false);
        let (mut won, mut hands) = (0.0, 0.0);
        for button in 0..players.len() {
            let mut hand = TableHand::new(&stacks, button, deck.clone())?;
            while let Some(seat) = hand.turn() {
                hand.act(players[seat].think(&hand.view(seat), &mut random))?;
            }
            players.iter_mut().enumerate().for_each(|(seat, p)| p.observe(&hand.view(seat)));
            won += f64::from(hand.stacks()[0]) - f64::from(BUY_IN);
            hands += 1.0;
        }
        let rate = 1000.0 * won / hands / f64::from(BLINDS[1]);
        sum += rate;
        sum_of_squares += rate * rate;
    }
    let count = f64::from(decks);
    let mean = sum / count;
    let variance = (sum_of_squares - count * mean * mean) / (count - 1.0);
    Ok(Rate { mean, margin: 1.96 * (variance / count).sqrt() })
}
