use super::ink_row::InkRow;
use crate::components::drawing::{fresh_stroke, mark_path, strikes, view_box};
use std::rc::Rc;
use xo::advice::Hint;
use xo::board::{Cell, Mark};
use xo::formats::sketch::{self, UNIT};
use xo::game::Cursor;
use yew::prelude::*;

/// A board up to this size is drawn by hand over the paper's squares, four to a cell.
const FREEHAND_SIZE: u8 = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cursor: Rc<Cursor>,
    pub hint: Option<Rc<Hint>>,
    pub aim: Option<Cell>,
}

/// What the pens draw. It is one picture of the whole board, so a pan never uncovers a part that is not drawn yet.
#[component]
pub fn Ink(Props { cursor, hint, aim }: &Props) -> Html {
    let (position, size) = (cursor.position(), cursor.rules().size());
    // The move before the last may still be being drawn when the computer answers it.
    let latest = cursor.line()[..cursor.ply()].iter().rev().take(if cursor.is_at_end() { 2 } else { 1 });
    let fresh: Vec<(Cell, Mark)> =
        latest.rev().filter_map(|turn| Some((turn.play.cell()?, turn.mark))).collect();
    let dry_mark = |cell: Cell| position.at(cell).filter(|&mark| !fresh.contains(&(cell, mark)));
    let rows = (0..size).filter_map(|row| {
        let marks: Vec<Option<Mark>> = (0..size).map(|col| dry_mark(Cell::new(col, row))).collect();
        marks.iter().any(Option::is_some).then(|| html! { <InkRow key={row} {row} {marks} /> })
    });
    let ruling = use_memo(size, |&size| {
        html! {
            if size <= FREEHAND_SIZE {
                <path class="squares" d={sketch::ruling(size * 4)} />
                <path class="freehand" d={sketch::freehand_ruling(size)} />
            } else {
                <path class="ruling" d={sketch::ruling(size)} />
            }
        }
    });
    html! {
        <svg class={classes!("ink", (size <= FREEHAND_SIZE).then_some("few"))} viewBox={view_box(size)} aria-hidden="true">
            {Html::clone(&ruling)}
            {aim.map(|cell| crosshair(cell, position.to_move(), size))}
            <g>{hint.as_ref().map(|hint| strikes("hinted", &hint.lines, size))}</g>
            <g>{strikes("highlight", position.winning_runs(), size)}</g>
            <g>{for rows}</g>
            <g>{for fresh.iter().map(|&(cell, mark)| fresh_stroke(mark.letter(), mark_path(mark, cell, size)))}</g>
            <g>{strikes("strike", position.winning_runs(), size)}</g>
        </svg>
    }
}

fn crosshair(cell: Cell, mark: Mark, size: u8) -> Html {
    let ((x, y), side) = (sketch::centre(cell, size), i32::from(size) * UNIT);
    html! {
        <g>
            <path class="crosshair" d={format!("M{x} 0v{side}M0 {y}h{side}")} />
            <path class={classes!(mark.letter(), "ghost")} d={mark_path(mark, cell, size)} />
        </g>
    }
}
