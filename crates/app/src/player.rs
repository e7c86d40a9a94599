//! Who sits in a seat, as the page shows them.

use poker_cards::named_enum;
use serde::{Deserialize, Serialize};

named_enum! {
    /// A portrait that a person can pick.
    #[derive(Default)]
    pub enum Face as "face" {
        #[default]
        Bear = "bear",
        Captain = "captain",
        Cat = "cat",
        Chef = "chef",
        Frog = "frog",
        Cowgirl = "cowgirl",
        Panda = "panda",
        Wizard = "wizard",
        Rabbit = "rabbit",
        Singer = "singer",
        Lion = "lion",
        Pilot = "pilot",
    }
}

impl Face {
    /// A different one for each of twelve numbers in a row.
    pub const fn numbered(number: usize) -> Self {
        Self::ALL[number % Self::ALL.len()]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct NamedPlayer {
    /// A person's is text, whatever it says. The page translates a computer player's.
    pub name: String,
    /// A computer player has none, since its name says how it looks.
    pub face: Option<Face>,
}
