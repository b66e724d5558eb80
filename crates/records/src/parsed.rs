//! What every format's parser hands over, and the helpers that they share.

use xo::board::{BadRules, Cell, MAX_SIZE, Mark, Rule, Setup};
use xo::formats::records::{MAX_GAMES, MAX_MOVES, Problem, Refusal};
use xo::formats::save::Terms;
use xo::game::{Declared, Tree};

/// A game as a parser found it. Its rules may be unknown, and its moves illegal.
#[derive(Default)]
pub struct Parsed {
    pub name: String,
    /// What the file states.
    pub stated: Terms,
    /// The stated size, or else the one that its cells were read with.
    pub size: u8,
    /// The rule that a title suggests. It is only assumed, as a renju club may play anything.
    pub likely_rule: Option<Rule>,
    /// Whether the format counts rows from the top.
    pub from_top: bool,
    pub first: Mark,
    pub setup: Setup,
    pub tree: Tree,
    /// How many moves were played, if that is not the whole main line.
    pub played: Option<usize>,
    /// How it ended, if the file says that it ended off the board.
    pub ending: Option<Declared>,
    pub problems: Vec<Problem>,
}

/// A file's games, within the limits.
#[derive(Default)]
pub struct ParsedFile {
    /// `Err` is a game that cannot be played at all.
    pub games: Vec<Result<Parsed, Problem>>,
    moves: usize,
}

impl ParsedFile {
    pub fn push(&mut self, game: Result<Parsed, Problem>) -> Result<(), Refusal> {
        self.games.push(game);
        if self.games.len() > MAX_GAMES { Err(Refusal::TooManyGames) } else { Ok(()) }
    }

    /// Counts moves as they are met, so that a file past the limit is refused before they are held.
    pub fn count_moves(&mut self, moves: usize) -> Result<(), Refusal> {
        self.moves += moves;
        if self.moves > MAX_MOVES { Err(Refusal::TooManyMoves) } else { Ok(()) }
    }
}

/// How many cells across these need. A cell that no board has is a slip, and says nothing of the size.
pub fn needed_size(cells: impl Iterator<Item = Cell>) -> u8 {
    cells.filter(|cell| cell.fits(MAX_SIZE)).map(|cell| cell.col.max(cell.row) + 1).max().unwrap_or(0)
}

/// The first of the usual sizes that has so many cells across, or else that many.
pub fn fitting_size(needed: u8, usual: &[u8]) -> u8 {
    usual.iter().copied().find(|&size| size >= needed).unwrap_or(needed.min(MAX_SIZE))
}

/// The side of a board that is square and not too large.
pub fn square_side(width: u64, height: u64) -> Result<u8, Problem> {
    if width == height {
        width.try_into().map_err(|_| Problem::Rules(BadRules::Size))
    } else {
        Err(Problem::NotSquare(width, height))
    }
}

/// The cell at these coordinates, counted from 0 at the top left.
pub fn cell_from_top(x: i32, y: i32, size: u8) -> Option<Cell> {
    Cell::on_board(x, y, size).map(|cell| Cell::new(cell.col, size - 1 - cell.row))
}

/// The rule that a word or phrase names.
pub fn named_rule(words: &str) -> Option<Rule> {
    let words = words.to_lowercase();
    let is_exact = words.contains("standard") || words.contains("exact");
    if words.contains("renju") {
        Some(Rule::Renju)
    } else if words.contains("caro") {
        Some(if is_exact { Rule::CaroExact } else { Rule::Caro })
    } else if words.contains("free") {
        Some(Rule::Freestyle)
    } else {
        is_exact.then_some(Rule::Exact)
    }
}
