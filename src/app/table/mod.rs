//! The Table screen.

mod session;

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::views::{RankedHand, TableView};
use super::{Saved, Screen};
use crate::table::{Action, SeatView, Strategy, Street, TableHand};
use crate::{Card, Error, Hand, Positions, Rules};
pub use session::{Pace, TableSession};

thread_local! {
    /// Kept apart from the session, which is replaced whenever another tab saves.
    static STRATEGY: RefCell<Option<Rc<Strategy>>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "snake_case")]
pub enum TableScreenAction {
    Fold,
    Check,
    Call,
    Bet,
    Raise,
    Toggle(usize),
    Draw,
    NextHand,
    Choose(u32),
    SetPace(Pace),
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TableScreenView {
    /// The table at the deal and after each action, so that they can be shown one at a time.
    frames: Vec<TableView>,
    marked: Positions,
    /// The player's cards that came in the draw.
    drawn: Vec<Card>,
    pace: Pace,
    /// Each hand, and the player's net chips after it.
    timeline: Vec<(u32, i32)>,
    review: Option<HandReview>,
}

/// The last finished hand, with all cards up.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct HandReview {
    table: TableView,
    /// By seat: the cards as dealt and as they ended, and their rank.
    hands: Vec<([Card; 5], [Card; 5], RankedHand)>,
    phh: String,
}

impl Saved for TableSession {
    const NAME: &'static str = "table";
    type Part = ();
}

impl Screen for TableSession {
    type Action = TableScreenAction;
    type View = TableScreenView;

    fn act(&mut self, action: TableScreenAction) -> Result<(), Error> {
        self.use_strategy(STRATEGY.with_borrow(Clone::clone));
        match action {
            TableScreenAction::Fold => self.play(Action::Fold)?,
            TableScreenAction::Check => self.play(Action::Check)?,
            TableScreenAction::Call => self.play(Action::Call)?,
            TableScreenAction::Bet => self.play(Action::Bet)?,
            TableScreenAction::Raise => self.play(Action::Raise)?,
            TableScreenAction::Toggle(position) => self.toggle(position)?,
            TableScreenAction::Draw => self.play(Action::Draw(self.marked()))?,
            TableScreenAction::NextHand => self.next_hand()?,
            TableScreenAction::Choose(opponents) => self.choose(opponents)?,
            TableScreenAction::SetPace(pace) => self.pace = pace,
        }
        Ok(())
    }

    fn view(&self) -> TableScreenView {
        let table = self.table();
        let mut names = table.names();
        // The opponent takes up the strategy only when it next acts.
        if let ([_, lone], true) = (&mut names[..], STRATEGY.with_borrow(Option::is_some)) {
            *lone = "solver";
        }
        let frame = |view: &SeatView, number| {
            // Until the last frame, the result must not show in the totals.
            let nets = if view.street == Street::Done { table.nets() } else { table.nets_before() };
            TableView::new(view, number, &names, &nets)
        };
        let now = table.view();
        let review = |hand: &TableHand| {
            let shown = |[dealt, last]: [Hand; 2]| {
                (dealt.cards(), last.cards(), RankedHand::new(last, Rules::Standard))
            };
            Some(HandReview {
                table: frame(&hand.view(0), table.hand_number() - u32::from(now.turn.is_some())),
                hands: hand.reveal()?.into_iter().map(shown).collect(),
                phh: hand.history()?,
            })
        };
        TableScreenView {
            frames: table.replay().iter().map(|view| frame(view, table.hand_number())).collect(),
            marked: self.marked(),
            drawn: now.hand.at(now.drawn).collect(),
            pace: self.pace,
            timeline: table.timeline(),
            review: table.last_finished().and_then(review),
        }
    }
}

/// Gives the heads-up opponent its strategy file.
pub fn load_strategy(file: &[u8]) -> Result<(), Error> {
    STRATEGY.set(Some(Rc::new(Strategy::from_bytes(file)?)));
    Ok(())
}
