//! The computer's ten levels.

use serde::{Deserialize, Serialize};

/// How well the computer plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

/// A number that is no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {0}")]
pub struct BadLevel(u8);

impl Level {
    /// Overlooks things as a beginner does.
    pub const EASY: Level = Level(1);
    /// Always wins or blocks at once, but does not look ahead.
    pub const MEDIUM: Level = Level(3);
    /// Plans a few moves ahead.
    pub const HARD: Level = Level(6);
    /// The engine at full strength.
    pub const MASTER: Level = Level(10);

    /// The four levels that have a name, with their names in links.
    pub const NAMED: [(Level, &str); 4] =
        [(Level::EASY, "easy"), (Level::MEDIUM, "medium"), (Level::HARD, "hard"), (Level::MASTER, "master")];

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Level> + Clone {
        (Level::EASY.0..=Level::MASTER.0).map(Level)
    }

    /// Its number, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The next level up, unless this is Master.
    pub fn stronger(self) -> Option<Level> {
        (self.0 + 1).try_into().ok()
    }

    /// How a link names it: by its name if it has one, or else by its number.
    pub fn link_name(self) -> String {
        let named = Level::NAMED.into_iter().find(|(level, _)| *level == self);
        named.map_or_else(|| self.0.to_string(), |(_, name)| name.into())
    }

    /// The level with this number, or with this name in any letter case.
    pub fn from_name(name: &str) -> Option<Level> {
        let named = Level::NAMED.into_iter().find(|(_, known)| known.eq_ignore_ascii_case(name));
        named.map(|(level, _)| level).or_else(|| name.parse::<u8>().ok()?.try_into().ok())
    }
}

impl TryFrom<u8> for Level {
    type Error = BadLevel;

    fn try_from(number: u8) -> Result<Level, BadLevel> {
        Level::all().find(|level| level.0 == number).ok_or(BadLevel(number))
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}
