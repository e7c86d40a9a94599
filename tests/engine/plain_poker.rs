//! Spots that no player would argue about, put to the coach and to the experts.

use draw_poker::table::Action::{Call, Check, Fold, Raise};
use draw_poker::table::{Action, Chips, Limit, Table};
use draw_poker::{Category, HandRank, Random, Rules};
use poker_opponents::Opponent;

use crate::spots::{advice, assert_picks, people};
use crate::support::{holding, seed};
use crate::table_support::{BET, PAT, RAISE, draw, random};

#[test]
fn six_seats_before_the_draw() {
    for limit in [Limit::Fixed, Limit::NoLimit] {
        let spots: [(&[Action], _, _); 7] = [
            (&[], "9s 7h 4d 3c 2s", "fold"),
            (&[], "2s 2h 9d 7c 4s", "fold"),
            (&[], "Js Jh 5d 5c 9s", "raise"),
            (&[Fold, Fold, Fold], "Ks Kh 9d 7c 4s", "raise"),
            (&[Fold, Fold, Fold], "As Ah 9d 7c 4s", "raise"),
            (&[RAISE, RAISE], "5s 5h Kd 9c 2s", "fold"),
            (&[RAISE], "Qs Qh Qd 7c 4s", "raise call"),
        ];
        assert_picks(limit, &[200; 6], &spots);
    }
}

#[test]
fn heads_up_at_the_draw() {
    for limit in [Limit::Fixed, Limit::NoLimit] {
        let raised: &[Action] = &[RAISE, Call, draw(3)];
        let spots = [
            (raised, "8s 8h 5d 5c Ks", "draw-1"),
            (raised, "9s 8h 7d 6c 5s", "draw-0"),
            (raised, "9s 8h 7d 6c 2s", "draw-1"),
            (raised, "7s 7h 7d Kc 2s", "draw-1 draw-2"),
        ];
        assert_picks(limit, &[200; 2], &spots);
    }
}

#[test]
fn heads_up_after_the_draw() {
    for (limit, large_raise) in [(Limit::Fixed, RAISE), (Limit::NoLimit, Raise(Some(18)))] {
        let spots: [(&[Action], _, _); 5] = [
            (&[RAISE, Call, draw(3), PAT, Check], "Ks 9s 7s 4s 2s", "bet"),
            (&[RAISE, Call, draw(3), PAT, BET], "As Ah Ad 4c 2s", "call raise"),
            (&[RAISE, Call, draw(1), PAT, BET], "8s 8h 8d 8c 2s", "raise"),
            (&[RAISE, Call, draw(3), PAT, BET], "9s 7h 4d 3c 2s", "fold raise"),
            (&[RAISE, RAISE, Call, PAT, PAT, BET, large_raise], "4s 4h Kd 9c 2s", "fold"),
        ];
        assert_picks(limit, &[200; 2], &spots);
    }
}

#[test]
fn all_ins_heads_up() {
    let all_in: &[Action] = &[Raise(Some(200))];
    let spots = [(all_in, "9s 9h 9d 4c 4s", "call"), (all_in, "4s 4h Kd 9c 2s", "fold")];
    assert_picks(Limit::NoLimit, &[200; 2], &spots);
    let spots: [(&[Action], _, _); 2] =
        [(&[], "Ks Kh 9d 7c 2s", "raise call"), (&[Raise(Some(10))], "As Ah 9d 7c 2s", "call")];
    assert_picks(Limit::NoLimit, &[10; 2], &spots);
}

/// Deep stacks at two to six seats, the seat that first raises, and a story in which the rest fold.
fn one_raise(random: &mut Random, to: Chips) -> (Vec<Chips>, usize, Vec<Action>) {
    let seats = 2 + random.below(5);
    let stacks = vec![120 + Chips::try_from(random.below(280)).unwrap(); seats];
    let mut story = vec![Fold; 1 + random.below(seats - 1)];
    let raiser = random.below(story.len());
    story[raiser] = Raise(Some(to));
    let first = if seats == 2 { 0 } else { 3 };
    (stacks, (first + raiser) % seats, story)
}

#[test]
fn trips_never_fold_to_one_short_all_in() {
    let mut random = random("short all-ins");
    for (chips, rank) in (8..=24).zip("23456789TJQKA".chars().cycle()) {
        let (mut stacks, raiser, story) = one_raise(&mut random, chips);
        stacks[raiser] = chips;
        let kickers = if "2345".contains(rank) { "9c Jc" } else { "2c 4c" };
        let cards = format!("{rank}s {rank}h {rank}d {kickers}");
        assert_picks(Limit::NoLimit, &stacks, &[(&story, &cards, "call raise")]);
    }
}

