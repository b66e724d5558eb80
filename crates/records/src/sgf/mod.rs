//! SGF. Real gomoku files break the standard in ways that strict parsers refuse:
//! moves without semicolons, any game number, text around the games.

mod names;
mod read;
mod syntax;
mod write;

pub use names::LETTERS;
pub use read::read;
pub use syntax::{declared_encoding, is_sgf};
pub use write::write;
