//! Boards as SVG path data, for the page, thumbnails and pictures.

mod paths;

pub use paths::{UNIT, centre, freehand_ruling, lines_and_stars, marks, ruling, strikes};

use crate::board::{Cell, Mark, Position, Rule, Rules};
use serde::{Deserialize, Serialize};

/// How a board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Look {
    /// Two pens, in the squares of the paper.
    Paper,
    /// Black and white stones, on the crossings of the lines.
    Stones,
}

impl Look {
    /// The player's choice, or else stones for renju and paper for the rest.
    pub fn of(rules: Rules, chosen: Option<Look>) -> Look {
        chosen.unwrap_or(if rules.rule() == Rule::Renju { Look::Stones } else { Look::Paper })
    }

    /// What draws a player's marks. The starter has the black stones.
    pub fn pen(self, mark: Mark, rules: Rules) -> Pen {
        match self {
            Look::Paper => Pen::Ink(mark),
            Look::Stones if mark == rules.first() => Pen::Black,
            Look::Stones => Pen::White,
        }
    }
}

/// What draws one layer of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    /// The paper's squares.
    Ruling,
    /// The lines and star points under stones.
    Lines,
    /// The highlighter, through a winning line of marks.
    Highlight,
    /// A player's own pen.
    Ink(Mark),
    /// Black stones.
    Black,
    /// White stones.
    White,
    /// Rings around winning stones.
    Ring,
}

/// A whole board, in the strokes of each pen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// The side of the board, in cells.
    pub size: u8,
    /// How it is drawn.
    pub look: Look,
    /// The paths, in the order of drawing.
    pub layers: Vec<(Pen, String)>,
    /// What is printed in the cells, each with the pen of the mark that it is printed on.
    pub labels: Vec<(Cell, String, Option<Pen>)>,
    /// The top left cell and the side of a square that holds every mark.
    pub crop: (Cell, u8),
}

impl Sketch {
    /// Draws a position.
    pub fn new(position: &Position, look: Look) -> Sketch {
        let (rules, size, runs) = (position.rules(), position.rules().size(), position.winning_runs());
        let [x, o] = Mark::ALL.map(|mark| {
            let pen = look.pen(mark, rules);
            (pen, marks(pen, &mut Cell::all(size).filter(|&cell| position.at(cell) == Some(mark)), size))
        });
        let layers = match look {
            Look::Paper => vec![(Pen::Ruling, ruling(size)), (Pen::Highlight, strikes(runs, size)), x, o],
            Look::Stones => {
                let rings = marks(Pen::Ring, &mut runs.iter().flat_map(|run| run.cells()), size);
                vec![(Pen::Lines, lines_and_stars(size)), x, o, (Pen::Ring, rings)]
            }
        };
        let cells: Vec<Cell> = Cell::all(size).filter(|&cell| position.at(cell).is_some()).collect();
        Sketch { size, look, layers, labels: Vec::new(), crop: crop(&cells, size) }
    }
}

/// The smallest square around some cells, with a cell to spare on each side where the board has one.
fn crop(cells: &[Cell], size: u8) -> (Cell, u8) {
    let range = |of: fn(&Cell) -> u8| {
        (cells.iter().map(of).min().unwrap_or(0), cells.iter().map(of).max().unwrap_or(size - 1))
    };
    let (cols, rows) = (range(|cell| cell.col), range(|cell| cell.row));
    let side = ((cols.1 - cols.0).max(rows.1 - rows.0) + 3).max(5).min(size);
    let start = |(first, last): (u8, u8)| ((first + last + 1).saturating_sub(side) / 2).min(size - side);
    (Cell::new(start(cols), start(rows) + side - 1), side)
}
