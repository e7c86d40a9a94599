//! The table of computer opponents.

use std::rc::Rc;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::app::views::TableView;
use crate::table::{self, Action, Strategy, TableHand};
use crate::wasm::input::{self, Fields};
use crate::wasm::typed;
use crate::{Error, Seed};

/// Fixed-limit five-card draw against one to four computer opponents.
#[wasm_bindgen]
pub struct Table(table::Table);

#[wasm_bindgen]
impl Table {
    /// Sits down and deals. The opponents play until the player is due.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "TableOptions")] options: Option<JsValue>,
    ) -> Result<Self, Error> {
        let fields = Fields::read(options, &["opponents", "seed", "strategy"])?;
        let opponents = fields.get("opponents").map(|n| input::count(&table::Table::OPPONENTS, n));
        let seed = fields.parse("seed")?.unwrap_or_else(Seed::fresh);
        let strategy = match fields.get("strategy") {
            Some(file) => Some(Rc::new(Strategy::from_bytes(&input::bytes("strategy", file)?)?)),
            None => None,
        };
        table::Table::new(opponents.unwrap_or(Ok(1))?, seed, strategy).map(Self)
    }

    /// What the player may know.
    pub fn view(&self) -> Ts<TableView> {
        let table = &self.0;
        typed(&TableView::new(&table.view(), table.hand_number(), &table.names(), &table.nets()))
    }

    /// Takes one of the view's legal actions. The opponents then play until the player is due.
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "TableAction")] action: JsValue,
    ) -> Result<Ts<TableView>, Error> {
        let fields = Fields::read(Some(action), &["type", "discard"])?;
        let discard =
            fields.get("discard").map(|list| input::list("discard", list, input::position));
        let discard = discard.transpose()?.unwrap_or_default();
        match fields.required_text("type")?.as_str() {
            "draw" => self.0.act(Action::Draw(discard.try_into()?)),
            _ if !discard.is_empty() => Err(Error::bad_value("discard", "for a draw", "for this")),
            "fold" => self.0.act(Action::Fold),
            "check" => self.0.act(Action::Check),
            "call" => self.0.act(Action::Call),
            "bet" => self.0.act(Action::Bet),
            "raise" => self.0.act(Action::Raise),
            "next-hand" => self.0.next_hand(),
            other => Err(Error::IllegalAction(format!("there is no action \"{other}\""))),
        }?;
        Ok(self.view())
    }

    /// The last finished hand as PHH, with every card shown.
    pub fn history(&self) -> Result<String, Error> {
        self.0.last_finished().and_then(TableHand::history).ok_or(Error::NoFinishedHand)
    }
}
