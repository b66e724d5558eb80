//! Bingo's screen.

mod card;
mod screen;
mod settings;
mod status;

pub use screen::BingoScreen;
