//! Decides what is a tap, an aim, a drag or a pinch.

use super::{Frame, Point};
use crate::board::Cell;

/// A finger on a cell narrower than this, in CSS pixels, only aims.
pub const FINGERTIP_PIXELS: u16 = 32;
/// A mouse that moves further than this with its button down drags a zoomed board.
const DRAG_PIXELS: f64 = 6.0;

/// What presses on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// A mouse or a pen, which hits what it points at.
    Mouse,
    /// A finger. The browser scrolls the board under it, and cancels the press when it does.
    Finger,
}

/// What the player meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// Choose this cell.
    Tap(Cell),
    /// Aim at this cell, which a finger touched at this point.
    Aim(Cell, Point),
    /// Move the board by this much.
    Drag(Point),
    /// Zoom, so that the spot of the board that was under `from` ends up under `to`.
    Pinch {
        /// How much larger the board becomes.
        factor: f64,
        /// The point between the fingers before.
        from: Point,
        /// The point between them now.
        to: Point,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Stage {
    /// Nothing is pressed, or what is pressed can no longer become anything.
    #[default]
    Idle,
    Pressed {
        device: Device,
        point: Point,
        cell: Option<Cell>,
    },
    /// Released where it was pressed. The browser's click is still to come.
    Released {
        device: Device,
        point: Point,
        cell: Cell,
    },
    Dragging(Point),
    Pinching([Point; 2]),
}

/// Follows the presses on one board. A cell is chosen only by a press and a release on that
/// same cell, with nothing in between that moved or replaced the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Recogniser(Stage);

impl Recogniser {
    /// The main button, or the first finger, went down on the board.
    pub fn press(&mut self, device: Device, point: Point, frame: Frame) {
        self.0 = Stage::Pressed { device, point, cell: frame.cell_at(point) };
    }

    /// The pointer moved while it was down.
    pub fn move_to(&mut self, to: Point, is_zoomed: bool) -> Option<Gesture> {
        let from = match self.0 {
            Stage::Pressed { device: Device::Mouse, point, .. }
                if is_zoomed && point.distance(to) > DRAG_PIXELS =>
            {
                point
            }
            Stage::Dragging(point) => point,
            _ => return None,
        };
        self.0 = Stage::Dragging(to);
        Some(Gesture::Drag(to - from))
    }

    /// The pointer came up.
    pub fn release(&mut self, at: Point, frame: Frame) {
        self.0 = match self.0 {
            Stage::Pressed { device, point, cell: Some(cell) } if frame.cell_at(at) == Some(cell) => {
                Stage::Released { device, point, cell }
            }
            _ => Stage::Idle,
        };
    }

    /// The press is void: the browser took it for scrolling, a second finger came, or the game changed under it.
    pub fn cancel(&mut self) {
        if !matches!(self.0, Stage::Pinching(_)) {
            self.0 = Stage::Idle;
        }
    }

    /// Two fingers came down on the board, or moved on it.
    pub fn two_fingers(&mut self, now: [Point; 2], have_moved: bool) -> Option<Gesture> {
        let Stage::Pinching(before) = std::mem::replace(&mut self.0, Stage::Pinching(now)) else {
            return None;
        };
        let spread = |[a, b]: [Point; 2]| a.distance(b).max(1.0);
        let between = |[a, b]: [Point; 2]| (a + b) * 0.5;
        have_moved.then(|| Gesture::Pinch {
            factor: spread(now) / spread(before),
            from: between(before),
            to: between(now),
        })
    }

    /// The browser's click came. Waiting for it lets a field that loses the focus apply first, and so void the press.
    /// While a cell is aimed at, every touch aims, however large the cells have become.
    pub fn click(&mut self, frame: Frame, has_aim: bool) -> Option<Gesture> {
        let Stage::Released { device, point, cell } = std::mem::take(&mut self.0) else { return None };
        let aims = device == Device::Finger && (has_aim || frame.cell_pixels < FINGERTIP_PIXELS.into());
        Some(if aims { Gesture::Aim(cell, point) } else { Gesture::Tap(cell) })
    }
}
