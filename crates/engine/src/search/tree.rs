//! The alpha-beta search of a position.
//!
//! Pruning only ever hides the mover's good moves, and stops while every move
//! tried has lost. So a win is never claimed with a defence untried.

use super::node::Node;
use super::table::{Bound, Known};
use super::tuning::*;
use super::{MAX_PLY, MOST_IDLE_MOVES, PLY, Searcher};
use crate::board::{Point, Situation, Threat};
use crate::clock::Spent;
use crate::network::{PRIOR_PER_LOGIT, Prior};
use crate::score::{DECIDED, DOUBT, PROVEN, Score, win_in};
use std::cmp::Reverse;

/// A move's history tends to the first of these while it keeps being best, and to the second while it fails.
const HISTORY_GOOD: i32 = 2048;
const HISTORY_BAD: i32 = -1024;

impl Searcher {
    /// The score of the position, or a bound on it if it lies outside `alpha..beta`.
    fn search(&mut self, alpha: Score, beta: Score, depth: i32) -> Result<Score, Spent> {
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
        // At a leaf, waiting for memory costs more than the table saves.
        let known = if depth > 0 { self.table.get(self.board.key(), ply) } else { None };
        let mut node = Node::new(alpha, beta, depth, situation, known.and_then(|known| known.best));
        if let Some(known) = known.filter(|known| node.is_answered_by(known)) {
            return Ok(known.score);
        }
        self.estimates[ply] = 0;
        if situation != Situation::Block {
            if let Some(score) = self.settle(&mut node, known)? {
                return Ok(score);
            }
            if node.first.is_none() && depth >= 4 * PLY {
                node.depth -= UNKNOWN_COST;
            }
        }
        self.try_moves(&mut node)?;
        self.table.put(self.board.key(), ply, node.known(depth));
        Ok(node.best)
    }

    /// As [`Searcher::search`] for the position asked about. The best move is left in `leader`.
    pub(super) fn search_root(
        &mut self,
        alpha: Score,
        beta: Score,
        depth: i32,
        first: Point,
    ) -> Result<Score, Spent> {
        let mut node = Node::new(alpha, beta, depth, self.board.situation(), Some(first));
        node.estimate = self.estimate();
        self.try_moves(&mut node)?;
        if self.excluded.is_empty() {
            self.table.put(self.board.key(), 0, node.known(depth));
        }
        Ok(node.best)
    }

    /// The score, if the position can be judged without trying its moves.
    fn settle(&mut self, node: &mut Node, known: Option<Known>) -> Result<Option<Score>, Spent> {
        let (estimate, ply) = (self.estimate(), self.board.ply());
        self.estimates[ply] = estimate;
        let better = known.filter(|known| known.score.abs() < DECIDED && known.points_beyond(estimate));
        node.estimate = better.map_or(estimate, |known| known.score);
        let is_just_past_leaf = (1 - PARRY_GRACE..=0).contains(&node.depth);
        if node.situation == Situation::Parry
            && is_just_past_leaf
            && node.estimate > node.alpha - PARRY_MARGIN
        {
            node.depth = 1;
        }
        if node.is_safe(ply >= 2 && estimate > self.estimates[ply - 2]) {
            // An estimate that was never searched is only half believed.
            return Ok(Some(if node.beta < -DECIDED {
                node.estimate
            } else {
                node.estimate.midpoint(node.beta)
            }));
        }
        // A position that is in the table has had its fours tried.
        if known.is_none()
            && let Some((four, score)) = self.win_by_fours()?
        {
            let known = Known { best: Some(four), score, bound: Bound::AtLeast, depth: node.depth.max(0) };
            self.table.put(self.board.key(), ply, known);
            return Ok(Some(score));
        }
        Ok((node.depth <= 0 || node.is_hopeless()).then_some(node.estimate))
    }

    fn try_moves(&mut self, node: &mut Node) -> Result<(), Spent> {
        let ply = self.board.ply();
        let mut priors = std::mem::take(&mut self.priors[ply]);
        self.rate_moves(&mut priors);
        let mut outcome = self.try_rated(node, &mut priors);
        if node.tried == 0 {
            node.best = self.score_without_replies();
        } else if outcome.is_ok()
            && node.situation == Situation::Free
            && node.best < -PROVEN
            && !node.is_refuted()
        {
            outcome = self.try_idle(node, &priors);
        }
        self.priors[ply] = priors;
        outcome
    }

    /// The score of a player who has no move worth a look.
    pub(super) fn score_without_replies(&self) -> Score {
        match self.board.situation() {
            Situation::Block => -win_in(self.board.ply() + 2),
            Situation::Parry => -win_in(self.board.ply() + 4),
            _ => 0,
        }
    }

    fn rate_moves(&mut self, priors: &mut Vec<Prior>) {
        self.with_moves(|searcher, moves| {
            if searcher.board.ply() == 0 {
                searcher.board.choices(moves);
                moves.retain(|point| !searcher.excluded.contains(point));
            } else {
                searcher.board.replies(moves);
            }
            searcher.evaluator.rate(&searcher.board, moves, priors);
        });
    }

    fn counter_move(&mut self) -> &mut Option<Point> {
        &mut self.counter_moves[usize::from(self.board.recent()[0].unwrap_or(0))]
            [self.board.to_move() as usize]
    }

