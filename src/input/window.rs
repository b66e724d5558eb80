//! Which cells of a large board are in the page. Marks are drawn everywhere regardless.

use crate::board::Cell;

/// The most cells across that the page holds at once.
const MAX_SPAN: u8 = 32;
/// The cells that are kept beyond each edge of what is in sight.
const MARGIN: u8 = 2;

/// What the viewport shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sight {
    /// The cell in the middle.
    pub centre: Cell,
    /// How many cells fit across.
    pub span: u8,
    /// The side of a cell, in CSS pixels; 0 until it is measured.
    pub cell_pixels: u16,
}

impl Sight {
    /// Whether a cell is in sight, or next to one that is.
    pub fn shows(self, cell: Cell) -> bool {
        self.centre.col.abs_diff(cell.col).max(self.centre.row.abs_diff(cell.row)) <= self.span / 2 + 1
    }
}

/// A square of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// Its bottom left cell.
    pub corner: Cell,
    /// Its side.
    pub span: u8,
}

impl Window {
    /// Whether every cell of a board is in the page, and the board opens whole.
    pub const fn holds_whole(size: u8) -> bool {
        size <= MAX_SPAN
    }

    /// A whole board.
    pub const fn whole(size: u8) -> Window {
        Window { corner: Cell::new(0, 0), span: size }
    }

    /// The cells to hold of a board. Where more is in sight than fits, they include the one with the focus.
    pub fn around(size: u8, sight: Sight, focus: Cell) -> Window {
        if Window::holds_whole(size) {
            return Window::whole(size);
        }
        let span = sight.span.saturating_add(2 * MARGIN).min(MAX_SPAN);
        let start = |centre: u8, focus_at: u8| {
            let start = centre.saturating_sub(span / 2);
            let start = if sight.shows(focus) {
                start.clamp((focus_at + 1).saturating_sub(span), focus_at)
            } else {
                start
            };
            start.min(size - span)
        };
        Window {
            corner: Cell::new(start(sight.centre.col, focus.col), start(sight.centre.row, focus.row)),
            span,
        }
    }

    /// A cell's place in a row-by-row array of the window's cells.
    pub fn index(self, cell: Cell) -> Option<usize> {
        let inner = Cell::new(cell.col.checked_sub(self.corner.col)?, cell.row.checked_sub(self.corner.row)?);
        inner.fits(self.span).then(|| inner.index(self.span))
    }

    /// The window's cells, in the order of [`Window::index`].
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Cell::all(self.span)
            .map(move |inner| Cell::new(self.corner.col + inner.col, self.corner.row + inner.row))
    }

    /// The window's nearest cell to this one.
    pub fn nearest(self, cell: Cell) -> Cell {
        let inside = |at: u8, start: u8| at.clamp(start, start + self.span - 1);
        Cell::new(inside(cell.col, self.corner.col), inside(cell.row, self.corner.row))
    }
}
