//! From one hand to the next: seeds, buying in, and a tournament's blinds, button and places.

use std::rc::Rc;

use draw_poker::Positions;
use draw_poker::table::{Action, Chips, Kind, Level, Limit, Street, Table, TableOptions};
use poker_app::Screen;
use poker_app::saves::Store;
use poker_app::table::TableScreenAction::{Act, Choose, Ready, Toggle};
use poker_app::table::TableSession;
use poker_table::{Deal, Dealer, Format, Stakes, TableHand};

use crate::support::{holding, open, seed};
use crate::table_support::*;

/// A no-limit game, with the button at seat 0.
fn dealer(tournament: bool, seats: &[(Chips, &str)]) -> Dealer {
    let players: Vec<_> =
        (0..).zip(seats).map(|(player, &(stack, _))| Some((player, stack))).collect();
    let hands = seats.iter().map(|&(_, cards)| Some(holding(cards))).collect();
    Dealer::new(Format::usual(Limit::NoLimit, tournament), seed("dealer"), &players, hands).unwrap()
}

/// Plays the hand out. These seats go all in, and everyone calls and stands pat.
fn show_down(dealer: &mut Dealer, all_in: &[usize]) {
    while let Some(seat) = dealer.hand().public().turn() {
        let public = *dealer.hand().public();
        let action = match public.raises_open().filter(|_| all_in.contains(&seat)) {
            _ if public.street() == Street::Draw => PAT,
            Some(open) => public.aggressive(Some(*open.end())),
            None => public.passive(),
        };
        dealer.act(action).unwrap();
    }
}

fn blinds(dealer: &Dealer) -> [usize; 2] {
    let places = dealer.hand().deal().places;
    [places.small_blind, places.big_blind]
}

fn places(dealer: &Dealer) -> Vec<Option<usize>> {
    dealer.accounts().iter().map(|account| account.place).collect()
}

fn options(kind: Kind, stacks: &[Chips], hands: &[Option<&str>]) -> TableOptions {
    let mut options = TableOptions::default();
    (options.kind, options.stacks, options.seed) = (kind, Some(stacks.into()), Some(seed("table")));
    options.hands = hands.iter().map(|cards| cards.map(holding)).collect();
    options
}

#[test]
fn a_seed_deals_what_it_dealt_in_the_first_release() {
    let recorded = [
        ("4c6d8s9hKc 7s7h9cThAd 4h5d5cJhAs TsTdJsJdAh 2c3h7dQcKh", "2s5sKs 5h 2h2d3d6cAc"),
        ("4c6s6dThQh 2d4h8dJhJd 3h9s9dKhAh 3s4s5dQcKs 2s2c7h8hAs", "6h6c7d 2h3cQd 5sTcQsKdKc"),
    ];
    for (number, (dealt, drawn)) in (0..).zip(recorded) {
        let deal = first_deal(Stakes::plain(Limit::Fixed, 2), "friday night", vec![100; 5]);
        let mut hand = TableHand::new(Deal { number, ..deal }).unwrap();
        while hand.public().street() != Street::Draw {
            hand.act(hand.public().passive()).unwrap();
        }
        for (seat, cards) in dealt.split(' ').enumerate() {
            assert_eq!(hand.dealt(seat), cards.parse().ok());
        }
        for (seat, cards) in drawn.split(' ').enumerate() {
            hand.act(draw(cards.len() / 2)).unwrap();
            let came = hand.drawn(seat).into_iter().map(|card| card.to_string());
            assert_eq!(came.collect::<String>(), cards);
        }
    }
}

#[test]
fn set_up_hands_are_for_the_first_deal_and_must_fit() {
    let three = kind(3, Limit::Fixed, Level::Casual, false);
    let mut table =
        Table::new(options(three, &[100; 3], &[Some(ACES), None, Some(KINGS)])).unwrap();
    let aces = Some(holding("2s 5c 9d As Ah"));
    assert_eq!(table.view().seats[0].cards, aces);
    table.act(Action::Fold).unwrap();
    assert!(table.history().unwrap().contains("d dh p2 2h5d9cKsKh"));
    table.next_hand().unwrap();
    assert_ne!(table.view().seats[0].cards, aces);

    for (stacks, hands, code) in [
        (&[100; 3][..], &[Some(ACES), Some(ACES)][..], "duplicate-card"),
        (&[100; 3], &[Some("Jk 2c 3c 4c 5c")], "bad-card"),
        (&[100; 3], &[None; 4], "bad-option"),
        (&[100; 2], &[], "bad-option"),
        (&[100, 0, 100], &[], "bad-option"),
        (&[100, 1_000_001, 100], &[], "bad-option"),
    ] {
        assert_eq!(Table::new(options(three, stacks, hands)).unwrap_err().code(), code);
    }
}

