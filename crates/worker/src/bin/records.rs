//! The worker that reads and writes records.

use js_sys::Function;
use wasm_bindgen::prelude::*;

/// Works on the question in a message, posting each answer as it comes.
#[wasm_bindgen]
pub fn answer(message: &[u8], post: &Function) -> Result<(), JsError> {
    xo_worker::respond(message, post, |question, report| {
        xo_records::answer(question, report);
        Ok(())
    })
}

fn main() {
    console_error_panic_hook::set_once();
}
