//! What each option is worth, found by playing it out against the hands that the rivals could hold.
//!
//! The coach is given a seat's [`Knowledge`], so it cannot know a hidden card.

mod advice;
mod answer;
mod blockers;
mod candidates;
mod knowledge;
mod own_hand;
mod players;
mod playout;
mod reading;
mod rival_hands;
mod solver;
mod tally;
mod valuation;

use poker_cards::{Error, Random, Stream};
use poker_table::Action;

use crate::Opponent;
use crate::numbers::amount;
pub use advice::{Advice, AdvisedOption, Answer, RivalRange};
use candidates::Candidate;
pub use candidates::LEAST_SHARE;
pub use knowledge::Knowledge;
use own_hand::OwnHand;
use players::Players;
use playout::Playout;
use reading::Reading;
use tally::Tally;

/// How many decisions and showdowns the options may be played through, in all.
const BUDGET: usize = 70_000;
/// It stops sooner once the lots leave every gap within this share of the pot.
const CLOSE_ENOUGH: f32 = 0.015;
/// Where lots are drawn, fewer trials than this say too little of their spread.
const FEWEST_TRIALS: usize = 5;
/// A strong hand is better than this share of those that are dealt.
const STRONG: f32 = 0.9;

/// Who the options are valued against.
#[derive(Clone, Copy, Debug)]
pub enum Rivals<'a> {
    /// Good players who adapt, whoever is really there.
    Sound,
    /// These, by seat, flaws and all.
    Known(&'a [Opponent]),
}

/// Values the usual options of a decision, and `also` this one.
///
/// # Errors
///
/// Whatever the table would say to `also`.
pub fn advise(
    knowledge: &Knowledge,
    rivals: Rivals,
    also: Option<Action>,
) -> Result<Advice, Error> {
    let (now, is_sound) = (&knowledge.now, matches!(rivals, Rivals::Sound));
    let actions = candidates::actions(knowledge, also)?;
    let mut players = Players::new(knowledge, rivals);
    let (mut reading, own) = (Reading::new(knowledge), OwnHand::new(knowledge));
    let (earlier, this_round) = knowledge.story_by_round();
    reading.follow(&players, earlier);
    if is_sound && now.draws_left() == 0 {
        let mut ranges = reading.ranges();
        let suspected = reading.allowing_for(knowledge.seat, own.class);
        ranges[knowledge.seat] = &suspected;
        players.adopt(solver::solve(&players, ranges, this_round, now));
    }
    reading.follow(&players, this_round);

    reading.see(knowledge, &own);
    let candidates = candidates::judged(knowledge, &actions, &players.play(now), own.class);
    let mut playout = Playout::new(knowledge, &players, &own);
    playout.may_give_up = is_sound && is_strong_and_unraised(knowledge);
    let tally = play_out(knowledge, &candidates, playout, &reading);
    let equity = reading.equity(knowledge, &own).into();
    let options = valuation::options(&candidates, &tally, equity, is_sound, now);
    let pick = options.iter().find(|option| option.recommended).map(|option| option.action);
    Ok(Advice {
        equity,
        answer: pick.and_then(|pick| answer::to(knowledge, pick, &players, &reading, own.class)),
        rivals: reading.charts(knowledge),
        options,
    })
}

/// The strategy can pay off too many re-raises with such a hand, and would then be better off folding
/// it at once. A good player raises it, and gets away when it is beaten.
fn is_strong_and_unraised(knowledge: &Knowledge) -> bool {
    let now = &knowledge.now;
    now.round() == 0 && now.rounds()[0].raises == 0 && knowledge.class().standing >= STRONG
}

fn play_out(
    knowledge: &Knowledge,
    candidates: &[Candidate],
    mut playout: Playout,
    reading: &Reading,
) -> Tally {
    let mut tally = Tally::default();
    let mut random = Random::new(&knowledge.seed, Stream::Player(0));
    let close_enough = CLOSE_ENOUGH * amount(knowledge.now.pot());
    loop {
        let mut value =
            |candidate: &Candidate| playout.value(candidate.action, reading.ranges(), &mut random);
        tally.add(candidates.iter().map(&mut value).collect());
        let is_close = || {
            (0..candidates.len())
                .all(|option| candidates[option].is_huge || tally.margin(option) <= close_enough)
        };
        let is_enough = tally.trials() >= FEWEST_TRIALS && (playout.work >= BUDGET || is_close());
        if !playout.has_drawn_lots || is_enough {
            return tally;
        }
    }
}
