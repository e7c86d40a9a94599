//! The Play screen.

mod session;

use serde::{Deserialize, Serialize};

use super::views::{CardView, HoldsView, View};
use super::{Saved, Screen};
use crate::play::{Decision, Standing};
use crate::{Category, Error, HandRank, Positions, Rules};
pub use session::{PlaySession, Settings};

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "snake_case")]
pub enum PlayAction {
    Toggle(usize),
    Draw,
    Deal,
    SetUp(String),
    OpenLink(String),
    SetRules(Rules),
    SetJoker(bool),
    AdoptStandardRules,
    SetCoach(bool),
    Hint,
    SeeChoices,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PlayView {
    game: View,
    next_rules: Rules,
    next_joker: bool,
    ladder: Vec<Rung>,
    denied_broadway: Option<Category>,
    link: String,
    coach: Option<CoachView>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct CoachView {
    decision: HoldsView,
    standing: Standing,
    /// The points for the cards as they stand.
    worth: u32,
    points: u32,
    hands: u32,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Rung {
    category: Category,
    points: u32,
    example: Vec<CardView>,
}

impl Rung {
    fn new(category: Category) -> Self {
        let hand = category.example();
        let scoring = HandRank::of(hand, Rules::Standard).scoring(hand);
        let example = CardView::row(hand, Positions::NONE, Positions::NONE, scoring);
        Self { category, points: category.points(), example }
    }
}

impl Saved for PlaySession {
    const NAME: &'static str = "play";
    type Part = ();
}

impl Screen for PlaySession {
    type Action = PlayAction;
    type View = PlayView;

    fn act(&mut self, action: PlayAction) -> Result<(), Error> {
        match action {
            PlayAction::Toggle(position) => self.toggle(position)?,
            PlayAction::Draw => self.draw()?,
            PlayAction::Deal => self.deal(),
            PlayAction::SetUp(text) => self.set_up(&text)?,
            PlayAction::OpenLink(query) => self.open_link(&query)?,
            PlayAction::SetRules(rules) => self.set_rules(rules),
            PlayAction::SetJoker(joker) => self.set_joker(joker),
            PlayAction::AdoptStandardRules => self.adopt_standard_rules(),
            PlayAction::SetCoach(coach) => self.set_coach(coach),
            PlayAction::Hint => self.hint()?,
            PlayAction::SeeChoices => self.see_choices(),
        }
        Ok(())
    }

    fn view(&self) -> PlayView {
        let game = self.game();
        PlayView {
            game: game.into(),
            next_rules: self.settings().rules,
            next_joker: self.settings().joker,
            ladder: Category::ladder(game.rules(), game.joker()).map(Rung::new).collect(),
            denied_broadway: self.denied_broadway(),
            link: self.link(),
            coach: self.decision().map(|Decision { dealt, kept, table, holds }| CoachView {
                decision: HoldsView::new(table.scheme(), dealt, &holds, kept),
                standing: self.standing(),
                worth: game.rank().category().points(),
                points: self.score().points,
                hands: self.score().hands,
            }),
        }
    }
}
