use super::Imported;
use crate::formats::is_default;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Names a game in storage and in links: 1 to 32 ASCII letters and digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

/// Text that is no [`GameId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an id is 1 to 32 letters and digits")]
pub struct BadId;

impl GameId {
    /// The id that these random bits stand for.
    pub fn from_bits(bits: u64) -> GameId {
        GameId(format!("{:012x}", bits >> 16))
    }

    /// The first id that `is_wanted` accepts: this one, or else one of its numbered copies.
    #[must_use]
    pub fn or_numbered_copy(&self, is_wanted: impl Fn(&GameId) -> bool) -> GameId {
        let (mut id, mut number) = (self.clone(), 0);
        while !is_wanted(&id) {
            number += 1;
            id = GameId(format!("{:.21}r{number}", self.0));
        }
        id
    }
}

impl TryFrom<String> for GameId {
    type Error = BadId;

    fn try_from(text: String) -> Result<GameId, BadId> {
        let is_id = (1..=32).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_id.then_some(GameId(text)).ok_or(BadId)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// What every saved game has, whichever kind it is. Times are milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct About {
    /// Its id.
    pub id: GameId,
    /// The player's name for it, or nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    /// When it began.
    pub created: u64,
    /// When it was last played in.
    pub updated: u64,
    /// When it was last renamed, or 0. A restore keeps the later name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub renamed: u64,
    /// Counts the saves, so that a tab can tell when another got there first; 0 before the first.
    pub revision: u32,
    /// For a rematch, the first game of its run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch_of: Option<GameId>,
    /// Whether its result counts on the ladder: the player has made all their moves in it, against one level.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rated: bool,
    /// Where it came from, if it came from a record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub imported: Option<Box<Imported>>,
}

impl About {
    /// The longest name, in characters.
    pub const MAX_NAME: usize = 200;

    /// A new, unnamed game.
    pub fn new(id: GameId, now: u64) -> About {
        About {
            id,
            name: String::new(),
            created: now,
            updated: now,
            renamed: 0,
            revision: 0,
            rematch_of: None,
            rated: false,
            imported: None,
        }
    }

    /// Gives the game a name, without spaces around it and within the limit.
    pub fn rename(&mut self, name: &str, now: u64) {
        (self.name, self.renamed) = (name.trim().chars().take(About::MAX_NAME).collect(), now);
    }

    /// The first game of its run of rematches, which may be itself.
    pub fn run(&self) -> &GameId {
        self.rematch_of.as_ref().unwrap_or(&self.id)
    }

    /// Counts one more save.
    pub fn next_revision(&mut self) {
        self.revision = self.revision.saturating_add(1);
    }
}
