use super::Pen;
use crate::board::{Cell, Line};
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

/// What a pen draws in each of these cells: its mark, or else a circle the size of a stone.
pub fn marks(pen: Pen, cells: &mut dyn Iterator<Item = Cell>, size: u8) -> String {
    let mut path = String::new();
    for cell in cells {
        let (x, y) = centre(cell, size);
        if let Pen::Ink(mark) = pen {
            let hand =
                (usize::from(cell.col) * 7 + usize::from(cell.row) * 4 + usize::from(cell.col & cell.row))
                    % 3;
            let _ = write!(path, "M{x} {y}{}", STROKES[mark as usize][hand]);
        } else {
            circle(&mut path, (x, y), 45);
        }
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

/// The lines that stones stand on, and the star points of a board that is large enough for them.
pub fn lines_and_stars(size: u8) -> String {
    let (edge, reach) = (UNIT / 2, i32::from(size - 1) * UNIT);
    let mut path = String::new();
    for at in (0..i32::from(size)).map(|line| line * UNIT + edge) {
        let _ = write!(path, "M{at} {edge}v{reach}M{edge} {at}h{reach}");
    }
    let inset = if size >= 13 { 3 } else { 2 };
    let corners = [inset, size.saturating_sub(inset + 1)].into_iter().filter(|_| size >= 9);
    let stars = corners.clone().flat_map(|col| corners.clone().map(move |row| Cell::new(col, row)));
    for star in stars.chain((size >= 9 && size % 2 == 1).then_some(Cell::new(size / 2, size / 2))) {
        circle(&mut path, centre(star, size), 9);
    }
    path
}

fn circle(path: &mut String, (x, y): (i32, i32), radius: i32) {
    let across = 2 * radius;
    let _ = write!(
        path,
        "M{} {y}a{radius} {radius} 0 1 0 {across} 0a{radius} {radius} 0 1 0-{across} 0",
        x - radius
    );
}
