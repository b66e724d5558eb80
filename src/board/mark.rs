use serde::{Deserialize, Serialize};

/// What a player puts in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Mark {
    /// A cross.
    #[default]
    X,
    /// A nought.
    O,
}

impl Mark {
    /// Both marks, in the order of their indices.
    pub const ALL: [Mark; 2] = [Mark::X, Mark::O];

    /// The opponent's mark.
    #[must_use]
    pub const fn other(self) -> Mark {
        match self {
            Mark::X => Mark::O,
            Mark::O => Mark::X,
        }
    }

    /// "X" or "O".
    pub const fn letter(self) -> &'static str {
        match self {
            Mark::X => "X",
            Mark::O => "O",
        }
    }

    /// Reads "x" or "o" in either case.
    pub fn from_letter(letter: &str) -> Option<Mark> {
        Mark::ALL.into_iter().find(|mark| mark.letter().eq_ignore_ascii_case(letter))
    }
}
