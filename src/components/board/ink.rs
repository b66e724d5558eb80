use super::ink_row::InkRow;
use crate::components::drawing::{fresh_stroke, mark_path, pen_class, strikes, view_box};
use std::rc::Rc;
use xo::advice::Hint;
use xo::board::{Cell, Mark};
use xo::formats::sketch::{self, Look, Pen, UNIT};
use xo::game::Cursor;
use yew::prelude::*;

/// A board up to this size is ruled by hand.
const FREEHAND_SIZE: u8 = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cursor: Rc<Cursor>,
    pub look: Look,
    pub hint: Option<Rc<Hint>>,
    pub aim: Option<Cell>,
}

/// What the pens draw. It is one picture of the whole board, so a pan never uncovers a part that is not drawn yet.
#[component]
pub fn Ink(Props { cursor, look, hint, aim }: &Props) -> Html {
    let (position, size) = (cursor.position(), cursor.rules().size());
    let pens = Mark::ALL.map(|mark| look.pen(mark, cursor.rules()));
    // The move before the last may still be being drawn when the computer answers it.
    let latest = cursor.line()[..cursor.ply()].iter().rev().take(if cursor.is_at_end() { 2 } else { 1 });
    let fresh: Vec<(Cell, Mark)> =
        latest.rev().filter_map(|turn| Some((turn.play.cell()?, turn.mark))).collect();
    let dry_mark = |cell: Cell| position.at(cell).filter(|&mark| !fresh.contains(&(cell, mark)));
    let rows = (0..size).filter_map(|row| {
        let marks: Vec<Option<Mark>> = (0..size).map(|col| dry_mark(Cell::new(col, row))).collect();
        marks.iter().any(Option::is_some).then(|| html! { <InkRow key={row} {row} {pens} {marks} /> })
    });
    let ruling = use_memo((size, *look), |&(size, look)| {
        let (class, path) = match look {
            Look::Stones => ("lines", sketch::lines_and_stars(size)),
            Look::Paper if size <= FREEHAND_SIZE => ("freehand", sketch::freehand_ruling(size)),
            Look::Paper => ("ruling", sketch::ruling(size)),
        };
        html! { <path {class} d={path} /> }
    });
    let draw = |&(cell, mark): &(Cell, Mark)| {
        fresh_stroke(pen_class(pens[mark as usize]), mark_path(pens[mark as usize], cell, size))
    };
    let runs = position.winning_runs();
    html! {
        <svg class={classes!("ink", (size <= FREEHAND_SIZE).then_some("few"))} viewBox={view_box(size)} aria-hidden="true">
            {Html::clone(&ruling)}
            {aim.map(|cell| crosshair(cell, pens[position.to_move() as usize], size))}
            <g>{hint.as_ref().map(|hint| strikes("hinted", &hint.lines, size))}</g>
            <g>{strikes("highlight", runs, size)}</g>
            <g>{for rows}</g>
            <g>{for fresh.iter().map(draw)}</g>
            if *look == Look::Stones {
                <path class="ring" d={sketch::marks(Pen::Ring, &mut runs.iter().flat_map(|run| run.cells()), size)} />
            } else {
                <g>{strikes("strike", runs, size)}</g>
            }
            if let Some((line, _)) = cursor.spoilt_run() {
                <path class="spoilt" d={sketch::strikes(&[line], size)} />
            }
        </svg>
    }
}

fn crosshair(cell: Cell, pen: Pen, size: u8) -> Html {
    let ((x, y), side) = (sketch::centre(cell, size), i32::from(size) * UNIT);
    html! {
        <g>
            <path class="crosshair" d={format!("M{x} 0v{side}M0 {y}h{side}")} />
            <path class={classes!(pen_class(pen), "ghost")} d={mark_path(pen, cell, size)} />
        </g>
    }
}
