//! One Web Worker, from its start to its end.

use super::address;
use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, unbounded};
use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

/// Whether the browser has WebAssembly's vector instructions. Only the engine uses them.
pub fn can_run_engine() -> bool {
    // A module's header, and the type of a function that returns a vector.
    const USES_A_VECTOR: &[u8] = b"\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b";
    js_sys::WebAssembly::validate(&Uint8Array::from(USES_A_VECTOR)).unwrap_or(false)
}

/// What `web/worker.js` posts.
pub enum Message {
    /// So many bytes of the worker's files have come.
    Loading(u32),
    /// It has loaded.
    Ready,
    /// An encoded response.
    Response(Vec<u8>),
    /// It could not load, or crashed.
    Error,
}

/// A running worker, which ends when this is dropped. Each has a channel of its own, so a last
/// message from one that has ended cannot be taken for its successor's.
pub struct Port {
    worker: Worker,
    messages: UnboundedReceiver<Message>,
    _listeners: [EventListener; 2],
}

impl Port {
    /// Starts the worker whose WebAssembly has this name.
    pub fn open(name: &str) -> Result<Port, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(name);
        let worker = Worker::new_with_options(&address::asset("worker.js"), &options)?;
        let (sender, messages) = unbounded();
        let errors = sender.clone();
        let on_message = EventListener::new(&worker, "message", move |event| {
            let _ = sender.unbounded_send(decode(event.unchecked_ref::<MessageEvent>().data()));
        });
        let options = EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", options, move |event| {
            // Left alone, it would reach the window and be taken for the page's own crash.
            event.prevent_default();
            let _ = errors.unbounded_send(Message::Error);
        });
        Ok(Port { worker, messages, _listeners: [on_message, on_error] })
    }

    pub fn send(&self, bytes: &[u8]) -> Result<(), JsValue> {
        self.worker.post_message(&Uint8Array::from(bytes))
    }

    pub async fn next(&mut self) -> Message {
        self.messages.next().await.unwrap_or(Message::Error)
    }
}

fn decode(data: JsValue) -> Message {
    if let Some(bytes) = data.as_f64() {
        return Message::Loading(bytes as u32);
    }
    let bytes = data.unchecked_into::<Uint8Array>().to_vec();
    if bytes.is_empty() { Message::Ready } else { Message::Response(bytes) }
}

impl Drop for Port {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
