//! Every hand that can be dealt, and imagined draws.

use poker_cards::{Card, Holding, Positions, Rank, Ranking, Suit};

/// A hand that stands for all its renamings of suits.
#[derive(Clone, Copy, Debug)]
pub struct Dealt {
    /// Sorted.
    pub holding: Holding,
    /// How many hands it stands for.
    pub ways: u8,
}

/// One suit's cards, with a bit for each rank.
type Ranks = u16;

/// All of them: 134,459 of five cards, or 16,432 of four.
pub fn every_deal(ranking: Ranking) -> Vec<Dealt> {
    let of_size = |size| (0..1 << 13).filter(move |ranks: &Ranks| ranks.count_ones() == size);
    let ascending: Vec<_> = (0..=5).flat_map(of_size).collect();
    let mut deals = Vec::new();
    add_deals(ranking, &mut Vec::new(), &ascending, &mut deals);
    deals
}

/// Gives the next suit each of `choices` in turn. No suit holds more than the one before it.
fn add_deals(ranking: Ranking, suits: &mut Vec<Ranks>, choices: &[Ranks], deals: &mut Vec<Dealt>) {
    let size = |ranks: Ranks| ranks.count_ones() as usize;
    let wanted = ranking.cards() - suits.iter().copied().map(size).sum::<usize>();
    if suits.len() == Suit::ALL.len() {
        deals.extend(dealt(ranking, suits));
        return;
    }
    let least = wanted.div_ceil(Suit::ALL.len() - suits.len());
    let first = choices.partition_point(|&ranks| size(ranks) < least);
    for place in first..choices.partition_point(|&ranks| size(ranks) <= wanted) {
        suits.push(choices[place]);
        add_deals(ranking, suits, &choices[..=place], deals);
        suits.pop();
    }
}

fn dealt(ranking: Ranking, suits: &[Ranks]) -> Option<Dealt> {
    let mut cards = Vec::with_capacity(5);
    for (&ranks, suit) in suits.iter().zip(Suit::ALL) {
        let held = Rank::ALL.into_iter().filter(|rank| ranks >> rank.index() & 1 == 1);
        cards.extend(held.map(|rank| Card::new(rank, suit)));
    }
    let orders_of_equals = |equals: &[Ranks]| [1, 1, 2, 6, 24][equals.len()];
    let ways = 24 / suits.chunk_by(PartialEq::eq).map(orders_of_equals).product::<u8>();
    Some(Dealt { holding: ranking.sorted(Holding::try_from(&cards[..]).ok()?), ways })
}

/// A holding after a draw, sorted. `any_card` is asked again until it gives one that is new to it.
#[expect(clippy::missing_panics_doc, reason = "it cannot panic")]
pub fn redrawn(
    ranking: Ranking,
    holding: Holding,
    discards: Positions,
    mut any_card: impl FnMut() -> Card,
) -> Holding {
    let (mut places, count) = ([Card::JOKER; 5], holding.cards().len());
    places[..count].copy_from_slice(holding.cards());
    for position in discards.iter() {
        let mut card = any_card();
        while places.contains(&card) || holding.cards().contains(&card) {
            card = any_card();
        }
        places[position] = card;
    }
    ranking.sorted(Holding::try_from(&places[..count]).expect("the cards differ"))
}
