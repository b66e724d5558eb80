//! Buttons, fields and frames. They know nothing of the game.

mod button;
mod checkbox;
mod icon;
mod modal;
mod note;
mod number_field;
mod select;
mod slider;
mod text_field;

pub use button::{Button, close_button};
pub use checkbox::Checkbox;
pub use icon::Icon;
pub use modal::Modal;
pub use note::Note;
pub use number_field::NumberField;
pub use select::{Choices, Select};
pub use slider::Slider;
pub use text_field::TextField;
