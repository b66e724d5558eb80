//! A position whose moves are being tried, and how much of the search each move deserves.

use super::PLY;
use super::table::{Bound, Known};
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
    pub first: Option<Point>,
    /// The depth that every move uses up because the priors favour none clearly.
    pub doubt: i32,
    pub tried: i32,
    pub best: Score,
    /// The last move that raised `alpha`.
    pub best_move: Option<Point>,
}

impl Node {
    pub fn new(alpha: Score, beta: Score, depth: i32, situation: Situation, first: Option<Point>) -> Node {
        Node {
            alpha,
            beta,
            depth,
            situation,
            first,
            estimate: 0,
            doubt: 0,
            tried: 0,
            best: -INFINITE,
            best_move: None,
        }
    }

    fn is_main_line(&self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn is_refuted(&self) -> bool {
        self.best >= self.beta
    }

    /// No move is passed over while all those tried have lost; every proof depends on this.
    pub fn may_prune(&self) -> bool {
        self.best > -DECIDED
    }

    pub fn is_answered_by(&self, known: &Known) -> bool {
        // A proof will do unless a quicker win is what is wanted.
        let is_quick_enough =
            if known.score > 0 { known.score > self.alpha } else { known.score < self.beta };
        known.is_proof() && is_quick_enough
            || known.depth >= self.depth && !self.is_main_line() && known.points_beyond(self.beta)
    }

    /// Whether the estimate is so far above `beta` that no search is needed.
    pub fn is_safe(&self, is_rising: bool) -> bool {
        let parrying = if self.situation == Situation::Parry { SAFE_PARRYING } else { 0 };
        let margin = SAFE + parrying - if is_rising { SAFE_RISING } else { 0 };
        match self.depth {
            ..=0 => self.estimate >= self.beta,
            _ if self.is_main_line() || self.beta < -DECIDED => false,
            depth => self.estimate - margin - depth * SAFE_A_PLY / PLY >= self.beta,
        }
    }

    /// Whether the estimate is so far below `alpha` that only a run of fours could help.
    pub fn is_hopeless(&self) -> bool {
        let reach = self.estimate + HOPELESS + self.depth * HOPELESS_A_PLY / PLY;
        !self.is_main_line() && (reach..DECIDED).contains(&self.alpha)
    }

    /// The depth left after a move that is not reduced.
    pub fn depth_after(&self, is_four: bool) -> i32 {
        let cost = match self.situation {
            Situation::Block => 0,
            Situation::Parry => PARRY_COST,
            _ if is_four => FOUR_COST,
            _ => QUIET_COST,
        };
        self.depth - cost - self.doubt
    }

    /// The further depth taken from a move whose prior lies `gap` below the best.
    pub fn reduction(&self, gap: i32) -> i32 {
        let late = (self.tried + 1).ilog2() * (self.depth.max(0) / PLY + 1).ilog2();
        let behind = (self.alpha - self.estimate).clamp(-MOST_BEHIND, MOST_BEHIND);
        let reduction = gap * GAP_REDUCTION / PRIOR_PER_LOGIT
            + late as i32 * LATE_REDUCTION / 4
            + behind * BEHIND_REDUCTION / MOST_BEHIND
            + if self.first.is_some() { RIVAL_REDUCTION } else { 0 }
            - if self.is_main_line() { MAIN_LINE_RELIEF } else { 0 };
        reduction.max(0)
    }

    /// How far below the best prior a move may lie and still be tried.
    pub fn widest_gap(&self) -> i32 {
        let is_bleak = self.estimate + BLEAK + self.depth * BLEAK_A_PLY / PLY < self.alpha;
        (WIDEST_GAP + self.depth * WIDEST_GAP_A_PLY / PLY - if is_bleak { BLEAK_NARROWING } else { 0 }).max(0)
    }

    pub fn most_moves(&self) -> i32 {
        MOST_MOVES + self.depth * MOST_MOVES_A_PLY / (16 * PLY)
    }

    /// What has been found, for the table.
    pub fn known(&self, depth: i32) -> Known {
        let bound = match self.best_move {
            _ if self.is_refuted() => Bound::AtLeast,
            Some(_) => Bound::Exact,
            None => Bound::AtMost,
        };
        Known { best: self.best_move, score: self.best, bound, depth: depth.max(0) }
    }
}
