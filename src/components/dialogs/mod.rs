//! The views that open over a screen.

mod game_list;
mod game_row;
mod games;
mod help;
mod share;

pub use games::GamesDialog;
pub use help::HelpDialog;
pub use share::ShareDialog;
