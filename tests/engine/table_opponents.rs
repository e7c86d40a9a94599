//! What the computer players do in any spot of any game.

use draw_poker::table::{Character, Level, Limit, Street, Variant};
use poker_opponents::{Menu, Opponent};
use poker_table::{Public, Stakes};

use crate::support::holding;
use crate::table_support::{any_action, draw, every_game, random, uneven_hand};

#[test]
fn every_opponent_plays_legally_with_any_stack_and_against_any_bet() {
    let mut random = random("short");
    for (number, game) in every_game().into_iter().cycle().take(27_000).enumerate() {
        let mut hand = uneven_hand(game, number, &mut random);
        while hand.due().is_some() {
            let action = match random.below(8) {
                0 | 1 => any_action(&hand, &mut random),
                2 => Opponent::Expert.decide(&hand),
                n => Opponent::at(Level::Casual, n - 2).decide(&hand),
            };
            assert_eq!(hand.act(action), Ok(()), "hand {number}");
        }
    }
}

/// Hands that nobody folds, from the least: in the first round, and in any later one.
fn huge_hands(variant: Variant) -> [&'static [&'static str]; 2] {
    match variant {
        Variant::DeucesWild => [&["Ks Kh Kd 2c 2s"], &["5s 6s 7s 8s 9s"]],
        Variant::SingleDraw | Variant::TripleDraw => [&["8s 7h 6d 5c 3s"], &["7s 6h 5d 4c 2s"]],
        Variant::Badugi => [&["8s 7h 6d 5c"], &["6s 5h 4d 3c"]],
        _ => [
            &[
                "As 2h 3d 4c 5s",
                "9s Th Jd Qc Ks",
                "2h 5h 7h 9h Jh",
                "2s 2h 2d 3c 3s",
                "2s 2h 2d 2c 3s",
            ],
            &[
                "2s 2h 2d 3c 3s",
                "9s 9h 9d 3c 3s",
                "As Ah Ad 3c 3s",
                "2s 2h 2d 2c 3s",
                "As 2s 3s 4s 5s",
            ],
        ],
    }
}

fn assert_no_huge_hand_folds(public: &Public) {
    if public.to_call() == 0 {
        return;
    }
    let variant = public.stakes().variant;
    for opponent in Character::ALL.map(Opponent::Casual).into_iter().chain([Opponent::Expert]) {
        let plan = opponent.strategy(public).plan(public);
        for cards in huge_hands(variant)[public.round().min(1)] {
            let folds = opponent.chances(public, &plan, variant.ranking().sorted(holding(cards)))
                [Menu::FOLD];
            assert!(folds == 0.0, "{opponent:?} with {cards} in {public:?}");
        }
    }
}

#[test]
fn slow_no_line_of_play_makes_an_opponent_fold_a_huge_hand() {
    fn every_line(public: &Public) {
        assert_no_huge_hand_folds(public);
        let is_draw = public.street() == Street::Draw;
        for action in if is_draw { (0..=5).map(draw).collect() } else { public.legal() } {
            let mut next = *public;
            next.act(action).unwrap();
            every_line(&next);
        }
    }
    // Two deep stacks at fixed limit, where an expert has a strategy of its own.
    every_line(&Public::new(Stakes::plain(Limit::Fixed, 2), &[100, 100], 0).unwrap());

    let mut random = random("huge");
    for (number, game) in every_game().into_iter().cycle().take(9_000).enumerate() {
        let mut hand = uneven_hand(game, number, &mut random);
        while hand.due().is_some() {
            assert_no_huge_hand_folds(hand.public());
            hand.act(any_action(&hand, &mut random)).unwrap();
        }
    }
}
