//! Cells, win lines, rules and positions.

mod cell;
mod lines;
mod mark;
mod position;
pub mod renju;
mod rules;
mod threats;

pub use cell::{BadCell, Cell, Direction, parse_cells, write_cells};
pub use lines::{Line, WinLines};
pub use mark::Mark;
pub use position::{Illegal, Outcome, Position, Setup};
pub use renju::Foul;
pub use rules::{BadRules, MAX_SIZE, MIN_PLAYABLE, Rule, Rules, Run};
