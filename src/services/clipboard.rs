//! The clipboard and the system's share sheet.

use super::navigator_has;
use gloo_utils::window;
use web_sys::ShareData;

/// Puts text on the clipboard, and returns whether the browser allowed that.
pub async fn copy(text: &str) -> bool {
    navigator_has("clipboard") && window().navigator().clipboard().write_text(text).await.is_ok()
}

/// Whether the system has a share sheet.
pub fn can_send() -> bool {
    navigator_has("share")
}

/// Opens the share sheet with a link.
pub async fn send(link: &str) {
    let data = ShareData::new();
    data.set_url(link);
    // Closing the sheet rejects the promise, which is no failure.
    let _ = window().navigator().share_with_data(&data).await;
}
