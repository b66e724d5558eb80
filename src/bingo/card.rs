use super::{Number, Numbers};
use crate::board::{Cell, Line, WinLines};
use std::fmt;
use std::sync::LazyLock;

/// The side of a card.
pub const SIDE: u8 = 5;
/// How many cells a card has.
pub const CELLS: usize = 25;

/// A card's twelve lines.
pub fn lines() -> &'static [Line] {
    static LINES: LazyLock<WinLines> = LazyLock::new(|| WinLines::new(SIDE, SIDE));
    LINES.all()
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// F, for any multiple of 3.
    Fizz,
    /// B, for any multiple of 5.
    Buzz,
    /// A number that is a multiple of neither.
    Plain(u8),
}

impl fmt::Display for Face {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Face::Fizz => formatter.write_str("F"),
            Face::Buzz => formatter.write_str("B"),
            Face::Plain(number) => number.fmt(formatter),
        }
    }
}

/// A card and the marks on it. Its arrays are in the order of [`Cell::index`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// What each cell shows.
    pub faces: [Face; CELLS],
    /// The draw, counted from 1, on which each cell was marked; 0 if it was not.
    pub marked_on: [u32; CELLS],
}

impl Card {
    /// The card that a seed deals to a player.
    pub fn deal(seed: u64, player: usize) -> Card {
        let mut numbers = Numbers::card(seed, player);
        let faces = std::array::from_fn(|_| match numbers.number() {
            number if number.is_fizz() && (!number.is_buzz() || numbers.coin()) => Face::Fizz,
            number if number.is_buzz() => Face::Buzz,
            Number(plain) => Face::Plain(plain),
        });
        Card { faces, marked_on: [0; CELLS] }
    }

    /// What a cell shows.
    pub fn face(&self, cell: Cell) -> Face {
        self.faces[cell.index(SIDE)]
    }

    /// Whether a cell is marked.
    pub fn is_marked(&self, cell: Cell) -> bool {
        self.marked_on[cell.index(SIDE)] != 0
    }

    /// The cell marked on a draw, counted from 1.
    pub fn mark_of(&self, draw: usize) -> Option<Cell> {
        Cell::all(SIDE).find(|cell| draw > 0 && self.marked_on[cell.index(SIDE)] as usize == draw)
    }

    /// The card as it was after so many draws.
    #[must_use]
    pub fn after(&self, draws: usize) -> Card {
        Card {
            faces: self.faces,
            marked_on: self.marked_on.map(|on| if on as usize <= draws { on } else { 0 }),
        }
    }

    /// The unmarked cells that a number allows.
    pub fn choices(&self, number: Number) -> Vec<Cell> {
        Cell::all(SIDE).filter(|&cell| !self.is_marked(cell) && number.allows(self.face(cell))).collect()
    }

    /// Whether marking a cell would finish a line.
    pub fn would_finish(&self, cell: Cell) -> bool {
        lines().iter().any(|line| {
            line.contains(cell) && line.cells().all(|other| other == cell || self.is_marked(other))
        })
    }

    /// The lines that are wholly marked.
    pub fn finished_lines(&self) -> Vec<Line> {
        lines().iter().copied().filter(|line| line.cells().all(|cell| self.is_marked(cell))).collect()
    }
}
