//! Worked hands, one for each of the table's finer rules.

use draw_poker::internal::Action::{Bet, Call, Check, Fold, Raise};
use draw_poker::internal::{Action, Deck, Reason, Street, TableHand};
use draw_poker::{Category, Positions, Rank, parse_cards};

const ACES: &str = "As Ah 9d 5c 2s";
const KINGS: &str = "Ks Kh 9c 5d 2h";
const KINGS_AGAIN: &str = "Kd Kc 9h 5s 2d";
const QUEENS: &str = "Qs Qh 8d 4c 3s";

/// The last seat has the button, so seats are dealt in the order given.
fn deal(seats: &[(u32, &str)]) -> TableHand {
    let (stacks, cards): (Vec<_>, Vec<_>) = seats.iter().copied().unzip();
    let deck = Deck::ordered(false).stacked(&parse_cards(&cards.join(" ")).unwrap()).unwrap();
    TableHand::new(&stacks, seats.len() - 1, deck).unwrap()
}

/// Plays the actions. If the draw comes, everyone stands pat.
fn play(hand: &mut TableHand, actions: &[Action]) {
    for &action in actions {
        hand.act(action).unwrap();
    }
    while hand.street() == Street::Draw {
        hand.act(Action::Draw(Positions::NONE)).unwrap();
    }
}

/// Who is due, and what they may do.
fn due(hand: &TableHand) -> (usize, String) {
    let offers: Vec<_> =
        hand.offers().iter().map(|o| format!("{} {}", o.action.name(), o.amount)).collect();
    (hand.turn().unwrap(), offers.join(", "))
}

#[test]
fn heads_up_the_button_posts_the_small_blind_and_acts_first_and_then_last() {
    let mut hand = deal(&[(100, ACES), (100, KINGS)]);
    assert_eq!(due(&hand), (1, "fold 0, call 1, raise 4".into()));
    play(&mut hand, &[Call]);
    assert_eq!(due(&hand), (0, "check 0, raise 4".into()));
    play(&mut hand, &[Check]);
    assert_eq!(due(&hand), (0, "check 0, bet 4".into()));
}

#[test]
fn rounds_are_capped_at_four_bets_and_a_check_may_raise() {
    let mut hand = deal(&[(100, ACES), (100, KINGS)]);
    play(&mut hand, &[Raise, Raise, Raise]);
    assert_eq!(due(&hand), (0, "fold 0, call 2".into()));
    play(&mut hand, &[Call]);
    play(&mut hand, &[Check, Bet, Raise, Raise, Raise]);
    assert_eq!(due(&hand), (1, "fold 0, call 4".into()));
    play(&mut hand, &[Call]);
    assert_eq!(hand.stacks(), [124, 76]);
}

#[test]
fn an_all_in_of_under_half_a_bet_reopens_nothing_but_may_be_completed() {
    let mut hand = deal(&[(100, ACES), (3, KINGS), (100, QUEENS)]);
    play(&mut hand, &[Call, Call, Check]);
    play(&mut hand, &[Check, Bet]);
    assert_eq!(due(&hand), (2, "fold 0, call 1, raise 4".into()));
    let mut completed = hand.clone();
    play(&mut hand, &[Call]);
    assert_eq!(due(&hand), (0, "fold 0, call 1".into()));
    play(&mut completed, &[Raise]);
    assert_eq!(due(&completed), (0, "fold 0, call 4, raise 8".into()));
}

#[test]
fn an_all_in_of_half_a_bet_is_a_full_one_and_counts_toward_the_cap() {
    let mut hand = deal(&[(100, ACES), (100, KINGS), (3, QUEENS)]);
    play(&mut hand, &[Raise]);
    assert_eq!(due(&hand), (0, "fold 0, call 2, raise 5".into()));
    play(&mut hand, &[Raise, Raise]);
    assert_eq!(due(&hand), (0, "fold 0, call 2".into()));
}

