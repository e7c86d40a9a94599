//! What people say to the room.

use poker_cards::named_enum;
use serde::{Deserialize, Serialize};

use super::Refusal;
use super::member::Id;
use super::name::one_line;
use crate::player::NamedPlayer;

const MOST_CHARACTERS: usize = 200;

named_enum! {
    /// A remark that takes one tap. Each reader sees it in their own language.
    pub enum Reaction as "reaction" {
        NiceHand = "nice-hand",
        Wow = "wow",
        Ouch = "ouch",
        Laugh = "laugh",
        Thanks = "thanks",
        GoodGame = "good-game",
    }
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "snake_case")]
pub enum Words {
    Text(String),
    Reaction(Reaction),
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Remark {
    /// How many came before it.
    pub number: u32,
    pub from: Id,
    pub player: NamedPlayer,
    pub words: Words,
}

impl Words {
    pub fn checked(self) -> Result<Self, Refusal> {
        match self {
            Self::Text(typed) => {
                one_line(&typed, MOST_CHARACTERS).map(Self::Text).ok_or(Refusal::BadChat)
            }
            Self::Reaction(_) => Ok(self),
        }
    }
}
