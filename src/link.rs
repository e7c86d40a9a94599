//! The query of a shared link: `name=value` pairs, percent-encoded.

use std::str::FromStr;

use crate::Error;

const MAX_BYTES: usize = 8 * 1024;

/// A query whose parameters are all known, and each given once.
pub(crate) struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(text: &str, known: &[&str]) -> Result<Self, Error> {
        if text.len() > MAX_BYTES {
            return Err(Error::TooLong { what: "the link", limit: "8 KB" });
        }
        let mut query = Self(Vec::new());
        for (name, value) in form_urlencoded::parse(text.as_bytes()).into_owned() {
            if !known.contains(&name.as_str()) || query.get(&name).is_some() {
                return Err(Error::UnknownOption(name));
            }
            query.0.push((name, value));
        }
        Ok(query)
    }

    pub fn write(pairs: &[(&str, &str)]) -> String {
        let given = pairs.iter().filter(|(_, value)| !value.is_empty());
        form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn require<T: FromStr<Err = Error>>(&self, name: &'static str) -> Result<T, Error> {
        self.get(name).ok_or_else(|| Error::bad_value(name, "in the link", "missing"))?.parse()
    }
}
