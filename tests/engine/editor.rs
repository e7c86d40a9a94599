//! Entering a machine: typed and pasted pays, rows of one's own, and a trip's figures.

use draw_poker::app::links::{read_pay_table, to_pay_table};
use draw_poker::app::saves::{read_record, whole_record};
use draw_poker::app::trainer::StrategyView;
use draw_poker::app::trainer::editor::{Edit, Editor};
use draw_poker::internal::{
    Coaching, Machine, NamedTable, Trainer, Unreachable, Variant, Wild, nearest_pay, read_bankroll,
    read_pay, read_ranks, read_rounds,
};
use serde_json::json;

use crate::support::seed;

fn editing(game: Variant) -> Editor {
    Editor::new(Machine::preset(game))
}

fn pasted(game: Variant, text: &str) -> Option<Vec<u32>> {
    let mut editor = editing(game);
    editor.edit(Edit::Paste(text.to_owned())).ok().map(|()| editor.view().machine.pays().to_vec())
}

fn add(hand: &str, ranks: &str, kicker: &str, pay: u32) -> Edit {
    Edit::Add { hand: hand.to_owned(), ranks: ranks.to_owned(), kicker: kicker.to_owned(), pay }
}

#[test]
fn typed_pays_are_read_for_one_coin_or_five() {
    assert_eq!(read_pay("4,000", false), Ok(4_000));
    assert_eq!(read_pay("９３６．６", true), Ok(4_683));
    for (text, per_coin) in [("936.7", true), ("4.5", false), ("100,001", true), ("", false)] {
        assert_eq!(read_pay(text, per_coin).unwrap_err().code(), "bad-option", "{text}");
    }
    assert_eq!(nearest_pay("812.97", true), Some(813 * 5));
    assert_eq!(nearest_pay("4.700", false), None);
}

#[test]
fn pays_are_pasted_as_people_write_them() {
    let columns = "Coins\t1\t2\t3\t4\t5\r\nRoyal Flush\t250\t500\t750\t1,000\t4,000\r\n\
        Straight Flush 50 100 150 200 250\r\n4 of a Kind 25 50 75 100 125\r\n\
        Full House 8 16 24 32 40\r\nFlush 5 10 15 20 25\r\nStraight 4 8 12 16 20\r\n\
        3 of a Kind 3 6 9 12 15\r\n2 Pair 2 4 6 8 10\r\nJacks or Better 1 2 3 4 5\r\n";
    for text in [
        "8/5",
        "40/25",
        "８／５",
        "8-5-4",
        "1-2-3-4-5-8-25-50-800",
        "800/50/25/8/5/4/3/2/1",
        "800,50,25,8,5,4,3,2,1",
        "4000,250,125,40,25,20,15,10,5",
        "4,000, 250, 125, 40, 25, 20, 15, 10, 5.",
        "[800, 50, 25, 8, 5, 4, 3, 2, 1]",
        "5\n10\n15\n20\n25\n40\n125\n250\n4,000\n",
        columns,
        columns.split_once('\n').unwrap().1,
    ] {
        let eight_five = Machine::preset(Variant::JacksOrBetter85);
        assert_eq!(
            pasted(Variant::JacksOrBetter, text).as_deref(),
            Some(eight_five.pays()),
            "{text}"
        );
    }
    let not_so_ugly = Machine::preset(Variant::DeucesWildNotSoUgly);
    assert_eq!(pasted(Variant::DeucesWild, "25/16/10/4/4/3").as_deref(), Some(not_so_ugly.pays()));
    for text in ["", "9", "9/6/4/3", "1-2-3-4-5-8-25-50-800.01", &"9/6 ".repeat(2_000)] {
        assert_eq!(pasted(Variant::JacksOrBetter, text), None, "{text}");
    }
    assert_eq!(pasted(Variant::DeucesWild, "9/6"), None);
}

#[test]
fn an_absurd_return_is_questioned_and_no_preset_is() {
    let upside_down = read_pay_table("pays=1-2-3-4-6-9-25-50-800&game=jacks-or-better").unwrap();
    assert!(Editor::new(upside_down.machine).view().doubtful);
    for game in Variant::ALL {
        let view = editing(game).view();
        assert!(!view.doubtful && view.problem.is_none(), "{game}");
    }
}

