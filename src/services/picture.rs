//! The game as a PNG.

use gloo_utils::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};
use xo::board::Cell;
use xo::formats::sketch::{Sketch, UNIT, centre};

/// The colour and width of each of a sketch's layers. A picture is on light paper in either theme.
const PENS: [(&str, f64); 4] = [("#b5c8de", 3.0), ("#ffe45c", 52.0), ("#1f48b8", 9.0), ("#c9302c", 9.0)];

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
    paper.set_fill_style_str("#fffdf7");
    paper.fill_rect(0.0, 0.0, f64::from(pixels), f64::from(pixels * 2));
    paper.set_transform(scale, 0.0, 0.0, scale, margin * scale, margin * scale)?;
    paper.set_line_cap("round");
    for (layer, (colour, width)) in sketch.layers.iter().zip(PENS) {
        paper.set_stroke_style_str(colour);
        paper.set_line_width(width);
        paper.stroke_with_path(&Path2d::new_with_path_string(layer)?);
    }

    paper.set_fill_style_str("#39445a");
    paper.set_text_align("center");
    paper.set_text_baseline("middle");
    let write = |text: &str, x: f64, y: f64, height: f64| {
        paper.set_font(&format!("{}px system-ui, sans-serif", height as u32));
        paper.fill_text(text, x, y)
    };
    for line in 0..sketch.size {
        let (x, y) = centre(Cell::new(line, line), sketch.size);
        let height = (margin * 0.4).min(50.0);
        write(&Cell::column_name(line), x.into(), board + margin * 0.4, height)?;
        write(&(line + 1).to_string(), margin * -0.45, y.into(), height)?;
    }
    for (cell, label) in &sketch.labels {
        let (x, y) = centre(*cell, sketch.size);
        write(label, x.into(), y.into(), 30.0)?;
    }
    write(caption, board / 2.0, board + margin * 1.2, margin * 0.42)?;
    canvas.to_data_url()
}
