//! What components need of the browser and of the app, as hooks.

mod app;
mod contexts;
mod document;
mod double_tap;
mod drops;
mod focus;
mod gestures;
mod layout;
mod listener;
mod shortcuts;
mod viewport;

pub use app::use_app;
pub use contexts::{Dispatch, use_dispatch, use_texts};
pub use document::{use_document, use_interval, use_leave_warning, use_modal};
pub use double_tap::use_double_tap_guard;
pub use drops::{import_files, use_dropped_files};
pub use focus::{use_focus_rescue, use_roving_focus};
pub use gestures::{GestureBoard, use_gestures};
pub use layout::{use_centred_item, use_scroll_into_view};
pub use shortcuts::{key_of, use_shortcuts};
pub use viewport::{Viewport, use_viewport};
