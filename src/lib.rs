//! The rules, history, formats and state of XO. Everything here is pure: no
//! browser, no clock, no hidden randomness.
//!
//! ```
//! use xo::board::{Mark, Outcome, Position, Rule, Rules, parse_cells};
//!
//! let mut position = Position::new(Rules::new(3, 3, Rule::Freestyle).unwrap());
//! for cell in parse_cells("a1 a2 b2 a3 c3").unwrap() {
//!     position.play(cell).unwrap();
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Win(Mark::X)));
//! ```

pub mod advice;
pub mod bingo;
pub mod board;
pub mod formats;
pub mod history;
pub mod i18n;
pub mod state;
