//! XO's computer player, for every board size, win length and rule.
//!
//! ```
//! use xo::advice::{Answer, Level, Question, Task};
//! use xo::board::{Rules, Setup, parse_cells};
//!
//! let mut adviser = xo_engine::Adviser::new(xo_engine::WEIGHTS).unwrap();
//! let question = Question {
//!     rules: Rules::default(),
//!     setup: Setup::default(),
//!     moves: parse_cells("a1 b2 a2").unwrap(),
//!     task: Task::Move { level: Level::MASTER, millis: 100 },
//!     seed: 0,
//! };
//! let mut answers = Vec::new();
//! adviser.answer(&question, &mut |answer| answers.push(answer)).unwrap();
//! assert_eq!(answers, [Answer::Move("a3".parse().unwrap())]);
//! ```

mod adviser;
mod bench;
pub mod board;
mod clock;
mod engine;
pub mod network;
pub mod score;
pub mod search;
mod solver;

pub use adviser::{Adviser, BadQuestion};
pub use bench::{Bench, bench, bench_with};
pub use clock::{Budget, TimeSource};
pub use engine::{Engine, Judgement};
pub use network::weights::{BadWeights, Weights};

/// The weights file, for native programs. The page fetches it instead.
pub const WEIGHTS: &[u8] = include_bytes!("../weights/xo.weights");
