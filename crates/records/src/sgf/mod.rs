//! SGF. Real gomoku files break the standard in ways that strict parsers refuse:
//! moves without semicolons, any game number, text around the games.

mod read;
mod syntax;
mod write;

pub use read::read;
pub use syntax::{declared_encoding, is_sgf};
pub use write::write;

/// The letters of coordinates, which is why a board can be at most 52×52.
pub const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// Our own property for the win length.
const WIN_LENGTH: &str = "KR";
/// Our own property for the mark that Black, the starter, plays.
const FIRST_MARK: &str = "FM";
