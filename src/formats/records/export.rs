use crate::board::Rule;
use serde::{Deserialize, Serialize};

/// A format for records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// Smart Game Format.
    Sgf,
    /// Piskvork's.
    Psq,
    /// `h8i9j10`.
    MoveList,
}

/// Something of a game that a format does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loss {
    /// The board's size.
    Size,
    /// This win length.
    WinLength(u8),
    /// This rule.
    Rule(Rule),
    /// That O started.
    Starter,
    /// The lines other than the one that was played.
    Variations,
    /// The comments.
    Comments,
    /// The players' names.
    Names,
    /// This win length is written, but in a property that only XO reads.
    PrivateWinLength(u8),
    /// So is that O started.
    PrivateStarter,
    /// The whole game, as its board is larger than this.
    TooLarge(u8),
    /// The whole game, as it has set-up stones.
    SetUp,
    /// The whole game, as a player passed in it.
    Pass,
    /// There is nothing to write.
    Blank,
}

/// A game as a file for other programs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Export {
    /// The format.
    pub format: Format,
    /// The file, unless the format cannot hold the game at all.
    pub text: Option<String>,
    /// What the format cannot hold.
    pub losses: Vec<Loss>,
}

impl Format {
    /// Every format.
    pub const ALL: [Format; 3] = [Format::Sgf, Format::Psq, Format::MoveList];

    /// The ending of its files' names.
    pub const fn extension(self) -> &'static str {
        match self {
            Format::Sgf => "sgf",
            Format::Psq => "psq",
            Format::MoveList => "txt",
        }
    }
}
