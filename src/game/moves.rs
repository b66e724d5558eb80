use crate::board::{BadCell, Cell, Illegal, Mark, parse_cells};
use serde::{Deserialize, Serialize};
use std::fmt;

/// What a player does on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Move {
    /// Put a mark in a cell.
    Place(Cell),
    /// Give up the turn, as renju allows.
    Pass,
    /// Take a side in an opening such as Swap2. It places nothing, and the same mark is still to move.
    Choose(Mark),
}

/// The moves that are written as words.
const WORDS: [(Move, &str); 3] =
    [(Move::Pass, "pass"), (Move::Choose(Mark::X), "choose-x"), (Move::Choose(Mark::O), "choose-o")];

impl Move {
    /// The cell that it marks, if it marks one.
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Move::Place(cell) => Some(cell),
            Move::Pass | Move::Choose(_) => None,
        }
    }

    /// Whether the other mark is to move after it.
    pub const fn passes_the_turn(self) -> bool {
        !matches!(self, Move::Choose(_))
    }

    fn word(self) -> &'static str {
        WORDS.iter().find(|(play, _)| *play == self).map_or("", |(_, word)| word)
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Move {
        Move::Place(cell)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Place(cell) => cell.fmt(formatter),
            _ => formatter.write_str(self.word()),
        }
    }
}

/// A move, or a set-up stone, that the rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IllegalMove {
    /// Its number in its line, from 1; 0 for a set-up stone.
    pub number: usize,
    /// The move.
    pub play: Move,
    /// Why it is refused.
    pub why: Illegal,
}

/// Writes moves as `h8i9_pass_j10`.
pub fn write_moves(moves: impl IntoIterator<Item = Move>) -> String {
    let mut text = String::new();
    for play in moves {
        match play {
            Move::Place(cell) => cell.push_name(&mut text),
            _ => text.extend(["_", play.word(), "_"]),
        }
    }
    text
}

/// Reads what [`write_moves`] writes, and any list that [`parse_cells`] reads.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, BadCell> {
    let mut moves = Vec::new();
    for part in text.split('_') {
        match WORDS.iter().find(|(_, word)| word.eq_ignore_ascii_case(part)) {
            Some(&(play, _)) => moves.push(play),
            None => {
                let cells = parse_cells(part).map_err(|mut bad| {
                    bad.before.splice(..0, moves.iter().filter_map(|play: &Move| play.cell()));
                    bad
                })?;
                moves.extend(cells.into_iter().map(Move::Place));
            }
        }
    }
    Ok(moves)
}
