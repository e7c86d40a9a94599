//! Reading hand histories.

use draw_poker::histories::{Fault, HandOutcome, read_hands};
use draw_poker::table::{Limit, Variant};
use poker_table::read_each;

use crate::table_support::{any_action, every_game, random, uneven_hand};

const EVENING: &str = include_str!("../histories/evening.txt");

const UNSEEN: &str = r#"
variant = "N2L1D"
antes = [0, 0, 0]
blinds_or_straddles = [0.25, 0.5, 0]
min_bet = 0.5
starting_stacks = [20, 20, 20.75]
actions = [
  "d dh p1 ??????????", "d dh p2 ??????????", "d dh p3 ??????????",
  "p3 cbr 1.5 # opens", "p1 f", "p2 cc", "p2 sd ??", "p3 sd", "d dh p2 ??", "p2 cc", "p3 cc",
]
"#;

const ALL_IN: &str = r#"
variant = "N2L1D"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [200, 200, 4]
actions = [
  "d dh p1 ??????????", "d dh p2 ??????????", "d dh p3 ??????????",
  "p3 cbr 4", "p1 cbr 200", "p2 cc", "p1 sd", "p2 sd", "p3 sd",
]
"#;

fn nets(text: &str) -> Vec<Vec<i32>> {
    read_hands(text).unwrap().hands.into_iter().map(|hand| hand.net).collect()
}

fn faults(text: &str) -> Vec<(usize, Fault)> {
    read_hands(text).unwrap().skipped.iter().map(|one| (one.line, one.fault)).collect()
}

#[test]
fn a_site_s_file_is_read_through_its_odd_names_chat_dead_blinds_and_other_games() {
    let hands = read_hands(EVENING).unwrap().hands;
    assert_eq!(hands[0].players, ["Al", "Al: folds", "Zoë (1)", "late"]);
    assert_eq!(hands[0].stacks, [2_000, 125_050, 825, 1_000]);
    assert_eq!((hands[1].variant, hands[1].limit), (Variant::TripleDraw, Limit::Fixed));
    assert_eq!(nets(EVENING), [vec![200, -25, -100, -75], vec![70, -10, -60]]);
    assert_eq!(faults(EVENING), [(33, Fault::OtherGame)]);
}

#[test]
fn line_ends_byte_order_marks_and_indents_change_nothing() {
    let indented = EVENING.replace('\n', " \n\t");
    let marked = EVENING.replace("PokerStars", "\u{feff}PokerStars");
    for text in [
        EVENING.replace('\n', "\r\n"),
        EVENING.replace('\n', "\r"),
        indented,
        marked,
        EVENING.replace(' ', "\u{a0}"),
    ] {
        assert_eq!(read_hands(&text), read_hands(EVENING));
    }
}

#[test]
fn a_hand_that_is_wrong_is_skipped_with_its_reason_and_the_rest_are_read() {
    for (right, wrong, fault) in [
        ("Zoë (1): calls €0.50", "Zoë (1): calls €0.40", Fault::Impossible),
        ("[Kc 4d]", "[Ks 4d]", Fault::Impossible),
        ("cards [7c 2s]", "cards [7c 3s]", Fault::Impossible),
        ("Al collected €2.85", "late collected €2.85", Fault::Impossible),
        ("Total pot €3 ", "Total pot €4 ", Fault::Impossible),
        ("Total pot €3 | Rake €0.15", "", Fault::CutShort),
        ("late: checks", "Hand cancelled", Fault::Cancelled),
        ("bets €1", "bets €1,5", Fault::Unreadable),
    ] {
        let text = EVENING.replacen(right, wrong, 1);
        assert_eq!(faults(&text), [(1, fault), (33, Fault::OtherGame)], "{wrong}");
        assert_eq!(nets(&text), [[70, -10, -60]]);
    }
}

#[test]
fn with_any_one_line_lost_a_hand_is_the_same_or_is_skipped() {
    let (lines, right): (Vec<_>, _) =
        (EVENING.lines().collect(), read_hands(EVENING).unwrap().hands);
    for lost in 0..lines.len() {
        let text = [&lines[..lost], &lines[lost + 1..]].concat().join("\n");
        for hand in read_hands(&text).unwrap().hands {
            assert!(right.contains(&hand), "without {:?}: {hand:?}", lines[lost]);
        }
    }
}

