//! The Deck screen, and its shuffle trials.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Screen, export_screen};
use crate::explorer::{Explorer, ShuffleTrial, Verdict};
use crate::wasm::{storage::Saved, typed};
use crate::{Card, Error, Rank, Seed};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum DeckAction {
    Shuffle,
    Sort,
    SetJoker(bool),
    SetPlayers(u32),
    Deal,
}

#[derive(Serialize, Tsify)]
pub struct DeckView {
    /// From the top. All but the last `left` have been dealt.
    cards: Vec<Spelling>,
    left: usize,
    joker: bool,
    shuffled: bool,
    players: u32,
    can_deal: bool,
    #[tsify(type = "string[][]")]
    hands: Vec<Vec<Card>>,
}

#[derive(Serialize, Tsify)]
pub struct Spelling {
    #[tsify(type = "string")]
    code: Card,
    number: u8,
    /// The suit's index, the rank's number, and the two as text: `H1`.
    #[tsify(type = "[number, number, string] | null")]
    parts: Option<(u8, u8, String)>,
}

impl From<Card> for Spelling {
    fn from(card: Card) -> Self {
        let parts = card.suit().zip(card.rank().map(Rank::number)).map(|(suit, rank)| {
            (suit as u8, rank, format!("{}{rank}", suit.letter().to_ascii_uppercase()))
        });
        Self { code: card, number: card.number(), parts }
    }
}

impl Saved for Explorer {
    const NAME: &'static str = "deck";
    const VERSION: u32 = 1;
}

impl Screen for Explorer {
    type Action = DeckAction;
    type View = DeckView;

    fn act(&mut self, action: DeckAction) -> Result<(), Error> {
        match action {
            DeckAction::Shuffle => self.gather(Some(Seed::fresh())),
            DeckAction::Sort => self.gather(None),
            DeckAction::SetJoker(joker) => self.set_joker(joker),
            DeckAction::SetPlayers(players) => self.set_players(players)?,
            DeckAction::Deal => self.deal()?,
        }
        Ok(())
    }

    fn view(&self) -> DeckView {
        let order = self.order();
        DeckView {
            joker: order.contains(&Card::JOKER),
            cards: order.into_iter().map(Spelling::from).collect(),
            left: self.left(),
            shuffled: self.is_shuffled(),
            players: self.players(),
            can_deal: self.can_deal(),
            hands: self.hands(),
        }
    }
}

export_screen!(InternalDeck, Explorer, DeckAction, DeckView);

#[derive(Serialize, Tsify)]
pub struct TrialView {
    runs: u32,
    target: u32,
    ratios: Vec<f64>,
    extremes: (f64, f64),
    #[tsify(type = "\"too-few-runs\" | \"looks-fair\" | \"biased\"")]
    verdict: Verdict,
}

/// @internal For the game's own page. It may change in any release.
#[wasm_bindgen]
pub struct InternalTrial(ShuffleTrial);

#[wasm_bindgen]
impl InternalTrial {
    #[wasm_bindgen(constructor)]
    pub fn new(method: &str, runs: &str) -> Result<Self, Error> {
        ShuffleTrial::new(method.parse()?, runs, &Seed::fresh()).map(Self)
    }

    /// Does a moment's shuffling, and tells whether any runs remain.
    pub fn advance(&mut self) -> bool {
        self.0.advance(100)
    }

    pub fn view(&self) -> Ts<TrialView> {
        let (runs, target) = self.0.progress();
        let (ratios, extremes) = (self.0.ratios().collect(), self.0.extremes());
        typed(&TrialView { runs, target, ratios, extremes, verdict: self.0.verdict() })
    }
}
