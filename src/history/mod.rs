//! A game's tree of moves and the cursor in it.

mod about;
mod game;
mod tree;

pub use about::{About, Moment};
pub use game::{Computer, Game, IllegalMove, Score};
pub use tree::{Node, NodeId, ROOT, Tree};
