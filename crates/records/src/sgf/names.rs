//! The names that reading and writing must agree on.

/// The letters of coordinates, which is why a board can be at most 52×52.
pub const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// Our own property for the win length.
pub const WIN_LENGTH: &str = "KR";
/// Our own property for the mark that Black, the starter, plays.
pub const FIRST_MARK: &str = "FM";
