//! The evaluation: two small networks over the shapes through each empty cell.
//!
//! The value network is updated incrementally, like an NNUE. It adds a row of weights for each of a cell's
//! four directions, applies ReLU, sums the result over the cells and passes it through one more layer. The
//! policy network scores one cell with weights of its own. Both also see the threats along the rays from
//! each forcing move, which shows how one attack leads to the next.

pub mod inputs;
mod kernels;
pub mod weights;

use crate::board::{Board, Point};
use crate::score::{MAX_ESTIMATE, PER_LOGIT, Score};
use fearless_simd::{Level, Simd, dispatch};
use kernels::{Sums, Tables};
use weights::Weights;

/// The policy's units in one natural logarithm of odds.
pub const PRIOR_PER_LOGIT: i32 = 64;

/// A move and how promising it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prior {
    /// The move.
    pub point: Point,
    /// The logarithm of its odds of being best, in [`PRIOR_PER_LOGIT`], plus a constant.
    pub logit: i16,
}

/// Judges positions and moves. This is all that the search knows of the network.
pub struct Evaluator {
    tables: Tables,
    vectors: Level,
    /// The accumulator for each ply, with the key of its position. It is updated only when a value is asked
    /// for, so searching fours costs nothing here.
    sums: Vec<(u64, Sums)>,
}

impl Evaluator {
    /// Prepares the weights.
    pub fn new(weights: &Weights) -> Evaluator {
        Evaluator { tables: Tables::new(weights), vectors: Level::new(), sums: Vec::new() }
    }

    /// Keeps to 128-bit vectors, as a browser must, where the processor has wider ones.
    #[must_use]
    pub fn narrowed(self) -> Evaluator {
        #[cfg(target_arch = "x86_64")]
        if let Some(narrow) = self.vectors.as_sse4_2() {
            return Evaluator { vectors: Level::Sse4_2(narrow), ..self };
        }
        self
    }

    /// How the position stands for the player to move.
    pub fn value(&mut self, board: &Board) -> Score {
        let logit = dispatch!(self.vectors, simd => self.logit(simd, board));
        ((logit * PER_LOGIT) as Score).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    #[inline(always)]
    fn logit<S: Simd>(&mut self, simd: S, board: &Board) -> f32 {
        let ply = board.ply();
        if self.sums.len() <= ply {
            self.sums.resize(ply + 1, (0, Sums::default()));
        }
        let known = (0..=ply).rev().find(|&ply| self.sums[ply].0 == board.key_at(ply));
        if known.is_none() {
            self.sums[ply] = (board.key(), self.tables.recount(board));
        }
        for next in known.unwrap_or(ply) + 1..=ply {
            self.sums[next] =
                (board.key_at(next), self.tables.apply(simd, board.changes(next), &self.sums[next - 1].1));
        }
        self.tables.head(simd, &self.sums[ply].1, board)
    }

    /// Replaces `priors` by how promising each of these moves looks.
    pub fn rate(&self, board: &Board, moves: &[Point], priors: &mut Vec<Prior>) {
        priors.clear();
        priors.extend(moves.iter().map(|&point| Prior { point, logit: 0 }));
        if moves.len() > 1 {
            dispatch!(self.vectors, simd => self.tables.rate(simd, board, priors));
        }
    }
}