#[test]
fn a_seat_with_nothing_buys_in_and_the_table_says_so() {
    let mut dealer = dealer(false, &[(50, ACES), (30, KINGS)]);
    show_down(&mut dealer, &[0]);
    deal_on(&mut dealer).unwrap();
    let view = dealer.hand().view(None, &dealer.accounts());
    let seats: Vec<_> = view.seats.iter().map(|s| (s.starting_stack, s.bought, s.net)).collect();
    assert_eq!(seats, [(80, 0, 30), (200, 200, -30)]);

    dealer.act(Action::Fold).unwrap();
    deal_on(&mut dealer).unwrap();
    assert_eq!(dealer.accounts()[1].bought, 0);
}

#[test]
fn the_player_tops_up_by_asking_and_at_no_limit_the_others_do_below_half() {
    // The player folds the small blind, which leaves them 40 and the opponent one more.
    for (limit, stack, top_up, bought) in [
        (Limit::Fixed, 40, true, [60, 0]),
        (Limit::Fixed, 40, false, [0, 0]),
        (Limit::NoLimit, 98, false, [0, 101]),
        (Limit::NoLimit, 99, true, [160, 0]),
    ] {
        let heads_up = kind(2, limit, Level::Casual, false);
        let mut table = Table::new(options(heads_up, &[41, stack], &[])).unwrap();
        assert_eq!(table.top_up_and_deal().unwrap_err().code(), "illegal-action");
        table.act(Action::Fold).unwrap();
        if top_up { table.top_up_and_deal() } else { table.next_hand() }.unwrap();
        let seats = table.view().seats;
        assert_eq!([seats[0].bought, seats[1].bought], bought);
        assert_eq!(seats[0].starting_stack, 40 + bought[0]);
    }
}

#[test]
fn nobody_buys_chips_in_a_tournament() {
    let tournament = kind(2, Limit::NoLimit, Level::Casual, true);
    let mut table = Table::new(options(tournament, &[500, 90], &[])).unwrap();
    table.act(Action::Fold).unwrap();
    assert_eq!(table.top_up_and_deal().unwrap_err().code(), "illegal-action");
    table.next_hand().unwrap();
    assert_eq!(table.view().seats[1].starting_stack, 100);
}

#[test]
fn blinds_that_start_in_fives_stay_in_them() {
    let blinds_of = |small_blind, big_blind| {
        let stakes = Stakes { small_blind, ..Stakes::plain(Limit::NoLimit, big_blind) };
        let format = Format { stakes, ..Format::usual(Limit::NoLimit, true) };
        [0, 6, 12]
            .map(|hands| format.rise_after(hands).map(|rise| [rise.small_blind, rise.big_blind]))
    };
    assert_eq!(blinds_of(25, 50), [[40, 75], [65, 125], [100, 200]].map(Some));
    assert_eq!(blinds_of(5, 6), [[9, 9], [15, 15], [20, 24]].map(Some));
}

#[test]
fn the_blinds_rise_every_six_hands() {
    let mut dealer = dealer(true, &[(1_000_000, ACES), (1_000_000, KINGS)]);
    for big in [20, 30, 50, 80, 120, 200, 300, 500, 800, 1_200, 2_400, 4_800] {
        for left in (1..=6).rev() {
            let public = dealer.hand().public();
            assert_eq!(blinds(&dealer).map(|seat| public.seats()[seat].bet), [big / 2, big]);
            assert_eq!(
                dealer.format().rise_after(dealer.hand().deal().number).unwrap().hands,
                left
            );
            dealer.act(Action::Fold).unwrap();
            deal_on(&mut dealer).unwrap();
        }
    }
}

#[test]
fn a_fixed_limit_tournament_bets_one_big_blind_and_then_two() {
    let deal = first_deal(Stakes::plain(Limit::Fixed, 30), "bets", vec![1_500; 2]);
    let mut hand = TableHand::new(deal).unwrap();
    assert_eq!(due(&hand), (1, "fold, call 15, raise 60".into()));
    play(&mut hand, &[Action::Call, Action::Check]);
    assert_eq!(due(&hand), (0, "check, bet 60".into()));
}

