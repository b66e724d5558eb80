//! The board game's screen.

mod actions;
mod analysis_panel;
mod assumptions;
#[expect(clippy::module_inception, reason = "the file is named for its component, like its neighbours")]
mod board;
mod board_tools;
mod comment;
mod coordinates;
mod game_tiles;
mod hint_panel;
mod ink;
mod ink_row;
mod looks;
mod moves;
mod next_step;
mod opponent_picker;
mod player_card;
mod review_graph;
mod review_panel;
mod rules_fields;
mod screen;
mod settings;
mod status;
mod variations;

pub use screen::BoardScreen;
