//! The coach's reasons agree with its figures, wherever a hand has gone.

use draw_poker::table::{Action, Advice, Level, Street};
use poker_app::coach::Hint;
use poker_opponents::{Knowledge, Opponent, Rivals, YOU, advise};
use poker_table::TableHand;
use serde_json::{Value, json};

use crate::table_support::{any_action, every_game, random, uneven_hand};

/// What each reason says, as a claim about the figures that are shown with it.
fn is_true(why: &str, hint: &Value, advice: &Advice, hand: &TableHand) -> bool {
    let (public, pick) = (hand.public(), advice.pick().action);
    let (equity, needed) = (advice.equity, hint["price"][1].as_f64().unwrap_or(0.0));
    let is_ahead = equity >= needed
        && equity * f64::from(u8::try_from(advice.rivals.len()).unwrap() + 1) >= 0.999_999;
    let is_best = |action| advice.options.iter().any(|own| own.action == action && own.best);
    let answer = advice.answer.filter(|_| pick.total().is_some());
    let drawn = if let Action::Draw(cards) = pick { Some(cards.len()) } else { None };
    let is_bluff = answer.is_some() && !is_ahead;
    match why {
        "price-too-high" => pick == Action::Fold && equity < needed,
        "more-to-pay" => pick == Action::Fold && equity >= needed && !is_best(Action::Call),
        "price-is-right" => pick == Action::Call && equity >= needed,
        "slow-play" => pick == Action::Call && equity > 0.7,
        "more-to-win" => pick == Action::Call && equity < needed && !is_best(Action::Fold),
        "toss-up" => is_best(Action::Fold) && is_best(Action::Call),
        "check-behind" => pick == Action::Check && !is_ahead,
        "check-ahead" => pick == Action::Check && is_ahead,
        "cannot-open" => hand.legal() == [Action::Check],
        "value" => {
            is_ahead && answer.is_some_and(|answer| answer.worse_stay.0 >= answer.better_stay)
        }
        "take-it-now" => is_ahead && answer.is_some(),
        "semi-bluff" => {
            is_bluff && public.draws_left() > 0 && answer.is_some_and(|answer| answer.folds > 0.01)
        }
        "take-the-lead" => {
            is_bluff && public.draws_left() > 0 && answer.is_some_and(|answer| answer.folds < 0.1)
        }
        "bluff" => is_bluff && answer.is_some_and(|answer| answer.better_fold.0 > 0.0),
        "set-the-price" => is_bluff,
        "pat-made" | "pat-ahead" | "pat-as-bluff" => drawn == Some(0),
        "pose-as-two-pair" | "draw-to-four" => drawn == Some(1),
        "pose-as-trips" => drawn == Some(2),
        _ => drawn > Some(0),
    }
}

fn check(hand: &TableHand) -> String {
    let knowledge = Knowledge::of(hand).unwrap();
    let advice = advise(&knowledge, Rivals::Sound, None).unwrap();
    let hint = json!(Hint::new(hand, &knowledge, &advice).unwrap());
    let why = hint["reasoning"]["why"].as_str().unwrap();
    assert!(
        is_true(why, &hint, &advice, hand),
        "{hint} after {} in {:?}",
        hand.moves(),
        hand.deal()
    );
    assert!(
        advice.pick().best && advice.options.iter().all(|own| own.value.is_finite()),
        "{advice:?}"
    );
    for draw in hint["reasoning"]["facts"]["draws"].as_array().unwrap() {
        let seat = usize::try_from(draw[0].as_u64().unwrap()).unwrap();
        assert_eq!(json!(hand.public().seats()[seat].drew()), draw[1]);
    }
    why.to_owned()
}

#[test]
fn slow_in_two_thousand_spots_no_reason_contradicts_the_figures() {
    let (mut random, mut reasons) = (random("reasons"), Vec::new());
    // Pots of two or three seats are quick to advise on, and have every reason in them.
    let numbers = (0..).filter(|number| number % 7 < 2 || number % 50 == 0);
    for (number, game) in numbers.zip(every_game().into_iter().cycle()) {
        let mut hand = uneven_hand(game, number, &mut random);
        while let Some((seat, _)) = hand.due() {
            let is_quick = hand.public().draws_left() < 2 || random.below(6) == 0;
            if seat == YOU && is_quick {
                reasons.push(check(&hand));
            }
            let action = match random.below(12) {
                0 if hand.public().street() != Street::Draw => any_action(&hand, &mut random),
                n => Opponent::at(if n < 6 { Level::Expert } else { Level::Casual }, 1 + n % 5)
                    .decide(&hand),
            };
            hand.act(action).unwrap();
        }
        if reasons.len() >= 2_000 {
            break;
        }
    }
    reasons.sort();
    reasons.dedup();
    assert!(reasons.len() >= 20, "{reasons:?}");
}
