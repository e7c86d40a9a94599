//! Tables of several people, their options, and saving them.

use draw_poker::table::Occupant::{Expert, Person};
use draw_poker::table::{Action, Limit, Occupant, Table, TableOptions, Variant};
use serde_json::{Value, json};

use crate::support::seed;
use crate::table_support::{any_action, every_game, random};

fn options(variant: Variant, seats: &[Occupant]) -> TableOptions {
    let mut options = TableOptions::of(variant);
    (options.seats, options.seed) = (Some(seats.into()), Some(seed("seats")));
    options
}

#[test]
fn each_person_sees_their_own_cards_and_a_computers_seat_has_no_view() {
    let bold = "bold".parse().unwrap();
    let table = Table::new(options(Variant::FiveCardDraw, &[Expert, Person, bold, Person, Expert]))
        .unwrap();
    assert_eq!(table.names(), ["solver", "person", "bold", "person", "sage"]);
    assert_eq!(table.view_of(1), Ok(table.view()));
    for seat in [1, 3] {
        let view = table.view_of(seat).unwrap();
        assert!((0..5).all(|other| view.seats[other].cards.is_some() == (other == seat)));
        assert_eq!(view.legal.is_empty(), table.turn() != Some(seat));
    }
    assert!([0, 2, 5].iter().all(|&seat| table.view_of(seat).unwrap_err().code() == "bad-option"));
}

#[test]
fn options_that_do_not_go_together_are_refused_by_name() {
    let with = |variant, change: fn(&mut TableOptions)| {
        let mut options = options(variant, &[Person; 2]);
        change(&mut options);
        options
    };
    for (options, named) in [
        (options(Variant::FiveCardDraw, &[Expert; 2]), "a person"),
        (options(Variant::FiveCardDraw, &[Person]), "2 to 8"),
        (options(Variant::FiveCardDraw, &[Person; 9]), "2 to 8"),
        (with(Variant::TripleDraw, |own| own.kind.limit = Limit::NoLimit), "limit"),
        (with(Variant::JacksToOpen, |own| own.big_blind_ante = 2), "no blinds"),
        (with(Variant::Badugi, |own| own.blinds = Some([5, 2])), "small blind"),
    ] {
        let error = Table::new(options).unwrap_err();
        assert!(error.code() == "bad-option" && error.to_string().contains(named), "{error}");
    }
}

#[test]
fn the_usual_stacks_and_a_tournaments_levels_follow_the_blinds() {
    let mut chosen = options(Variant::SingleDraw, &[Person; 2]);
    (chosen.blinds, chosen.ante) = (Some([25, 50]), 10);
    assert_eq!(Table::new(chosen.clone()).unwrap().view().seats[0].starting_stack, 5_000);

    chosen.kind.tournament = true;
    let mut table = Table::new(chosen).unwrap();
    assert_eq!(table.view().seats[0].starting_stack, 3_750);
    for _ in 0..6 {
        table.act(Action::Fold).and_then(|()| table.next_hand()).unwrap();
    }
    assert_eq!((table.view().big_blind, table.view().seats[0].ante), (75, 15));
}

#[test]
fn a_tournament_of_people_in_any_game_restores_at_every_step_and_ends() {
    let mut random = random("people");
    for ((variant, limit), seats) in every_game().into_iter().zip((2..=8).cycle()) {
        let mut options = options(variant, &vec![Person; seats]);
        (options.kind.limit, options.kind.tournament) = (limit, true);
        options.stacks = Some(vec![200; seats]);
        let mut table = Table::new(options).unwrap();
        while !table.is_over() {
            assert_eq!(Table::restore(&table.save()).as_ref(), Ok(&table));
            match table.turn() {
                Some(_) => table.act(any_action(table.dealer().hand(), &mut random)).unwrap(),
                None => table.next_hand().unwrap(),
            }
        }
        assert!(table.view().seats.iter().all(|seat| seat.place.is_some()));
    }
}

#[test]
fn a_saved_table_that_no_play_leads_to_is_refused() {
    let mut table = Table::new(options(Variant::Badugi, &[Person; 3])).unwrap();
    table.act(Action::Call).unwrap();
    let whole: Value = serde_json::from_str(&table.save()).unwrap();
    for (path, value) in [
        ("/version", json!(3)),
        ("/seats/1", json!("expert")),
        ("/dealer/dealt/0", json!(1)),
        ("/dealer/hand/moves", json!("k")),
        ("/dealer/hand/deal/places/big_blind", json!(7)),
        ("/dealer/hand/deal/stakes/big_blind", json!(0)),
        ("/dealer/accounts/0/place", json!(1)),
    ] {
        let mut saved = whole.clone();
        *saved.pointer_mut(path).unwrap() = value;
        assert_eq!(Table::restore(&saved.to_string()).unwrap_err().code(), "bad-option", "{path}");
    }
}
