//! Small pieces of SVG that several components draw.

use xo::advice::Level;
use xo::board::{Cell, Line, Mark};
use xo::formats::sketch::{self, Look, Pen, Sketch, UNIT};
use yew::prelude::*;

/// The CSS class that gives a pen its colour.
pub fn pen_class(pen: Pen) -> &'static str {
    match pen {
        Pen::Ruling => "ruling",
        Pen::Lines => "lines",
        Pen::Highlight => "highlight",
        Pen::Ink(mark) => mark.letter(),
        Pen::Black => "black",
        Pen::White => "white",
        Pen::Ring => "ring",
    }
}

/// The `viewBox` of a board of this size.
pub fn view_box(size: u8) -> String {
    let side = i32::from(size) * UNIT;
    format!("0 0 {side} {side}")
}

/// The path of one mark.
pub fn mark_path(pen: Pen, cell: Cell, size: u8) -> String {
    sketch::marks(pen, &mut std::iter::once(cell), size)
}

/// A mark by itself.
pub fn sign(pen: Pen) -> Html {
    html! {
        <svg class="sign" viewBox={view_box(1)} aria-hidden="true">
            <path class={pen_class(pen)} d={mark_path(pen, Cell::default(), 1)} />
        </svg>
    }
}

pub fn logo() -> Html {
    Mark::ALL.into_iter().map(|mark| sign(Pen::Ink(mark))).collect()
}

/// A path that is drawn on the screen, and afresh whenever it changes.
pub fn fresh_stroke(class: &'static str, path: String) -> Html {
    html! { <path key={path.as_str()} class={classes!(class, "fresh")} d={path.clone()} pathLength="1" /> }
}

/// A stroke through each line.
pub fn strikes(class: &'static str, lines: &[Line], size: u8) -> Html {
    lines.iter().map(|&line| fresh_stroke(class, sketch::strikes(&[line], size))).collect()
}

/// A small picture of the part of a board that has marks on it.
pub fn thumbnail(sketch: &Sketch) -> Html {
    let (corner, side) = sketch.crop;
    cropped(sketch, corner, (side, side), Html::default())
}

/// A rectangle of a board, given by its top left cell and how many cells wide and high it is.
pub fn cropped(sketch: &Sketch, corner: Cell, (width, height): (u8, u8), on_top: Html) -> Html {
    let (x, y) = sketch::centre(corner, sketch.size);
    let view =
        format!("{} {} {} {}", x - UNIT / 2, y - UNIT / 2, i32::from(width) * UNIT, i32::from(height) * UNIT);
    html! {
        <svg class={classes!("thumbnail", (sketch.look == Look::Stones).then_some("stones"))} viewBox={view} aria-hidden="true">
            for (pen, path) in &sketch.layers {
                <path class={pen_class(*pen)} d={path.clone()} />
            }
            {on_top}
        </svg>
    }
}

/// The computer as a doodled robot, which looks cleverer as its level rises.
pub fn robot(level: Level) -> Html {
    const HEAD: &str = "M9 13q11-2 22 0 2 10 0 20-11 2-22 0-2-10 0-20M5 21v5M35 21v5";
    let (top, face) = match level.number() {
        ..=2 => ("M20 12q-4-3 0-5t1-4", "M15 26q5 6 10 0z"),
        3..=5 => ("M20 12V7m0 0a2 2 0 1 0-.1 0", "M15 27q5 4 10 0"),
        6..=7 => ("M15 12l-3-6m13 6 3-6", "M12 17l5 1m11-1-5 1M16 28q5 2 9-1"),
        8..=9 => ("M14 12l-3-6m9 5V4m6 8 3-6", "M19 21a4 4 0 1 1 0-.1h2a4 4 0 1 1 0 .1M16 29h8"),
        _ => ("M12 11l-1-8 5 4 4-5 4 5 5-4-1 8", "M12 17l5 2m11-2-5 2M15 28q6 3 10-2"),
    };
    html! {
        <svg class="robot" viewBox="0 0 40 37" aria-hidden="true">
            <path d={[HEAD, top, face].concat()} />
            <path class="eyes" d="M15 21v.4M25 21v.4" />
        </svg>
    }
}
