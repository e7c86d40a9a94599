//! Duplicate matches, which tell how good a bot is and how sure that is.
//!
//! Each deck is played once with every seat in every position, so most of the luck cancels out.

use std::fmt;

use poker_cards::number::Limits;
use poker_cards::{Error, Seed};
use poker_table::{
    Account, Action, Chips, Deal, Format, Limit, Places, SeatView, Stakes, TableHand, Variant,
};
use serde::Serialize;

use crate::{Occupant, Opponent, TableOptions};

/// Student's t for a 95% interval from two turns of the table, from three, and so on.
const SMALL_SAMPLES: [f64; 10] = [12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23];

type Bot<'a> = Box<dyn FnMut(&SeatView) -> Result<Action, String> + 'a>;

/// One seat of a match: one of the game's computers, or your own bot.
pub struct Contestant<'a>(Mind<'a>);

enum Mind<'a> {
    Computer(Occupant, Opponent),
    Bot(Bot<'a>),
}

impl<'a> Contestant<'a> {
    /// A bot, which is given its view whenever it is due.
    pub fn bot(mut choose: impl FnMut(&SeatView) -> Action + 'a) -> Self {
        Self(Mind::Bot(Box::new(move |view| Ok(choose(view)))))
    }

    /// A bot that can fail, which stops the match.
    pub fn fallible_bot<E: fmt::Display>(
        mut choose: impl FnMut(&SeatView) -> Result<Action, E> + 'a,
    ) -> Self {
        Self(Mind::Bot(Box::new(move |view| choose(view).map_err(|cause| cause.to_string()))))
    }

    /// A computer, by its name: `expert`, or a character's such as `bold`.
    ///
    /// # Errors
    ///
    /// [`Error::BadValue`] for any other name.
    pub fn computer(name: &str) -> Result<Self, Error> {
        let occupant: Occupant = name.parse()?;
        let refusal = || Error::bad_value("a seat", "a computer or a bot in a match", "a person");
        Ok(Self(Mind::Computer(occupant, occupant.opponent().ok_or_else(refusal)?)))
    }

    /// Who a table would take it for. A bot sits as a person does.
    pub const fn occupant(&self) -> Occupant {
        match self.0 {
            Mind::Computer(occupant, _) => occupant,
            Mind::Bot(_) => Occupant::Person,
        }
    }
}

/// What a match is played for. Start from [`of`](Self::of), and change its fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchOptions {
    /// From 1 to 1,000,000. It is rounded up to whole turns of the table.
    pub hands: u32,
    /// The game.
    pub variant: Variant,
    /// Without one, the game's usual limit.
    pub limit: Option<Limit>,
    /// What every seat starts each hand with, at blinds of 1 and 2. Without one, the usual stack.
    pub stack: Option<Chips>,
    /// Fixes the cards in every release, and the computers' choices within one.
    pub seed: Option<Seed>,
}

impl MatchOptions {
    /// What `hands` may be.
    pub const HANDS: Limits = Limits("hands", 1..=1_000_000);

    /// This many hands of five-card draw.
    pub fn of(hands: u32) -> Self {
        Self { hands, variant: Variant::default(), limit: None, stack: None, seed: None }
    }
}

/// How a match went.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MatchResult {
    /// How many hands were played.
    pub hands: u32,
    /// By seat.
    pub seats: Vec<WinRate>,
}

/// What a seat wins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WinRate {
    /// Big blinds in 100 hands.
    pub bb_per_100: f64,
    /// Half of the 95% interval.
    pub margin: f64,
}

