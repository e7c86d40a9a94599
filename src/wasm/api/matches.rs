//! Matches between JavaScript bots and the game's computers.

use std::cell::RefCell;

use js_sys::{Function, Reflect};
use poker_app::views::TableView;
use poker_cards::Error;
use poker_opponents::{Character, Contestant, MatchOptions, MatchResult, Occupant, TableOptions};
use poker_table::{Action, Format, SeatView};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::table::{Request, read_request};
use crate::wasm::error::Thrown;
use crate::wasm::input::{self, Fields};
use crate::wasm::{to_js, typed};

/// Plays a duplicate match, and gives each seat's winnings with their margin.
#[wasm_bindgen]
pub fn play_match(
    #[wasm_bindgen(unchecked_param_type = "MatchOptions")] options: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "never")] extra: Option<JsValue>,
) -> Result<Ts<MatchResult>, JsValue> {
    let thrown_by_a_bot = RefCell::new(None);
    input::nothing("play_match(options)", extra)
        .and_then(|()| play(options, &thrown_by_a_bot))
        .map(|result| typed(&result))
        .map_err(|error| {
            let refusal = JsValue::from(Thrown::from(error));
            if let Some(cause) = thrown_by_a_bot.take() {
                // Setting a property on a new error cannot fail.
                let _ = Reflect::set(&refusal, &"cause".into(), &cause);
            }
            refusal
        })
}

fn play(options: &JsValue, thrown: &RefCell<Option<JsValue>>) -> Result<MatchResult, Error> {
    let known = ["seats", "hands", "variant", "limit", "stack", "seed"];
    let fields = Fields::named("options", options, &known)?;
    let mut options =
        MatchOptions::of(input::count(&MatchOptions::HANDS, &fields.required("hands"))?);
    options.variant = fields.parse("variant")?.unwrap_or_default();
    options.limit = fields.parse("limit")?;
    options.stack = fields.count("stack", &TableOptions::STACK)?;
    options.seed = fields.parse("seed")?;

    let seats = input::list("seats", &fields.required("seats"), read_seat)?;
    let occupants: Vec<_> = seats.iter().map(Seat::occupant).collect();
    let name = |(seat, name)| if matches!(seat, &Seat::Bot(_)) { "bot" } else { name };
    let names: Vec<_> = seats.iter().zip(Occupant::names(&occupants)).map(name).collect();
    let contestant = |seat| match seat {
        Seat::Computer(occupant) => Contestant::computer(&occupant.to_string()),
        Seat::Bot(bot) => {
            let names = &names;
            Ok(Contestant::fallible_bot(move |view| ask(&bot, view, names, thrown)))
        }
    };
    poker_opponents::play_match(
        seats.into_iter().map(contestant).collect::<Result<_, _>>()?,
        options,
    )
}

enum Seat {
    Computer(Occupant),
    Bot(Function),
}

impl Seat {
    const fn occupant(&self) -> Occupant {
        match self {
            Self::Computer(occupant) => *occupant,
            Self::Bot(_) => Occupant::Person,
        }
    }
}

fn read_seat(seat: &JsValue) -> Result<Seat, Error> {
    if seat.is_function() {
        return Ok(Seat::Bot(seat.clone().unchecked_into()));
    }
    match input::parse("a seat", seat) {
        Ok(Occupant::Person) | Err(_) => {
            let characters = Character::ALL.map(Character::name).join(", ");
            let expected = format!("a bot or one of expert, {characters}");
            Err(Error::bad_value("a seat", &expected, &input::describe(seat)))
        }
        Ok(computer) => Ok(Seat::Computer(computer)),
    }
}

fn ask(
    bot: &Function,
    view: &SeatView,
    names: &[&str],
    thrown: &RefCell<Option<JsValue>>,
) -> Result<Action, String> {
    let shown = to_js(&TableView::new(view, names, Format::usual(view.limit, false), false));
    let answer = input::call(bot, &shown).map_err(|error| {
        let words = input::message_of(&error);
        thrown.replace(Some(error));
        format!("it threw {words}")
    })?;
    if answer.is_instance_of::<js_sys::Promise>() {
        return Err("it gave a promise, but a bot cannot be async".to_owned());
    }
    let with_choices = |error| {
        let choices: Vec<_> = view.legal.iter().map(|action| action.name()).collect();
        format!("{error}. The choices are {}", choices.join(", "))
    };
    match read_request(&answer).map_err(with_choices)? {
        Request::Play(action) => Ok(action),
        Request::NextHand { .. } => {
            Err("it asked for the next hand in the middle of one".to_owned())
        }
    }
}
