//! What the pens draw. Marks are paths in one picture under the cells, so a pan
//! never uncovers a part of the board that is not drawn yet.

use super::memo::{Part, memo};
use super::tag::{list, tag, when};
use xo::board::{Cell, Line, Mark};
use xo::formats::sketch::{self, Sketch, UNIT};
use xo::history::Game;
use yew::prelude::*;

pub fn path(class: &'static str, d: String) -> Html {
    tag("path", class).set("d", d).empty()
}

/// A path that is drawn afresh whenever it changes.
fn stroke(class: &'static str, d: String) -> Html {
    tag("path", class).key(&d).set("d", d).set("pathLength", "1").empty()
}

pub fn picture(class: &'static str, size: u8, parts: Vec<Html>) -> Html {
    let side = i32::from(size) * UNIT;
    tag("svg", class).set("viewBox", format!("0 0 {side} {side}")).silent().holding(parts)
}

fn one_mark(mark: Mark, cell: Cell, size: u8) -> String {
    sketch::marks(mark, &mut std::iter::once(cell), size)
}

/// A mark by itself.
pub fn sign(mark: Mark) -> Html {
    picture("sign", 1, vec![path(mark.letter(), one_mark(mark, Cell::default(), 1))])
}

pub fn logo() -> Html {
    list([sign(Mark::X), sign(Mark::O)])
}

pub fn thumbnail(sketch: &Sketch) -> Html {
    let layers = ["ruling", "highlight", "X", "O"].into_iter().zip(&sketch.layers);
    picture("thumbnail", sketch.size, layers.map(|(class, layer)| path(class, layer.clone())).collect())
}

/// A stroke through each line.
pub fn strikes(class: &'static str, lines: &[Line], size: u8) -> Html {
    list(lines.iter().map(|&line| stroke(class, sketch::strikes(&[line], size))).collect::<Vec<_>>())
}

/// The board with its marks; `hinted` lines are highlighted, and `aim` is crosshaired.
pub fn ink(game: &Game, hinted: &[Line], aim: Option<Cell>) -> Html {
    let (position, size) = (game.position(), game.rules().size());
    // The move before the last may still be being drawn when the computer answers it.
    let fresh_plies = game.ply().saturating_sub(if game.is_at_end() { 2 } else { 1 })..game.ply();
    let fresh: Vec<(Cell, Mark)> =
        fresh_plies.map(|ply| (game.cell(game.line()[ply]), game.mover(ply))).collect();
    let mut rows = Vec::new();
    for row in 0..size {
        let mut marks: Vec<Option<Mark>> = (0..size).map(|col| position.at(Cell::new(col, row))).collect();
        for (cell, _) in fresh.iter().filter(|(cell, _)| cell.row == row) {
            marks[usize::from(cell.col)] = None;
        }
        if marks.iter().any(Option::is_some) {
            rows.push(memo(&row.to_string(), InkRow { row, marks }));
        }
    }
    let drawn = |&(cell, mark): &(Cell, Mark)| {
        stroke(["X fresh", "O fresh"][mark as usize], one_mark(mark, cell, size))
    };
    let crosshair = aim.map(|cell| {
        let ((x, y), side) = (sketch::centre(cell, size), i32::from(size) * UNIT);
        let mark = position.to_move();
        let ghost = path(["X ghost", "O ghost"][mark as usize], one_mark(mark, cell, size));
        list([path("crosshair", format!("M{x} 0v{side}M0 {y}h{side}")), ghost])
    });
    let is_small = size <= 6;
    let layers = vec![
        // A small board is drawn by hand over the paper's squares, four to a cell.
        if is_small {
            path("squares", sketch::ruling(size * 4))
        } else {
            path("ruling", sketch::ruling(size))
        },
        when(is_small, || path("freehand", sketch::freehand_ruling(size))),
        crosshair.unwrap_or_default(),
        strikes("hinted fresh", hinted, size),
        strikes("highlight fresh", position.winning_runs(), size),
        list(rows),
        list(fresh.iter().map(drawn).collect::<Vec<_>>()),
        strikes("strike fresh", position.winning_runs(), size),
    ];
    picture(if is_small { "ink few" } else { "ink" }, size, layers)
}

#[derive(PartialEq)]
struct InkRow {
    row: u8,
    marks: Vec<Option<Mark>>,
}

impl Part for InkRow {
    fn view(&self) -> Html {
        let InkRow { row, marks } = self;
        let size = marks.len() as u8;
        let pen = |mark: Mark| {
            let mut cells = (0..size)
                .filter(|&col| marks[usize::from(col)] == Some(mark))
                .map(|col| Cell::new(col, *row));
            path(mark.letter(), sketch::marks(mark, &mut cells, size))
        };
        list([pen(Mark::X), pen(Mark::O)])
    }
}
