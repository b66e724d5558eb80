//! Every text that a player reads. English is built in; the other files in `languages/` are
//! checked against it by the build, and fetched when chosen.
//!
//! ```
//! use xo::i18n::{Texts, text as t};
//!
//! let texts = Texts::default();
//! assert_eq!(texts.say(t::NEW_GAME), "New game");
//! assert_eq!(texts.say(t::AfterMoves { result: t::DRAW, count: 1 }), "Draw · 1 move");
//! assert_eq!(texts.say(t::AfterMoves { result: t::DRAW, count: 7 }), "Draw · 7 moves");
//! ```
//!
//! A placeholder that is missing or misspelt does not compile:
//!
//! ```compile_fail
//! xo::i18n::Texts::default().say(xo::i18n::text::AfterMoves { count: 7 });
//! ```

mod errors;
mod file;
mod phrases;
mod records;

pub use crate::formats::preferences::Language;
pub use phrases::{describe, hint_reason, player_name, result, rule_help, seat_name};

/// An item for each text in `languages/en.txt`, written by `build.rs`.
pub mod text {
    use super::{Message, Text};
    include!(concat!(env!("OUT_DIR"), "/text.rs"));
}

/// Names a text, in whichever language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(u16);

/// Something to say, still in no language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Words that are the same in every language, such as a cell or a player's name.
    Verbatim(String),
    /// A number, which may choose between a text's plural forms.
    Number(u64),
    /// A text, and what fills each of its placeholders.
    Text(Text, Vec<(&'static str, Message)>),
}

impl From<Text> for Message {
    fn from(text: Text) -> Message {
        Message::Text(text, Vec::new())
    }
}

impl From<String> for Message {
    fn from(words: String) -> Message {
        Message::Verbatim(words)
    }
}

impl From<&str> for Message {
    fn from(words: &str) -> Message {
        Message::Verbatim(words.into())
    }
}

macro_rules! numbers_are_messages {
    ($($number:ty),*) => {$(
        impl From<$number> for Message {
            fn from(number: $number) -> Message {
                Message::Number(number as u64)
            }
        }
    )*};
}
numbers_are_messages!(u8, u16, u32, u64, usize);

/// One language's texts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Texts {
    language: Language,
    entries: Vec<file::Entry>,
}

impl Default for Texts {
    fn default() -> Texts {
        Texts { language: Language::English, entries: file::entries(include_str!("../../languages/en.txt")) }
    }
}

impl Texts {
    /// Reads a language's file, unless it is incomplete.
    pub fn from_file(language: Language, file: &str) -> Option<Texts> {
        let entries = file::entries(file);
        (entries.len() == text::COUNT).then_some(Texts { language, entries })
    }

    /// The language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// A message in this language.
    pub fn say(&self, message: impl Into<Message>) -> String {
        self.words_for(&message.into())
    }

    fn words_for(&self, message: &Message) -> String {
        let (entry, values) = match message {
            Message::Verbatim(words) => return words.clone(),
            Message::Number(number) => return number.to_string(),
            Message::Text(text, values) => (&self.entries[usize::from(text.0)], values),
        };
        let value = |name: &str| values.iter().find(|value| value.0 == name).map(|value| &value.1);
        let form = match (&entry.one, value("count")) {
            (Some(one), Some(Message::Number(1))) => one,
            _ => &entry.other,
        };
        let mut said = String::new();
        for (words, placeholder) in file::pieces(form) {
            said += words;
            said.extend(placeholder.and_then(value).map(|value| self.words_for(value)));
        }
        said
    }
}
