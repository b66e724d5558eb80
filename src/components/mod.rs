//! The page's markup, one component to a file. A component shows its props and sends actions.
//!
//! `App` shows one screen, from `board` or `bingo`, and one of the `dialogs`. The files here
//! are the parts that both screens use, and `controls` has the buttons and fields.

mod app;
mod bingo;
mod board;
mod celebration;
mod controls;
mod dialogs;
mod drawing;
mod grid;
mod grid_row;
mod header;
mod move_button;
mod notices;
mod screen_layout;
mod timeline;
mod transport;
mod turn_indicator;

pub use app::{App, AppProps};
