use serde::{Deserialize, Serialize};
use std::fmt;

/// A cell, counted from 0 at the bottom left. It may lie off a given board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// The column, from the left.
    pub col: u8,
    /// The row, from the bottom.
    pub row: u8,
}

/// The four ways a line can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    /// To the right.
    Row,
    /// Upwards.
    Column,
    /// Up and to the right.
    Rising,
    /// Down and to the right.
    Falling,
}

impl Direction {
    /// Every direction, in the order of their indices.
    pub const ALL: [Direction; 4] = [Self::Row, Self::Column, Self::Rising, Self::Falling];

    /// The change of column and of row with each step.
    pub const fn step(self) -> (i32, i32) {
        match self {
            Self::Row => (1, 0),
            Self::Column => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}

impl Cell {
    /// The cell in this column and row.
    pub const fn new(col: u8, row: u8) -> Cell {
        Cell { col, row }
    }

    /// The cell at these coordinates, if they are on a board of this size.
    #[inline]
    pub fn on_board(col: i32, row: i32, size: u8) -> Option<Cell> {
        let side = 0..i32::from(size);
        (side.contains(&col) && side.contains(&row)).then_some(Cell::new(col as u8, row as u8))
    }

    /// Every cell of a board, in the order of [`Cell::index`].
    pub fn all(size: u8) -> impl Iterator<Item = Cell> {
        (0..size).flat_map(move |row| (0..size).map(move |col| Cell::new(col, row)))
    }

    /// Whether a board of this size has this cell.
    pub const fn fits(self, size: u8) -> bool {
        self.col < size && self.row < size
    }

    /// The cell's place in a row-by-row array.
    #[inline]
    pub const fn index(self, size: u8) -> usize {
        self.row as usize * size as usize + self.col as usize
    }

    /// The cell so many steps away, if it is on the board.
    #[inline]
    pub fn shifted(self, direction: Direction, steps: i32, size: u8) -> Option<Cell> {
        let (across, up) = direction.step();
        Cell::on_board(i32::from(self.col) + across * steps, i32::from(self.row) + up * steps, size)
    }

    /// A column's letters: `a`…`z`, `aa`, `ab`…
    pub fn column_name(col: u8) -> String {
        let mut name = String::new();
        push_column(&mut name, col);
        name
    }

    /// Appends the name without `write!`, as saving a long game writes thousands of names a move.
    pub(crate) fn push_name(self, text: &mut String) {
        push_column(text, self.col);
        let number = u16::from(self.row) + 1;
        for unit in [100, 10, 1] {
            if number >= unit {
                text.push(char::from(b'0' + (number / unit % 10) as u8));
            }
        }
    }
}

fn push_column(text: &mut String, col: u8) {
    if col >= 26 {
        text.push(char::from(b'a' + col / 26 - 1));
    }
    text.push(char::from(b'a' + col % 26));
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&write_cells([*self]))
    }
}

/// Text that stands where a cell's name should.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadCell {
    /// The cells before it.
    pub before: Vec<Cell>,
    /// The start of the text.
    pub text: String,
}

impl std::str::FromStr for Cell {
    type Err = ();

    fn from_str(name: &str) -> Result<Cell, ()> {
        match split_cell(name) {
            Some((cell, "")) => Ok(cell),
            _ => Err(()),
        }
    }
}

fn split_cell(text: &str) -> Option<(Cell, &str)> {
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let digits = text.bytes().skip(letters).take_while(u8::is_ascii_digit).count();
    let col = text.bytes().take(letters).try_fold(0u8, |col, letter| {
        col.checked_mul(26)?.checked_add(letter.to_ascii_lowercase() - b'a' + 1)
    })?;
    let row: u8 = text.get(letters..letters + digits)?.parse().ok()?;
    Some((Cell::new(col.checked_sub(1)?, row.checked_sub(1)?), text.get(letters + digits..)?))
}

/// Reads cells such as `h8i9j10`, in any letter case, with or without separators.
pub fn parse_cells(mut text: &str) -> Result<Vec<Cell>, BadCell> {
    let mut cells = Vec::new();
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '_' | '-'));
        if text.is_empty() {
            return Ok(cells);
        }
        let Some((cell, rest)) = split_cell(text) else {
            return Err(BadCell { before: cells, text: text.chars().take(12).collect() });
        };
        cells.push(cell);
        text = rest;
    }
}

/// Writes cells as `h8i9j10`.
pub fn write_cells(cells: impl IntoIterator<Item = Cell>) -> String {
    let mut text = String::new();
    for cell in cells {
        cell.push_name(&mut text);
    }
    text
}