/// Plays a match among two to eight seats.
///
/// ```
/// use draw_poker::table::{Contestant, MatchOptions, SeatView, play_match};
///
/// // The first legal action is to fold, to check or to stand pat.
/// let timid = Contestant::bot(|view: &SeatView| view.legal[0]);
/// let result = play_match(vec![timid, Contestant::computer("bold")?], MatchOptions::of(1_000))?;
/// assert!(result.seats[0].bb_per_100 + result.seats[0].margin < 0.0);
/// # Ok::<(), draw_poker::Error>(())
/// ```
///
/// # Errors
///
/// If an option is refused, or with [`Error::BotFailed`] if a bot fails or plays an illegal action.
pub fn play_match(mut seats: Vec<Contestant>, options: MatchOptions) -> Result<MatchResult, Error> {
    let MatchOptions { hands, variant, limit, stack, seed } = options;
    Occupant::check_count(seats.len())?;
    let usual = Format::usual(limit.unwrap_or(variant.limits()[0]), false);
    let format = Format { stakes: Stakes { variant, ..usual.stakes }, ..usual }.checked()?;
    let stack = TableOptions::STACK.check(stack.unwrap_or(format.usual_stack()))?;
    let (stacks, seed) = (vec![stack; seats.len()], seed.unwrap_or_else(Seed::fresh));

    let wanted = MatchOptions::HANDS.check(hands)?;
    let mut accounts = vec![Account::default(); seats.len()];
    let mut tallies = vec![Tally::default(); seats.len()];
    let (mut played, mut deck) = (0, 0);
    while played < wanted {
        let mut gains = vec![0; seats.len()];
        for button in 0..seats.len() {
            played += 1;
            let places = Places::after_button(button, &stacks);
            let deal = Deal::new(format.stakes, seed.clone(), deck, stacks.clone(), places);
            let hand = play_hand(TableHand::new(deal)?, played, &mut seats, &accounts)?;
            for (seat, (gain, account)) in gains.iter_mut().zip(&mut accounts).enumerate() {
                *gain += hand.gain(seat);
                account.net = account.net.saturating_add(hand.gain(seat));
            }
        }
        tallies.iter_mut().zip(gains).for_each(|(tally, gain)| tally.add(gain.into()));
        deck += 1;
    }

    let hands_a_turn = f64::from(played / deck);
    let scale = 100.0 / hands_a_turn / f64::from(format.stakes.big_blind);
    // One turn says nothing of the spread, so its margin is all that can be won or lost.
    let widest = f64::from(stack) * hands_a_turn * hands_a_turn;
    let rate = |tally: &Tally| WinRate {
        bb_per_100: scale * tally.mean(),
        margin: scale * tally.margin().unwrap_or(widest),
    };
    Ok(MatchResult { hands: played, seats: tallies.iter().map(rate).collect() })
}

fn play_hand(
    mut hand: TableHand,
    number: u32,
    seats: &mut [Contestant],
    accounts: &[Account],
) -> Result<TableHand, Error> {
    while let Some(seat) = hand.public().turn() {
        match &mut seats[seat].0 {
            Mind::Computer(_, computer) => hand.act(computer.decide(&hand))?,
            Mind::Bot(choose) => {
                let mut view = hand.view(Some(seat), accounts);
                view.number = number;
                let played =
                    choose(&view).and_then(|action| hand.act(action).map_err(|e| e.to_string()));
                played.map_err(|cause| Error::BotFailed { seat, hand: number, cause })?;
            }
        }
    }
    Ok(hand)
}

/// One seat's chips from each turn of the table.
#[derive(Clone, Default)]
struct Tally {
    turns: u32,
    sum: f64,
    sum_of_squares: f64,
}

impl Tally {
    fn add(&mut self, chips: f64) {
        self.turns += 1;
        self.sum += chips;
        self.sum_of_squares += chips * chips;
    }

    fn mean(&self) -> f64 {
        self.sum / f64::from(self.turns)
    }

    fn margin(&self) -> Option<f64> {
        let small_sample = SMALL_SAMPLES.get(self.turns.checked_sub(2)? as usize);
        let freedom = f64::from(self.turns - 1);
        // Beyond the table, this is within a hundredth of Student's t.
        let t = small_sample.copied().unwrap_or(1.96 + 2.6 / freedom);
        let variance = (self.sum_of_squares - self.sum * self.mean()).max(0.0) / freedom;
        Some(t * (variance / f64::from(self.turns)).sqrt())
    }
}
