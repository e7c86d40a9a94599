//! A rating for each game, from what the player's decisions cost against sound play.

mod landmarks;
mod scale;

use std::collections::BTreeMap;

use poker_cards::Error;
use poker_games::part::Part;
use poker_games::timeline::Timeline;
use poker_table::{Deal, Variant};
use serde::{Deserialize, Serialize};

use crate::Screen;
use crate::coach::{DecisionCost, FinishedHand, Leak, PlayedHand};
use crate::saves::Saved;
pub use scale::{Effort, Rating};

/// A rating is of this many of the latest hands, so that it follows a player who improves.
const MOST_HANDS: usize = 300;
const FEWEST_HANDS: u32 = 10;
const MOST_REMEMBERED: usize = 40;
/// What a habit's cost is multiplied by after each hand.
const FADING: f64 = 0.99;

#[derive(Default, Serialize, Deserialize)]
pub struct Ratings {
    games: BTreeMap<Variant, GameRecord>,
    /// The latest hands that were rated, so that none counts twice.
    rated: Vec<String>,
    /// The latest decisions that were hinted at: the hand, and how many actions came before.
    hinted: Vec<(String, usize)>,
    /// What each habit has lately cost.
    habits: BTreeMap<Leak, f64>,
}

#[derive(Default, Serialize, Deserialize)]
struct GameRecord {
    hands: u32,
    latest: Vec<Effort>,
    chart: Timeline<u16>,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "snake_case")]
pub enum RatingAction {
    /// The decision that is due in this hand will not count.
    Hinted(PlayedHand),
    Rate(FinishedHand, Vec<DecisionCost>),
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct RatingsView {
    games: Vec<GameRating>,
    /// The habit that has lately cost the most.
    weakness: Option<Leak>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct GameRating {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TableVariant"))]
    variant: Variant,
    hands: u32,
    /// How many more it takes before there is a rating.
    hands_needed: u32,
    rating: Option<Rating>,
    chart: Vec<(u32, u16)>,
    /// The computer players, and the player as `you`, from the best.
    field: Vec<(&'static str, u16)>,
}

fn key_of(deal: &Deal) -> String {
    format!("{} {}", deal.seed, deal.number)
}

fn remember<T>(list: &mut Vec<T>, latest: T) {
    list.push(latest);
    list.drain(..list.len().saturating_sub(MOST_REMEMBERED));
}

impl Ratings {
    fn rate(&mut self, deal: &Deal, mut decisions: Vec<DecisionCost>) {
        let key = key_of(deal);
        decisions.retain(|one| one.is_sound() && !self.hinted.contains(&(key.clone(), one.turn)));
        if decisions.is_empty() || !deal.hands.is_empty() || self.rated.contains(&key) {
            return;
        }
        remember(&mut self.rated, key);
        self.habits.values_mut().for_each(|cost| *cost *= FADING);
        for (leak, cost) in decisions.iter().filter_map(|one| Some((one.leak?, one.cost))) {
            *self.habits.entry(leak).or_default() += cost;
        }

        let game = self.games.entry(deal.stakes.variant).or_default();
        game.hands = game.hands.saturating_add(1);
        game.latest.push(Effort::of(&decisions));
        game.latest.drain(..game.latest.len().saturating_sub(MOST_HANDS));
        game.chart.record(game.hands, Rating::of(&game.latest).points);
    }

    fn of(&self, variant: Variant) -> GameRating {
        let unplayed = GameRecord::default();
        let GameRecord { hands, latest, chart } = self.games.get(&variant).unwrap_or(&unplayed);
        let rating = (*hands >= FEWEST_HANDS).then(|| Rating::of(latest));
        let points = rating.iter().flat_map(|now| chart.until((*hands, now.points)));
        let mut field: Vec<_> = landmarks::NAMES.into_iter().zip(landmarks::of(variant)).collect();
        field.extend(rating.map(|now| ("you", now.points)));
        tiny_sort::stable::sort_by_key(&mut field, |&(_, points)| std::cmp::Reverse(points));
        GameRating {
            variant,
            hands: *hands,
            hands_needed: FEWEST_HANDS.saturating_sub(*hands),
            rating,
            chart: points.filter(|&(hand, _)| hand >= FEWEST_HANDS).collect(),
            field,
        }
    }
}

impl Saved for Ratings {
    const NAME: &'static str = "rating";
    type Part = ();

    fn holds_progress(&self) -> bool {
        !self.games.is_empty()
    }

    fn with_parts(self, _: Vec<Part<()>>) -> Result<Self, Error> {
        let is_bounded = self.games.values().all(|game| game.latest.len() <= MOST_HANDS)
            && self.rated.len().max(self.hinted.len()) <= MOST_REMEMBERED;
        is_bounded.then_some(self).ok_or_else(|| Error::damaged("the ratings"))
    }
}

impl Screen for Ratings {
    type Action = RatingAction;
    type View = RatingsView;

    fn act(&mut self, action: RatingAction) -> Result<(), Error> {
        match action {
            RatingAction::Hinted(played) => {
                let decision = (key_of(&played.deal), played.hand()?.events().len());
                if !self.hinted.contains(&decision) {
                    remember(&mut self.hinted, decision);
                }
            }
            RatingAction::Rate(finished, decisions) => {
                self.rate(finished.open()?.0.deal(), decisions);
            }
        }
        Ok(())
    }

    fn view(&self) -> RatingsView {
        let costliest = self.habits.iter().max_by(|(_, one), (_, other)| one.total_cmp(other));
        RatingsView {
            games: Variant::ALL.map(|variant| self.of(variant)).into(),
            weakness: costliest.map(|(&leak, _)| leak),
        }
    }
}
