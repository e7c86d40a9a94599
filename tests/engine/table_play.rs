//! What always holds, in every kind of game, with random amounts and uneven stacks.

use std::collections::HashSet;

use draw_poker::table::{Action, Chips, Kind, Level, Limit, SeatView, Table, TableOptions};
use draw_poker::{Card, Random};
use poker_cards::Deck;
use poker_table::{Deal, Dealer, Format, Stakes, TableHand};

use crate::support::{holding, seed};
use crate::table_support::*;

fn every_kind(tournament: bool) -> impl Iterator<Item = Kind> {
    let sizes = move |(limit, level)| (2..=6).map(move |n| kind(n, limit, level, tournament));
    Limit::ALL.into_iter().flat_map(|limit| Level::ALL.map(|level| (limit, level))).flat_map(sizes)
}

fn uneven_stacks(kind: Kind, random: &mut Random) -> Vec<Chips> {
    let usual = kind.usual_stack();
    (0..=kind.opponents).map(|_| some_chips(random, &[usual / 20, usual, 3 * usual])).collect()
}

/// Each action and amount that is listed is accepted. Any other is refused, and changes nothing.
fn check_offers<T: Clone + PartialEq>(game: &T, view: &SeatView, act: fn(&mut T, Action) -> bool) {
    let (least, most) = view.raise_to.clone().unwrap_or(0..=0).into_inner();
    let amounts = [least.saturating_sub(1), least, least.midpoint(most), most, most + 1];
    let is_open = |to| view.raise_to.as_ref().is_some_and(|open| open.contains(&to));
    let sized = amounts.into_iter().flat_map(|to| {
        [(Action::Bet(Some(to)), BET), (Action::Raise(Some(to)), RAISE)]
            .map(|(action, listed)| (action, is_open(to) && view.legal.contains(&listed)))
    });
    let plain = [Action::Fold, Action::Check, Action::Call, BET, RAISE, PAT];
    let mut copy = game.clone();
    for (action, listed) in plain.map(|a| (a, view.legal.contains(&a))).into_iter().chain(sized) {
        assert_eq!(act(&mut copy, action), listed, "{action:?} in {view:?}");
        assert_eq!(copy != *game, listed, "{action:?} in {view:?}");
        if listed {
            copy = game.clone();
        }
    }
    assert_eq!(view.raise_to.is_some(), view.legal.iter().any(|a| [BET, RAISE].contains(a)));
}

fn check_view(view: &SeatView, viewer: Option<usize>) {
    let total = |chips: fn(&_) -> Chips| view.seats.iter().map(chips).sum::<Chips>();
    let at_stake = if view.turn.is_some() { view.pot } else { 0 };
    assert_eq!(total(|seat| seat.stack) + at_stake, total(|seat| seat.starting_stack));
    assert_eq!(view.pots.iter().map(|pot| pot.amount).sum::<Chips>() + total(|s| s.bet), view.pot);
    assert_eq!(view.seats.iter().map(|seat| seat.net).sum::<i32>(), 0);
    assert_eq!(view.legal.is_empty(), view.turn.is_none() || view.turn != viewer);

    let showdown = view.turn.is_none() && view.seats.iter().filter(|s| !s.folded).count() > 1;
    for (seat, info) in view.seats.iter().enumerate() {
        let own = viewer == Some(seat) && info.starting_stack > 0;
        let may_have_missed_the_deal = info.folded && view.deals > 1;
        if !(own && may_have_missed_the_deal) {
            assert_eq!(info.cards.is_some(), own || showdown && !info.folded);
        }
    }
}

