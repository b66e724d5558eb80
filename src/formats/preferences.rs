//! What is stored that belongs to no game: the player's choices, and where a tab was.

use super::save::{GameId, Save};
use super::sketch::Look;
use super::version::{SaveError, VERSION, parse, version_of, write};
use super::version_1;
use crate::ladder::Ladder;
use serde::{Deserialize, Serialize};

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    /// The one that is built in.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Deutsch.
    #[serde(rename = "de")]
    German,
    /// Tiếng Việt.
    #[serde(rename = "vi")]
    Vietnamese,
    /// ไทย.
    #[serde(rename = "th")]
    Thai,
}

impl Language {
    /// Every language.
    pub const ALL: [Language; 4] = [Self::English, Self::German, Self::Vietnamese, Self::Thai];

    /// Its tag, which is also the name of its file.
    pub const fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::German => "de",
            Language::Vietnamese => "vi",
            Language::Thai => "th",
        }
    }

    /// Its own name for itself.
    pub const fn name(self) -> &'static str {
        match self {
            Language::English => "English",
            Language::German => "Deutsch",
            Language::Vietnamese => "Tiếng Việt",
            Language::Thai => "ไทย",
        }
    }

    /// The language of a tag such as `de` or `de-AT`.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let primary = tag.split(['-', '_']).next()?;
        Language::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }
}

/// The page's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// Light or dark, as the system is.
    #[default]
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

/// What the player has chosen, in every tab. A field that a stored text lacks takes its
/// default, so a new one needs no migration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The language, or nothing to follow the browser.
    pub language: Option<Language>,
    /// The colours.
    pub theme: Theme,
    /// How boards are drawn, or nothing to let the rule decide.
    pub look: Option<Look>,
    /// Whether there are sounds and vibrations.
    pub sound: bool,
    /// Whether marks show their move numbers.
    pub move_numbers: bool,
    /// Whether cells close to a win are marked.
    pub threats: bool,
    /// Master's time for a move, in milliseconds.
    pub thinking_millis: u32,
    /// The fewest draws that a solo Bingo has taken.
    pub bingo_best: Option<u32>,
    /// The record against the computer.
    pub ladder: Ladder,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            language: None,
            theme: Theme::System,
            look: None,
            sound: true,
            move_numbers: false,
            threats: false,
            thinking_millis: 1000,
            bingo_best: None,
            ladder: Ladder::default(),
        }
    }
}

/// The preferences as they are stored. Version 1 has a key of its own, to which a tab that has
/// not been updated may still write.
#[derive(Default, Serialize, Deserialize)]
pub struct StoredPreferences {
    version: u32,
    choices: Preferences,
    /// What version 1's key held when this was written, to tell what an old tab has changed since.
    version_1: Option<version_1::Preferences>,
}

impl Preferences {
    /// Keeps the better of this best Bingo and another.
    pub fn note_bingo(&mut self, draws: Option<u32>) {
        self.bingo_best = self.bingo_best.into_iter().chain(draws).min();
    }

    /// The text to store, given what version 1's key holds.
    pub fn to_json(self, version_1: Option<&str>) -> String {
        write(&StoredPreferences { version: VERSION, choices: self, version_1: read_version_1(version_1) })
    }
}

impl StoredPreferences {
    /// Reads stored text of the present version.
    pub fn from_json(json: &str) -> Result<StoredPreferences, SaveError> {
        match version_of(json)? {
            VERSION => parse(json),
            other => Err(SaveError::Newer(other)),
        }
    }

    /// The preferences, with whatever has changed under version 1's key since they were stored.
    pub fn with_changes_in(self, version_1: Option<&str>) -> Preferences {
        let mut choices = self.choices;
        if let Some(now) = read_version_1(version_1) {
            now.apply_changes(self.version_1.as_ref(), &mut choices);
        }
        choices
    }
}

fn read_version_1(json: Option<&str>) -> Option<version_1::Preferences> {
    parse(json.filter(|json| version_of(json) == Ok(1))?).ok()
}

/// Whether a text holds version 1's preferences.
pub fn is_version_1(json: &str) -> bool {
    read_version_1(Some(json)).is_some()
}

/// What is on the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    /// K in a row.
    #[default]
    Board,
    /// FizzBuzz Bingo.
    Bingo,
}

/// A game to come back to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OpenGame {
    /// One that is stored under this id.
    Stored(GameId),
    /// One in which nothing has been played. It is only a tab's settings, and no other tab can change or delete it.
    Blank(Save),
}

/// Where a tab was, for coming back after a reload.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    version: u32,
    /// The screen shown.
    pub screen: Screen,
    /// The board game.
    pub board: Option<OpenGame>,
    /// The game of Bingo.
    pub bingo: Option<OpenGame>,
}

impl Place {
    /// A place in the present version.
    pub fn new(screen: Screen, board: Option<OpenGame>, bingo: Option<OpenGame>) -> Place {
        Place { version: VERSION, screen, board, bingo }
    }

    /// Reads a stored place, or the one in version 1's preferences.
    pub fn from_json(json: &str) -> Result<Place, SaveError> {
        match version_of(json)? {
            1 => parse(json).map(|old: version_1::Preferences| old.place()),
            VERSION => parse(json),
            newer => Err(SaveError::Newer(newer)),
        }
    }

    /// The text to store.
    pub fn to_json(&self) -> String {
        write(self)
    }
}
