//! Whole hands at the table: what always holds, and how the opponents fare.

use std::collections::HashSet;
use std::rc::Rc;

use draw_poker::app::table::TableSession;
use draw_poker::internal::{
    Action, Baseline, Deck, Equilibrium, Player, Spot, Strategy, Stream, Street, Style, Table,
    TableHand, duplicate_match,
};
use draw_poker::{Card, Hand, Positions, Random};

use crate::support::seed;

const FILE: &[u8] = include_bytes!("../../www/table/heads-up.bin");

fn strategy() -> Rc<Strategy> {
    Rc::new(Strategy::from_bytes(FILE).unwrap())
}

/// A table of any size, with stacks that are often too short for the betting.
fn uneven_hand(number: u32, random: &mut Random) -> (TableHand, Deck) {
    let stack = |random: &mut Random| {
        let most = [3, 12, 40][random.below(3)];
        1 + u32::try_from(random.below(most)).unwrap()
    };
    let stacks: Vec<_> = (0..2 + number % 4).map(|_| stack(random)).collect();
    let deck = Deck::shuffled(&seed(number), false);
    (TableHand::new(&stacks, random.below(5), deck.clone()).unwrap(), deck)
}

fn check_offers(hand: &TableHand) {
    let draw = Action::Draw(Positions::NONE);
    for action in [Action::Fold, Action::Check, Action::Call, Action::Bet, Action::Raise, draw] {
        let mut copy = hand.clone();
        let accepted = copy.act(action).is_ok();
        assert_eq!(accepted, hand.offers().iter().any(|offer| offer.action == action));
        assert_eq!(accepted, copy != *hand);
    }
}

fn check_view(hand: &TableHand, seat: usize, chips: u32) {
    let view = hand.view(seat);
    let done = view.street == Street::Done;
    assert_eq!(hand.stacks().iter().sum::<u32>() + if done { 0 } else { view.pot() }, chips);
    let showdown = done && view.seats.iter().filter(|info| !info.folded).count() > 1;
    for (other, info) in view.seats.iter().enumerate() {
        assert_eq!(info.cards.is_some(), other == seat || showdown && !info.folded);
    }
    assert_eq!(view.seats[seat].cards, Some(view.hand));
    assert_eq!(hand.reveal().is_some(), done);
}

#[test]
fn a_hundred_thousand_random_hands_keep_every_invariant() {
    let mut random = Random::new(&seed("table"), Stream::Player(0));
    for number in 0..100_000 {
        let (mut hand, deck) = uneven_hand(number, &mut random);
        let seats = hand.stacks().len();
        let chips = hand.view(0).seats.iter().map(|seat| seat.starting_stack).sum();
        for actions in 0.. {
            assert!(actions < 60, "hand {number} does not end");
            check_offers(&hand);
            check_view(&hand, random.below(seats), chips);
            let Some(seat) = hand.turn() else { break };
            hand.act(Baseline::Random.think(&hand.view(seat), &mut random)).unwrap();
        }

        let drawn: usize = hand.view(0).seats.iter().filter_map(|seat| seat.drew).sum();
        let seen: HashSet<Card> =
            hand.reveal().unwrap().concat().into_iter().flat_map(Hand::cards).collect();
        assert_eq!(seen, deck.cards()[..5 * seats + drawn].iter().copied().collect());
    }
}

#[test]
fn hidden_cards_make_no_difference_to_a_view() {
    let (mine, stacks) = (Deck::shuffled(&seed("mine"), false).cards()[..5].to_vec(), [100; 3]);
    let [first, second] = [1, 2].map(|number| {
        let deck = Deck::shuffled(&seed(number), false).stacked(&mine).unwrap();
        let mut hand = TableHand::new(&stacks, 2, deck).unwrap();
        let draws = [Positions::NONE, Positions::ALL, Positions::ALL].map(Action::Draw);
        let betting = [Action::Call, Action::Call, Action::Check];
        let actions =
            betting.into_iter().chain(draws).chain([Action::Bet, Action::Fold, Action::Fold]);
        actions.map(|action| hand.act(action).map(|()| hand.view(0)).unwrap()).collect::<Vec<_>>()
    });
    assert_eq!(first, second);
}

#[test]
fn every_opponent_plays_short_stacks_legally() {
    let mut random = Random::new(&seed("short"), Stream::Player(0));
    let mut players: Vec<_> = Style::ALL.map(Style::player).into();
    players.insert(0, Box::new(Equilibrium::new(strategy())));
    for number in 0..4_000 {
        let (mut hand, _) = uneven_hand(number, &mut random);
        while let Some(seat) = hand.turn() {
            let action = players[seat].think(&hand.view(seat), &mut random);
            assert_eq!(hand.act(action), Ok(()), "{} in hand {number}", players[seat].name());
        }
    }
}

