//! What the page asks of the records worker, and what it answers. Games travel as their stored text.

mod export;
mod problem;

pub use export::{Export, Format, Loss};
pub use problem::{Problem, Refusal, excerpt};

use super::backup::is_backup;
use super::preferences::Preferences;
use super::save::GameId;
use serde::{Deserialize, Serialize};

/// The largest record that is read, in megabytes.
pub const MAX_RECORD_MEGABYTES: usize = 16;
/// The largest backup that is read, in megabytes. It is several times what a browser's storage holds.
pub const MAX_BACKUP_MEGABYTES: usize = 128;
/// The most games in one record.
pub const MAX_GAMES: usize = 5_000;
/// The most moves in one record, variations and set-up stones included.
pub const MAX_MOVES: usize = 500_000;
/// The deepest that variations may nest: once for every cell of the largest board.
pub const MAX_NESTING: usize = 10_000;

/// Refuses a file by its first bytes and its length, before the rest is read.
pub fn check_size(start: &[u8], length: u64) -> Result<(), Refusal> {
    let limit = if is_backup(start) { MAX_BACKUP_MEGABYTES } else { MAX_RECORD_MEGABYTES };
    if length > (limit as u64) << 20 { Err(Refusal::TooLarge(limit)) } else { Ok(()) }
}

/// A file, or pasted text, to read as a record or a backup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// The file's name, or nothing.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
}

/// A piece of work for the records worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Find the games that are not stored yet. Each source is answered in turn, as found or refused.
    Import {
        /// What to read.
        sources: Vec<Source>,
        /// The id and text of every stored game.
        stored: Vec<(GameId, String)>,
        /// The time, in milliseconds since 1970.
        now: u64,
    },
    /// Prepare a game for sending on.
    Share {
        /// Its stored text.
        save: String,
        /// Its link.
        link: String,
    },
}

/// The games in a record or a backup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    /// The games to store.
    pub games: Vec<String>,
    /// How many others are stored already.
    pub already_here: usize,
    /// What else there is to say, by the kind of file.
    pub kind: FileKind,
}

/// What a file was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileKind {
    /// A record.
    Record {
        /// Its first game, which may be one that is stored already.
        first: Option<GameId>,
        /// The first few things that were left out, each with the number of its game in the file.
        problems: Vec<(usize, Problem)>,
        /// How many more were.
        further_problems: usize,
    },
    /// A backup.
    Backup {
        /// How many of its games are damaged or from a newer version.
        unreadable: usize,
        /// Its preferences, which version 1 did not back up.
        preferences: Option<Box<Preferences>>,
        /// Its best Bingo.
        bingo_best: Option<u32>,
    },
}

impl Default for FileKind {
    fn default() -> FileKind {
        FileKind::Record { first: None, problems: Vec::new(), further_problems: 0 }
    }
}

/// A QR code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode {
    /// Its side in squares, with its margin.
    pub side: u32,
    /// Its dark squares as SVG path data.
    pub path: String,
}

/// A game, ready for sending on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shareable {
    /// The link's code, if the link fits in one.
    pub qr_code: Option<QrCode>,
    /// The game in each record format.
    pub exports: Vec<Export>,
}

/// An answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// So many per cent of the sources have been checked.
    Progress(u8),
    /// A source was read.
    Found(Found),
    /// A source was refused.
    Refused(Refusal),
    /// A game is ready to share.
    Shareable(Shareable),
}