#[test]
fn a_huge_all_in_with_no_pair_is_a_mistake() {
    let mut random = random("huge all-ins");
    for cards in ["Ks 9h 7d 4c 2s", "As Qh 8d 5c 3s", "9s 8s 7s 6s Kd"].repeat(4) {
        let (stacks, _, story) = one_raise(&mut random, 6);
        let advice = advice(Limit::NoLimit, &stacks, &story, cards);
        let all_in = advice.options.iter().find(|option| option.action == Raise(Some(stacks[0])));
        assert!(!all_in.unwrap().best, "{cards} after {story:?}: {advice:?}");
    }
}

#[test]
fn drawing_three_to_a_pair_is_never_a_mistake() {
    for limit in [Limit::Fixed, Limit::NoLimit] {
        for (rivals_draw, cards) in
            (0..=3).zip(["As Ah 9d 6c 2s", "3s 3h Ad 9c 7s", "Js Jh Ad 6c 2s", "8s 8h Kd 4c 2s"])
        {
            let advice = advice(limit, &[200; 2], &[RAISE, Call, draw(rivals_draw)], cards);
            let draws_three = |action| matches!(action, Action::Draw(cards) if cards.len() == 3);
            let three = advice.options.iter().find(|option| draws_three(option.action));
            assert!(three.unwrap().best, "{cards}, {limit}: {advice:?}");
        }
    }
}

#[test]
fn a_free_check_loses_nothing() {
    for stack in [10, 200, 1_000_000] {
        let advice =
            advice(Limit::NoLimit, &[stack; 2], &[Call, Check, PAT, PAT], "7s 5h 4d 3c 2s");
        assert!(advice.options.iter().any(|option| option.action == Check && option.value >= 0.0));
    }
}

#[test]
fn a_few_chips_more_or_a_great_many_change_little() {
    let stories: [&[Action]; 4] = [
        &[],
        &[Raise(Some(6))],
        &[Call, Raise(Some(6))],
        &[Raise(Some(6)), Call, draw(3), PAT, Action::Bet(Some(6))],
    ];
    for (stacks, story) in [[192, 200], [2_000, 1_000_000]]
        .into_iter()
        .flat_map(|pair| stories.map(|story| (pair, story)))
    {
        for cards in ["9s 7h 4d 3c 2s", "Qs Qh 9d 7c 4s", "8s 8h 5d 5c Ks", "7s 7h 7d Kc 2s"] {
            let [shallow, deep] =
                stacks.map(|stack| advice(Limit::NoLimit, &[stack; 2], story, cards));
            let is_best_too =
                deep.options.iter().any(|own| own.best && own.action == shallow.pick().action);
            assert!(is_best_too, "{cards} after {story:?}: {shallow:?}, and then {deep:?}");
            // The pot is 18 at most.
            assert!(deep.options.iter().all(|option| option.margin <= 1.8 + 1e-9), "{deep:?}");
        }
    }
}

#[test]
fn two_pair_does_not_fold_for_one_chip_however_deep_the_stacks() {
    assert_picks(Limit::NoLimit, &[1_000_000; 2], &[(&[], "3s 3h 2d 2c 9s", "raise call")]);
}

#[test]
fn most_of_the_experts_short_all_ins_are_a_pair_or_two_pair() {
    let mut all_ins = Vec::new();
    for number in 0..3_000_u32 {
        let stack = 8 + number % 9;
        let mut options = people(Limit::NoLimit, &vec![stack; 2 + number as usize % 5]);
        options.seed = Some(seed(number));
        let mut hand = Table::new(options).unwrap().dealer().hand().clone();
        while let Some((_, held)) = hand.due() {
            let action = Opponent::Expert.decide(&hand);
            if action == Raise(Some(stack)) {
                all_ins.push(HandRank::of(held.hand().unwrap(), Rules::Standard).category());
            }
            if action != Fold {
                break;
            }
            hand.act(action).unwrap();
        }
    }
    let paired = all_ins.iter().filter(|c| [Category::OnePair, Category::TwoPair].contains(c));
    assert!(2 * paired.count() > all_ins.len().max(100), "{all_ins:?}");
}

#[test]
fn an_expert_who_is_first_in_plays_trips_and_unless_deep_at_no_limit_jacks_up() {
    for (limit, seats, stack) in [Limit::Fixed, Limit::NoLimit]
        .into_iter()
        .flat_map(|limit| (2..=8).flat_map(move |seats| [20, 200].map(|s| (limit, seats, s))))
    {
        let jacks_up = (limit == Limit::Fixed || stack == 20).then_some("Js Jh 5d 5c 9s");
        for cards in jacks_up.into_iter().chain(["8s 8h 8d 5c 2s"]) {
            let mut options = people(limit, &vec![stack; seats]);
            options.hands = vec![None; seats];
            options.hands[if seats == 2 { 0 } else { 3 % seats }] = Some(holding(cards));
            let folds = (0..100).filter(|&number| {
                let mut options = options.clone();
                options.seed = Some(seed(number));
                Opponent::Expert.decide(Table::new(options).unwrap().dealer().hand()) == Fold
            });
            assert!(folds.count() <= 1, "{cards}: {limit}, {seats} seats, stacks of {stack}");
        }
    }
}
