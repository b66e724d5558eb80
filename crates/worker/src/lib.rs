//! What the two workers share. `web/worker.js` loads either and passes it the page's messages.

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsError, JsValue};
use xo::worker::{Request, Response, WorkerEvent};

/// Has `work` answer the request in a message. Each answer goes to `post` with the request's id.
pub fn respond<Q: DeserializeOwned, A: Serialize>(
    message: &[u8],
    post: &Function,
    work: impl FnOnce(&Q, &mut dyn FnMut(A)) -> Result<(), JsError>,
) -> Result<(), JsError> {
    let Request { id, question } = postcard::from_bytes(message)?;
    let send = |event: WorkerEvent<A>| {
        let bytes = postcard::to_allocvec(&Response { id, event }).expect("a vector has room");
        let _ = post.call1(&JsValue::NULL, &Uint8Array::from(&bytes[..]));
    };
    work(&question, &mut |answer| send(WorkerEvent::Answer(answer)))?;
    send(WorkerEvent::Finished);
    Ok(())
}
