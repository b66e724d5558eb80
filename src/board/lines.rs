use super::{Cell, Direction};
use serde::{Deserialize, Serialize};

/// Consecutive cells in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// The first cell.
    pub start: Cell,
    /// The way the line runs from there.
    pub direction: Direction,
    /// How many cells it has.
    pub len: u8,
}

impl Line {
    fn cell(self, step: u8) -> Cell {
        let (across, up) = self.direction.step();
        let along = |from: u8, by: i32| (i32::from(from) + by * i32::from(step)) as u8;
        Cell::new(along(self.start.col, across), along(self.start.row, up))
    }

    /// The last cell.
    pub fn end(self) -> Cell {
        self.cell(self.len - 1)
    }

    /// The cells, from the start.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.len).map(move |step| self.cell(step))
    }

    /// Whether the line passes through a cell.
    pub fn contains(self, cell: Cell) -> bool {
        let step = cell.col.abs_diff(self.start.col).max(cell.row.abs_diff(self.start.row));
        step < self.len && self.cell(step) == cell
    }
}

/// The rectangle of cells from which a direction's lines start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Starts {
    first_line: usize,
    cols: u8,
    rows: u8,
    lowest_row: u8,
}

/// Every row, column and diagonal of K cells on a board, at four bytes a line.
/// The lines through a cell are found by arithmetic, so they need no table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WinLines {
    size: u8,
    k: u8,
    starts: [Starts; 4],
    lines: Vec<Line>,
}

impl WinLines {
    /// Builds the table.
    ///
    /// # Panics
    /// Unless 1 ≤ `k` ≤ `size`.
    pub fn new(size: u8, k: u8) -> WinLines {
        assert!(1 <= k && k <= size);
        let span = size - k + 1;
        let mut lines = Vec::with_capacity(2 * usize::from(span) * (usize::from(size) + usize::from(span)));
        let starts = Direction::ALL.map(|direction| {
            let (cols, rows, lowest_row) = match direction {
                Direction::Row => (span, size, 0),
                Direction::Column => (size, span, 0),
                Direction::Rising => (span, span, 0),
                Direction::Falling => (span, span, k - 1),
            };
            let first_line = lines.len();
            for row in lowest_row..lowest_row + rows {
                for col in 0..cols {
                    lines.push(Line { start: Cell::new(col, row), direction, len: k });
                }
            }
            Starts { first_line, cols, rows, lowest_row }
        });
        WinLines { size, k, starts, lines }
    }

    /// All the lines: rows, columns, then both diagonals.
    pub fn all(&self) -> &[Line] {
        &self.lines
    }

    /// The places in [`WinLines::all`] of the lines through a cell in one direction.
    #[inline]
    pub fn along(&self, cell: Cell, direction: Direction) -> impl Iterator<Item = usize> {
        let Starts { first_line, cols, rows, lowest_row } = self.starts[direction as usize];
        let size = self.size;
        (0..i32::from(self.k)).filter_map(move |back| {
            let start = cell.shifted(direction, -back, size)?;
            let row = start.row.checked_sub(lowest_row)?;
            (start.col < cols && row < rows)
                .then(|| first_line + usize::from(row) * usize::from(cols) + usize::from(start.col))
        })
    }

    /// The places in [`WinLines::all`] of the lines through a cell.
    pub fn through(&self, cell: Cell) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().flat_map(move |direction| self.along(cell, direction))
    }
}
