//! What each key does.

use crate::board::Cell;
use crate::state::TimelineAction;

/// A key press.
#[derive(Clone, Debug)]
pub struct Key {
    /// The key's name, as browsers give it.
    pub name: String,
    /// Whether Control or Command is held.
    pub control: bool,
    /// Whether Shift is held.
    pub shift: bool,
}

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

/// What a key asks for, wherever the focus is. Each screen takes those that it has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// Take the last move back.
    Undo,
    /// Play it again.
    Redo,
    /// Move along the timeline.
    Timeline(TimelineAction),
    /// Zoom or pan.
    Camera(Camera),
    /// Draw Bingo's next number.
    NextNumber,
}

/// The shortcut for a key, if it has one.
pub fn shortcut(key: &Key) -> Option<Shortcut> {
    Some(match (key.control, key.name.as_str()) {
        (true, "z" | "Z") if !key.shift => Shortcut::Undo,
        (true, "z" | "Z" | "y" | "Y") => Shortcut::Redo,
        (false, "ArrowLeft" | ",") => Shortcut::Timeline(TimelineAction::Previous),
        (false, "ArrowRight" | ".") => Shortcut::Timeline(TimelineAction::Next),
        (false, "Home" | "<") => Shortcut::Timeline(TimelineAction::First),
        (false, "End" | ">") => Shortcut::Timeline(TimelineAction::Last),
        (false, "r" | "R") => Shortcut::Timeline(TimelineAction::ToggleReplay),
        (false, "n" | "N") => Shortcut::NextNumber,
        (false, "+" | "=") => Shortcut::Camera(Camera::In),
        (false, "-") => Shortcut::Camera(Camera::Out),
        (false, "0") => Shortcut::Camera(Camera::Whole),
        (false, "l" | "L") => Shortcut::Camera(Camera::LastMove),
        _ => return None,
    })
}

/// The cell that a key leads to, as in any ARIA grid.
pub fn grid_step(Cell { col, row }: Cell, key: &Key, size: u8) -> Option<Cell> {
    let last = size - 1;
    let (col, row) = match key.name.as_str() {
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
