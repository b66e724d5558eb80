use crate::board::Cell;
use std::ops::{Add, Mul, Sub};

/// A place in the browser's window, or a step across it, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f64,
    /// Down.
    pub y: f64,
}

impl Point {
    /// The point with these coordinates.
    pub fn new(x: impl Into<f64>, y: impl Into<f64>) -> Point {
        Point { x: x.into(), y: y.into() }
    }

    /// How far it is to another point.
    pub fn distance(self, other: Point) -> f64 {
        let Point { x, y } = self - other;
        (x * x + y * y).sqrt()
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Point;

    fn mul(self, factor: f64) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}

/// Where a board lies in the browser's window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// The top left of the board, which may be scrolled out of sight.
    pub corner: Point,
    /// The side of a cell.
    pub cell_pixels: f64,
    /// How many cells across the board is.
    pub size: u8,
}

impl Frame {
    /// The cell at a point, if there is one.
    pub fn cell_at(self, point: Point) -> Option<Cell> {
        let cells = (point - self.corner) * (1.0 / self.cell_pixels);
        Cell::on_board(cells.x.floor() as i32, i32::from(self.size) - 1 - cells.y.floor() as i32, self.size)
    }

    /// The middle of a cell.
    pub fn centre_of(self, cell: Cell) -> Point {
        let cells = Point::new(f64::from(cell.col) + 0.5, f64::from(self.size) - f64::from(cell.row) - 0.5);
        self.corner + cells * self.cell_pixels
    }
}
