//! The search of one position.
//!
//! Pruning only ever hides the mover's good moves, and stops while every move
//! tried has lost. So a win is never claimed with a defence untried.

use super::table::{Bound, Known};
use super::tuning::*;
use super::{MAX_PLY, PLY, Searcher};
use crate::board::{Point, Situation, Threat};
use crate::clock::Spent;
use crate::network::{PRIOR_PER_LOGIT, Prior};
use crate::score::{DECIDED, DOUBT, INFINITE, PROVEN, Score, win_in};
use std::cmp::Reverse;

/// With more empty cells than this, idle defences are too many to try one by one.
const MOST_IDLE_MOVES: usize = 1024;

/// A position whose moves are being tried.
struct Node {
    alpha: Score,
    beta: Score,
    depth: i32,
    situation: Situation,
    estimate: Score,
    best: Score,
    best_move: Option<Point>,
    tried: i32,
}

impl Node {
    fn is_exact(&self) -> bool {
        self.beta - self.alpha > 1
    }

    fn is_refuted(&self) -> bool {
        self.best >= self.beta
    }

    fn is_answered_by(&self, known: &Known) -> bool {
        if known.is_proof() {
            // Unless a quicker win than this one is what is wanted.
            let suffices = if known.score > 0 { known.score > self.alpha } else { known.score < self.beta };
            if suffices {
                return true;
            }
        }
        known.depth >= self.depth && !self.is_exact() && known.points_beyond(self.beta)
    }

    fn may_prune(&self) -> bool {
        self.best > -DECIDED
    }

    /// The depth that any move from here uses up.
    fn cost(&self) -> i32 {
        match self.situation {
            Situation::Block => 0,
            Situation::Parry => PARRY_COST,
            _ => PLY,
        }
    }

    /// The further depth taken from a move whose prior lies `gap` below the best.
    fn reduction(&self, gap: i32) -> i32 {
        let late = (self.tried + 1).ilog2() as i32 * (self.depth.max(0) / PLY + 1).ilog2() as i32;
        let reduction = gap * GAP_REDUCTION / PRIOR_PER_LOGIT + late * LATE_REDUCTION / 4;
        if self.is_exact() { reduction * MAIN_LINE_REDUCTION / 16 } else { reduction }
    }

    /// How far below the best prior a move may lie and still be tried.
    fn widest_gap(&self) -> i32 {
        let hopeless = self.estimate + BLEAK + self.depth * BLEAK_A_PLY / PLY < self.alpha;
        WIDEST_GAP + self.depth * WIDEST_GAP_A_PLY / PLY - if hopeless { BLEAK_NARROWING } else { 0 }
    }
}

impl Searcher {
    /// The score of the position, or a bound on it if it lies outside `alpha..beta`.
    pub(super) fn search(&mut self, alpha: Score, beta: Score, depth: i32) -> Result<Score, Spent> {
        let (ply, situation) = (self.board.ply(), self.board.situation());
        if let Situation::Wins(plies) = situation {
            return Ok(win_in(ply + usize::from(plies)));
        }
        if alpha >= win_in(ply + 3) {
            return Ok(alpha);
        }
        if self.board.empty_cells() == 0 || ply >= MAX_PLY {
            return Ok(0);
        }
        let known = self.table.get(self.board.key(), ply);
        let mut node =
            Node { alpha, beta, depth, situation, estimate: 0, best: -INFINITE, best_move: None, tried: 0 };
        if let Some(known) = known.filter(|known| node.is_answered_by(known)) {
            return Ok(known.score);
        }
        if situation != Situation::Block
            && let Some(score) = self.settle(&mut node, known)?
        {
            return Ok(score);
        }
        let first = known.and_then(|known| known.best);
        if first.is_none() && situation != Situation::Block && depth >= 4 * PLY {
            node.depth -= UNKNOWN_COST;
        }
        self.try_moves(&mut node, first)?;
        self.remember(&node, alpha, depth);
        Ok(node.best)
    }