#[test]
fn the_button_follows_the_small_blind_onto_a_seat_that_is_out() {
    let mut dealer = dealer(true, &[(500, ACES), (30, JACKS), (500, KINGS), (500, QUEENS)]);
    show_down(&mut dealer, &[1]);
    assert_eq!(places(&dealer), [None, Some(4), None, None]);
    deal_on(&mut dealer).unwrap();
    assert_eq!((dealer.hand().deal().places.button, blinds(&dealer)), (1, [2, 3]));
    assert_eq!((dealer.hand().held(1), places(&dealer)[1]), (None, Some(4)));
}

#[test]
fn on_going_heads_up_nobody_posts_the_big_blind_twice_running() {
    for (loser, expected) in [(0, [2, 1]), (1, [2, 0]), (2, [1, 0])] {
        let mut seats = [(500, ACES), (500, KINGS), (500, QUEENS)];
        seats[loser] = (30, JACKS);
        let mut dealer = dealer(true, &seats);
        assert_eq!(blinds(&dealer), [1, 2]);
        show_down(&mut dealer, &[loser]);
        deal_on(&mut dealer).unwrap();
        assert_eq!((dealer.hand().deal().places.button, blinds(&dealer)), (expected[0], expected));
    }
}

#[test]
fn of_those_who_go_out_together_more_chips_finish_higher_and_equals_share() {
    let seats = [(900, ACES), (50, KINGS), (50, QUEENS), (80, JACKS), (40, KINGS_AGAIN)];
    let mut dealer = dealer(true, &seats);
    show_down(&mut dealer, &[0]);
    assert_eq!(places(&dealer), [1, 3, 3, 2, 5].map(Some));
    assert_eq!(deal_on(&mut dealer).unwrap_err().code(), "illegal-action");
}

#[test]
fn the_largest_stacks_play_on() {
    let seats = [ACES, KINGS, QUEENS, JACKS].map(|cards| (100_000_000, cards));
    let mut dealer = dealer(false, &seats);
    show_down(&mut dealer, &[0]);
    deal_on(&mut dealer).unwrap();
    assert_eq!(dealer.hand().deal().stacks, [100_000_000, 200, 200, 200]);
    assert_eq!(dealer.accounts()[0].net, 300_000_000);
}

/// Calls until the player is to draw.
fn reach_the_draw(session: &mut Store<TableSession>) {
    while session.state().current().table().view().street != Street::Draw {
        let tries = [Act(Action::Check), Act(Action::Call), Ready { top_up: false }];
        assert!(tries.into_iter().any(|action| session.apply(action).is_ok()));
    }
}

#[test]
fn a_table_keeps_its_marks_while_another_is_played() {
    let mut session = open::<TableSession>(&Rc::default());
    let first = session.state().current().table().kind();
    reach_the_draw(&mut session);
    session.apply(Toggle(2)).unwrap();
    assert_eq!(session.apply(Choose(Kind::default())).unwrap().marked(), Positions::NONE);
    assert_eq!(Vec::from(session.apply(Choose(first)).unwrap().marked()), [2]);
}

#[test]
fn marking_a_card_saves_the_marks_and_not_the_table() {
    let storage = Rc::default();
    let mut session = open::<TableSession>(&storage);
    reach_the_draw(&mut session);
    storage.traffic.set(0);
    session.apply(Toggle(2)).unwrap();
    assert!(storage.traffic.get() < 200, "{}", storage.traffic.get());
    assert_eq!(Vec::from(open::<TableSession>(&storage).state().marked()), [2]);
}

#[test]
fn each_tournament_counts_once_in_the_record_of_places() {
    let mut session = TableSession::default();
    session.act(Choose(kind(3, Limit::NoLimit, Level::Casual, true))).unwrap();
    let mut expected = [0; 6];
    while expected.iter().sum::<u32>() < 3 {
        let view = session.current().table().view();
        if let Some(place) = view.seats[0].place {
            expected[place - 1] += 1;
        }
        assert_eq!(session.current().places(), expected);
        session
            .act(view.legal.last().map_or(Ready { top_up: false }, |&action| Act(action)))
            .unwrap();
    }
}
