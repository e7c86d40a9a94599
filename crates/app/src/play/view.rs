//! The Play screen as the page shows it.

use poker_cards::{Category, HandRank, Positions, Rules};
use poker_games::play::{Cheer, Decision, Game, Made, Novelty, Phase, Rarity, Standing};
use serde::Serialize;

use super::PlaySession;
use crate::views::{CardView, HoldsView, View};

const HANDS_BEFORE_MORE: u32 = 3;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[expect(clippy::struct_excessive_bools, reason = "they are separate facts for the page")]
pub struct PlayView {
    game: View,
    payoff: Option<PayoffView>,
    next_rules: Rules,
    next_joker: bool,
    /// Whether the hand is under other rules than the next, and could still take those.
    can_apply_settings: bool,
    hand_waiting: bool,
    has_drawn: bool,
    /// Whether the player has had enough hands to be shown what else there is.
    is_ready_for_more: bool,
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

/// What there is to say of a final hand. It has at most one of the two chances.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PayoffView {
    cheer: Cheer,
    chance_drawn: Option<f64>,
    chance_dealt: Option<f64>,
    novelty: Option<Novelty>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Rung {
    category: Category,
    points: u32,
    /// How often it has been made.
    times: u32,
    /// The best that has been made, or else any.
    example: Vec<CardView>,
}

impl From<&PlaySession> for PlayView {
    fn from(session: &PlaySession) -> Self {
        let game = session.game();
        let rung = |category| Rung::new(category, session.collection().of(category));
        let hands = Category::ladder(game.rules(), true).map(|category| rung(category).times);
        Self {
            game: game.into(),
            payoff: PayoffView::new(game, session.novelty()),
            next_rules: session.settings().rules,
            next_joker: session.settings().joker,
            can_apply_settings: session.under_settings().is_some_and(|other| other != *game),
            hand_waiting: session.has_hand_waiting(),
            has_drawn: session.has_drawn(),
            is_ready_for_more: hands.fold(0, u32::saturating_add) >= HANDS_BEFORE_MORE,
            ladder: Category::ladder(game.rules(), game.joker()).map(rung).collect(),
            denied_broadway: session.denied_broadway(),
            link: session.link(),
            coach: session.decision().map(|Decision { dealt, kept, table, holds }| CoachView {
                decision: HoldsView::new(table.scheme(), dealt, &holds, kept),
                standing: session.standing(),
                worth: game.points(),
                points: session.score().points,
                hands: session.score().hands,
            }),
        }
    }
}

impl PayoffView {
    /// Nothing before the draw.
    pub fn new(game: &Game, novelty: Option<Novelty>) -> Option<Self> {
        let (chance_drawn, chance_dealt) = match Rarity::of(game) {
            Some(Rarity::Drawn(chance)) => (Some(chance), None),
            Some(Rarity::Dealt(chance)) => (None, Some(chance)),
            None => (None, None),
        };
        let cheer = game.rank().category().into();
        let done = matches!(game.phase(), Phase::Done { .. });
        done.then_some(Self { cheer, chance_drawn, chance_dealt, novelty })
    }
}

impl Rung {
    pub fn new(category: Category, made: Option<&Made>) -> Self {
        let (hand, rules, times) = match made {
            Some(made) => (made.best, made.rules, made.times),
            None => (category.example(), Rules::Standard, 0),
        };
        let scoring = HandRank::of(hand, rules).scoring(hand);
        let example = CardView::row(hand, Positions::NONE, Positions::NONE, scoring);
        Self { category, points: category.points(), times, example }
    }
}
