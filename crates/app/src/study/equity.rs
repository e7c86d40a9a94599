//! How often one hand beats another, when each has one draw left to make.

use std::cmp::Ordering;

use poker_cards::{
    Card, Error, HandValue, Holding, Random, Ranking, Stream, ensure_distinct, parse_cards,
};
use poker_table::Variant;
use serde::{Deserialize, Serialize};

/// With more pairs of draws than this, they are sampled. Three cards against three is within it.
const MOST_COUNTED: u64 = 250_000_000;
const SAMPLES: u32 = 400_000;

/// The cards as they were typed.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Race {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TableVariant"))]
    pub variant: Variant,
    /// What each keeps. It draws the rest of a hand.
    pub kept: [String; 2],
    /// Discards, and any others that cannot come.
    pub dead: String,
}

/// The outcomes for the first hand.
#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Equity {
    pub wins: u32,
    pub ties: u32,
    pub outcomes: u32,
    /// With a tie as half a win.
    pub share: f64,
    /// Nothing if every outcome was counted, and otherwise half the width of a 95% interval.
    pub margin: f64,
    pub is_exact: bool,
    /// How many cards each draws.
    pub draws: [usize; 2],
}

/// One way for a draw to come out: its cards as bits, and the hand that they make.
type Outcome = (u64, HandValue);

impl Race {
    /// The cards that each keeps, and the deck that is left.
    pub fn cards(&self) -> Result<([Vec<Card>; 2], Vec<Card>), Error> {
        let kept = [parse_cards(&self.kept[0])?, parse_cards(&self.kept[1])?];
        let seen = [&kept[0][..], &kept[1], &parse_cards(&self.dead)?].concat();
        ensure_distinct(&seen)?;
        if seen.contains(&Card::JOKER) {
            return Err(Error::JokerNotInGame);
        }
        let size = self.variant.ranking().cards();
        if let Some(many) = kept.iter().find(|cards| cards.len() > size) {
            return Err(Error::CardCount { expected: "no more than a hand", found: many.len() });
        }
        if seen.len() > 52 - 2 * size {
            return Err(Error::CardCount {
                expected: "enough left to draw from",
                found: seen.len(),
            });
        }
        Ok((kept, Card::all(false).filter(|card| !seen.contains(card)).collect()))
    }

    /// It can take a second, so it belongs in a worker.
    pub fn equity(&self) -> Result<Equity, Error> {
        let ((kept, mut deck), ranking) = (self.cards()?, self.variant.ranking());
        let draws = kept.each_ref().map(|cards| ranking.cards() - cards.len());
        let is_exact =
            draws.iter().map(|&count| ways(deck.len(), count)).product::<u64>() <= MOST_COUNTED;
        let mut equity = Equity { is_exact, draws, ..Equity::default() };
        if is_exact {
            let theirs = every_draw(ranking, &kept[1], &deck)?;
            for (cards, value) in every_draw(ranking, &kept[0], &deck)? {
                let possible = theirs.iter().filter(|(other, _)| other & cards == 0);
                possible.for_each(|(_, other)| equity.add(value.cmp(other)));
            }
        } else {
            let mut random = Random::new(&"equity".parse()?, Stream::Deal);
            for _ in 0..SAMPLES {
                let (own, other) =
                    random.some_of(&mut deck, draws[0] + draws[1]).split_at(draws[0]);
                equity.add(
                    value_of(ranking, &kept[0], own)?.cmp(&value_of(ranking, &kept[1], other)?),
                );
            }
        }
        let outcomes = f64::from(equity.outcomes);
        equity.share = (f64::from(equity.wins) + f64::from(equity.ties) / 2.0) / outcomes;
        if !is_exact {
            equity.margin = 1.96 * (equity.share * (1.0 - equity.share) / outcomes).sqrt();
        }
        Ok(equity)
    }
}

impl Equity {
    fn add(&mut self, outcome: Ordering) {
        self.outcomes += 1;
        self.wins += u32::from(outcome.is_gt());
        self.ties += u32::from(outcome.is_eq());
    }
}

fn ways(cards: usize, count: usize) -> u64 {
    (0..count as u64).fold(1, |ways, taken| ways * (cards as u64 - taken) / (taken + 1))
}

fn value_of(ranking: Ranking, kept: &[Card], drawn: &[Card]) -> Result<HandValue, Error> {
    ranking.value(Holding::try_from(&[kept, drawn].concat()[..])?)
}

fn every_draw(ranking: Ranking, kept: &[Card], deck: &[Card]) -> Result<Vec<Outcome>, Error> {
    if kept.len() == ranking.cards() {
        return Ok(vec![(0, value_of(ranking, kept, &[])?)]);
    }
    let mut outcomes = Vec::new();
    for (place, &card) in deck.iter().enumerate() {
        let with_it = every_draw(ranking, &[kept, &[card]].concat(), &deck[place + 1..])?;
        outcomes
            .extend(with_it.into_iter().map(|(cards, value)| (cards | 1 << card.index(), value)));
    }
    Ok(outcomes)
}
