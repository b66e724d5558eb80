//! The browser's own facilities, one concern to a file.

pub mod address;
mod browser;
pub mod clipboard;
pub mod files;
pub mod languages;
mod picture;
mod port;
mod sound;
pub mod storage;
mod workers;

pub use browser::WebBrowser;
pub use port::can_run_engine;

use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use std::pin::pin;

/// What a future gives, unless it takes longer than this.
async fn timeout<T>(millis: u32, future: impl Future<Output = T>) -> Option<T> {
    match select(pin!(future), TimeoutFuture::new(millis)).await {
        Either::Left((value, _)) => Some(value),
        Either::Right(_) => None,
    }
}

/// Whether the browser's `navigator` has a feature. Several are missing without HTTPS.
fn navigator_has(feature: &str) -> bool {
    js_sys::Reflect::has(&gloo_utils::window().navigator(), &feature.into()).unwrap_or(false)
}
