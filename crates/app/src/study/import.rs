//! A text of hands from elsewhere, read for the [`Library`].

use std::collections::VecDeque;

use poker_cards::Error;
use poker_table::{Fault, Format, ReadHand, Skipped, TableHand, read_each};
use serde::Serialize;

use super::Library;
use crate::coach::RecordedHand;
use crate::player::{Face, NamedPlayer};

const MOST_REASONS: usize = 100;
const LONGEST_NAME: usize = 40;

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Import {
    /// The latest that were read, up to as many as can be kept.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "RecordedHand[]"))]
    pub hands: VecDeque<RecordedHand>,
    pub read: usize,
    pub skipped: usize,
    /// For the first of those.
    pub reasons: Vec<Skipped>,
}

impl Import {
    /// `report` hears what share of the text is done.
    pub fn of(text: &str, mut report: impl FnMut(f64)) -> Result<Self, Error> {
        let mut import = Self::default();
        read_each(text, |outcome, done| {
            match outcome.and_then(recorded) {
                Ok(hand) => {
                    import.read += 1;
                    import.hands.push_back(hand);
                    import.hands.drain(..import.hands.len().saturating_sub(Library::MOST_HANDS));
                }
                Err(reason) => {
                    import.skipped += 1;
                    import.reasons.push(reason);
                    import.reasons.truncate(MOST_REASONS);
                }
            }
            report(done);
        })?;
        Ok(import)
    }
}

/// How much is known of a seat's cards.
pub(super) fn holdings_known(hand: &TableHand, seat: usize) -> usize {
    hand.deal().known.get(seat).map_or(0, |known| known.holdings.iter().flatten().count())
}

fn recorded(ReadHand { hand, names, line }: ReadHand) -> Result<RecordedHand, Skipped> {
    if let Err(error) = Format::check_game(hand.deal().stakes) {
        return Err(Skipped { line, fault: Fault::OtherGame, reason: error.to_string() });
    }
    let is_dealt_in = |seat: usize| hand.deal().stacks[seat] > 0;
    // A site tells only its own player's cards from the deal. Our own files call that player "you".
    let claim = |&seat: &usize| {
        (
            is_dealt_in(seat),
            hand.dealt(seat).is_some(),
            names[seat] == "you",
            holdings_known(&hand, seat),
        )
    };
    let seat = (0..names.len()).max_by_key(claim).unwrap_or(0);

    let player = |(seat, name): (usize, &String)| {
        let name: String = name.chars().take(LONGEST_NAME).collect();
        let face = Some(Face::numbered(seat));
        let name = if name.trim().is_empty() { format!("p{}", seat + 1) } else { name };
        is_dealt_in(seat).then_some(NamedPlayer { name, face })
    };
    let players = names.iter().enumerate().map(player).collect();
    Ok(RecordedHand { hand, seat, players })
}
