//! The terms that the opponents' strategies are in, and their files.

use draw_poker::table::{Action, Limit, Street, Variant};
use draw_poker::{Holding, Ranking};
use poker_opponents::{Menu, Size, Strategy, StrategyName, every_deal};
use poker_table::{Public, Stakes};

use crate::support::holding;
use crate::table_support::{any_action, every_game, random, uneven_hand};

#[test]
fn the_deals_stand_for_every_hand_once() {
    for (ranking, distinct, all) in
        [(Ranking::High, 134_459, 2_598_960), (Ranking::Badugi, 16_432, 270_725)]
    {
        let deals = every_deal(ranking);
        assert_eq!(deals.len(), distinct);
        assert_eq!(deals.iter().map(|dealt| u32::from(dealt.ways)).sum::<u32>(), all);
    }
}

#[test]
fn the_cards_to_keep_follow_from_the_ranking() {
    for (name, cards, kept) in [
        (StrategyName::FixedLimit, "9s 9h Kd 4c 2s", "9s 9h"),
        (StrategyName::FixedLimit, "9s 9h 4d 4c Ks", "4d 4c 9s 9h"),
        (StrategyName::FixedLimit, "2h 5h 9h Jh As", "2h 5h 9h Jh"),
        (StrategyName::FixedLimit, "5s 6h 7d 8c Ks", "5s 6h 7d 8c"),
        (StrategyName::FixedLimit, "As 9h 7d 4c 2s", "As"),
        (StrategyName::DeucesWild, "2s 2h 9d 6c 3s", "2s 2h"),
        (StrategyName::DeucesWild, "2s 9h 9d Kc 4s", "2s 9h 9d"),
        (StrategyName::SingleDraw, "2s 3h 4d 7c Ks", "2s 3h 4d 7c"),
        (StrategyName::SingleDraw, "2s 3h 4d 5c 6s", "2s 3h 4d 5c"),
        (StrategyName::TripleDraw, "2s 2h 3d 7c Qs", "2s 3d 7c"),
        (StrategyName::Badugi, "As 2h 3d 4d", "As 2h 3d"),
        (StrategyName::Badugi, "As 2h Ks Qh", "As 2h"),
    ] {
        let (ranking, stage) = (name.variant().ranking(), &name.strategy().stages()[0]);
        let held = ranking.sorted(holding(cards));
        let count = stage.classes[stage.class_of(ranking, held)].usual_draw;
        let ranks =
            |cards: &str| cards.split(' ').map(|card| card[..1].to_owned()).collect::<Vec<_>>();
        let stays: Vec<_> =
            held.at(!stage.discards(ranking, held, count.into())).map(|c| c.to_string()).collect();
        assert_eq!(ranks(&stays.join(" ")), ranks(kept), "{cards} in {name}");
    }
}

#[test]
fn a_better_final_hand_is_never_in_a_lower_class() {
    for name in StrategyName::ALL {
        let (ranking, stages) = (name.variant().ranking(), name.strategy().stages());
        let sorted = |held: Holding| {
            (ranking.value(held).unwrap(), stages[stages.len() - 1].class_of(ranking, held))
        };
        let mut hands: Vec<_> =
            every_deal(ranking).iter().step_by(7).map(|dealt| sorted(dealt.holding)).collect();
        hands.sort();
        assert!(hands.is_sorted_by_key(|&(_, class)| class), "{name}");
    }
}

#[test]
fn every_choice_on_a_menu_is_legal_and_none_is_a_huge_bet() {
    let mut random = random("menus");
    for (number, game) in every_game().into_iter().cycle().take(4_000).enumerate() {
        let mut hand = uneven_hand(game, number, &mut random);
        while hand.due().is_some() {
            let (public, menu) = (hand.public(), Menu::of(hand.public()));
            for (choice, action) in menu.sound() {
                public.clone().act(action).unwrap();
                assert_eq!(menu.reading(public, action), Ok(choice), "{action:?} in {public:?}");
                let is_least =
                    |total| public.raises_open().is_some_and(|open| *open.start() == total);
                assert!(action.total().is_none_or(
                    |total| is_least(total) || Size::of(public, total) <= Size::LARGEST
                ));
            }
            assert!(
                public.street() == Street::Draw || menu.sound().any(|(_, a)| a != Action::Fold)
            );
            hand.act(any_action(&hand, &mut random)).unwrap();
        }
    }
}

#[test]
fn only_two_deep_stacks_with_plain_blinds_have_the_finer_strategy() {
    let fixed = Stakes::plain(Limit::Fixed, 2);
    let name =
        |stakes, stacks: &[u32]| StrategyName::for_hand(&Public::new(stakes, stacks, 0).unwrap());
    // Twelve big blinds are just enough for every bet.
    assert_eq!(name(fixed, &[100, 24]), StrategyName::HeadsUp);
    assert_eq!(name(fixed, &[100, 23]), StrategyName::FixedLimit);
    assert_eq!(name(fixed, &[100; 3]), StrategyName::FixedLimit);
    assert_eq!(name(Stakes { ante: 1, ..fixed }, &[100; 2]), StrategyName::FixedLimit);
    assert_eq!(name(Stakes { limit: Limit::PotLimit, ..fixed }, &[100; 2]), StrategyName::NoLimit);
    assert_eq!(name(Stakes { variant: Variant::Badugi, ..fixed }, &[100; 2]), StrategyName::Badugi);
}

#[test]
fn a_file_reads_back_whole_or_not_at_all() {
    for name in StrategyName::ALL {
        let file = std::fs::read(format!("crates/opponents/strategies/{name}.bin")).unwrap();
        assert_eq!(name.strategy().to_bytes(), file, "{name}");
        for damaged in [&[], &file[1..], &file[..file.len() - 1], &[&file[..], &[0]].concat()] {
            assert!(Strategy::from_bytes(name.variant(), damaged).is_none(), "{name}");
        }
    }
    let badugi = StrategyName::Badugi.strategy().to_bytes();
    assert!(Strategy::from_bytes(Variant::FiveCardDraw, &badugi).is_none());
}