    /// As [`Searcher::search`] for the position asked about, with the move that raised `alpha`.
    pub(super) fn search_root(
        &mut self,
        alpha: Score,
        beta: Score,
        depth: i32,
        first: Option<Point>,
    ) -> Result<Score, Spent> {
        let (situation, estimate) = (self.board.situation(), self.estimate());
        let mut node =
            Node { alpha, beta, depth, situation, estimate, best: -INFINITE, best_move: None, tried: 0 };
        self.try_moves(&mut node, first)?;
        if self.excluded.is_empty() {
            self.remember(&node, alpha, depth);
        }
        Ok(node.best)
    }

    /// The score, if the position can be judged without trying its moves.
    fn settle(&mut self, node: &mut Node, known: Option<Known>) -> Result<Option<Score>, Spent> {
        let mut estimate = self.estimate();
        if let Some(known) =
            known.filter(|known| known.score.abs() < DECIDED && known.points_beyond(estimate))
        {
            estimate = known.score;
        }
        node.estimate = estimate;
        let depth = node.depth.max(0);
        let parry = if node.situation == Situation::Parry { SAFE_PARRYING } else { 0 };
        let margin = if depth == 0 { 0 } else { SAFE + parry + depth * SAFE_A_PLY / PLY };
        if estimate - margin >= node.beta && (depth == 0 || !node.is_exact() && node.beta > -DECIDED) {
            return Ok(Some(estimate));
        }
        // A position that is in the table has had its fours tried.
        if known.is_none()
            && let Some((four, score)) = self.win_by_fours()?
        {
            let known = Known { best: Some(four), score, bound: Bound::AtLeast, depth };
            self.table.put(self.board.key(), self.board.ply(), known);
            return Ok(Some(score));
        }
        let hopeless = estimate + HOPELESS + depth * HOPELESS_A_PLY / PLY <= node.alpha;
        Ok((depth == 0 || hopeless && !node.is_exact() && node.alpha < DECIDED).then_some(estimate))
    }

