//! The worker that reads and writes records.

use js_sys::Function;
use wasm_bindgen::prelude::*;

/// Does the errand in a message, and posts the delivery.
#[wasm_bindgen]
pub fn answer(message: &[u8], post: &Function) -> Result<(), JsError> {
    xo_worker::post(post, &xo_records::run(&postcard::from_bytes(message)?));
    Ok(())
}

fn main() {}
