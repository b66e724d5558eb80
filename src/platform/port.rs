use super::dom::{asset, listen};
use gloo_events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

/// A worker that trades bytes with the page, and ends when dropped. Its first
/// message is empty, and says that it is ready.
pub struct Port(Option<(Worker, [EventListener; 2])>);

impl Port {
    /// Starts the worker with this name. `hear` gets each message, or nothing on a failure.
    pub fn open(name: &str, hear: Callback<Option<Vec<u8>>>) -> Port {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(name);
        let Ok(worker) = Worker::new_with_options(&asset("worker.js"), &options) else {
            hear.emit(None);
            return Port(None);
        };
        let fail = hear.clone();
        let bytes = |event: &MessageEvent| event.data().unchecked_into::<Uint8Array>().to_vec();
        let listeners = [
            listen(&worker, "message", Box::new(move |event| hear.emit(Some(bytes(event.unchecked_ref()))))),
            listen(
                &worker,
                "error",
                Box::new(move |event| {
                    // Left alone, it would reach the window and be taken for the page's own crash.
                    event.prevent_default();
                    fail.emit(None);
                }),
            ),
        ];
        Port(Some((worker, listeners)))
    }

    pub fn send(&self, bytes: &[u8]) {
        if let Some((worker, _)) = &self.0 {
            let _ = worker.post_message(&Uint8Array::from(bytes));
        }
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        if let Some((worker, _)) = &self.0 {
            worker.terminate();
        }
    }
}
