//! Deserialises saves and the page's actions from JSON-shaped JavaScript values.
//!
//! serde-wasm-bindgen could, but its error messages bring float formatting with them: a sixth of
//! the module, for text that no player would see.

use js_sys::{Array, Number, Object};
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use wasm_bindgen::{JsCast, JsValue};

/// `None` if the value has the wrong shape, or fails the type's own checks.
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Option<T> {
    T::deserialize(Reader(value)).ok()
}

#[derive(Debug, thiserror::Error)]
#[error("malformed value")]
struct Malformed;

impl de::Error for Malformed {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

struct Reader(JsValue);

type Entries<'de> = MapDeserializer<'de, std::vec::IntoIter<(Reader, Reader)>, Malformed>;

impl Reader {
    fn entries<'de>(&self) -> Result<Entries<'de>, Malformed> {
        let object = self.0.dyn_ref::<Object>().ok_or(Malformed)?;
        let keys = Object::keys(object).into_iter().map(Self);
        let entries: Vec<_> = keys.zip(Object::values(object).into_iter().map(Self)).collect();
        Ok(MapDeserializer::new(entries.into_iter()))
    }
}

impl IntoDeserializer<'_, Malformed> for Reader {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Reader {
    type Error = Malformed;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Malformed> {
        if let Some(flag) = self.0.as_bool() {
            visitor.visit_bool(flag)
        } else if let Some(text) = self.0.as_string() {
            visitor.visit_string(text)
        } else {
            match self.0.as_f64().ok_or(Malformed)? {
                #[expect(clippy::cast_possible_truncation, reason = "a safe integer fits")]
                whole if Number::is_safe_integer(&self.0) => visitor.visit_i64(whole as i64),
                fraction => visitor.visit_f64(fraction),
            }
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Malformed> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        v: V,
    ) -> Result<V::Value, Malformed> {
        v.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Malformed> {
        let array: Array = self.0.dyn_into().or(Err(Malformed))?;
        SeqDeserializer::new(array.into_iter().map(Self)).deserialize_any(visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, v: V) -> Result<V::Value, Malformed> {
        self.deserialize_seq(v)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &str,
        _fields: &[&str],
        visitor: V,
    ) -> Result<V::Value, Malformed> {
        visitor.visit_map(self.entries()?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &str,
        _variants: &[&str],
        visitor: V,
    ) -> Result<V::Value, Malformed> {
        match self.0.as_string() {
            Some(variant) => visitor.visit_enum(variant.into_deserializer()),
            None => visitor.visit_enum(MapAccessDeserializer::new(self.entries()?)),
        }
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Malformed> {
        visitor.visit_str(&self.0.as_string().ok_or(Malformed)?)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Malformed> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf
        unit unit_struct tuple_struct map
    }
}
