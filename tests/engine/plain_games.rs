//! Spots that no player of the other five games would argue about, put to the coach.

use draw_poker::table::Action::{Call, Check, Fold};
use draw_poker::table::{Action, Variant};

use crate::spots::assert_picks;
use crate::table_support::{BET, PAT, RAISE, draw};

type Spots<'a> = &'a [(&'a [Action], &'a str, &'a str)];

fn assert_game(variant: Variant, six_seats: Spots, heads_up: Spots) {
    assert_picks(variant, &[200; 6], six_seats);
    assert_picks(variant, &[200; 2], heads_up);
}

const TO_THE_BUTTON: &[Action] = &[Fold; 3];

#[test]
fn jacks_to_open() {
    let called: &[Action] = &[BET, Call, draw(3)];
    assert_game(
        Variant::JacksToOpen,
        &[
            (&[Check; 5], "As Ah 9d 7c 4s", "bet"),
            (&[Check; 5], "Js Jh 5d 5c 9s", "bet"),
            (&[Check; 5], "Ts Th 9d 7c 4s", "check"),
            (&[Check; 5], "8s 8h 8d 5c 2s", "bet"),
            (&[BET], "9s 7h 4d 3c 2s", "fold"),
            (&[BET, RAISE], "Js Jh 9d 7c 4s", "fold"),
            (&[BET], "Ts Th Td 7c 4s", "raise call"),
        ],
        &[
            (called, "8s 8h 5d 5c Ks", "draw-1"),
            (called, "9s 8h 7d 6c 5s", "draw-0"),
            (&[BET, Call, draw(3), PAT, Check], "Ks 9s 7s 4s 2s", "bet"),
        ],
    );
}

#[test]
fn deuces_wild() {
    let called: &[Action] = &[RAISE, Call, draw(3)];
    assert_game(
        Variant::DeucesWild,
        &[
            (&[], "9s 7h 5d 3c Ks", "fold"),
            (&[], "2s 2h Kd 8c 4s", "raise"),
            (TO_THE_BUTTON, "2s Qh Qd 8c 4s", "raise"),
            (&[RAISE], "9s 9h Kd 7c 4s", "fold"),
            (&[RAISE, RAISE], "8s 8h 5d 5c Ks", "fold"),
            (&[RAISE], "2s 2h Qd Qc 4s", "raise call"),
        ],
        &[
            (called, "2s 9h 9d 5c Ks", "draw-2"),
            (called, "2s 9h 8d 7c 6s", "draw-0"),
            (called, "Qs Qh 8d 5c 3s", "draw-3"),
            (&[RAISE, Call, draw(3), PAT, Check], "2s 2h 8d 8c 8s", "bet"),
        ],
    );
}

#[test]
fn single_draw() {
    let called: &[Action] = &[RAISE, Call, draw(1)];
    assert_game(
        Variant::SingleDraw,
        &[
            (&[], "8s 6h 5d 3c 2s", "raise"),
            (&[], "Ks Kh Qd Jc 9s", "fold"),
            (TO_THE_BUTTON, "8s 5h 3d 2c Ks", "raise"),
            (&[RAISE, RAISE], "8s 6h 3d Qc Ks", "fold"),
            (&[RAISE], "7s 6h 4d 3c 2s", "raise call"),
        ],
        &[
            (called, "9s 7h 6d 4c 2s", "draw-0"),
            (called, "8s 4h 3d 2c Ks", "draw-1"),
            (called, "7s 6h 5d 4c 3s", "draw-1 draw-0"),
            (&[RAISE, Call, draw(1), PAT, Check], "8s 5h 4d 3c 2s", "bet"),
            (&[RAISE, Call, draw(1), PAT, BET], "7s 5h 4d 3c 2s", "raise"),
        ],
    );
}

/// Heads-up, the button stands pat three times against a rival who draws one, and who then does this.
fn to_the_end(last: Action) -> Vec<Action> {
    let round = [draw(1), PAT, Check, BET, Call];
    [&[RAISE, Call], &round[..], &round, &[draw(1), PAT, last]].concat()
}

#[test]
fn triple_draw() {
    let called: &[Action] = &[RAISE, Call, draw(2)];
    assert_game(
        Variant::TripleDraw,
        &[
            (&[], "2s 3h 5d 7c Qs", "raise"),
            (&[], "2s 3h 7d Kc Qs", "raise"),
            (&[], "Ks Qh Jd 9c 9s", "fold"),
            (&[], "4s 5h 6d Kc Qs", "fold"),
            (&[RAISE], "2s 3h 4d 7c Ks", "raise call"),
        ],
        &[
            (called, "2s 3h 7d Kc Qs", "draw-2"),
            (called, "2s 3h 4d 7c Js", "draw-1"),
            (called, "8s 6h 4d 3c 2s", "draw-0"),
            (called, "2s 2h 4d 7c Ks", "draw-2"),
            (&to_the_end(BET), "7s 5h 4d 3c 2s", "raise"),
        ],
    );
}

#[test]
fn badugi() {
    let called: &[Action] = &[RAISE, Call, draw(2)];
    assert_game(
        Variant::Badugi,
        &[
            (&[], "7s 5h 3d 2c", "raise"),
            (&[], "As 2h 4d Kd", "raise"),
            (&[], "Ks Qs Js 9s", "fold"),
            (&[], "Ks Qh Jd Td", "fold"),
            (TO_THE_BUTTON, "As 3h 6d Kd", "raise"),
            (&[RAISE, RAISE], "9s 8h Ks Qh", "fold"),
        ],
        &[
            (called, "As 2h 5d Qd", "draw-1"),
            (called, "6s 5h 3d 2c", "draw-0"),
            (called, "As 2h Ks Qh", "draw-2"),
            (&to_the_end(Check), "5s 3h 2d Ac", "bet"),
        ],
    );
}