#[test]
fn the_heads_up_opponent_beats_the_baselines_by_its_margins() {
    for (baseline, least) in [(Baseline::AlwaysCall, 200.0), (Baseline::AlwaysRaise, 450.0)] {
        let mut players: [Box<dyn Player>; 2] =
            [Box::new(Equilibrium::new(strategy())), Box::new(baseline)];
        let rate = duplicate_match(&mut players, 40_000, &seed(1)).unwrap();
        assert!(rate.mean - rate.margin >= least, "{baseline}: {rate:?}");
    }
}

#[test]
fn each_style_beats_a_table_of_each_baseline() {
    for (style, seats) in Style::ALL.into_iter().zip([3, 4, 5, 5]) {
        for baseline in Baseline::ALL {
            let mut players = vec![style.player()];
            players.extend((1..seats).map(|_| Box::new(baseline) as Box<dyn Player>));
            let rate = duplicate_match(&mut players, 1_500, &seed(1)).unwrap();
            assert!(rate.mean > rate.margin, "{style} against {baseline}: {rate:?}");
        }
    }
}

#[test]
fn the_strategys_tree_is_the_tables() {
    fn walk(spot: Spot, hand: &TableHand, seen: &mut HashSet<usize>) {
        seen.insert(spot.index());
        assert_eq!(hand.turn(), Some(spot.player()));
        assert_eq!(100 - hand.stacks()[spot.player()], spot.stakes()[0]);
        assert!(spot.is_draw() || hand.offers().len() == spot.choices().len());
        for (choice, place) in spot.choices().zip(0..) {
            let mut hand = hand.clone();
            let draw = || Action::Draw((0..choice).collect::<Vec<_>>().try_into().unwrap());
            hand.act(if spot.is_draw() { draw() } else { hand.offers()[place].action }).unwrap();
            match spot.after(choice) {
                Some(next) => walk(next, &hand, seen),
                None => assert_eq!(hand.turn(), None),
            }
        }
    }
    let mut seen = HashSet::new();
    walk(Spot::START, &TableHand::new(&[100; 2], 0, Deck::ordered(false)).unwrap(), &mut seen);
    assert_eq!(seen.len(), 8 + 49 + 2_520);
    assert!(Spot::all().map(Spot::index).eq(0..seen.len()));
}

#[test]
fn a_strategy_file_reads_back_whole_or_not_at_all() {
    assert_eq!(strategy().to_bytes(), FILE);
    let longer = [FILE, &[0]].concat();
    for damaged in [&[][..], &FILE[1..], &FILE[..FILE.len() - 1], &longer] {
        assert_eq!(Strategy::from_bytes(damaged).unwrap_err().code(), "bad-option");
    }
}

#[test]
fn a_table_resumes_from_any_save_and_its_nets_sum_to_zero() {
    let mut random = Random::new(&seed("saves"), Stream::Player(0));
    let (strategy, mut rebuys) = (strategy(), 0);
    for opponents in 1..=4 {
        let mut table = Table::new(opponents, seed(opponents), Some(Rc::clone(&strategy))).unwrap();
        while table.hand_number() <= 150 {
            let mut resumed: Table =
                serde_json::from_str(&serde_json::to_string(&table).unwrap()).unwrap();
            assert_eq!((resumed.replay(), resumed.timeline()), (table.replay(), table.timeline()));
            assert_eq!(resumed.last_finished(), table.last_finished());
            assert_eq!(table.nets().iter().sum::<i32>(), 0);
            let view = table.view();
            if view.turn.is_some() {
                assert!(table.next_hand().is_err());
                let action = Baseline::AlwaysRaise.think(&view, &mut random);
                resumed.use_strategy(Some(Rc::clone(&strategy)));
                table.act(action).and(resumed.act(action)).unwrap();
                assert_eq!(resumed.view(), table.view(), "a reload changed an opponent's mind");
            } else {
                table.next_hand().unwrap();
                assert_eq!(table.view().button, (view.button + 1) % view.seats.len());
                if view.seats[0].stack == 0 {
                    assert_eq!(table.view().seats[0].starting_stack, 100);
                    rebuys += 1;
                }
            }
        }
    }
    assert!(rebuys > 0);
}

#[test]
fn a_table_keeps_its_marks_while_another_is_played() {
    let mut session = TableSession::default();
    while session.table().view().street != Street::Draw {
        let view = session.table().view();
        session.play(view.first_open(&[])).or_else(|_| session.next_hand()).unwrap();
    }
    session.toggle(2).unwrap();
    let marked = session.marked();
    session.choose(3).unwrap();
    assert_eq!(session.marked(), Positions::NONE);
    session.choose(1).unwrap();
    assert_eq!(session.marked(), marked);
}
