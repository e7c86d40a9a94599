//! A table of people and computers.

use poker_app::views::{TableAdvice, TableView};
use poker_cards::number::Limits;
use poker_cards::{Error, Holding, Positions, named_enum};
use poker_opponents::{Kind, TableOptions};
use poker_table::{Action, Chips, Format, SeatView};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::wasm::error::Thrown;
use crate::wasm::input::{self, Fields};
use crate::wasm::typed;

const OPTIONS: [&str; 12] = [
    "variant",
    "limit",
    "seats",
    "opponents",
    "level",
    "tournament",
    "blinds",
    "ante",
    "big_blind_ante",
    "stacks",
    "hands",
    "seed",
];

named_enum! {
    /// Who advice is valued against.
    #[derive(Default)]
    pub enum Against as "against" {
        /// Good players who adapt.
        #[default]
        Sound = "sound",
        /// The opponents who sit there.
        Table = "table",
    }
}

/// Draw poker for chips, among two to eight people and computers.
#[wasm_bindgen]
pub struct Table(poker_opponents::Table);

#[wasm_bindgen]
impl Table {
    /// Sits down and deals. The computers play until a person is due.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "TableOptions")] options: Option<JsValue>,
        #[wasm_bindgen(unchecked_optional_param_type = "never")] extra: Option<JsValue>,
    ) -> Result<Self, Thrown> {
        input::nothing("new Table(options)", extra)?;
        Ok(Self(poker_opponents::Table::new(read_options(options)?)?))
    }

    /// The table that `save()` gave this text for.
    pub fn restore(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "never")] extra: Option<JsValue>,
    ) -> Result<Self, Thrown> {
        input::nothing("Table.restore(text)", extra)?;
        Ok(Self(poker_opponents::Table::restore(&input::document("the saved table", text)?)?))
    }

    /// What the person in this seat may know, or without one, the first person.
    pub fn view(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seat: Option<JsValue>,
        #[wasm_bindgen(unchecked_optional_param_type = "never")] extra: Option<JsValue>,
    ) -> Result<Ts<TableView>, Thrown> {
        input::nothing("view(seat)", extra)?;
        let seat = seat.map(|seat| input::whole("the seat", "a person's", &seat)).transpose()?;
        Ok(self.shown_to(seat.map(|seat| seat as usize))?)
    }

    /// Plays for the person who is due and then for the computers, and gives that person's view.
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "TableAction")] action: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "never")] extra: Option<JsValue>,
    ) -> Result<Ts<TableView>, Thrown> {
        input::nothing("act(action)", extra)?;
        let actor = self.0.turn();
        match read_request(action)? {
            Request::Play(action) => self.0.act(action),
            Request::NextHand { top_up: true } => self.0.top_up_and_deal(),
            Request::NextHand { top_up: false } => self.0.next_hand(),
        }?;
        Ok(self.shown_to(actor)?)
    }

    /// What each way of playing the decision is worth.
    pub fn advice(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "AdviceOptions")] options: Option<JsValue>,
        #[wasm_bindgen(unchecked_optional_param_type = "never")] extra: Option<JsValue>,
    ) -> Result<Ts<TableAdvice>, Thrown> {
        input::nothing("advice(options)", extra)?;
        let fields = Fields::read(options, &["discard", "against"])?;
        let discard = fields.list("discard", input::position)?;
        let also = discard.map(Positions::try_from).transpose()?.map(Action::Draw);
        let advice = match fields.parse("against")?.unwrap_or_default() {
            Against::Sound => self.0.advice(also),
            Against::Table => self.0.advice_against_table(also),
        };
        Ok(typed(&TableAdvice::from(&advice?)))
    }

    /// The last finished hand as PHH, with every card shown.
    pub fn history(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "never")] extra: Option<JsValue>,
    ) -> Result<String, Thrown> {
        input::nothing("history()", extra)?;
        Ok(self.0.history()?)
    }

    /// The whole table as text, hidden cards included. It restores in every later release.
    pub fn save(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "never")] extra: Option<JsValue>,
    ) -> Result<String, Thrown> {
        input::nothing("save()", extra)?;
        Ok(self.0.save())
    }
}

impl Table {
    fn shown_to(&self, seat: Option<usize>) -> Result<Ts<TableView>, Error> {
        let table = &self.0;
        let view: SeatView = seat.map_or_else(|| Ok(table.view()), |seat| table.view_of(seat))?;
        Ok(typed(&TableView::new(&view, &table.names(), table.dealer().format(), table.is_over())))
    }
}

pub enum Request {
    Play(Action),
    NextHand { top_up: bool },
}

pub fn read_request(action: &JsValue) -> Result<Request, Error> {
    let fields = Fields::named("an action", action, &["type", "to", "discard", "top_up"])?;
    let discard = fields.list("discard", input::position)?.unwrap_or_default();
    let name = fields.required_text("type")?;
    let (to, top_up) = (fields.get("to").map(input::amount).transpose()?, fields.flag("top_up")?);
    match name.as_str() {
        "next-hand" if to.is_none() && discard.is_empty() => Ok(Request::NextHand { top_up }),
        name if top_up && name != "next-hand" => {
            Err(Error::bad_value("top_up", &format!("left out of a {name}"), "given"))
        }
        name => Action::from_parts(name, to, discard.try_into()?).map(Request::Play),
    }
}

fn read_options(options: Option<JsValue>) -> Result<TableOptions, Error> {
    let fields = Fields::read(options, &OPTIONS)?;
    fields.exclude("seats", &["opponents", "level"])?;
    let ante =
        |name| fields.count(name, &Limits(name, Format::ANTES)).map(Option::unwrap_or_default);

    let mut options = TableOptions::of(fields.parse("variant")?.unwrap_or_default());
    options.kind.limit = fields.parse("limit")?.unwrap_or(options.kind.limit);
    options.kind.opponents = fields.count("opponents", &Kind::OPPONENTS)?.unwrap_or(1);
    options.kind.level = fields.parse("level")?.unwrap_or_default();
    options.kind.tournament = fields.flag("tournament")?;
    options.seats = fields.list("seats", |seat| input::parse("a seat", seat))?;
    options.blinds = fields
        .list("blinds", |blind| input::count(&Format::BLIND, blind))?
        .map(pair)
        .transpose()?;
    options.ante = ante("ante")?;
    options.big_blind_ante = ante("big_blind_ante")?;
    options.stacks = fields.list("stacks", |stack| input::count(&TableOptions::STACK, stack))?;
    options.hands = fields.list("hands", set_up_hand)?.unwrap_or_default();
    options.seed = fields.parse("seed")?;
    Ok(options)
}

fn pair(blinds: Vec<Chips>) -> Result<[Chips; 2], Error> {
    blinds.try_into().map_err(|given: Vec<_>| {
        Error::bad_value("blinds", "the small and the big", &format!("{} of them", given.len()))
    })
}

fn set_up_hand(cards: &JsValue) -> Result<Option<Holding>, Error> {
    let given = (!cards.is_null_or_undefined()).then(|| input::cards(cards)).transpose()?;
    given.map(|cards| Holding::try_from(cards.as_slice())).transpose()
}
