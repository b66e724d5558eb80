//! One node of the alpha-beta search, with its rules for pruning and reducing moves.

use super::PLY;
use super::table::{Bound, Entry};
use super::tuning::*;
use crate::board::{Point, Situation};
use crate::network::PRIOR_PER_LOGIT;
use crate::score::{DECIDED, INFINITE, Score};

pub struct Node {
    pub alpha: Score,
    pub beta: Score,
    pub depth: i32,
    pub situation: Situation,
    pub estimate: Score,
    /// The move that was best when the position was last searched.
    pub table_move: Option<Point>,
    /// The extra depth that every move here uses up; more when the priors favour no move clearly.
    pub branching_depth: i32,
    pub tried: i32,
    pub best: Score,
    /// The last move that raised `alpha`.
    pub best_move: Option<Point>,
}

impl Node {
    pub fn new(
        alpha: Score,
        beta: Score,
        depth: i32,
        situation: Situation,
        table_move: Option<Point>,
    ) -> Node {
        Node {
            alpha,
            beta,
            depth,
            situation,
            table_move,
            estimate: 0,
            branching_depth: 0,
            tried: 0,
            best: -INFINITE,
            best_move: None,
        }
    }

    fn is_pv(&self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn fails_high(&self) -> bool {
        self.best >= self.beta
    }

    /// Nothing is pruned while every move tried has lost. This is what makes a won score a proof.
    pub fn may_prune(&self) -> bool {
        self.best > -DECIDED
    }

    pub fn is_cut_off_by(&self, entry: &Entry) -> bool {
        // A proof cuts off at any depth, unless the window asks for a quicker win or a slower loss.
        let is_quick_enough =
            if entry.score > 0 { entry.score > self.alpha } else { entry.score < self.beta };
        entry.is_proof() && is_quick_enough
            || entry.depth >= self.depth && !self.is_pv() && entry.is_usable_at(self.beta)
    }

    /// Reverse futility pruning: whether the estimate is so far above `beta` that no search is needed.
    pub fn reverse_futility_applies(&self, is_improving: bool) -> bool {
        let threatened = if self.situation == Situation::BlockThree { REVERSE_FUTILITY_THREE } else { 0 };
        let margin =
            REVERSE_FUTILITY_MARGIN + threatened - if is_improving { REVERSE_FUTILITY_IMPROVING } else { 0 };
        match self.depth {
            ..=0 => self.estimate >= self.beta,
            _ if self.is_pv() || self.beta < -DECIDED => false,
            depth => self.estimate - margin - depth * REVERSE_FUTILITY_PER_PLY / PLY >= self.beta,
        }
    }

    /// Razoring: whether the estimate is so far below `alpha` that only a win by fours could help.
    pub fn razoring_applies(&self) -> bool {
        let reach = self.estimate + RAZORING_MARGIN + self.depth * RAZORING_PER_PLY / PLY;
        !self.is_pv() && (reach..DECIDED).contains(&self.alpha)
    }

    /// The depth left after a move that is not reduced.
    pub fn depth_after(&self, is_four: bool) -> i32 {
        let cost = match self.situation {
            Situation::BlockFour => 0,
            Situation::BlockThree => BLOCK_THREE_DEPTH,
            _ if is_four => FOUR_DEPTH,
            _ => QUIET_DEPTH,
        };
        self.depth - cost - self.branching_depth
    }

    /// The depth taken from a move whose prior is `gap` below the best.
    pub fn late_move_reduction(&self, gap: i32) -> i32 {
        let late = (self.tried + 1).ilog2() * (self.depth.max(0) / PLY + 1).ilog2();
        let behind = (self.alpha - self.estimate).clamp(-LMR_EVAL_RANGE, LMR_EVAL_RANGE);
        let reduction = gap * LMR_PER_LOGIT / PRIOR_PER_LOGIT
            + late as i32 * LMR_MOVE_COUNT / 4
            + behind * LMR_EVAL / LMR_EVAL_RANGE
            + if self.table_move.is_some() { LMR_TABLE_MOVE } else { 0 }
            - if self.is_pv() { LMR_PV_DISCOUNT } else { 0 };
        reduction.max(0)
    }

    /// How far below the best prior a move may lie and still be tried.
    pub fn max_prior_gap(&self) -> i32 {
        let is_futile = self.estimate + FUTILITY_MARGIN + self.depth * FUTILITY_PER_PLY / PLY < self.alpha;
        (POLICY_PRUNING_MARGIN + self.depth * POLICY_PRUNING_PER_PLY / PLY
            - if is_futile { FUTILITY_NARROWING } else { 0 })
        .max(0)
    }

    pub fn max_moves(&self) -> i32 {
        MOVE_COUNT_LIMIT + self.depth * MOVE_COUNT_PER_PLY / (16 * PLY)
    }

    /// The node's result, as an entry for the table.
    pub fn to_entry(&self, depth: i32) -> Entry {
        let bound = match self.best_move {
            _ if self.fails_high() => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        Entry { best: self.best_move, score: self.best, bound, depth: depth.max(0) }
    }
}
