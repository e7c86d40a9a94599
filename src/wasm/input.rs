//! Checks on whatever JavaScript passes in.
//!
//! Arguments arrive as `JsValue` because wasm-bindgen's own conversions guess: they would turn
//! `"x"` into 0 and 1.5 into 1 before Rust could object. Nothing here lets a caller's getter or
//! proxy throw through Rust either, which would leave the object being called borrowed for good.

use std::str::FromStr;

use js_sys::{Array, Function, JsString, Object, Reflect};
use poker_cards::number::Limits;
use poker_cards::{Card, Error, parse_cards};
use poker_odds::PayTable;
use wasm_bindgen::prelude::*;

/// No text that we accept is longer, in UTF-16 units. More is refused before it is copied.
const MAX_TEXT: u32 = 4096;
const MAX_DOCUMENT: u32 = 20 * 1024 * 1024;
/// No list that we accept is longer.
const MAX_ITEMS: u32 = 53;

// These return no object, because wasm-bindgen leaks the slot kept for one when a call throws.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn try_is_array(value: &JsValue) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Object, js_name = assign)]
    fn try_assign(target: &Object, source: &JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = Reflect, js_name = get)]
    fn try_get(target: &JsValue, key: &JsValue) -> Result<(), JsValue>;
    // An optional one is given its slot only once it is there.
    #[wasm_bindgen(catch, js_namespace = Reflect, js_name = apply)]
    fn try_apply(call: &Function, this: &JsValue, with: &Array)
    -> Result<Option<JsValue>, JsValue>;
}

/// An object's own properties, copied to where reading them runs none of the caller's code.
fn snapshot(object: &JsValue) -> Option<Object> {
    let copy = Object::create(JsValue::NULL.unchecked_ref());
    (object.is_object() && try_assign(&copy, object).is_ok()).then_some(copy)
}

