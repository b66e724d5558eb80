use crate::{MAX_GAMES, MAX_MOVES, MAX_NESTING};
use xo::board::{BadRules, Illegal};
use xo::formats::errand::MAX_FILE_MEGABYTES;
use xo::history::IllegalMove;
use xo::i18n::{Message, text as t};

/// Why a whole file is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is past [`MAX_FILE_MEGABYTES`].
    TooLarge,
    /// Its variations nest past [`MAX_NESTING`].
    TooDeep,
    /// It has more than [`MAX_GAMES`].
    TooManyGames,
    /// It has more than [`MAX_MOVES`].
    TooManyMoves,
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
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// A move is a pass.
    Pass(usize),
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
    pub(crate) fn unreadable(line: usize, text: &str) -> Problem {
        Problem::Unreadable(line, excerpt(text))
    }

    pub(crate) fn title(line: usize, text: &str) -> Problem {
        Problem::Title(line, excerpt(text))
    }

    fn cause(self) -> Message {
        match self {
            Problem::NotSquare(width, height) => t::NOT_SQUARE.with(&[&width, &height]),
            Problem::Rules(error) => error.into(),
            Problem::Illegal(illegal) => illegal.into(),
            Problem::OffBoard(number, text) => {
                t::ILLEGAL_MOVE.around(&[&number, &text], Illegal::OffBoard.into())
            }
            Problem::OutOfTurn(number) => t::OUT_OF_TURN.with(&[&number]),
            Problem::Pass(number) => t::PASSES.with(&[&number]),
            Problem::LateSetup(moves) => t::LATE_SETUP.with(&[&moves]),
            Problem::Unreadable(line, text) => t::AT_LINE.around(&[&line], t::BAD_VALUE.with(&[&text])),
            Problem::Title(line, text) => t::AT_LINE.around(&[&line], t::TAKEN_FOR_TITLE.with(&[&text])),
            Problem::CutShort => t::CUT_SHORT.into(),
        }
    }
}

fn excerpt(text: &str) -> String {
    text.trim().chars().take(24).collect()
}

impl From<Problem> for Message {
    fn from(problem: Problem) -> Message {
        match problem {
            Problem::CutShort | Problem::Title(..) => problem.cause(),
            _ => t::LEFT_OUT.around(&[], problem.cause()),
        }
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Message {
        match refusal {
            Refusal::TooLarge => t::FILE_TOO_LARGE.with(&[&MAX_FILE_MEGABYTES]),
            Refusal::TooDeep => t::TOO_DEEP.with(&[&MAX_NESTING]),
            Refusal::TooManyGames => t::TOO_MANY_GAMES.with(&[&MAX_GAMES]),
            Refusal::TooManyMoves => t::TOO_MANY_MOVES.with(&[&MAX_MOVES]),
            Refusal::NotARecord => t::NOT_A_RECORD.into(),
            Refusal::Because(problem) => t::NOT_OPENED.around(&[], problem.cause()),
            Refusal::BackupDamaged(line) => t::BACKUP_DAMAGED.with(&[&line]),
            Refusal::BackupNewer => t::BACKUP_NEWER.into(),
        }
    }
}
