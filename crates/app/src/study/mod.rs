//! Study: any spot, the opening charts, and the player's hands from elsewhere.

mod chart;
mod editing;
mod equity;
mod groups;
mod import;
mod library;
mod playout;

use poker_cards::{Card, Error};
use poker_games::part::Part;
use poker_opponents::{Knowledge, Rivals, StrategyName, advise};
use poker_table::{Action, Chips, Street};
use serde::{Deserialize, Serialize};

use crate::Screen;
use crate::coach::Hint;
use crate::saves::Saved;
use crate::spot::Spot;
use crate::table::{BetSize, sizes};
use crate::views::TableView;
pub use chart::OpeningChart;
pub use editing::Setting;
pub use equity::{Equity, Race};
pub use import::Import;
pub use library::{Library, LibraryAction, LibraryRow, LibraryView};
pub use playout::Playout;

#[derive(Serialize, Deserialize)]
pub struct Study {
    spot: Spot,
    /// How many of its actions are on show, if the player has gone back to change one.
    back_at: Option<usize>,
    playout: Option<Playout>,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "snake_case")]
pub enum StudyAction {
    OpenLink(String),
    Set(Setting),
    /// The player's cards at the point on show, as they were typed.
    Hold(String),
    /// Goes to just before the action with this number, or else to the end.
    GoTo(Option<usize>),
    /// Forgets every action after the point on show.
    Cut,
    /// By whoever is due at that point, or by the player in a playout.
    Act(#[cfg_attr(target_arch = "wasm32", tsify(type = "TableAction"))] Action),
    Play(Option<Box<Playout>>),
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct StudyView {
    setting: Setting,
    /// The coach's, and the one that the experts play this table by.
    strategies: [String; 2],
    /// At the point on show, and as the player sees it.
    table: TableView,
    /// With every action that has been entered.
    whole: TableView,
    drawn: Vec<Card>,
    sizes: Vec<(BetSize, Chips)>,
    /// The most that a rival who is due may draw.
    rival_draws: Option<usize>,
    /// If it is the player's turn there.
    decision: Option<Spot>,
    link: String,
    is_playing: bool,
}

impl Spot {
    /// It takes a piece of advice, so it belongs in a worker.
    pub fn hint(&self) -> Result<Hint, Error> {
        let knowledge = Knowledge::of(self.decision()?)?;
        Hint::new(&self.hand, &knowledge, &advise(&knowledge, Rivals::Sound, None)?)
    }
}

impl Study {
    fn point(&self) -> usize {
        self.back_at.unwrap_or(self.spot.hand.events().len())
    }

    fn on_show(&self) -> Spot {
        let then = self.spot.hand.replay().nth(self.point());
        then.and_then(|hand| Spot::new(&hand, self.spot.seat).ok())
            .unwrap_or_else(|| self.spot.clone())
    }
}

impl Default for Study {
    fn default() -> Self {
        Self { spot: Spot::example(), back_at: None, playout: None }
    }
}

impl Saved for Study {
    const NAME: &'static str = "study";
    type Part = ();

    fn holds_progress(&self) -> bool {
        false
    }

    fn with_parts(self, _: Vec<Part<()>>) -> Result<Self, Error> {
        let is_whole = self.spot.is_whole() && self.playout.as_ref().is_none_or(Playout::is_whole);
        is_whole.then_some(self).ok_or_else(|| Error::damaged("the spot"))
    }
}

impl Screen for Study {
    type Action = StudyAction;
    type View = StudyView;

    fn act(&mut self, action: StudyAction) -> Result<(), Error> {
        let point = self.point();
        let (spot, back_at) = match (action, &mut self.playout) {
            (StudyAction::Act(action), Some(playout)) => return playout.act(action),
            (StudyAction::Play(playout), _) => {
                self.playout = playout.map(|playout| *playout).filter(Playout::is_whole);
                return Ok(());
            }
            (StudyAction::OpenLink(query), _) => (Spot::from_link(&query)?, None),
            (StudyAction::Set(setting), _) => (self.spot.set_to(&setting)?, None),
            (StudyAction::Hold(text), _) => {
                (self.spot.holding_at(point, text.parse()?)?, self.back_at)
            }
            (StudyAction::GoTo(point), _) => (self.spot.clone(), point),
            (StudyAction::Cut, _) => (self.on_show(), None),
            (StudyAction::Act(action), None) => (self.spot.acting_at(point, action)?, None),
        };
        if !spot.is_whole() {
            return Err(Error::damaged("the spot"));
        }
        let back_at = back_at.filter(|&point| point < spot.hand.events().len());
        *self = Self { spot, back_at, playout: None };
        Ok(())
    }

    fn view(&self) -> StudyView {
        let studied = self.on_show();
        let shown = self.playout.as_ref().map_or(&studied, |playout| &playout.spot);
        let (public, variant) = (shown.hand.public(), shown.hand.deal().stakes.variant);
        let is_rivals_draw = public.street() == Street::Draw && public.turn() != Some(shown.seat);
        let mut table = shown.table();
        table.offer_moves_of(&shown.hand);
        StudyView {
            setting: Setting::of(&self.spot),
            strategies: [self.spot.strategy(), StrategyName::for_hand(public)]
                .map(|name| name.to_string()),
            table,
            whole: if self.playout.is_some() { shown.table() } else { self.spot.table() },
            drawn: shown.hand.drawn(shown.seat),
            sizes: sizes(public),
            rival_draws: is_rivals_draw.then(|| variant.most_drawn().max(4)),
            decision: shown.decision().and_then(|hand| Spot::new(hand, shown.seat)).ok(),
            link: studied.link(),
            is_playing: self.playout.is_some(),
        }
    }
}
