//! The views that open over a screen.

mod diagrams;
mod game_list;
mod game_row;
mod games;
mod help;
mod settings;
mod share;

pub use games::GamesDialog;
pub use help::HelpDialog;
pub use settings::Settings;
pub use share::ShareDialog;