#[test]
fn a_short_blind_does_not_lower_the_price_and_still_draws() {
    let mut hand = deal(&[(100, KINGS), (1, ACES), (100, QUEENS)]);
    assert_eq!(due(&hand), (2, "fold 0, call 2, raise 4".into()));
    for action in [Call, Call, Action::Draw(Positions::NONE)] {
        hand.act(action).unwrap();
    }
    assert_eq!(due(&hand), (1, "draw 0".into()));
}

#[test]
fn each_side_pot_is_settled_by_itself() {
    let mut hand = deal(&[(3, ACES), (7, KINGS), (100, QUEENS), (100, "Js Jh 8c 4d 3h")]);
    play(&mut hand, &[Raise, Call, Call, Call]);
    play(&mut hand, &[Bet, Raise, Call]);
    let pots: Vec<_> = hand.view(0).pots.into_iter().map(|p| (p.seats.len(), p.shares)).collect();
    assert_eq!(pots, [(4, vec![(0, 12)]), (3, vec![(1, 12)]), (2, vec![(2, 8)])]);
    assert_eq!(hand.stacks(), [12, 12, 97, 89]);
}

#[test]
fn an_uncalled_bet_goes_back() {
    let mut folded_to = deal(&[(100, ACES), (100, KINGS)]);
    play(&mut folded_to, &[Raise, Fold]);
    assert_eq!((folded_to.view(0).pot(), folded_to.stacks()), (4, vec![98, 102]));

    let mut called_short = deal(&[(100, QUEENS), (100, KINGS), (3, ACES)]);
    play(&mut called_short, &[Call, Fold, Raise, Call]);
    assert_eq!(called_short.stacks(), [99, 97, 7]);
}

#[test]
fn an_odd_chip_goes_to_the_first_winner_left_of_the_button() {
    let mut hand = deal(&[(100, QUEENS), (100, KINGS), (100, KINGS_AGAIN)]);
    play(&mut hand, &[Call, Fold, Check]);
    play(&mut hand, &[Check, Check]);
    let pot = &hand.view(0).pots[0];
    assert_eq!((&pot.shares[..], pot.reason), (&[(1, 3), (2, 2)][..], Some(Reason::Split)));
}

#[test]
fn a_showdown_says_why() {
    for (rival, reason) in [
        ("Js 8h 7d 4c 3s", Reason::Category(Category::HighCard)),
        (QUEENS, Reason::Rank(Rank::King, Rank::Queen)),
        ("Kd Kc 9h 4s 3d", Reason::Kicker(Rank::Five, Rank::Four)),
    ] {
        let mut hand = deal(&[(1, KINGS), (1, rival)]);
        play(&mut hand, &[]);
        assert_eq!(hand.view(0).pots[0].reason, Some(reason));
    }
}

#[test]
fn a_history_is_written_as_phh() {
    let mut hand = deal(&[(100, ACES), (90, KINGS)]);
    let two = Action::Draw(vec![0, 1].try_into().unwrap());
    for action in [Raise, Call, two, Action::Draw(Positions::NONE), Check, Bet] {
        assert_eq!(hand.history(), None);
        hand.act(action).unwrap();
    }
    hand.act(Call).unwrap();
    let expected = r#"variant = "F5CD"
ante_trimming_status = true
antes = [0, 0]
blinds_or_straddles = [1, 2]
small_bet = 2
big_bet = 4
starting_stacks = [100, 90]
actions = [
  "d dh p1 2s5c9dAsAh",
  "d dh p2 2h5d9cKsKh",
  "p2 cbr 4",
  "p1 cc",
  "p1 sd 2s5c",
  "p2 sd",
  "d dh p1 3s4s",
  "p1 cc",
  "p2 cbr 4",
  "p1 cc",
  "p2 sm 2h5d9cKsKh",
  "p1 sm 3s4s9dAsAh",
]
finishing_stacks = [108, 82]
"#;
    assert_eq!(hand.history().unwrap(), expected);
}
