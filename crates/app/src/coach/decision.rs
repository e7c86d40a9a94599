//! The advice on one decision, as the page shows it: rounded, marked and with a reason.

use poker_cards::{Card, Error, Holding, Positions, named_enum};
use poker_opponents::{Advice, AdvisedOption, Knowledge, LEAST_SHARE, Rivals, advise};
use poker_table::{Action, Chips, Public, TableHand};
use serde::Serialize;

use super::PlayedHand;
use super::precision::{rounded_up, to_margin};
use super::reason::Reasoning;
use super::second_opinion::SecondOpinion;
use crate::views::Rival;

/// Beyond its margin, a choice is still close if it gives up no more than this share of the pot,
const CLOSE_IN_POTS: f64 = 0.02;
/// or of the big blind.
const CLOSE_IN_BLINDS: f64 = 0.1;

named_enum! {
    /// How good a choice is.
    pub enum Mark as "mark" {
        Best = "best",
        Close = "close",
        Mistake = "mistake",
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Hint {
    cards: Vec<Card>,
    /// The share of a showdown, from 0 to 1.
    equity: f64,
    /// What a call pays, and that as a share of the pot that it would play for.
    price: Option<(Chips, f64)>,
    /// Which option is recommended.
    pick: usize,
    reasoning: Reasoning,
    second_opinion: Option<SecondOpinion>,
    rivals: Vec<Rival>,
    /// Highest value first.
    pub(crate) options: Vec<HintOption>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct HintOption {
    choice: Choice,
    value: f64,
    /// How far off the value may be.
    margin: f64,
    /// How often sound play takes it with this hand, unless that is too seldom to tell.
    share: Option<f64>,
    pub(crate) mark: Mark,
    /// What it gives up against the first option, or 0 if it is marked best.
    pub(super) cost: f64,
}

/// An action, as the page words it.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Choice {
    #[serde(rename = "type")]
    name: &'static str,
    /// The chips that a call pays or a bet or raise comes to, or the cards drawn.
    amount: usize,
    all_in: bool,
    discards: Vec<Card>,
}

impl Choice {
    pub(super) fn new(action: Action, public: &Public, held: Holding) -> Self {
        let discards = action.discards();
        let chips = action.total().unwrap_or(public.to_call());
        Self {
            name: action.name(),
            amount: chips as usize + discards.len(),
            all_in: action.total() == public.turn().map(|seat| public.seats()[seat].all_in()),
            discards: held.at(discards).collect(),
        }
    }
}

impl Hint {
    /// For the decision that is due, with a draw of any cards that are marked.
    pub fn ask(played: &PlayedHand, marked: Positions) -> Result<Self, Error> {
        let hand = played.hand()?;
        let (knowledge, (_, held)) = (Knowledge::of(&hand)?, hand.due().ok_or(Error::NoDecision)?);
        let is_allowed = hand.deal().stakes.variant.check_discards(held, marked).is_ok();
        let also = (is_allowed && !marked.is_empty()).then_some(Action::Draw(marked));
        let advice = advise(&knowledge, Rivals::Sound, also)?;
        let second_opinion =
            SecondOpinion::on(&hand, &knowledge, played.kind, advice.pick().action)?;
        Ok(Self { second_opinion, ..Self::new(&hand, &knowledge, &advice)? })
    }

    pub fn new(at: &TableHand, knowledge: &Knowledge, advice: &Advice) -> Result<Self, Error> {
        let (public, (_, held)) = (at.public(), at.due().ok_or(Error::NoDecision)?);
        let (first, to_call) = (advice.options[0], public.to_call());
        // The first option has no gap to have a margin, and none is known better than the surest gap.
        let margins = advice.options.iter().map(|option| option.margin).filter(|&m| m > 0.0);
        let surest = margins.min_by(f64::total_cmp).unwrap_or_default();
        let option = |option: &AdvisedOption| {
            let (gap, mark) = (first.value - option.value, mark(option, first.value, public));
            let margin =
                if option.action == Action::Fold { 0.0 } else { option.margin.max(surest) };
            HintOption {
                choice: Choice::new(option.action, public, held),
                value: to_margin(option.value, surest),
                margin: rounded_up(margin),
                share: Some(option.share).filter(|&share| share >= LEAST_SHARE),
                mark,
                cost: if mark == Mark::Best { 0.0 } else { to_margin(gap, option.margin) },
            }
        };
        Ok(Self {
            cards: held.cards().to_vec(),
            equity: advice.equity,
            price: (to_call > 0).then(|| (to_call, price(public))),
            pick: advice.place_of_pick(),
            reasoning: Reasoning::new(advice, public, knowledge, held),
            second_opinion: None,
            rivals: advice.rivals.iter().map(Rival::from).collect(),
            options: advice.options.iter().map(option).collect(),
        })
    }
}

pub const fn is_aggressive(action: Action) -> bool {
    matches!(action, Action::Bet(_) | Action::Raise(_))
}

/// The chips that a seat has put in so far.
pub fn put_in(public: &Public, seat: usize) -> Chips {
    public.seats()[seat].starting_stack - public.seats()[seat].stack
}

fn mark(option: &AdvisedOption, highest: f64, public: &Public) -> Mark {
    let slight = (CLOSE_IN_POTS * f64::from(public.pot()))
        .max(CLOSE_IN_BLINDS * f64::from(public.stakes().big_blind));
    if option.best {
        Mark::Best
    } else if highest - option.value <= option.margin + slight {
        Mark::Close
    } else {
        Mark::Mistake
    }
}

/// A short stack plays for only as much of each other seat's chips as it can match.
pub fn price(public: &Public) -> f64 {
    let player = public.turn().unwrap_or_default();
    let own = put_in(public, player) + public.to_call();
    let rivals = (0..public.seats().len()).filter(|&seat| seat != player);
    let others: Chips = rivals.map(|seat| put_in(public, seat).min(own)).sum();
    f64::from(public.to_call()) / f64::from(own + others + public.dead_chips())
}
