//! Cards for the rivals that fit how they have played, so that a spot can be dealt out.

use poker_cards::{Deck, Error, Holding, Random};

use super::{Knowledge, Players, Reading, Rivals};
use crate::{CLASSES, Range, by_lot};

/// Enough to meet with all but the rarest classes.
const TRIES: usize = 6_000;

impl Knowledge {
    /// Deals each rival a hand from its range, and gives them by seat with the cards that are left.
    ///
    /// # Errors
    ///
    /// None: eight hands and one seat's discards can always be found in a deck.
    pub fn deal_rivals(&self, random: &mut Random) -> Result<(Vec<(usize, Holding)>, Deck), Error> {
        let mut reading = Reading::new(self);
        let (earlier, this_round) = self.story_by_round();
        for story in [earlier, this_round] {
            reading.follow(&Players::new(self, Rivals::Sound), story);
        }
        let mut deck = Deck::shuffled_by(random, false);
        deck.remove(self.holding.cards());
        // A table of eight may need the discards again.
        deck.remove(if self.rivals().count() < 6 { &self.discarded } else { &[] });

        let mut hands = Vec::new();
        for rival in self.rivals() {
            let stage = &self.strategy().stages()[self.draws_made(rival)];
            let (mut examples, mut cards) = ([None; CLASSES], deck.cards().to_vec());
            for _ in 0..TRIES {
                let held = self.ranking().sorted(Holding::try_from(
                    random.some_of(&mut cards, self.holding.cards().len()),
                )?);
                examples[stage.class_of(self.ranking(), held)] = Some(held);
            }
            let range = reading.ranges()[rival].at_least(1e-12);
            let among_found = range * Range::from_fn(|class| f32::from(examples[class].is_some()));
            let held = examples[by_lot(&*among_found.normalised(), random.share())];
            let held = held.ok_or(Error::NoDecision)?;
            deck.remove(held.cards());
            hands.push((rival, held));
        }
        Ok((hands, deck))
    }
}
