//! A plain second evaluator. It shares no code with the real one, and is meant to be obvious.

use draw_poker::{Card, Category, Hand, Rules};

/// The category, then the five cards' values in the order that they are compared.
pub type Score = (Category, [u8; 5]);

pub fn score(hand: Hand, rules: Rules) -> Score {
    let cards = hand.cards();
    let Some(joker_at) = cards.iter().position(|&card| card == Card::JOKER) else {
        return score_plain(cards, rules);
    };
    let with = |stand_in| {
        let mut cards = cards;
        cards[joker_at] = stand_in;
        score_plain(cards, rules)
    };
    // The joker may copy a card in the hand only as the fifth of a kind.
    let allowed = |card: Card| {
        !cards.contains(&card) || cards.iter().filter(|c| c.rank() == card.rank()).count() == 4
    };
    Card::all(false).filter(|&card| allowed(card)).map(with).max().unwrap()
}

fn score_plain(cards: [Card; 5], rules: Rules) -> Score {
    let ace = if rules == Rules::Standard { 14 } else { 1 };
    let unsorted = cards.map(|card| card.number() % 13 + 1).map(|n| if n == 1 { ace } else { n });
    let copies = |value: u8| unsorted.iter().map(|&other| u8::from(other == value)).sum::<u8>();
    let mut values = unsorted;
    values.sort_unstable_by_key(|&value| std::cmp::Reverse((copies(value), value)));
    let shape = values.map(copies);
    if values == [14, 5, 4, 3, 2] {
        values = [5, 4, 3, 2, 1];
    }
    let straight = values.windows(2).all(|pair| pair[0] == pair[1] + 1);
    let flush = cards.iter().all(|card| card.suit() == cards[0].suit());
    let category = match shape {
        [5, 5, 5, 5, 5] => Category::FiveOfAKind,
        _ if straight && flush && values[0] == 14 => Category::RoyalFlush,
        _ if straight && flush => Category::StraightFlush,
        [4, 4, 4, 4, 1] => Category::FourOfAKind,
        [3, 3, 3, 2, 2] => Category::FullHouse,
        _ if flush => Category::Flush,
        _ if straight => Category::Straight,
        [3, 3, 3, 1, 1] => Category::ThreeOfAKind,
        [2, 2, 2, 2, 1] => Category::TwoPair,
        [2, 2, 1, 1, 1] => Category::OnePair,
        _ => Category::HighCard,
    };
    (category, values)
}
