//! Who is dealt into the next hand, and where its blinds fall.
//!
//! The big blind moves on to the next player, and the small blind and the button follow it, even
//! onto an empty seat. So nobody skips the big blind or pays it twice, whoever comes and goes.

use crate::{Places, PlayerId, Variant, clockwise};

/// What a seated player wants of the next hand. A tournament deals everyone in regardless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    /// To be dealt in, posting a big blind if they have joined or missed one.
    Play,
    /// The same, but to wait for the big blind sooner than post one.
    WaitForBigBlind,
    /// To be left out.
    SitOut,
}

/// Whoever sits in a seat when a hand is to be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// Who it is.
    pub player: PlayerId,
    /// Whether they play.
    pub wish: Wish,
    /// Whether they buy chips up to the usual stack first, in a cash game.
    pub tops_up: bool,
    /// In dealer's choice: what they deal if the button is theirs. With none, the game stays.
    pub game: Option<Variant>,
}

impl Entrant {
    /// A player who is to be dealt in with the chips that they have.
    pub const fn playing(player: PlayerId) -> Self {
        Self { player, wish: Wish::Play, tops_up: false, game: None }
    }
}

/// How a seat stands toward the next hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    Out,
    /// It plays once the big blind reaches it.
    Waiting,
    /// It plays, and posts a big blind wherever it sits.
    Posting,
    In,
}

/// Moves the places on, and lets in those who need wait no longer. Two seats must not be out.
pub(crate) fn move_on(last: Places, standings: &mut [Standing]) -> Places {
    let count = standings.len();
    let mut seated = clockwise(count, last.big_blind).filter(|&s| standings[s] != Standing::Out);
    let big_blind = seated.next().unwrap_or(last.big_blind);
    standings[big_blind] = Standing::In;

    let is_dealt_in = |standing: &Standing| matches!(standing, Standing::Posting | Standing::In);
    if standings.iter().copied().filter(is_dealt_in).count() < 2 {
        // With nobody else to play, the big blind would never come.
        for waiting in standings.iter_mut().filter(|standing| **standing == Standing::Waiting) {
            *waiting = Standing::Posting;
        }
    }

    let others = || clockwise(count, big_blind).take(count - 1);
    let playing = || others().filter(|&seat| is_dealt_in(&standings[seat]));
    if let (Some(rival), None) = (playing().next(), playing().nth(1)) {
        return Places { button: rival, small_blind: rival, big_blind };
    }
    let small_blind = last.big_blind;
    // When players join a game of two, the last small blind can be where the big one now is.
    let is_in_order =
        passed_over(count, big_blind, small_blind).any(|seat| seat == last.small_blind);
    let before_small_blind = playing().filter(|&seat| seat != small_blind).last();
    let button = before_small_blind.filter(|_| !is_in_order).unwrap_or(last.small_blind);
    Places { button, small_blind, big_blind }
}

/// The seats between two others, going clockwise.
pub(crate) fn passed_over(count: usize, from: usize, to: usize) -> impl Iterator<Item = usize> {
    clockwise(count, from).take_while(move |&seat| seat != to)
}
