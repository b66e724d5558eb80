//! Cells, win lines, rules and positions.
//!
//! This builds a board and finds a win on it:
//!
//! ```
//! use xo::board::{Mark, Outcome, Position, Rule, Rules, WinLines, parse_cells, write_cells};
//!
//! // Three rows, three columns and two diagonals.
//! assert_eq!(WinLines::new(3, 3).all().len(), 8);
//!
//! let mut position = Position::new(Rules::new(3, 3, Rule::Freestyle).unwrap());
//! for cell in parse_cells("a1 a2 b2 a3 c3").unwrap() {
//!     position.play(cell).unwrap();
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Win(Mark::X)));
//! assert_eq!(write_cells(position.winning_runs()[0].cells()), "a1b2c3");
//! ```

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