/// An options object that has no unknown key. `undefined` and `null` count as not given.
pub struct Fields(Vec<(&'static str, JsValue)>);

impl Fields {
    pub fn read(object: Option<JsValue>, known: &[&'static str]) -> Result<Self, Error> {
        let Some(object) = object else { return Ok(Self(Vec::new())) };
        Self::named("options", &object, known)
    }

    pub fn named(
        what: &'static str,
        object: &JsValue,
        known: &[&'static str],
    ) -> Result<Self, Error> {
        let copy = if is_array(object) { None } else { snapshot(object) };
        let copy = copy.ok_or_else(|| wrong_type(what, "a plain object", object))?;
        let mut fields = Vec::new();
        for (key, value) in Object::keys(&copy).into_iter().zip(Object::values(&copy)) {
            let name = key.as_string().unwrap_or_default();
            let unknown = || Error::not_one_of("an option", &name, known);
            let name = known.iter().find(|&&option| option == name).ok_or_else(unknown)?;
            if !value.is_null_or_undefined() {
                fields.push((*name, value));
            }
        }
        Ok(Self(fields))
    }

    pub fn get(&self, name: &str) -> Option<&JsValue> {
        self.0.iter().find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    pub fn parse<T: FromStr<Err = Error>>(&self, name: &'static str) -> Result<Option<T>, Error> {
        self.get(name).map(|value| parse(name, value)).transpose()
    }

    /// A value, or `undefined` for its reader to refuse.
    pub fn required(&self, name: &str) -> JsValue {
        self.get(name).cloned().unwrap_or_default()
    }

    pub fn text(&self, name: &'static str) -> Result<Option<String>, Error> {
        self.get(name).map(|value| required_text(name, value)).transpose()
    }

    pub fn required_text(&self, name: &'static str) -> Result<String, Error> {
        required_text(name, &self.required(name))
    }

    pub fn list<T>(
        &self,
        name: &'static str,
        read_item: fn(&JsValue) -> Result<T, Error>,
    ) -> Result<Option<Vec<T>>, Error> {
        self.get(name).map(|value| list(name, value, read_item)).transpose()
    }

    pub fn count(&self, name: &str, limits: &Limits) -> Result<Option<u32>, Error> {
        self.get(name).map(|value| count(limits, value)).transpose()
    }

    /// Refuses an option that is given together with any of those that it stands in place of.
    pub fn exclude(&self, name: &'static str, others: &[&str]) -> Result<(), Error> {
        match others.iter().find(|other| self.get(name).and(self.get(other)).is_some()) {
            Some(other) => {
                Err(Error::bad_value(name, &format!("given in place of {other}"), "with it"))
            }
            None => Ok(()),
        }
    }

    pub fn flag(&self, name: &'static str) -> Result<bool, Error> {
        self.get(name).map_or(Ok(false), |value| {
            value.as_bool().ok_or_else(|| wrong_type(name, "true or false", value))
        })
    }
}

pub fn parse<T: FromStr<Err = Error>>(name: &'static str, value: &JsValue) -> Result<T, Error> {
    required_text(name, value)?.parse()
}

fn required_text(name: &'static str, value: &JsValue) -> Result<String, Error> {
    text(name, value)?.ok_or_else(|| wrong_type(name, "text", value))
}

/// A position in a hand. Whether it is in range is for the game to say.
pub fn position(value: &JsValue) -> Result<usize, Error> {
    let whole = value.as_f64().and_then(|number| nearest_whole(number, 0.0));
    whole.map(|whole| whole as usize).ok_or_else(|| Error::BadIndex(describe(value)))
}

pub fn count(limits: &Limits, value: &JsValue) -> Result<u32, Error> {
    let whole = value.as_f64().and_then(|number| nearest_whole(number, 0.0));
    limits.check(whole.ok_or_else(|| limits.refuse(&describe(value)))?)
}

/// A whole number. Whether it keeps to the rule is for its user to say.
pub fn whole(name: &'static str, rule: &str, value: &JsValue) -> Result<u32, Error> {
    let whole = value.as_f64().and_then(|number| nearest_whole(number, 0.0));
    whole.ok_or_else(|| wrong_type(name, rule, value))
}

/// What a bet comes to. Whether it is in range is for the table to say.
pub fn amount(value: &JsValue) -> Result<u32, Error> {
    let whole = value.as_f64().and_then(|number| nearest_whole(number, 0.0));
    whole.ok_or_else(|| Error::IllegalAction(format!("{} is no number of chips", describe(value))))
}

/// Refuses an argument beyond those that a call takes.
pub fn nothing(call: &'static str, extra: Option<JsValue>) -> Result<(), Error> {
    extra.map_or(Ok(()), |extra| Err(wrong_type(call, "called with no further argument", &extra)))
}

/// Text that is no option, and so may be long.
pub fn document(what: &'static str, value: &JsValue) -> Result<String, Error> {
    match value.dyn_ref::<JsString>() {
        Some(text) if text.length() > MAX_DOCUMENT => Err(Error::TooLong { what, limit: "20 MB" }),
        _ => value.as_string().ok_or_else(|| wrong_type(what, "text", value)),
    }
}

/// Card text, or an array of single cards.
pub fn cards(value: &JsValue) -> Result<Vec<Card>, Error> {
    let card_text = |value: &JsValue| {
        text("the card text", value)?.ok_or_else(|| Error::BadCard(describe(value)))
    };
    if !is_array(value) {
        return parse_cards(&card_text(value)?);
    }
    let too_many = |found| Error::CardCount { expected: "at most 53 cards", found };
    items(value).map_err(too_many)?.map(|item| card_text(&item)?.parse()).collect()
}

/// A pay for one coin, as the whole number that five coins win.
pub fn five_coin_pay(value: &JsValue) -> Result<u32, Error> {
    // Fifths are not exact in binary, so 936.6 needs a little slack.
    let pay = value.as_f64().and_then(|pay| nearest_whole(pay * 5.0, 1e-7));
    pay.filter(|&pay| pay <= PayTable::MAX_PAY)
        .ok_or_else(|| wrong_type("a pay", PayTable::PAY_RULE, value))
}

pub fn list<T>(
    name: &'static str,
    value: &JsValue,
    read_item: fn(&JsValue) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    if !is_array(value) {
        return Err(wrong_type(name, "an array", value));
    }
    let too_many = |found| Error::bad_value(name, "a short array", &format!("{found} items"));
    items(value).map_err(too_many)?.map(|item| read_item(&item)).collect()
}

pub fn is_array(value: &JsValue) -> bool {
    try_is_array(value).unwrap_or(false)
}

/// An array's items, or its length if that is too great. One that cannot be read is `undefined`.
fn items(array: &JsValue) -> Result<impl Iterator<Item = JsValue>, usize> {
    let key = "length".into();
    let length = try_get(array, &key).and_then(|()| Reflect::get(array, &key)).unwrap_or_default();
    match length.as_f64().and_then(|length| nearest_whole(length, 0.0)).unwrap_or(1) {
        length @ ..=MAX_ITEMS => {
            let copy = snapshot(array).unwrap_or_default();
            Ok((0..length).map(move |i| Reflect::get_u32(&copy, i).unwrap_or_default()))
        }
        length => Err(length as usize),
    }
}

fn text(what: &'static str, value: &JsValue) -> Result<Option<String>, Error> {
    match value.dyn_ref::<JsString>() {
        Some(text) if text.length() > MAX_TEXT => Err(Error::TooLong { what, limit: "4 KB" }),
        _ => Ok(value.as_string()),
    }
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "checked afterwards")]
fn nearest_whole(number: f64, slack: f64) -> Option<u32> {
    let whole = (number + 0.5) as u32;
    ((f64::from(whole) - number).abs() <= slack).then_some(whole)
}

fn wrong_type(name: &'static str, expected: &str, value: &JsValue) -> Error {
    Error::bad_value(name, expected, &describe(value))
}

/// What a caller's function returns, or else what it throws.
pub fn call(function: &Function, argument: &JsValue) -> Result<JsValue, JsValue> {
    try_apply(function, &JsValue::UNDEFINED, &Array::of1(argument)).map(Option::unwrap_or_default)
}

/// What a caller's function threw, for an error message.
pub fn message_of(thrown: &JsValue) -> String {
    let key = "message".into();
    let message =
        try_get(thrown, &key).and_then(|()| Reflect::get(thrown, &key)).unwrap_or_default();
    message.as_string().map_or_else(|| describe(thrown), |text| format!("\"{text}\""))
}

/// A value for an error message, without running any code of the caller's.
pub fn describe(value: &JsValue) -> String {
    if let Some(text) = value.dyn_ref::<JsString>() {
        format!("\"{}\"", String::from(text.slice(0, 40)))
    } else if value.as_f64().is_some() || value.as_bool().is_some() || value.is_null() {
        JsString::from("").concat(value).into()
    } else if is_array(value) {
        "an array".to_owned()
    } else {
        value.js_typeof().as_string().unwrap_or_default()
    }
}
