//! Strategy cards return what they say, and come close to perfect play.

use std::cmp::Reverse;

use draw_poker::internal::{Line, Odds, Pattern, PayTable, StrategyCard, Variant};
use draw_poker::{Hand, Positions};

/// Reads the card as a player would: the first line that fits, then the higher cards.
fn follow(lines: &[Line], odds: &Odds, hand: Hand) -> (usize, Positions) {
    let holds = odds.holds(hand).unwrap();
    let line_for = |kept| {
        let Pattern { name, detail } = Pattern::of(odds.table().scheme(), hand, kept)?;
        let fits = |line: &Line| {
            line.name == name && (line.only.is_empty() || line.only.contains(&detail))
        };
        Some((lines.iter().position(fits)?, kept))
    };
    let preference =
        |&(line, kept): &_| (line, Reverse(Pattern::height(hand, kept)), holds.value(kept));
    Positions::every().filter_map(line_for).min_by_key(preference).unwrap()
}

/// Gives the percentage points that the card gives up.
fn check_card(table: PayTable) -> f64 {
    let odds = Odds::new(table);
    let card = StrategyCard::new(&odds, |_| ());
    let (mut total, mut deals) = (0.0, 0.0);
    odds.each_deal(|group| {
        for deal in group {
            let weight = f64::from(u32::try_from(deal.weight).unwrap());
            let (_, kept) = follow(&card.lines, &odds, deal.hand);
            total += weight * odds.holds(deal.hand).unwrap().keeping(kept).expected / 5.0;
            deals += weight;
        }
    });
    assert!((total / deals - card.return_rate).abs() < 1e-9, "{table:?}");
    for (number, line) in card.lines.iter().enumerate() {
        assert_eq!(follow(&card.lines, &odds, line.example.0), (number, line.example.1));
    }
    assert!(card.lines.len() <= 90, "{} lines would not print on two pages", card.lines.len());
    (card.perfect_rate - card.return_rate) * 100.0
}

/// Reading a card on every deal is slow, so one game stands for each sort of card.
const READ_IN_FULL: [Variant; 5] = [
    Variant::JacksOrBetter,
    Variant::TripleTripleBonus,
    Variant::DeucesWild,
    Variant::JokerKings,
    Variant::DeucesAndJokerWild,
];

#[test]
fn every_presets_card_is_exact_and_near_perfect() {
    for variant in Variant::ALL {
        let table = PayTable::preset(variant);
        let given_up = if READ_IN_FULL.contains(&variant) {
            check_card(table)
        } else {
            let card = StrategyCard::new(&Odds::new(table), |_| ());
            (card.perfect_rate - card.return_rate) * 100.0
        };
        let limit = if variant == Variant::JacksOrBetter { 0.02 } else { 0.1 };
        assert!(given_up <= limit, "{variant} gives up {given_up}");
        println!("{variant}: {given_up:.4}");
    }
}

#[test]
fn odd_tables_get_exact_cards_too() {
    for pays in [[0; 9], [PayTable::MAX_PAY, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 9]] {
        let table = PayTable::custom(Variant::JacksOrBetter, &pays).unwrap();
        let (given_up, perfect) = (check_card(table), 100.0 * Odds::new(table).return_rate());
        assert!(given_up <= 0.02 * perfect, "{pays:?} gives up {given_up} of {perfect}");
    }
}
