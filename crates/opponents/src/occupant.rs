//! Who can sit in a seat, and what they are called.

use std::{fmt, str::FromStr};

use poker_cards::{Error, serde_as_text};
use poker_table::SEATS;

use crate::{Character, Opponent};

const EXPERTS: [&str; SEATS] =
    ["solver", "sage", "shark", "sphinx", "maestro", "savant", "oracle", "virtuoso"];

/// Who sits in a seat. As text it is `person`, `expert`, or a character's name such as `bold`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occupant {
    /// Someone whose actions the caller gives.
    Person,
    /// A computer that plays the trained strategies as they are.
    Expert,
    /// A computer with a weakness to find.
    Character(Character),
}

impl Occupant {
    /// How it plays, unless it is a person.
    pub const fn opponent(self) -> Option<Opponent> {
        match self {
            Self::Person => None,
            Self::Expert => Some(Opponent::Expert),
            Self::Character(character) => Some(Opponent::Casual(character)),
        }
    }

    /// What it is called. Experts have a name each, so this needs to know how many come before it.
    pub const fn name(self, earlier_experts: usize) -> &'static str {
        match self {
            Self::Person => "person",
            Self::Expert => EXPERTS[earlier_experts % EXPERTS.len()],
            Self::Character(character) => character.name(),
        }
    }

    /// What each of these is called. A person who has only computers for company is `you`.
    pub fn names(occupants: &[Self]) -> Vec<&'static str> {
        let count = |among: &[Self], sought| among.iter().filter(|&&other| other == sought).count();
        let name = |(seat, &occupant): (usize, &Self)| match occupant {
            Self::Person if count(occupants, Self::Person) == 1 => "you",
            _ => occupant.name(count(&occupants[..seat], Self::Expert)),
        };
        occupants.iter().enumerate().map(name).collect()
    }

    /// Refuses too few seats or too many.
    pub(crate) fn check_count(seats: usize) -> Result<(), Error> {
        if !(2..=SEATS).contains(&seats) {
            return Err(Error::bad_value("seats", "2 to 8", &seats.to_string()));
        }
        Ok(())
    }
}

impl fmt::Display for Occupant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Expert { "expert" } else { self.name(0) })
    }
}

impl FromStr for Occupant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "person" => Ok(Self::Person),
            "expert" => Ok(Self::Expert),
            _ => name.parse().map(Self::Character).map_err(|_| {
                let characters = Character::ALL.map(Character::name);
                Error::not_one_of(
                    "a seat",
                    name,
                    &[&["person", "expert"][..], &characters].concat(),
                )
            }),
        }
    }
}

serde_as_text!(Occupant);