/// Follows every card from the deck, and tells how often that ran out.
fn check_cards(hand: &TableHand) -> usize {
    let set = |cards: &[Card]| cards.iter().copied().collect::<HashSet<_>>();
    let seats = || hand.public().clockwise_from(hand.deal().places.button);
    let dealt: Vec<_> = seats().filter_map(|seat| hand.dealt(seat)).collect();
    let mut left = Deck::shuffled(&hand.deal().seed, false).cards().to_vec();
    let mut is_in_order = hand.deals() == 1;
    for held in dealt.iter().map(|held| set(held.cards())) {
        assert!(held.is_subset(&set(if is_in_order { &left[..held.len()] } else { &left })));
        left.retain(|card| !held.contains(card));
    }

    let (mut discarded, mut reshuffles) = (Vec::new(), 0);
    for exchange in hand.exchanges() {
        let count = exchange.discards.len();
        if count > left.len() {
            left.append(&mut discarded);
            (is_in_order, reshuffles) = (false, reshuffles + 1);
        }
        let drawn: HashSet<_> = exchange.drawn().collect();
        assert_eq!(drawn.len(), count, "a seat got its own discard back");
        assert!(drawn.is_subset(&set(if is_in_order { &left[..count] } else { &left })));
        assert!(
            exchange
                .before
                .at(!exchange.discards)
                .all(|kept| exchange.after.cards().contains(&kept))
        );
        left.retain(|card| !drawn.contains(card));
        discarded.extend(exchange.discarded());
    }

    assert_eq!(set(hand.stub()), set(&left));
    let held = seats().filter_map(|seat| hand.held(seat)).flat_map(|held| held.cards().to_vec());
    let all: Vec<_> = held.chain(hand.stub().iter().copied()).chain(discarded).collect();
    assert_eq!((all.len(), set(&all).len()), (52, 52));
    reshuffles
}

/// Each place is one more than the number who finished higher, and only one seat is first.
fn check_places(view: &SeatView) {
    let places: Vec<_> = view.seats.iter().map(|seat| seat.place.unwrap()).collect();
    for (&place, seat) in places.iter().zip(&view.seats) {
        assert_eq!(place, 1 + places.iter().filter(|&&other| other < place).count(), "{places:?}");
        assert_eq!(place == 1, seat.stack > 0);
    }
    assert_eq!(view.seats.iter().filter(|seat| seat.stack > 0).count(), 1);
}

#[test]
fn random_hands_of_every_game_limit_and_size_keep_every_invariant() {
    let mut random = random("table");
    for game in every_game() {
        let (mut most_reshuffles, mut most_deals) = (0, 0);
        for number in 0..6_000 {
            let mut hand = uneven_hand(game, number, &mut random);
            let seats = hand.deal().stacks.len();
            for actions in 0.. {
                assert!(actions < 2_000, "{game:?}: hand {number} does not end");
                let turn = hand.public().turn();
                check_offers(&hand, &hand.view(turn, &[]), |hand, action| hand.act(action).is_ok());
                let viewer = random.below(seats + 1).checked_sub(1);
                check_view(&hand.view(viewer, &[]), viewer);
                assert_eq!(hand.history(&[""; 8]).is_some(), turn.is_none());
                if turn.is_none() {
                    break;
                }
                match random.below(40 * seats) {
                    leaver if hand.involves(leaver) => hand.forfeit(leaver).unwrap(),
                    _ => hand.act(any_action(&hand, &mut random)).unwrap(),
                }
            }
            assert_eq!(
                TableHand::played(hand.deal().clone(), &hand.moves().to_string().parse().unwrap())
                    .as_ref(),
                Ok(&hand)
            );
            most_reshuffles = check_cards(&hand).max(most_reshuffles);
            most_deals = hand.deals().max(most_deals);
        }
        assert!(most_reshuffles >= game.0.draws().min(2), "{game:?}: the deck seldom ran out");
        assert_eq!(most_deals > 1, !game.0.has_blinds());
    }
}

#[test]
fn the_cards_that_are_left_are_shuffled_in_with_the_discards() {
    // Four seats leave two of the 22 cards, so the fifth draws from those and 20 discards.
    let from_the_deck = |number| {
        let deal = first_deal(Stakes::plain(Limit::Fixed, 2), number, vec![1; 6]);
        let mut hand = TableHand::new(deal).unwrap();
        [[Action::Call; 4].as_slice(), &[draw(5); 5]].concat().into_iter().for_each(|action| {
            hand.act(action).unwrap();
        });
        let deck = Deck::shuffled(&seed(number), false);
        hand.drawn(4).into_iter().filter(|card| deck.cards()[50..].contains(card)).count()
    };
    // 2,200 × 5 × 2/22 is 1,000, with a standard deviation of 27.
    assert!((900..1_100).contains(&(0..2_200).map(from_the_deck).sum::<usize>()));
}

#[test]
fn hidden_cards_make_no_difference_to_a_view() {
    for limit in Limit::ALL {
        let [first, second] = [1, 2].map(|number| {
            let deal = first_deal(Stakes::plain(limit, 2), number, vec![100; 3]);
            let mut hand =
                TableHand::new(Deal { hands: vec![Some(holding(ACES))], ..deal }).unwrap();
            // Which cards a rival throws is hidden too.
            let one = Action::Draw(vec![number].try_into().unwrap());
            let actions = [Action::Call, Action::Call, Action::Check, PAT, one, draw(5), BET];
            let view = |action| hand.act(action).map(|()| hand.view(Some(0), &[])).unwrap();
            actions.into_iter().chain([Action::Fold; 2]).map(view).collect::<Vec<_>>()
        });
        assert_eq!(first, second);
    }
}

