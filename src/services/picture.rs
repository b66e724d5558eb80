//! The game as a PNG.

use gloo_utils::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};
use xo::board::{Cell, Mark};
use xo::formats::sketch::{Look, Pen, Sketch, UNIT, centre};

// A picture has the light theme's colours, whichever theme the page has.
const PAPER: &str = "#fffdf7";
const WOOD: &str = "#ecd3a0";
const TEXT: &str = "#232b3b";

/// A pen's colour, its width, and the colour that it fills shapes with.
fn style(pen: Pen) -> (&'static str, f64, Option<&'static str>) {
    match pen {
        Pen::Ruling => ("#b5c8de", 3.0, None),
        Pen::Lines => ("#6f5628", 3.0, Some("#6f5628")),
        Pen::Highlight => ("#ffe45c", 52.0, None),
        Pen::Ink(Mark::X) => ("#1f48b8", 9.0, None),
        Pen::Ink(Mark::O) => ("#c22b28", 9.0, None),
        Pen::Black => ("#14171f", 3.0, Some("#20242e")),
        Pen::White => ("#5c5648", 3.0, Some("#fffdf7")),
        Pen::Ring => ("#d92b1f", 8.0, None),
    }
}

/// Draws a board with a caption under it, and returns the picture as a `data:` address.
pub fn draw(sketch: &Sketch, caption: &str) -> Result<String, JsValue> {
    let board = f64::from(i32::from(sketch.size) * UNIT);
    let margin = board / 14.0;
    let pixels = (u32::from(sketch.size) * 30).max(1200);
    let scale = f64::from(pixels) / (board + 2.0 * margin);

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(pixels);
    canvas.set_height(pixels + pixels / 20);
    let paper: CanvasRenderingContext2d = canvas.get_context("2d")?.unwrap_or_default().unchecked_into();
    paper.set_fill_style_str(if sketch.look == Look::Stones { WOOD } else { PAPER });
    paper.fill_rect(0.0, 0.0, f64::from(pixels), f64::from(pixels * 2));
    paper.set_transform(scale, 0.0, 0.0, scale, margin * scale, margin * scale)?;
    paper.set_line_cap("round");
    for (pen, path) in &sketch.layers {
        let (path, (colour, width, fill)) = (Path2d::new_with_path_string(path)?, style(*pen));
        if let Some(fill) = fill {
            paper.set_fill_style_str(fill);
            paper.fill_with_path_2d(&path);
        }
        paper.set_stroke_style_str(colour);
        paper.set_line_width(width);
        paper.stroke_with_path(&path);
    }

    paper.set_text_align("center");
    paper.set_text_baseline("middle");
    let write = |text: &str, colour: &str, x: f64, y: f64, height: f64, width: f64| {
        paper.set_fill_style_str(colour);
        paper.set_font(&format!("600 {}px system-ui, sans-serif", height as u32));
        paper.fill_text_with_max_width(text, x, y, width)
    };
    let cell_width = f64::from(UNIT) * 0.8;
    for line in 0..sketch.size {
        let (x, y) = centre(Cell::new(line, line), sketch.size);
        let height = (margin * 0.4).min(50.0);
        write(&Cell::column_name(line), TEXT, x.into(), board + margin * 0.4, height, cell_width)?;
        write(&(line + 1).to_string(), TEXT, margin * -0.45, y.into(), height, cell_width)?;
    }
    for (cell, label, pen) in &sketch.labels {
        let (x, y) = centre(*cell, sketch.size);
        let (x, y) = (f64::from(x), f64::from(y));
        match pen {
            // In the corner, clear of the pen's strokes.
            Some(Pen::Ink(_)) => write(label, TEXT, x + 30.0, y + 38.0, 22.0, cell_width / 2.0)?,
            Some(Pen::Black) => write(label, PAPER, x, y + 3.0, 42.0, cell_width)?,
            Some(_) => write(label, TEXT, x, y + 3.0, 42.0, cell_width)?,
            None => write(label, TEXT, x, y, 30.0, cell_width)?,
        }
    }
    write(caption, TEXT, board / 2.0, board + margin * 1.2, margin * 0.42, board)?;
    canvas.to_data_url()
}