    fn remember(&mut self, node: &Node, alpha: Score, depth: i32) {
        let bound = match node.best {
            best if best >= node.beta => Bound::AtLeast,
            best if best > alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        let known = Known { best: node.best_move, score: node.best, bound, depth: depth.max(0) };
        self.table.put(self.board.key(), self.board.ply(), known);
    }

    fn try_moves(&mut self, node: &mut Node, first: Option<Point>) -> Result<(), Spent> {
        let ply = self.board.ply();
        if let Some(first) = first {
            self.try_move(node, first, 0)?;
        }
        if !node.is_refuted() {
            let mut priors = std::mem::take(&mut self.priors[ply]);
            self.rate_moves(&mut priors);
            let outcome = self.try_rated(node, &mut priors, first);
            let (alpha, free) = (node.alpha, node.situation == Situation::Free);
            let outcome = outcome.and_then(|()| match free && node.best < -PROVEN && !node.is_refuted() {
                true => self.try_idle(node, alpha, &priors),
                false => Ok(()),
            });
            self.priors[ply] = priors;
            outcome?;
        }
        if node.tried == 0 {
            node.best = match node.situation {
                Situation::Block => -win_in(ply + 2),
                Situation::Parry => -win_in(ply + 4),
                _ => 0,
            };
        }
        Ok(())
    }

    fn rate_moves(&mut self, priors: &mut Vec<Prior>) {
        let ply = self.board.ply();
        self.with_moves(|searcher, moves| {
            if ply == 0 {
                searcher.board.choices(moves);
                moves.retain(|point| !searcher.excluded.contains(point));
            } else {
                searcher.board.replies(moves);
            }
            if let [point] = moves[..] {
                priors.clear();
                priors.push(Prior { point, logit: 0 });
            } else {
                searcher.evaluator.rate(&searcher.board, moves, priors);
            }
        });
    }

    fn try_rated(
        &mut self,
        node: &mut Node,
        priors: &mut [Prior],
        first: Option<Point>,
    ) -> Result<(), Spent> {
        let ply = self.board.ply();
        let top = priors.iter().map(|prior| prior.logit).max().unwrap_or(0);
        if let Some(killer) = priors.iter_mut().find(|prior| Some(prior.point) == self.killers[ply]) {
            killer.logit = killer.logit.saturating_add(KILLER_BONUS as i16).min(top.saturating_add(1));
        }
        let gap = |prior: &Prior| (i32::from(top) - i32::from(prior.logit)).max(0);
        // Most moves are never reached, so only the likely ones are sorted at first.
        let widest = if ply == 0 { i32::MAX } else { node.widest_gap() };
        let mut likely = 0;
        for index in 0..priors.len() {
            if gap(&priors[index]) <= widest {
                priors.swap(likely, index);
                likely += 1;
            }
        }
        let most = if ply == 0 { i32::MAX } else { MOST_MOVES + node.depth * MOST_MOVES_A_PLY / (PLY * PLY) };
        let (likely, unlikely) = priors.split_at_mut(likely);
        for (group, is_likely) in [(likely, true), (unlikely, false)] {
            if !is_likely && node.may_prune() {
                break;
            }
            group.sort_unstable_by_key(|prior| Reverse(prior.logit));
            for prior in group.iter().filter(|prior| Some(prior.point) != first) {
                if node.may_prune() && (!is_likely || node.tried >= most) {
                    return Ok(());
                }
                self.try_move(node, prior.point, node.reduction(gap(prior)))?;
                if node.is_refuted() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Every move near the fight has lost. The loss is proven once the idle ones lose too;
    /// where the proof is not wanted, or would take too long, it stays merely likely.
    fn try_idle(&mut self, node: &mut Node, alpha: Score, rated: &[Prior]) -> Result<(), Spent> {
        let at_root = self.board.ply() == 0;
        if node.best + DOUBT <= alpha || self.board.empty_cells() > MOST_IDLE_MOVES {
            node.best += DOUBT;
            return Ok(());
        }
        self.with_moves(|searcher, idle| {
            idle.extend(searcher.board.idle_moves());
            if at_root {
                idle.retain(|point| {
                    !searcher.excluded.contains(point) && rated.iter().all(|prior| prior.point != *point)
                });
            }
            for &point in &*idle {
                searcher.try_move(node, point, node.depth / 2)?;
                if node.is_refuted() || node.best > -PROVEN {
                    break;
                }
            }
            Ok(())
        })
    }

    fn try_move(&mut self, node: &mut Node, point: Point, reduction: i32) -> Result<(), Spent> {
        let Node { alpha, beta, tried, .. } = *node;
        let is_four = self.board.threat(point, self.board.to_move()) >= Threat::Four;
        let depth = node.depth - if is_four { node.cost().min(FOUR_COST) } else { node.cost() };
        self.table.touch(self.board.key_after(point));
        let score = self.after(point, |searcher| {
            if tried > 0 {
                let mut score = -searcher.search(-alpha - 1, -alpha, depth - reduction)?;
                if score > alpha && reduction > 0 && depth > 0 {
                    score = -searcher.search(-alpha - 1, -alpha, depth)?;
                }
                if score <= alpha || score >= beta {
                    return Ok(score);
                }
            }
            Ok(-searcher.search(-beta, -alpha, depth)?)
        })?;
        node.tried += 1;
        node.best = node.best.max(score);
        if score > alpha {
            let ply = self.board.ply();
            (node.best_move, node.alpha) = (Some(point), score.min(beta - 1));
            if ply == 0 {
                self.leader = Some((point, score));
            } else if score >= beta && node.situation != Situation::Block {
                self.killers[ply] = Some(point);
            }
        }
        Ok(())
    }
}
