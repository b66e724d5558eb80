//! What the two workers share. `web/worker.js` loads either and passes it messages.

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use wasm_bindgen::JsValue;

/// Sends a value to the page through the loader's `post`.
pub fn post(post: &Function, value: &impl Serialize) {
    let bytes = postcard::to_allocvec(value).unwrap_or_default();
    let _ = post.call1(&JsValue::NULL, &Uint8Array::from(&bytes[..]));
}
