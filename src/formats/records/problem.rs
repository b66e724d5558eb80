use crate::board::BadRules;
use crate::game::IllegalMove;
use serde::{Deserialize, Serialize};

/// Why a whole file is refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// It is past this limit, in megabytes.
    TooLarge(usize),
    /// Its variations nest past [`MAX_NESTING`](super::MAX_NESTING).
    TooDeep,
    /// It has more than [`MAX_GAMES`](super::MAX_GAMES).
    TooManyGames,
    /// It has more than [`MAX_MOVES`](super::MAX_MOVES).
    TooManyMoves,
    /// The browser could not read it.
    Unreadable,
    /// It holds no game.
    NotARecord,
    /// This left nothing of its games to open.
    Because(Problem),
    /// It is a backup that stops making sense at this line.
    BackupDamaged(usize),
    /// It is a backup from a newer version.
    BackupNewer,
}

/// Why a game, or the rest of one of its lines, is left out. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Problem {
    /// The board has this width and height.
    NotSquare(u64, u64),
    /// The size, win length and rule make no game.
    Rules(BadRules),
    /// The rules refuse a move or set-up stone.
    Illegal(IllegalMove),
    /// A move, written so, is off the board.
    OffBoard(usize, String),
    /// A move is the second in a row by one player.
    OutOfTurn(usize),
    /// The move numbers show that this move is missing.
    Missing(usize),
    /// This line of the file uses a move number that was used before.
    RepeatedNumber(usize, u32),
    /// This line of the file has more moves under this number than the other numbers leave room for.
    SurplusMoves(usize, u32),
    /// Stones are set up after so many moves.
    LateSetup(usize),
    /// This line of the file holds text that means nothing there.
    Unreadable(usize, String),
    /// This line of the file, which starts so, holds something like a move but was taken for a title.
    Title(usize, String),
    /// The file ends in the middle of the game.
    CutShort,
}

impl Problem {
    /// [`Problem::Unreadable`], with the start of the text.
    pub fn unreadable(line: usize, text: &str) -> Problem {
        Problem::Unreadable(line, excerpt(text))
    }

    /// [`Problem::Title`], with the start of the text.
    pub fn title(line: usize, text: &str) -> Problem {
        Problem::Title(line, excerpt(text))
    }
}

/// Enough of a text to find it by.
pub fn excerpt(text: &str) -> String {
    text.trim().chars().take(24).collect()
}
