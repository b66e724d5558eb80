//! The worker that plays, hints, analyses and reviews.

use js_sys::Function;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use xo_engine::Adviser;

thread_local! {
    static ADVISER: RefCell<Option<Adviser>> = const { RefCell::new(None) };
}

/// Makes the engine ready, unless the weights are damaged.
#[wasm_bindgen]
pub fn prepare(weights: &[u8]) -> Result<(), JsError> {
    ADVISER.set(Some(Adviser::new(weights)?));
    Ok(())
}

/// Works on the question in a message, posting each answer as it comes.
#[wasm_bindgen]
pub fn answer(message: &[u8], post: &Function) -> Result<(), JsError> {
    xo_worker::respond(message, post, |question, report| {
        ADVISER.with_borrow_mut(|adviser| {
            let adviser = adviser.as_mut().ok_or_else(|| JsError::new("the engine has no weights"))?;
            Ok(adviser.answer(question, report)?)
        })
    })
}

/// The nodes a second of the search that `lab bench` runs natively.
#[wasm_bindgen]
pub fn bench(weights: &[u8], nodes: u32) -> Result<f64, JsError> {
    let bench = xo_engine::bench(weights, nodes.into())?;
    Ok(bench.nodes as f64 * 1000.0 / bench.millis)
}

fn main() {
    console_error_panic_hook::set_once();
}