#[test]
fn every_tournament_of_random_play_ends_with_all_its_places_given() {
    let mut random = random("tournaments");
    for (number, (variant, limit)) in every_game().into_iter().cycle().take(630).enumerate() {
        let format = Format {
            house: poker_table::HouseRules::default(),
            hands_a_game: None,
            stakes: Stakes { variant, ..Stakes::plain(limit, 20) },
            tournament: true,
        };
        let seat = |player| Some((player, some_chips(&mut random, &[75, 1_500, 4_500])));
        let players: Vec<_> = (0..).take(2 + number % 7).map(seat).collect();
        let chips: Chips = players.iter().flatten().map(|(_, stack)| stack).sum();
        let mut dealer = Dealer::new(format, seed(number), &players, Vec::new()).unwrap();
        let view = |dealer: &Dealer| dealer.hand().view(None, &dealer.accounts());
        while !dealer.is_finished() {
            if dealer.due().is_some() {
                dealer.act(any_action(dealer.hand(), &mut random)).unwrap();
            } else {
                let last_big_blind = dealer.hand().deal().places.big_blind;
                deal_on(&mut dealer).unwrap();
                let (next, stacks) = (view(&dealer), &dealer.hand().deal().stacks);
                assert!(next.number < 200, "tournament {number} does not end");
                assert_eq!(stacks.iter().sum::<Chips>(), chips);
                assert!(next.seats.iter().zip(stacks).all(|(s, &n)| s.place.is_some() == (n == 0)));
                let mut onward =
                    (1..stacks.len()).map(|step| (last_big_blind + step) % stacks.len());
                assert_eq!(onward.find(|&seat| stacks[seat] > 0), Some(next.blinds[1]));
            }
            check_view(&view(&dealer), None);
        }
        check_places(&view(&dealer));
    }
}

/// One of the view's actions, for any amount.
fn any_listed(view: &SeatView, random: &mut Random) -> Option<Action> {
    let amount = view.raise_to.clone().map(|open| {
        (open.start() + some_chips(random, &[3, 30, 2 * open.end()]) - 1).min(*open.end())
    });
    Some(match *view.legal.get(random.below(view.legal.len().max(1)))? {
        BET => Action::Bet(amount),
        RAISE => Action::Raise(amount),
        PAT => draw(random.below(6)),
        action => action,
    })
}

#[test]
fn every_kind_of_table_keeps_its_invariants_and_resumes_from_any_save() {
    let (mut random, mut buy_ins) = (random("saves"), 0);
    let kinds = every_kind(false).chain((0..3).flat_map(|_| every_kind(true)));
    for (number, kind) in kinds.enumerate() {
        let mut options = TableOptions::default();
        (options.kind, options.seed) = (kind, Some(seed(number)));
        options.stacks = Some(uneven_stacks(kind, &mut random));
        let mut table = Table::new(options).unwrap();
        loop {
            let view = table.view();
            let mut resumed = Table::restore(&table.save()).unwrap();
            assert_eq!(resumed, table);
            check_view(&view, Some(0));
            check_offers(&table, &view, |table, action| table.act(action).is_ok());
            if let Some(action) = any_listed(&view, &mut random) {
                assert!(table.next_hand().is_err());
                table.act(action).and(resumed.act(action)).unwrap();
            } else if table.is_over() {
                check_places(&view);
                break assert!(table.next_hand().is_err());
            } else if kind.tournament {
                assert!(view.number < 200, "tournament {number} does not end");
                table.next_hand().and(resumed.next_hand()).unwrap();
            } else if view.number < 40 {
                table.next_hand().and(resumed.next_hand()).unwrap();
                let next = table.view();
                assert_eq!(next.button, (view.button + 1) % view.seats.len());
                for (then, now) in view.seats.iter().zip(&next.seats) {
                    assert_eq!(now.starting_stack, then.stack + now.bought);
                    assert!(then.stack > 0 || now.bought == kind.usual_stack());
                }
                buy_ins += usize::from(view.seats[0].stack == 0);
            } else {
                break;
            }
            assert_eq!(resumed, table, "a reload changed an opponent's mind");
        }
    }
    assert!(buy_ins > 0);
}
