//! The board game's screen.

mod actions;
mod analysis_panel;
mod assumptions;
#[expect(clippy::module_inception, reason = "the file is named for its component, like its neighbours")]
mod board;
mod comment;
mod coordinates;
mod hint_panel;
mod ink;
mod ink_row;
mod looks;
mod moves;
mod review_graph;
mod review_panel;
mod screen;
mod settings;
mod status;
mod variations;
mod zoom_tools;

pub use screen::BoardScreen;
