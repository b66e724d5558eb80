//! What each key does.

use super::{Action, Camera, Command, Seek, State};
use crate::bingo::SIDE;
use crate::board::Cell;

/// Where the keyboard's focus is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// On a cell of the board, or of this player's card.
    Grid(usize, Cell),
    /// In a field, which needs the keys for itself.
    Field,
    /// Anywhere else.
    Elsewhere,
}

/// A key press.
#[derive(Clone, Copy, Debug)]
pub struct Key<'a> {
    /// The key's name, as browsers give it.
    pub name: &'a str,
    /// Whether Control or Command is held.
    pub control: bool,
    /// Whether Shift is held.
    pub shift: bool,
    /// Where the focus is.
    pub place: Place,
}

impl State {
    /// The action for choosing a cell of the board or of a card.
    pub fn action_for_cell(&self, grid: usize, cell: Cell) -> Action {
        if self.shows_bingo() { Action::Mark(grid, cell) } else { Action::Play(cell) }
    }

    /// The action for a key, if it has one.
    pub fn action_for_key(&self, key: Key) -> Option<Action> {
        if self.dialog.is_some() || key.place == Place::Field {
            return None;
        }
        if let Place::Grid(grid, cell) = key.place {
            if matches!(key.name, "Enter" | " ") {
                return Some(self.action_for_cell(grid, cell));
            }
            let size = if self.shows_bingo() { SIDE } else { self.game.rules().size() };
            if let Some(cell) = step(cell, key, size) {
                return Some(Action::Focus(grid, cell));
            }
        }
        let camera = |camera| Action::Do(Command::Camera(camera));
        Some(match (key.control, key.name) {
            (true, "z" | "Z") if !key.shift => Action::Undo,
            (true, "z" | "Z" | "y" | "Y") => Action::Redo,
            (false, "ArrowLeft" | ",") => Action::Seek(Seek::Previous),
            (false, "ArrowRight" | ".") => Action::Seek(Seek::Next),
            (false, "Home" | "<") => Action::Seek(Seek::FIRST),
            (false, "End" | ">") => Action::Seek(Seek::LAST),
            (false, "r" | "R") => Action::Replay,
            (false, "n" | "N") if self.shows_bingo() => Action::Draw { until_a_choice: false },
            (false, "+" | "=") => camera(Camera::In),
            (false, "-") => camera(Camera::Out),
            (false, "0") => camera(Camera::Whole),
            (false, "l" | "L") => camera(Camera::LastMove),
            _ => return None,
        })
    }
}

/// The cell that a key leads to, as in any ARIA grid.
fn step(Cell { col, row }: Cell, key: Key, size: u8) -> Option<Cell> {
    let last = size - 1;
    let (col, row) = match key.name {
        "ArrowLeft" => (col.saturating_sub(1), row),
        "ArrowRight" => (col + 1, row),
        "ArrowUp" => (col, row + 1),
        "ArrowDown" => (col, row.saturating_sub(1)),
        "PageUp" => (col, row + 10),
        "PageDown" => (col, row.saturating_sub(10)),
        "Home" => (0, if key.control { last } else { row }),
        "End" => (last, if key.control { 0 } else { row }),
        _ => return None,
    };
    Some(Cell::new(col.min(last), row.min(last)))
}
