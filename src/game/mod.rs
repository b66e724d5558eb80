//! A board game: its tree of moves, the line that was played, its seats and its ending.
//!
//! A [`Game`] is what gets saved. A [`Cursor`] is what a screen looks at, and moving it
//! cannot change the game.

mod cursor;
mod ending;
#[expect(clippy::module_inception, reason = "the file is named for its type, like its neighbours")]
mod game;
mod moves;
mod record;
mod seats;
mod tree;

pub use cursor::{Cursor, Turn};
pub use ending::{Declared, Ending};
pub use game::Game;
pub use moves::{IllegalMove, Move, parse_moves, write_moves};
pub use record::Record;
pub use seats::{Player, Seat, Seats};
pub use tree::{NodeId, Notes, ROOT, Tree, Visit};
