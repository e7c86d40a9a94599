//! The games that can be chosen, and the ladder of hands in each.

use poker_cards::{Card, Category, Error, Holding, Ranking, Rules};
use poker_table::{Limit, Variant};
use serde::Serialize;

use crate::views::RankedHand;

/// What a game leaves to be chosen.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GameOffer {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TableVariant"))]
    variant: Variant,
    /// The usual one first.
    limits: Vec<Limit>,
    /// Whether antes are a choice. A game with no blinds always has them.
    takes_antes: bool,
}

impl GameOffer {
    pub fn all() -> [Self; Variant::ALL.len()] {
        Variant::ALL.map(|variant| Self {
            variant,
            limits: variant.limits().to_vec(),
            takes_antes: variant.has_blinds(),
        })
    }
}

/// An example of one kind of hand.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GameRung {
    ranking: Ranking,
    cards: Vec<Card>,
    rank: RankedHand,
}

const DEUCES_WILD: [&str; 10] = [
    "8s 8h 8d 2c 2h",
    "Ts Js Qs Ks 2d",
    "5h 6h 7h 8h 2c",
    "9s 9h 9d 2c 3h",
    "Qs Qh 6d 6s 2c",
    "5d 8d Jd Kd 2s",
    "4c 5h 6s 7d 2c",
    "7s 7h 2c Qd 3s",
    "Ks Kd 4h 4c 9s",
    "Th 2s 8d 5c 3s",
];
const DEUCE_TO_SEVEN: [&str; 9] = [
    "7s 5h 4d 3c 2s",
    "7h 6s 4c 3d 2h",
    "8d 6c 4s 3h 2d",
    "9c 7d 5h 4s 2c",
    "Js 8h 6d 4c 3s",
    "Ah 5s 4d 3c 2h",
    "3s 3h 7d 5c 2s",
    "6c 5d 4h 3s 2d",
    "9h 7h 5h 4h 2h",
];
const BADUGI: [&str; 7] = [
    "4s 3h 2d Ac",
    "8h 5s 3c 2d",
    "Kd 9c 6h 4s",
    "3s 2h Ad Kd",
    "9c 6d 4h 4s",
    "5s 2h 8h Js",
    "3c 6c 9c Qc",
];

/// From the best.
pub fn ladder(variant: Variant) -> Result<Vec<GameRung>, Error> {
    let ranking = variant.ranking();
    let read =
        |texts: &[&str]| texts.iter().map(|text| text.parse()).collect::<Result<Vec<Holding>, _>>();
    let examples = match ranking {
        Ranking::DeucesWild => read(&DEUCES_WILD)?,
        Ranking::DeuceToSeven => read(&DEUCE_TO_SEVEN)?,
        Ranking::Badugi => read(&BADUGI)?,
        _ => Category::ladder(Rules::Standard, false)
            .map(|category| category.example().into())
            .collect(),
    };
    let rung = |held: Holding| {
        Ok(GameRung {
            ranking,
            cards: held.cards().to_vec(),
            rank: RankedHand::under(ranking, held)?,
        })
    };
    examples.into_iter().map(rung).collect()
}
