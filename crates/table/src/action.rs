//! What a seat can do, and what the others see of it.

use poker_cards::{Error, Positions};
use serde::{Deserialize, Serialize};

use crate::Chips;

/// A move in a hand. It serialises as the JavaScript API has it: `{ "type": "raise", "to": 6 }`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
#[non_exhaustive]
pub enum Action {
    /// Give up the hand.
    Fold,
    /// Stay in when there is nothing to pay.
    Check,
    /// Match the bet, or as much of it as the stack allows.
    Call,
    /// Open a round's betting for this much, or for the least that is legal.
    Bet(Option<Chips>),
    /// Raise to this much, or to the least that is legal.
    Raise(Option<Chips>),
    /// Exchange the cards at these positions.
    Draw(Positions),
}

impl Action {
    /// The action that has this [`name`](Self::name), with the amount of a bet or the cards of a draw.
    ///
    /// # Errors
    ///
    /// If there is no such action, or it has no use for an amount or for cards that are given.
    pub fn from_parts(name: &str, to: Option<Chips>, discard: Positions) -> Result<Self, Error> {
        let misplaced =
            |option| Err(Error::bad_value(option, &format!("left out of a {name}"), "given"));
        match name {
            _ if !discard.is_empty() && name != "draw" => misplaced("discard"),
            "bet" => Ok(Self::Bet(to)),
            "raise" => Ok(Self::Raise(to)),
            _ if to.is_some() => misplaced("to"),
            "draw" => Ok(Self::Draw(discard)),
            "fold" => Ok(Self::Fold),
            "check" => Ok(Self::Check),
            "call" => Ok(Self::Call),
            _ => Err(Error::IllegalAction(format!("there is no action \"{name}\""))),
        }
    }

    /// What a bet or raise comes to, if it says.
    pub const fn total(self) -> Option<Chips> {
        match self {
            Self::Bet(total) | Self::Raise(total) => total,
            _ => None,
        }
    }

    /// The cards that it gives up, which are none unless it is a draw.
    pub const fn discards(self) -> Positions {
        match self {
            Self::Draw(discards) => discards,
            _ => Positions::NONE,
        }
    }

    /// The action's type in the JavaScript API.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fold => "fold",
            Self::Check => "check",
            Self::Call => "call",
            Self::Bet(_) => "bet",
            Self::Raise(_) => "raise",
            Self::Draw(_) => "draw",
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Fields {
    #[serde(rename = "type")]
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Chips>,
    #[serde(skip_serializing_if = "Option::is_none")]
    discard: Option<Positions>,
}

impl TryFrom<Fields> for Action {
    type Error = Error;

    fn try_from(Fields { name, to, discard }: Fields) -> Result<Self, Error> {
        Self::from_parts(&name, to, discard.unwrap_or_default())
    }
}

impl From<Action> for Fields {
    fn from(action: Action) -> Self {
        let (to, discard) = match action {
            Action::Bet(to) | Action::Raise(to) => (to, None),
            Action::Draw(discard) => (None, Some(discard)),
            _ => (None, None),
        };
        Self { name: action.name().to_owned(), to, discard }
    }
}

/// An action as the whole table sees it. A draw shows how many cards, and never which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The seat folded.
    Fold,
    /// It checked.
    Check,
    /// It called, paying this much.
    Call(Chips),
    /// It bet this much.
    Bet(Chips),
    /// It raised to this much.
    Raise(Chips),
    /// It drew this many cards.
    Draw(usize),
}

impl Event {
    /// The action that it was, given what was discarded if it was a draw.
    pub const fn action(self, discards: Positions) -> Action {
        match self {
            Self::Fold => Action::Fold,
            Self::Check => Action::Check,
            Self::Call(_) => Action::Call,
            Self::Bet(total) => Action::Bet(Some(total)),
            Self::Raise(total) => Action::Raise(Some(total)),
            Self::Draw(_) => Action::Draw(discards),
        }
    }

    /// The chips that a call paid or that a bet or raise came to, or the cards drawn.
    pub const fn amount(self) -> usize {
        match self {
            Self::Fold | Self::Check => 0,
            Self::Call(chips) | Self::Bet(chips) | Self::Raise(chips) => chips as usize,
            Self::Draw(cards) => cards,
        }
    }

    /// Whether it put the others to a decision.
    pub const fn is_aggressive(self) -> bool {
        matches!(self, Self::Bet(_) | Self::Raise(_))
    }
}
