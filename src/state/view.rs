//! Which cells are in the page, which has the keyboard, and which is aimed at.

use super::{Command, Effect, State};
use crate::board::Cell;
use crate::history::Game;

/// The most cells across that the page holds at once. Marks are drawn everywhere regardless.
const MAX_SPAN: u8 = 32;

/// About how many cells across a desktop shows of a large board, until the viewport has been measured.
const OPENING_SPAN: u8 = 20;
/// Aiming at a cell narrower than this zooms in on it.
const LEGIBLE_PIXELS: u16 = 12;

/// A way to zoom or pan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Camera {
    /// Closer.
    In,
    /// Further.
    Out,
    /// The whole board.
    Whole,
    /// To the cell aimed at, or else the last move.
    LastMove,
}

/// What the viewport shows, as the platform measured it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sight {
    /// The cell in the middle.
    pub centre: Cell,
    /// How many cells fit across.
    pub span: u8,
    /// The side of a cell, in CSS pixels; 0 until measured.
    pub cell_pixels: u16,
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
    /// A whole board.
    pub const fn whole(size: u8) -> Window {
        Window { corner: Cell::new(0, 0), span: size }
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
        let inside = |at: u8, from: u8| at.max(from).min(from + self.span - 1);
        Cell::new(inside(cell.col, self.corner.col), inside(cell.row, self.corner.row))
    }
}

/// The player's place on the board.
#[derive(Clone, Debug, Default)]
pub struct View {
    /// What the viewport shows.
    pub sight: Sight,
    /// The cell that a finger has aimed at.
    pub aim: Option<Cell>,
    /// The tab stop of the board, or of each card.
    focus: [Cell; crate::bingo::MAX_PLAYERS],
}

impl View {
    /// Whether every cell of a board is in the page, and the board opens whole.
    pub const fn holds_whole(size: u8) -> bool {
        size <= MAX_SPAN
    }

    /// Whether a board's cells can be small enough to be worth zooming.
    pub const fn can_zoom(size: u8) -> bool {
        size > 8
    }

    /// The cells of a board that are in the page.
    pub fn window(&self, size: u8) -> Window {
        if View::holds_whole(size) {
            return Window::whole(size);
        }
        let span = self.sight.span.saturating_add(4).min(MAX_SPAN);
        let from = |centre: u8| centre.saturating_sub(span / 2).min(size - span);
        Window { corner: Cell::new(from(self.sight.centre.col), from(self.sight.centre.row)), span }
    }

    /// The cell of a grid that the tab key reaches.
    pub fn tab_stop(&self, grid: usize, size: u8) -> Cell {
        self.window(size).nearest(self.focus(grid))
    }

    /// The cell of a grid that was last chosen or moved to.
    pub fn focus(&self, grid: usize) -> Cell {
        self.focus.get(grid).copied().unwrap_or_default()
    }

    pub(super) fn focus_on(&mut self, grid: usize, cell: Cell) {
        if let Some(focus) = self.focus.get_mut(grid) {
            *focus = cell;
        }
        // The cell must be in the page before the viewport can follow it.
        let centre = &mut self.sight.centre;
        if centre.col.abs_diff(cell.col).max(centre.row.abs_diff(cell.row))
            > self.sight.span.min(MAX_SPAN - 4) / 2
        {
            *centre = cell;
        }
    }

    pub(super) fn start_over(&mut self, game: &Game, size_before: u8) {
        let size = game.rules().size();
        let middle = Cell::new(size / 2, size / 2);
        let centre = game.last_move().unwrap_or(middle);
        self.focus[0] = if View::holds_whole(size) { Cell::new(0, size - 1) } else { centre };
        self.sight.centre = centre;
        if size != size_before {
            self.sight.span = if View::holds_whole(size) { size } else { OPENING_SPAN };
        }
    }
}

impl State {
    pub(super) fn aim(&mut self, cell: Cell) {
        if self.view.aim == Some(cell)
            || self.game.is_computers_turn()
            || self.game.position().check(cell).is_err()
        {
            self.play(cell);
        } else {
            self.view.focus_on(0, cell);
            self.view.aim = Some(cell);
            if (1..LEGIBLE_PIXELS).contains(&self.view.sight.cell_pixels) {
                self.effects.push(Effect::Do(Command::Camera(Camera::LastMove)));
            }
        }
    }
}