#[test]
fn where_no_cards_are_shown_the_record_says_who_won() {
    assert_eq!(faults(UNSEEN), [(2, Fault::CutShort)]);
    let mucked = UNSEEN.replace(r#""p3 cc","#, r#""p3 cc", "p2 sm","#);
    let raked = format!("{UNSEEN}finishing_stacks = [19.75, 18.5, 22.4]");
    for text in [mucked, raked, format!("{UNSEEN}winnings = [0, 0, 3.15]")] {
        assert_eq!(nets(&text), [[-25, -150, 175]], "{text}");
    }
    assert_eq!(
        faults(&format!("{UNSEEN}finishing_stacks = [20, 18.5, 22.4]")),
        [(2, Fault::Impossible)]
    );
}

#[test]
fn a_result_that_cannot_be_told_or_does_not_agree_is_never_guessed() {
    let ending = |actions: &str| UNSEEN.replace(r#""p3 cc","#, &format!(r#""p3 cc", {actions}"#));
    assert_eq!(faults(&ending(r#""p2 sm", "p3 sm""#)), [(2, Fault::CutShort)]);
    let both_muck_a_side_pot = ALL_IN.replace("\n]", r#""p1 sm", "p2 sm", "p3 sm 7c5d4h3s2c"]"#);
    assert_eq!(faults(&both_muck_a_side_pot), [(2, Fault::CutShort)]);
    for result in ["winnings = [0, 3.26, 0]", "winnings = [0, 0.5, 0]"] {
        assert_eq!(faults(&format!("{UNSEEN}{result}")), [(2, Fault::Impossible)], "{result}");
    }
}

#[test]
fn winnings_tell_a_split_pot_from_a_side_pot() {
    let shown_by_the_short_stack = ALL_IN.replace("\n]", r#""p3 sm 7c5d4h3s2c"]"#);
    for text in [ALL_IN, &shown_by_the_short_stack] {
        for (result, net) in [
            ("finishing_stacks = [392, 0, 12]", [192, -200, 8]),
            ("winnings = [385, 0, 11]", [192, -200, 8]),
            ("finishing_stacks = [398, 0, 6]", [198, -200, 2]),
            ("winnings = [390, 0, 6]", [198, -200, 2]),
            ("winnings = [196, 196, 12]", [-4, -4, 8]),
            ("winnings = [0, 404, 0]", [-200, 204, -4]),
        ] {
            assert_eq!(nets(&format!("{text}{result}")), [net], "{result}");
        }
    }
}

#[test]
fn cards_are_read_in_either_case_and_are_never_guessed() {
    let shown = |cards: &str| {
        let text = ALL_IN.replace("\n]", &format!(r#""p3 sm {cards}"]"#));
        format!("{text}winnings = [385, 0, 11]")
    };
    assert_eq!(nets(&shown("7C5D4H3S2C")), [[192, -200, 8]]);
    for cards in ["7c5d4h3s2x", "7c5d4h3s2", "7c5d4h3s10c", "7c5d4h3s2♣", "c7d5h4s3c2"] {
        assert_eq!(faults(&shown(cards)), [(2, Fault::Unreadable)], "{cards}");
    }
    assert_eq!(faults(&shown("7c5d4h3s3s")), [(2, Fault::Impossible)]);
}

#[test]
fn money_is_in_cents_only_where_it_has_them() {
    for (extra, stack) in [
        ("", 4),
        ("currency = 'USD'", 400),
        ("currency = 'JPY'", 4),
        ("currency = 'USD'\nlevel = 3", 4),
        ("finishing_stacks = [403.5, 0, 0]", 400),
    ] {
        let text = format!("{ALL_IN}winnings = [403, 0, 0]\n{extra}");
        assert_eq!(read_hands(&text).unwrap().hands[0].stacks[2], stack, "{extra}");
    }
    assert_eq!(nets(&format!("{ALL_IN}winnings = [403.5, 0, 0]")), [[20_400, -20_000, -400]]);
}

#[test]
fn no_hand_goes_missing_when_files_of_several_kinds_are_joined() {
    let phh = format!("{UNSEEN}winnings = [0, 3.25, 0]\n");
    let other_site = EVENING.replace("PokerStars", "Elsewhere");
    let kinds = |text: String| {
        let faults: Vec<_> = faults(&text).into_iter().map(|(_, fault)| fault).collect();
        (nets(&text).len(), faults)
    };
    assert_eq!(kinds(format!("{phh}{EVENING}{phh}")), (4, vec![Fault::OtherGame]));
    assert_eq!(kinds(format!("Dear Al,\n{EVENING}\nRegards")), (2, vec![Fault::OtherGame]));
    assert_eq!(
        kinds(format!("{EVENING}{other_site}")),
        (2, vec![Fault::OtherGame, Fault::Unreadable])
    );
}

#[test]
fn a_user_s_own_fields_are_passed_over() {
    let phh = format!("{UNSEEN}winnings = [0, 3.25, 0]\n");
    for own in ["_tags = [\n['a'],\n['b']\n]", "_note = '''\n[edited]\nso\n'''", "[_more]\nx = 1"] {
        let text = format!("{phh}{own}\n{phh}");
        assert_eq!((nets(&text).len(), faults(&text)), (2, vec![]), "{own}");
    }
}

#[test]
fn a_larger_table_is_read_while_it_has_no_more_than_eight_players() {
    let last = EVENING.lines().rfind(|line| line.contains(" in chips")).unwrap();
    let (number, _) = last.split_once(':').unwrap();
    let text = EVENING.replace(last, &last.replace(number, "Seat 9"));
    assert_eq!(read_hands(&text), read_hands(EVENING));
}

#[test]
fn a_hand_under_other_rules_is_not_called_impossible() {
    let capped = EVENING.replacen("bets €1", "bets €1 and has reached the cap", 1);
    assert_eq!(faults(&capped)[0], (1, Fault::OtherGame));
    let flat =
        ALL_IN.replace("N2L1D", "F2L3D").replace("min_bet = 2", "small_bet = 2\nbig_bet = 2");
    assert_eq!(faults(&flat), [(2, Fault::OtherGame)]);
}

#[test]
fn a_big_blind_may_be_all_in_on_the_ante() {
    let text = [
        ("(35 in chips", "(10 in chips"),
        ("short: posts big blind 25 and is all-in\n", ""),
        ("collected 50", "collected 100"),
        ("collected 105", "collected 30"),
        ("Total pot 155", "Total pot 130"),
    ];
    let text = text.iter().fold(EVENING.to_owned(), |text, (from, to)| text.replace(from, to));
    assert_eq!(nets(&text)[1], [20, 40, -60]);
}

#[test]
fn one_bad_table_in_a_phhs_file_costs_one_hand() {
    let good = format!("{UNSEEN}winnings = [0, 3.25, 0]\n");
    let text = format!("[1]{good}[2]\nvariant = 'NT'\n[3]\nvariant = = \n[4]{good}{good}");
    assert_eq!(faults(&text), [(12, Fault::OtherGame), (14, Fault::Unreadable)]);
    assert_eq!(nets(&text).len(), 3);
}

#[test]
fn more_than_20_mb_is_refused() {
    assert_eq!(read_hands(&" ".repeat(20 * 1024 * 1024 + 1)).unwrap_err().code(), "too-long");
}

#[test]
fn every_hand_that_we_write_reads_back_the_same() {
    let names = ["a", "\"b\"", "c = 1", "[d]", "e\\", "#f", "ぐ", "h\u{a0}i"];
    let mut random = random("histories");
    for (number, game) in every_game().into_iter().cycle().take(4_000).enumerate() {
        let mut hand = uneven_hand(game, number / 9, &mut random);
        while !hand.is_over() {
            match hand.public().contenders().last().filter(|_| random.below(40) == 0) {
                Some(seat) => hand.forfeit(seat).unwrap(),
                None => hand.act(any_action(&hand, &mut random)).unwrap(),
            }
        }
        let order: Vec<_> = hand.public().clockwise_from(hand.deal().places.button).collect();
        for written in [hand.clone(), hand.seen_by(order[0]).unwrap()] {
            let text = written.history(&names).unwrap();
            let read = read_hands(&text).unwrap();
            let [HandOutcome { variant, limit, players, net, .. }] = &read.hands[..] else {
                panic!("{text}\n{:?}", read.skipped);
            };
            assert_eq!((*variant, *limit), game, "{text}");
            assert!(order.iter().map(|&seat| names[seat]).eq(players), "{text}");
            assert!(order.iter().map(|&seat| hand.gain(seat)).eq(net.iter().copied()), "{text}");
            read_each(&text, |again, _| {
                assert_eq!(again.unwrap().hand.held(0), hand.held(order[0]));
            })
            .unwrap();
        }
    }
}
