//! Card text: what is read, and what is refused.

use draw_poker::{Card, Error, Hand, parse_cards};
use proptest::prelude::*;

use crate::support::seeded;

#[test]
fn every_form_is_read() {
    for (text, codes) in [
        ("As Kd 10h tc 2S", "As Kd Th Tc 2s"),
        ("AsKdThTc2s", "As Kd Th Tc 2s"),
        ("1s13d10hJkJc", "As Kd Th Jk Jc"),
        ("As, Kd,10h;", "As Kd Th"),
        ("H1 D13 S10 C7 SA", "Ah Kd Ts 7c As"),
        ("A♠ ♦K 10♡ ♣\u{fe0f}7 2♥\u{fe0f}3♢", "As Kd Th 7c 2h 3d"),
        ("Ｈ１、Ｄ１３　Ｓ１０，ｑｃ・２ｈ", "Ah Kd Ts Qc 2h"),
        ("Three of Spade, jack of diamonds, 10 of Hearts", "3s Jd Th"),
        ("ACE OF CLUBS ten  of spades K of heart", "Ac Ts Kh"),
        ("スペード:10\r\nハ ー ト: 1\nダイヤの13\n", "Ts Ah Kd"),
        ("ダイアのK ク ラ ブ：１２ はーとのえーす ｽﾍﾟｰﾄﾞ2", "Kd Qc Ah 2s"),
        ("\u{feff}\tAs\u{a0}Kd\r\n", "As Kd"),
        ("[Qs 9d 4c] [4h 3s]", "Qs 9d 4c 4h 3s"),
        ("Qs-9d/4c|4h – 3s.", "Qs 9d 4c 4h 3s"),
        (r#"["Qs", '9d', `4c`]; {4h} (3s) “2s”"#, "Qs 9d 4c 4h 3s 2s"),
        ("♠Q♦9♣10♥\u{fe0f}4♠13", "Qs 9d Tc 4h Ks"),
        ("「♠のQ」♡のエース♦の9", "Qs Ah 9d"),
        ("🂡🂭 🂻🃎 🃚🃟", "As Qs Jh Kd Tc Jk"),
        ("Jk", "Jk"),
        ("JOKER", "Jk"),
        ("🃏", "Jk"),
        ("ジョーカー、ハートのA", "Jk Ah"),
    ] {
        let read: Vec<_> = parse_cards(text).unwrap().iter().map(Card::to_string).collect();
        assert_eq!(read.join(" "), codes, "{text}");
    }
}

#[test]
fn anything_else_is_quoted() {
    for (text, piece) in [
        ("(nothing dealt yet)", "(nothing"),
        ("As Kx Qd", "Kx"),
        ("14s", "14s"),
        ("0s", "0s"),
        ("S14", "S14"),
        ("H1D13", "H1D13"),
        ("♠A♦", "♠A♦"),
        ("[Qs 9x]", "9x"),
        ("🂭🂬", "🂭🂬"),
        ("🂠", "🂠"),
        ("AsKdT", "AsKdT"),
        ("A s", "A"),
        ("As, Three of Spuds, Kd", "Three of Spuds"),
        ("ace", "ace"),
        ("ハ ー ト: 14 As", "ハ ー ト: 14"),
        ("ハート: x", "ハート: x"),
        ("Ｈ１４", "Ｈ１４"),
        ("jokers", "jokers"),
    ] {
        assert_eq!(parse_cards(text), Err(Error::BadCard(piece.to_owned())), "{text}");
    }
}

#[test]
fn ranks_alone_are_told_that_suits_are_missing() {
    let blames_suits = |text| parse_cards(text).unwrap_err().to_string().contains("suits");
    assert!(["K-Q-J-10-9", "KQJT9", "As, king", "(K Q)"].into_iter().all(blames_suits));
    assert!(!["Kx", "14s", "kings"].into_iter().any(blames_suits));
}

#[test]
fn repeats_counts_and_length_are_refused() {
    let refusal = |text: &str| text.parse::<Hand>().unwrap_err();
    assert_eq!(refusal("7h 7h 2c 3d 4s").to_string(), "7h is given twice");
    assert_eq!(refusal("7h ♥7 2c 3d 4s").code(), "duplicate-card");
    assert_eq!(refusal("As Kd").to_string(), "expected 5 cards, found 2");
    assert_eq!(refusal("").code(), "card-count");
    assert_eq!(refusal(&" ".repeat(4096)).code(), "card-count");
    assert_eq!(refusal(&" ".repeat(4097)).code(), "too-long");
    assert_eq!("As Kd".parse::<Card>().unwrap_err().code(), "bad-card");
}

#[test]
fn every_card_reads_back_from_its_code() {
    for card in Card::all(true) {
        assert_eq!(card.to_string().parse(), Ok(card));
    }
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn a_refusal_quotes_text_that_was_typed(text in "([0-9ajkqtshdc ,:♠♥のＡ\u{fe0f}]|ハート| of ){0,12}") {
        if let Err(Error::BadCard(piece)) = parse_cards(&text) {
            prop_assert!(!piece.is_empty() && text.contains(&piece));
        }
    }
}
