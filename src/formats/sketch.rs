//! Pen strokes as SVG path data, for the board, its thumbnail and its picture.

use crate::board::{Cell, Line, Mark};
use std::fmt::Write;

/// The side of a cell in path units.
pub const UNIT: i32 = 100;

/// Each mark comes in a few hands, so that a board looks written and not stamped.
const STROKES: [[&str; 3]; 2] = [
    [
        "m-23-24q21 21 46 49m1-48q-27 21-48 47",
        "m-25-22q26 19 48 45m-2-48q-20 24-44 50",
        "m-22-25q20 27 47 48m-1-46q-24 25-49 46",
    ],
    [
        "m5-27c-17-2-32 10-32 28s13 27 27 27 28-12 27-29c-1-15-12-26-30-24",
        "m2-27c-18 0-29 13-28 29s12 26 27 25 27-13 26-29c-1-16-16-27-33-23",
        "m8-26c-19-4-35 8-35 26s11 28 26 28 28-11 28-28c0-14-10-25-26-27",
    ],
];

/// The middle of a cell, measured from the top left of the board.
pub fn centre(cell: Cell, size: u8) -> (i32, i32) {
    (i32::from(cell.col) * UNIT + UNIT / 2, i32::from(size - 1 - cell.row) * UNIT + UNIT / 2)
}

/// The strokes of one player's marks in these cells.
pub fn marks(mark: Mark, cells: &mut dyn Iterator<Item = Cell>, size: u8) -> String {
    let mut path = String::new();
    for cell in cells {
        let (x, y) = centre(cell, size);
        let hand =
            (usize::from(cell.col) * 7 + usize::from(cell.row) * 4 + usize::from(cell.col & cell.row)) % 3;
        let _ = write!(path, "M{x} {y}{}", STROKES[mark as usize][hand]);
    }
    path
}

/// A stroke through each line, running a little past its ends.
pub fn strikes(lines: &[Line], size: u8) -> String {
    let mut path = String::new();
    for line in lines {
        let ((x1, y1), (x2, y2)) = (centre(line.start, size), centre(line.end(), size));
        let (across, up) = line.direction.step();
        let (over, under) = (across * UNIT * 3 / 10, -up * UNIT * 3 / 10);
        let _ = write!(path, "M{} {}L{} {}", x1 - over, y1 - under, x2 + over, y2 + under);
    }
    path
}

/// The lines between the cells.
pub fn ruling(size: u8) -> String {
    let side = i32::from(size) * UNIT;
    let mut path = String::new();
    for at in (1..i32::from(size)).map(|line| line * UNIT) {
        let _ = write!(path, "M{at} 0v{side}M0 {at}h{side}");
    }
    path
}

/// The same lines, drawn freehand as on a small board.
pub fn freehand_ruling(size: u8) -> String {
    let reach = i32::from(size) * UNIT - 12;
    let mut path = String::new();
    for line in 1..i32::from(size) {
        let (at, sway, half) = (line * UNIT, line % 2 * 4 - 2, reach / 2);
        let _ = write!(
            path,
            "M{at} 6q{sway} {half} {} {reach}M6 {at}q{half} {} {reach} {}",
            -sway / 2,
            -sway,
            sway / 2
        );
    }
    path
}

/// A whole board, in the strokes of each pen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// The side of the board, in cells.
    pub size: u8,
    /// The ruling, the highlighted lines, X's marks and O's marks, in the order of drawing.
    pub layers: [String; 4],
    /// What is printed in the cells.
    pub labels: Vec<(Cell, String)>,
}

impl Sketch {
    /// Draws the marks that `at` reports, with `lines` struck through.
    pub fn new(size: u8, at: &dyn Fn(Cell) -> Option<Mark>, lines: &[Line]) -> Sketch {
        let pen = |mark| marks(mark, &mut Cell::all(size).filter(|&cell| at(cell) == Some(mark)), size);
        Sketch {
            size,
            layers: [ruling(size), strikes(lines, size), pen(Mark::X), pen(Mark::O)],
            labels: Vec::new(),
        }
    }
}
