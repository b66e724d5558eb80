//! What the page asks of the records worker, and what comes back. Games travel
//! as their stored text.

use crate::board::Rule;
use crate::i18n::Message;
use serde::{Deserialize, Serialize};

/// The largest file that is read, in megabytes: more than a browser's storage holds.
pub const MAX_FILE_MEGABYTES: usize = 16;
/// The same in bytes.
pub const MAX_FILE_BYTES: usize = MAX_FILE_MEGABYTES << 20;

/// A size, win length and rule, as far as they are known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The side of the board.
    pub size: Option<u8>,
    /// How many in a row win.
    pub k: Option<u8>,
    /// What counts as a win.
    pub rule: Option<Rule>,
}

/// A file, or pasted text, to read as a record or a backup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// The file's name, or nothing.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
    /// The player's word on what the file does not state.
    pub chosen: Terms,
    /// When it was handed in, in milliseconds since 1970.
    pub now: u64,
    /// The source of its games' ids, so that reading it again replaces them.
    pub entropy: u64,
}

impl Source {
    /// Whether it is a backup, which is to say a JSON object, whatever its encoding.
    pub fn is_backup(&self) -> bool {
        self.bytes.iter().filter(|byte| byte.is_ascii_graphic()).take(2).eq(b"{\"")
    }
}

/// A piece of work for the records worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Errand {
    /// Read a source; a backup is merged with the stored texts, given by id.
    Import(Source, Vec<(String, String)>),
    /// Prepare a stored game for sending on, and a QR code of its link.
    Share(String, String),
}

/// The games in a record.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    /// The games, to be stored.
    pub games: Vec<String>,
    /// What the record does not state, and what was taken for it.
    pub assumed: Terms,
    /// What was left out, and why.
    pub left_out: Vec<Message>,
    /// The source's own, to tell which it was.
    pub entropy: u64,
}

/// A game as a file for other programs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Export {
    /// The format's name.
    pub format: Message,
    /// The file name's ending.
    pub extension: String,
    /// The file, or nothing if the format cannot hold the game at all.
    pub text: String,
    /// What the format cannot hold.
    pub losses: Vec<Message>,
}

/// A game, ready for sending on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parcel {
    /// The side of the link's QR code with its margin; 0 if the link fits in none.
    pub qr_side: u32,
    /// The code's dark squares as SVG path data.
    pub qr_path: String,
    /// The game in each record format.
    pub exports: Vec<Export>,
}

/// The result of an [`Errand`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delivery {
    /// A record was read.
    Imported(Imported),
    /// A backup was read: the games to store, its best Bingo, and what to tell the player.
    Restored(Vec<String>, u32, Vec<Message>),
    /// A source was refused.
    Refused(Message),
    /// A game is ready to share.
    Parcel(Parcel),
}
