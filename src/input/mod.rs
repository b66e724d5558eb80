//! What fingers, the mouse and keys mean. It is pure, and the hooks feed it the browser's events.

mod frame;
mod gesture;
mod keys;
mod window;

pub use frame::{Frame, Point};
pub use gesture::{Device, FINGERTIP_PIXELS, Gesture, Recogniser};
pub use keys::{Camera, Key, Shortcut, grid_step, shortcut};
pub use window::{Sight, Window};
