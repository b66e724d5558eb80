//! Small pieces of SVG that several components draw.

use xo::board::{Cell, Line, Mark};
use xo::formats::sketch::{self, UNIT};
use yew::prelude::*;

/// The `viewBox` of a board of this size.
pub fn view_box(size: u8) -> String {
    let side = i32::from(size) * UNIT;
    format!("0 0 {side} {side}")
}

/// The strokes of one mark.
pub fn mark_path(mark: Mark, cell: Cell, size: u8) -> String {
    sketch::marks(mark, &mut std::iter::once(cell), size)
}

/// A mark by itself.
pub fn sign(mark: Mark) -> Html {
    html! {
        <svg class="sign" viewBox={view_box(1)} aria-hidden="true">
            <path class={mark.letter()} d={mark_path(mark, Cell::default(), 1)} />
        </svg>
    }
}

pub fn logo() -> Html {
    Mark::ALL.map(sign).into_iter().collect()
}

/// A path that is drawn on the screen, and afresh whenever it changes.
pub fn fresh_stroke(class: &'static str, path: String) -> Html {
    html! { <path key={path.as_str()} class={classes!(class, "fresh")} d={path.clone()} pathLength="1" /> }
}

/// A stroke through each line.
pub fn strikes(class: &'static str, lines: &[Line], size: u8) -> Html {
    lines.iter().map(|&line| fresh_stroke(class, sketch::strikes(&[line], size))).collect()
}
