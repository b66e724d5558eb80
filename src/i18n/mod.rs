//! Every text that a player reads. English is built in; the other files in
//! `languages/` are checked against it at build time and fetched when chosen.

mod phrases;

pub use phrases::{describe, describe_game, level_name, outcome_text, player_name, rule_help, rule_name};
use serde::{Deserialize, Serialize};
use std::fmt::Display;

/// A constant for each line of `languages/en.txt`.
pub mod text {
    use super::Text;
    include!(concat!(env!("OUT_DIR"), "/texts.rs"));
}

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// Its tag, which is also the name of its file.
    pub tag: &'static str,
    /// Its own name for itself.
    pub name: &'static str,
}

impl Language {
    /// The built-in language.
    pub const ENGLISH: Language = Language { tag: "en", name: "English" };
    /// Every language.
    pub const ALL: [Language; 4] = [
        Language::ENGLISH,
        Language { tag: "de", name: "Deutsch" },
        Language { tag: "vi", name: "Tiếng Việt" },
        Language { tag: "th", name: "ไทย" },
    ];

    /// The language of a tag such as `de` or `de-AT`.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let primary = tag.split(['-', '_']).next()?;
        Language::ALL.into_iter().find(|language| language.tag.eq_ignore_ascii_case(primary))
    }
}

/// Names a text, in whichever language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text(u16);

/// A text with its placeholders filled, still in no language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// The same in every language.
    Verbatim(String),
    /// A text, and what stands for its `{0}`, `{1}`…
    Filled(Text, Vec<Message>),
}

impl From<Text> for Message {
    fn from(text: Text) -> Message {
        Message::Filled(text, Vec::new())
    }
}

impl Text {
    /// Fills the placeholders with values.
    pub fn with(self, values: &[&dyn Display]) -> Message {
        Message::Filled(self, values.iter().map(|value| Message::Verbatim(value.to_string())).collect())
    }

    /// Fills the first placeholders with values, and the last with another message.
    pub fn around(self, values: &[&dyn Display], inner: Message) -> Message {
        let mut message = self.with(values);
        if let Message::Filled(_, parts) = &mut message {
            parts.push(inner);
        }
        message
    }
}

/// One language's texts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    /// The language.
    pub language: Language,
    texts: Vec<&'static str>,
}

impl Default for Words {
    fn default() -> Words {
        Words { language: Language::ENGLISH, texts: text::ENGLISH.split('\n').collect() }
    }
}

impl Words {
    /// Reads a language's file, unless it is incomplete. The texts borrow from the
    /// file for good, which lets the page show them without copying.
    pub fn from_file(language: Language, file: &'static str) -> Option<Words> {
        let entries = file.split('\n').filter(|line| !line.starts_with('#'));
        let texts: Vec<&str> = entries.filter_map(|line| Some(line.split_once('=')?.1.trim())).collect();
        (texts.len() == Words::default().texts.len()).then_some(Words { language, texts })
    }

    /// A text that has no placeholders.
    pub fn get(&self, text: Text) -> &'static str {
        self.texts.get(usize::from(text.0)).copied().unwrap_or_default()
    }

    /// A text with its placeholders filled.
    pub fn fill(&self, text: Text, values: &[&dyn Display]) -> String {
        self.say(&text.with(values))
    }

    /// A message in this language.
    pub fn say(&self, message: &Message) -> String {
        let (text, parts) = match message {
            Message::Verbatim(verbatim) => return verbatim.clone(),
            Message::Filled(text, parts) => (*text, parts),
        };
        let mut pieces = self.get(text).split('{');
        let mut said = pieces.next().unwrap_or_default().to_owned();
        for (index, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            if let Some(part) = index.bytes().next().and_then(|digit| parts.get(usize::from(digit & 15))) {
                said += &self.say(part);
            }
            said += rest;
        }
        said
    }
}
