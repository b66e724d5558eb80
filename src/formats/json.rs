//! Typed access to a JSON object. Deriving `Deserialize` would be shorter, but
//! makes the page's first download several kilobytes larger.

use super::save::VERSION;
use serde_json::Value;

/// A JSON object's fields. A getter gives nothing if its field is missing or of another type.
#[derive(Clone, Copy)]
pub(crate) struct Object<'a>(&'a Value);

/// Parses stored text and has `read` take what it needs, if the text is of this version.
pub(crate) fn parse<T>(json: &str, read: fn(Object) -> Option<T>) -> Option<T> {
    let value = serde_json::from_str(json).ok()?;
    Some(Object(&value)).filter(|object| object.number("version") == Some(VERSION)).and_then(read)
}

impl Object<'_> {
    pub(crate) fn object(&self, key: &str) -> Option<Object<'_>> {
        self.0.get(key).map(Object)
    }

    pub(crate) fn flag(self, key: &str) -> Option<bool> {
        self.0.get(key)?.as_bool()
    }

    pub(crate) fn large_number(self, key: &str) -> Option<u64> {
        self.0.get(key)?.as_u64()
    }

    pub(crate) fn number(self, key: &str) -> Option<u32> {
        self.large_number(key)?.try_into().ok()
    }

    pub(crate) fn text(self, key: &str) -> Option<String> {
        Some(self.0.get(key)?.as_str()?.into())
    }

    pub(crate) fn numbers(self, key: &str) -> Option<Vec<u32>> {
        let mut numbers = Vec::new();
        for item in self.0.get(key)?.as_array()? {
            numbers.push(item.as_u64()?.try_into().ok()?);
        }
        Some(numbers)
    }

    pub(crate) fn texts(self, key: &str) -> Option<Vec<String>> {
        let mut texts = Vec::new();
        for item in self.0.get(key)?.as_array()? {
            texts.push(item.as_str()?.into());
        }
        Some(texts)
    }
}
