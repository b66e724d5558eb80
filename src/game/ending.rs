use crate::board::{Foul, Mark};
use serde::{Deserialize, Serialize};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This player completed a line.
    Line(Mark),
    /// This player played a point that renju forbids, and lost. Only a record can hold such a move.
    Foul(Mark, Foul),
    /// No cell is left to play.
    FullBoard,
    /// Both players passed, one after the other.
    Passes,
    /// It ended off the board.
    Declared(Declared),
}

/// An ending that cannot be read off the moves, and so is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Declared {
    /// This player resigned.
    Resignation(Mark),
    /// This player ran out of time.
    Time(Mark),
    /// The players agreed on a draw.
    Agreement,
}

impl Ending {
    /// Who won, unless the game was drawn.
    pub const fn winner(self) -> Option<Mark> {
        match self {
            Ending::Line(winner) => Some(winner),
            Ending::Foul(loser, _)
            | Ending::Declared(Declared::Resignation(loser) | Declared::Time(loser)) => Some(loser.other()),
            Ending::FullBoard | Ending::Passes | Ending::Declared(Declared::Agreement) => None,
        }
    }
}
