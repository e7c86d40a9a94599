//! Every hand under every rule set, and the cases that evaluators get wrong.

use std::collections::BTreeMap;
use std::fmt::Debug;

use draw_poker::{Card, Category, Hand, HandRank, Rank, Ranker, Rules};
use rs_poker::core::Rankable;

use crate::reference_evaluator;
use crate::support::{each_hand, hand};

fn rank(text: &str, rules: Rules) -> HandRank {
    HandRank::of(hand(text), rules)
}

/// Checks that `other` ties and orders all hands as we do, and counts the distinct strengths.
fn assert_same_order<T: Ord + Debug>(
    rules: Rules,
    joker: bool,
    mut other: impl FnMut(Hand, HandRank) -> T,
) -> usize {
    let mut theirs_by_ours = BTreeMap::new();
    each_hand(joker, |hand| {
        let ours = HandRank::of(hand, rules);
        let theirs = other(hand, ours);
        match theirs_by_ours.get(&ours) {
            Some(earlier) => assert_eq!(&theirs, earlier, "{hand}"),
            None => drop(theirs_by_ours.insert(ours, theirs)),
        }
    });
    assert!(theirs_by_ours.values().is_sorted_by(|a, b| a < b));
    assert!(theirs_by_ours.keys().is_sorted_by(|a, b| a.strength() < b.strength()));
    theirs_by_ours.len()
}

/// `expected` runs from five of a kind down to high card.
fn assert_census(rules: Rules, joker: bool, expected: [u32; 11]) {
    let mut counts = [0; 11];
    let strengths = assert_same_order(rules, joker, |hand, ours| {
        counts[10 - ours.category() as usize] += 1;
        let score = reference_evaluator::score(hand, rules);
        assert_eq!(ours.category(), score.0, "{hand}");
        score
    });
    assert_eq!(counts, expected);
    assert_eq!(strengths, if joker { 7_475 } else { 7_462 });
    let occurring = Category::ALL.into_iter().rev().filter(|&c| counts[10 - c as usize] > 0);
    assert!(Category::ladder(rules, joker).eq(occurring));
}

#[test]
fn census_ace_low() {
    let counts = [0, 0, 36, 624, 3_744, 5_112, 9_180, 54_912, 123_552, 1_098_240, 1_303_560];
    assert_census(Rules::AceLow, false, counts);
}

#[test]
fn census_ace_low_with_joker() {
    let counts = [13, 0, 184, 3_120, 6_552, 7_824, 18_504, 137_280, 123_552, 1_269_096, 1_303_560];
    assert_census(Rules::AceLow, true, counts);
}

/// These are the well-known published frequencies.
#[test]
fn census_standard() {
    let counts = [0, 4, 36, 624, 3_744, 5_108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540];
    assert_census(Rules::Standard, false, counts);
}

#[test]
fn census_standard_with_joker() {
    let counts = [13, 24, 180, 3_120, 6_552, 7_804, 20_532, 137_280, 123_552, 1_268_088, 1_302_540];
    assert_census(Rules::Standard, true, counts);
}

#[test]
fn standard_order_agrees_with_rs_poker() {
    let convert = |card: Card| rs_poker::core::Card::try_from(card.to_string().as_str()).unwrap();
    let theirs: Vec<_> = Card::all(false).map(convert).collect();
    let strengths = assert_same_order(Rules::Standard, false, |hand, _| {
        hand.cards().map(|card| theirs[usize::from(card.number())]).rank()
    });
    assert_eq!(strengths, 7_462);
}

#[test]
fn the_look_up_tables_order_every_hand_as_the_evaluator_does() {
    for rules in Rules::ALL {
        let ranker = Ranker::new(rules);
        assert_eq!(assert_same_order(rules, true, |hand, _| ranker.strength(hand)), 7_475);
    }
}

#[test]
fn categories_ranks_and_scoring_cards() {
    use Rules::{AceLow, Standard};
    for (text, rules, category, ranks, scoring) in [
        ("Jk 9h 7c 8c Kc", Standard, "one-pair", &[13, 9, 8, 7][..], "Jk Kc"),
        ("2d 6s 6c 3d 10c", AceLow, "one-pair", &[6, 10, 3, 2], "6s 6c"),
        ("Ks Kh 4d 4c As", AceLow, "two-pair", &[13, 4, 1], "Ks Kh 4d 4c"),
        ("Ts Jh Qd Kc As", AceLow, "high-card", &[13, 12, 11, 10, 1], "Kc"),
        ("Ts Jh Qd Kc As", Standard, "straight", &[1, 13, 12, 11, 10], "Ts Jh Qd Kc As"),
        ("Qs Kh Ad 2c 3s", Standard, "high-card", &[1, 13, 12, 3, 2], "Ad"),
        ("As 2d 3c 4h 5s", Standard, "straight", &[5, 4, 3, 2, 1], "As 2d 3c 4h 5s"),
        ("Ah Kh 9h 4h Jk", Standard, "flush", &[1, 13, 12, 9, 4], "Ah Kh 9h 4h Jk"),
        ("Ah Ad 2c 2s Jk", AceLow, "full-house", &[2, 1], "Ah Ad 2c 2s Jk"),
        ("5h 5d 5c 9s Jk", AceLow, "four-of-a-kind", &[5, 9], "5h 5d 5c Jk"),
    ] {
        let rank = rank(text, rules);
        let made: Vec<_> = hand(text).at(rank.scoring(hand(text))).map(|c| c.to_string()).collect();
        assert_eq!(rank.category().name(), category, "{text}");
        assert_eq!(rank.ranks().map(Rank::number).collect::<Vec<_>>(), ranks, "{text}");
        assert_eq!(made.join(" "), scoring, "{text}");
    }
}

#[test]
fn the_second_hand_wins() {
    for rules in Rules::ALL {
        assert_eq!(rank("As 2d 3c 4h 5s", rules).category(), Category::Straight);
        assert!(rank("As 2d 3c 4h 5s", rules) < rank("2s 3d 4c 5h 6s", rules));
        assert!(rank("6s 6h 3s 3h As", rules) < rank("7h 7s 2h 2s Ac", rules));
    }
    assert!(rank("As Ah Kd Qc Js", Rules::AceLow) < rank("2s 2h 3d 4c 5s", Rules::AceLow));
}

#[test]
fn each_example_is_of_its_category() {
    for rules in Rules::ALL {
        for category in Category::ladder(rules, true) {
            assert_eq!(HandRank::of(category.example(), rules).category(), category);
        }
    }
}

#[test]
fn hands_sort_by_rank_then_suit_with_the_joker_last() {
    let mixed = hand("Jk 2c Ah 2s Kd");
    assert_eq!(Rules::AceLow.sorted(mixed), hand("Ah 2s 2c Kd Jk"));
    assert_eq!(Rules::Standard.sorted(mixed), hand("2s 2c Kd Ah Jk"));
}
