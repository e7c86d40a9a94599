//! The Janken screen, and its battles.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Screen, export_screen};
use crate::janken::{Battle, JankenSession, Opponent, Round, Sign};
use crate::number::Limits;
use crate::wasm::{storage::Saved, typed};
use crate::{Error, Seed};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum JankenAction {
    Play(Sign),
    Think,
    Choose(Opponent),
    Restart,
}

#[derive(Serialize, Tsify)]
pub struct JankenView {
    opponent: Opponent,
    rounds: usize,
    score: [i64; 2],
    #[tsify(type = "RoundView | null")]
    last: Option<RoundView>,
    /// How often the opponent has played rock, scissors and paper.
    tally: [usize; 3],
    /// Every possible round: a row for each of the player's signs.
    scoring: [[RoundView; 3]; 3],
}

#[derive(Serialize, Tsify)]
pub struct RoundView {
    signs: [Sign; 2],
    points: [i32; 2],
    #[tsify(type = "\"won\" | \"lost\" | \"tied\"")]
    outcome: &'static str,
}

impl From<Round> for RoundView {
    fn from(round: Round) -> Self {
        let points = round.points();
        let outcome = match points[0].cmp(&points[1]) {
            Ordering::Greater => "won",
            Ordering::Less => "lost",
            Ordering::Equal => "tied",
        };
        Self { signs: round.signs, points, outcome }
    }
}

impl Saved for JankenSession {
    const NAME: &'static str = "janken";
    const VERSION: u32 = 1;
}

impl Screen for JankenSession {
    type Action = JankenAction;
    type View = JankenView;

    fn act(&mut self, action: JankenAction) -> Result<(), Error> {
        match action {
            JankenAction::Play(sign) => self.play(Some(sign)),
            JankenAction::Think => self.play(None),
            JankenAction::Choose(opponent) => self.choose(opponent),
            JankenAction::Restart => self.restart(),
        }
        Ok(())
    }

    fn view(&self) -> JankenView {
        let game = self.current();
        let rounds = game.rounds();
        JankenView {
            opponent: game.opponent(),
            rounds: rounds.len(),
            score: game.score(),
            last: rounds.last().copied().map(RoundView::from),
            tally: Sign::ALL.map(|sign| rounds.iter().filter(|r| r.signs[1] == sign).count()),
            scoring: Sign::ALL
                .map(|own| Sign::ALL.map(|other| Round { signs: [own, other] }.into())),
        }
    }
}

export_screen!(InternalJanken, JankenSession, JankenAction, JankenView);

#[derive(Default, Serialize, Tsify)]
pub struct BattleView {
    rounds: u32,
    target: u32,
    score: [i64; 2],
    /// The round and the first player's lead, at even steps.
    leads: Vec<(u32, i64)>,
}

/// @internal For the game's own page. It may change in any release.
#[wasm_bindgen]
pub struct InternalBattle(Battle, BattleView);

#[wasm_bindgen]
impl InternalBattle {
    #[wasm_bindgen(constructor)]
    pub fn new(first: &str, second: &str, rounds: &str) -> Result<Self, Error> {
        let players = [first.parse()?, second.parse()?].map(Opponent::player);
        let target = Limits("rounds", 1..=100_000).read(rounds)?;
        let view = BattleView { target, leads: vec![(0, 0)], ..BattleView::default() };
        Ok(Self(Battle::new(players, &Seed::fresh()), view))
    }

    /// Plays on to the chart's next point, and tells whether any rounds remain.
    pub fn advance(&mut self) -> bool {
        let Self(battle, view) = self;
        let step = view.target.div_ceil(250).min(view.target - view.rounds);
        view.score = battle.play(step);
        view.rounds += step;
        view.leads.push((view.rounds, view.score[0] - view.score[1]));
        view.rounds < view.target
    }

    pub fn view(&self) -> Ts<BattleView> {
        typed(&self.1)
    }
}