    fn try_rated(&mut self, node: &mut Node, priors: &mut [Prior]) -> Result<(), Spent> {
        let (at_root, top) =
            (self.board.ply() == 0, priors.iter().map(|prior| prior.logit).max().unwrap_or(0));
        let gap = |prior: &Prior| (i32::from(top) - i32::from(prior.logit)).max(0);
        for (refutation, bonus) in
            [(self.killers[self.board.ply()], KILLER_BONUS), (*self.counter_move(), COUNTER_BONUS)]
        {
            if let Some(prior) = priors.iter_mut().find(|prior| Some(prior.point) == refutation) {
                prior.logit = prior.logit.saturating_add(bonus as i16).min(top.saturating_add(1));
            }
        }
        // Most moves are never reached, so only the likely ones are sorted at first.
        let (widest, most) =
            if at_root { (i32::MAX, i32::MAX) } else { (node.widest_gap(), node.most_moves()) };
        let (likely, unlikely) = partition(priors, |prior| gap(prior) <= widest);
        node.doubt = doubt(likely.iter().map(gap));
        if let Some(first) = node.first {
            self.try_move(node, first, 0)?;
        }
        for (group, most) in [(likely, most), (unlikely, 0)] {
            let is_done = |node: &Node| node.is_refuted() || node.may_prune() && node.tried >= most;
            if is_done(node) {
                break;
            }
            for prior in &mut *group {
                let history = self.history[usize::from(prior.point)][self.board.to_move() as usize];
                prior.logit = prior.logit.saturating_add((history * HISTORY_BONUS / HISTORY_GOOD) as i16);
            }
            group.sort_unstable_by_key(|prior| Reverse(prior.logit));
            for prior in &*group {
                if is_done(node) {
                    return Ok(());
                }
                if Some(prior.point) != node.first {
                    self.try_move(node, prior.point, node.reduction(gap(prior)))?;
                }
            }
        }
        Ok(())
    }

    /// Every move near the fight has lost. The loss is proven once the idle ones lose too;
    /// where the proof is not wanted, or would take too long, it stays merely likely.
    fn try_idle(&mut self, node: &mut Node, rated: &[Prior]) -> Result<(), Spent> {
        if node.best + DOUBT <= node.alpha || self.board.empty_cells() > MOST_IDLE_MOVES {
            node.best += DOUBT;
            return Ok(());
        }
        self.with_moves(|searcher, idle| {
            let board = &searcher.board;
            if board.ply() == 0 {
                let is_new = |point: &Point| {
                    !searcher.excluded.contains(point) && rated.iter().all(|prior| prior.point != *point)
                };
                idle.extend(board.points().filter(|&point| board.is_legal(point)).filter(is_new));
            } else {
                idle.extend(board.idle_moves());
            }
            for &point in &*idle {
                searcher.try_move(node, point, node.depth.max(0) / 2)?;
                if node.is_refuted() || node.best > -PROVEN {
                    break;
                }
            }
            Ok(())
        })
    }

    fn try_move(&mut self, node: &mut Node, point: Point, reduction: i32) -> Result<(), Spent> {
        let (alpha, beta, is_first) = (node.alpha, node.beta, node.tried == 0);
        let (mover, ply) = (self.board.to_move(), self.board.ply());
        let depth = node.depth_after(self.board.threat(point, mover) >= Threat::Four);
        if depth > if is_first { 0 } else { reduction } {
            self.table.touch(self.board.key_after(point));
        }
        let score = self.after(point, |searcher| {
            if !is_first {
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
            (node.best_move, node.alpha) = (Some(point), score.min(beta - 1));
            if ply == 0 {
                self.leader = Some((point, score));
            }
        }
        if node.situation != Situation::Block {
            let history = &mut self.history[usize::from(point)][mover as usize];
            let target = if score > alpha { HISTORY_GOOD } else { HISTORY_BAD };
            *history += (target - *history) * node.depth.clamp(0, 8 * PLY) / (64 * PLY);
            if score >= beta {
                self.killers[ply] = Some(point);
                *self.counter_move() = Some(point);
            }
        }
        Ok(())
    }
}

/// Splits the priors into those that pass a test and the rest.
fn partition(priors: &mut [Prior], test: impl Fn(&Prior) -> bool) -> (&mut [Prior], &mut [Prior]) {
    let mut passed = 0;
    for index in 0..priors.len() {
        // Swapping either way spares a branch that could not be predicted.
        let passes = test(&priors[index]);
        priors.swap(passed, index);
        passed += usize::from(passes);
    }
    priors.split_at_mut(passed)
}

/// The depth to charge for a choice among moves with these gaps: the logarithm of their summed odds.
fn doubt(gaps: impl Iterator<Item = i32>) -> i32 {
    // Cheaper than the exponential and the logarithm, and the same on every machine.
    let odds = |gap: i32| (1 << 16) >> (gap * 3 / (2 * PRIOR_PER_LOGIT)).min(16);
    let total = u64::from(gaps.map(odds).sum::<u32>() >> 10).max(1 << 6);
    let quarters = total.saturating_pow(4).ilog2() as i32 - 4 * 6;
    quarters * DOUBT_COST / 4
}