#[test]
fn ranks_are_read_as_people_write_them() {
    for (text, row) in
        [("2-4", "234"), ("j, q, k", "JQK"), ("１０〜Ａ", "TJQKA"), ("A-4", "A234"), ("8/A", "8A")]
    {
        let ranks = read_ranks(text).unwrap();
        let read: draw_poker::internal::Row = format!("one-pair:{ranks}").parse().unwrap();
        assert_eq!(read.to_string(), format!("one-pair:{row}"), "{text}");
    }
    assert!(read_ranks("aces").is_err());
}

#[test]
fn rows_added_to_one_game_make_another_and_taken_away_make_it_again() {
    let mut editor = editing(Variant::JacksOrBetter85);
    editor.edit(add("four-of-a-kind", "234", "", 200)).unwrap();
    editor.edit(add("four-of-a-kind", "A", "", 400)).unwrap();
    let (own, bonus) = (editor.view(), editing(Variant::Bonus).view());
    assert_eq!((own.machine.game(), own.problem), (None, None));
    assert!((own.return_rate - bonus.return_rate).abs() < 1e-12);

    // It pays least, but beneath the other fours it could never be reached.
    editor.edit(add("four-of-a-kind", "7", "", 5)).unwrap();
    assert_eq!(editor.view().problem, None);
    editor.edit(Edit::Lower(4)).unwrap();
    assert_eq!(editor.view().problem, Some((5, Unreachable::Covered)));
    for row in [5, 3, 1] {
        editor.edit(Edit::Remove(row)).unwrap();
    }
    assert_eq!(editor.view().machine, Machine::preset(Variant::JacksOrBetter85));
    assert!(editor.edit(Edit::Lower(8)).is_err() && editor.edit(Edit::Remove(9)).is_err());

    let mut tamed = editing(Variant::DeucesWild);
    tamed.edit(Edit::SetWild(Wild::None)).unwrap();
    assert_eq!(tamed.view().problem.map(|(row, _)| row), Some(2));
}

#[test]
fn a_machine_of_ones_own_is_linked_saved_played_drilled_and_given_a_card() {
    for query in [
        "wild=joker&rows=five-of-a-kind_four-of-a-kind:A%2B234_flush_one-pair:A&pays=999-500-40-5",
        "wild=deuces&rows=straight_flush_three-of-a-kind:7&pays=5-50-10",
        "wild=none&rows=two-pair&pays=0",
    ] {
        let table = read_pay_table(&format!("name=Odd&{query}&game=own")).unwrap();
        let link = to_pay_table(&table);
        assert_eq!(read_pay_table(&link).as_ref(), Ok(&table));
        assert!((0..link.len()).all(|end| read_pay_table(&link[..end]).is_err()));

        let mut trainer = Trainer::default();
        trainer.coaching = Coaching::Silent;
        trainer.tables.save(table.clone()).unwrap();
        for number in 0..5 {
            trainer.deal(seed(number)).and_then(|()| trainer.draw()).unwrap();
        }
        trainer.next_drill(seed(0));
        trainer.check_drill().unwrap();
        assert_eq!(read_record::<Trainer>(&whole_record(&trainer)).unwrap(), trainer);

        let NamedTable { machine, .. } = table;
        let card = json!(StrategyView::new(&machine, |_| ()));
        let rate = |name: &str| card[name].as_f64().unwrap();
        assert!(rate("perfect_rate") - rate("rate_with_exceptions") < 0.01, "{query}");
    }
    let covered = read_pay_table("wild=none&rows=flush_royal-flush&pays=30-4000&game=own");
    assert!(covered.unwrap_err().to_string().starts_with("row 2 (royal-flush): no hand can reach"));
}

#[test]
fn a_trip_is_typed_in_hours_or_rounds_and_in_money() {
    assert_eq!(read_rounds("2.5", Some(600)), Ok(1_500));
    assert_eq!(read_rounds("２，０００", None), Ok(2_000));
    assert!(read_rounds("200", Some(600)).is_err() && read_rounds("0", Some(600)).is_err());
    let hands = |count: u32| count.try_into().unwrap();
    assert_eq!(read_bankroll("$1,000", "0.25", hands(3)), Ok(266));
    assert_eq!(read_bankroll("1.50", "0.10", hands(3)), Ok(1));
    assert!(read_bankroll("12", "0.25", hands(10)).is_err());
}
