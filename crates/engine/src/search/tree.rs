//! Principal-variation search.
//!
//! Pruning can make a player miss a good move, but it stops while every move tried has lost. So a win is
//! never claimed while a defence is untried.

use super::node::Node;
use super::table::{Bound, Entry};
use super::tuning::*;
use super::{MAX_IDLE_MOVES, MAX_PLY, PLY, Searcher};
use crate::board::{Point, Situation, Threat};
use crate::clock::OutOfBudget;
use crate::network::{PRIOR_PER_LOGIT, Prior};
use crate::score::{DECIDED, PROVEN, Score, UNPROVEN_PENALTY, win_in};
use std::cmp::Reverse;

/// A move's history score approaches `HISTORY_GOOD` while it raises alpha, and `HISTORY_BAD` while it does
/// not.
const HISTORY_GOOD: i32 = 2048;
const HISTORY_BAD: i32 = -1024;

impl Searcher {
    /// The score of the position, or a bound on it if it lies outside `alpha..beta`.
    fn search(&mut self, alpha: Score, beta: Score, depth: i32) -> Result<Score, OutOfBudget> {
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
        // At a leaf the table is not probed, because the cache miss costs more than a hit saves.
        let entry = if depth > 0 { self.table.get(self.board.key(), ply) } else { None };
        let mut node = Node::new(alpha, beta, depth, situation, entry.and_then(|entry| entry.best));
        if let Some(entry) = entry.filter(|entry| node.is_cut_off_by(entry)) {
            return Ok(entry.score);
        }
        self.estimates[ply] = 0;
        if situation != Situation::BlockFour {
            if let Some(score) = self.prune_before_moves(&mut node, entry)? {
                return Ok(score);
            }
            if node.table_move.is_none() && depth >= 4 * PLY {
                node.depth -= IIR_REDUCTION;
            }
        }
        self.try_moves(&mut node)?;
        self.table.put(self.board.key(), ply, node.to_entry(depth));
        Ok(node.best)
    }

    /// As [`Searcher::search`] for the position asked about. The best move is left in `root_best`.
    pub(super) fn search_root(
        &mut self,
        alpha: Score,
        beta: Score,
        depth: i32,
        first: Point,
    ) -> Result<Score, OutOfBudget> {
        let mut node = Node::new(alpha, beta, depth, self.board.situation(), Some(first));
        node.estimate = self.estimate();
        self.try_moves(&mut node)?;
        if self.excluded.is_empty() {
            self.table.put(self.board.key(), 0, node.to_entry(depth));
        }
        Ok(node.best)
    }

    /// The score, if reverse futility pruning, a win by fours, razoring or the lack of depth ends the
    /// search here.
    fn prune_before_moves(
        &mut self,
        node: &mut Node,
        entry: Option<Entry>,
    ) -> Result<Option<Score>, OutOfBudget> {
        let (estimate, ply) = (self.estimate(), self.board.ply());
        self.estimates[ply] = estimate;
        let better = entry.filter(|entry| entry.score.abs() < DECIDED && entry.is_usable_at(estimate));
        node.estimate = better.map_or(estimate, |entry| entry.score);
        let is_just_past_leaf = (1 - THREE_EXTENSION_DEPTH..=0).contains(&node.depth);
        if node.situation == Situation::BlockThree
            && is_just_past_leaf
            && node.estimate > node.alpha - THREE_EXTENSION_MARGIN
        {
            node.depth = 1;
        }
        if node.reverse_futility_applies(ply >= 2 && estimate > self.estimates[ply - 2]) {
            // The estimate is unsearched, so the score returned is halfway between it and beta.
            return Ok(Some(if node.beta < -DECIDED {
                node.estimate
            } else {
                node.estimate.midpoint(node.beta)
            }));
        }
        // A position in the table has already been searched for a win by fours.
        if entry.is_none()
            && let Some((four, score)) = self.search_vcf()?
        {
            let entry = Entry { best: Some(four), score, bound: Bound::Lower, depth: node.depth.max(0) };
            self.table.put(self.board.key(), ply, entry);
            return Ok(Some(score));
        }
        Ok((node.depth <= 0 || node.razoring_applies()).then_some(node.estimate))
    }

    fn try_moves(&mut self, node: &mut Node) -> Result<(), OutOfBudget> {
        let ply = self.board.ply();
        let mut priors = std::mem::take(&mut self.priors[ply]);
        self.rate_moves(&mut priors);
        let mut outcome = self.try_rated(node, &mut priors);
        if node.tried == 0 {
            node.best = self.score_without_replies();
        } else if outcome.is_ok()
            && node.situation == Situation::Free
            && node.best < -PROVEN
            && !node.fails_high()
        {
            outcome = self.try_idle(node, &priors);
        }
        self.priors[ply] = priors;
        outcome
    }

    /// The score when [`Board::replies`](crate::board::Board::replies) is empty: a loss if there is a
    /// threat to answer, else a draw.
    pub(super) fn score_without_replies(&self) -> Score {
        match self.board.situation() {
            Situation::BlockFour => -win_in(self.board.ply() + 2),
            Situation::BlockThree => -win_in(self.board.ply() + 4),
            _ => 0,
        }
    }

    fn rate_moves(&mut self, priors: &mut Vec<Prior>) {
        self.with_moves(|searcher, moves| {
            if searcher.board.ply() == 0 {
                searcher.board.root_candidates(moves);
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

    fn try_rated(&mut self, node: &mut Node, priors: &mut [Prior]) -> Result<(), OutOfBudget> {
        let (at_root, top) =
            (self.board.ply() == 0, priors.iter().map(|prior| prior.logit).max().unwrap_or(0));
        let gap = |prior: &Prior| (i32::from(top) - i32::from(prior.logit)).max(0);
        for (refutation, bonus) in
            [(self.killers[self.board.ply()], KILLER_BONUS), (*self.counter_move(), COUNTER_MOVE_BONUS)]
        {
            if let Some(prior) = priors.iter_mut().find(|prior| Some(prior.point) == refutation) {
                prior.logit = prior.logit.saturating_add(bonus as i16).min(top.saturating_add(1));
            }
        }
        // Most moves are never reached, so only the likely ones are sorted at first.
        let (widest, most) =
            if at_root { (i32::MAX, i32::MAX) } else { (node.max_prior_gap(), node.max_moves()) };
        let (likely, unlikely) = partition(priors, |prior| gap(prior) <= widest);
        node.branching_depth = branching_depth(likely.iter().map(gap));
        if let Some(first) = node.table_move {
            self.try_move(node, first, 0)?;
        }
        for (group, most) in [(likely, most), (unlikely, 0)] {
            let is_done = |node: &Node| node.fails_high() || node.may_prune() && node.tried >= most;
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
                if Some(prior.point) != node.table_move {
                    self.try_move(node, prior.point, node.late_move_reduction(gap(prior)))?;
                }
            }
        }
        Ok(())
    }

    /// Tries the idle moves after every other move has lost, which proves the loss if they lose too. If the
    /// window needs no proof, or there are too many moves, the loss is scored as unproven.
    fn try_idle(&mut self, node: &mut Node, rated: &[Prior]) -> Result<(), OutOfBudget> {
        if node.best + UNPROVEN_PENALTY <= node.alpha || self.board.empty_cells() > MAX_IDLE_MOVES {
            node.best += UNPROVEN_PENALTY;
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
                if node.fails_high() || node.best > -PROVEN {
                    break;
                }
            }
            Ok(())
        })
    }

    fn try_move(&mut self, node: &mut Node, point: Point, reduction: i32) -> Result<(), OutOfBudget> {
        let (alpha, beta, is_first) = (node.alpha, node.beta, node.tried == 0);
        let (mover, ply) = (self.board.to_move(), self.board.ply());
        let depth = node.depth_after(self.board.threat(point, mover) >= Threat::Four);
        if depth > if is_first { 0 } else { reduction } {
            self.table.prefetch(self.board.key_after(point));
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
                self.root_best = Some((point, score));
            }
        }
        if node.situation != Situation::BlockFour {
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
        // Swapping unconditionally avoids a branch that the processor could not predict.
        let passes = test(&priors[index]);
        priors.swap(passed, index);
        passed += usize::from(passes);
    }
    priors.split_at_mut(passed)
}

/// The extra depth for a node whose moves' priors are these gaps below the best. It grows with the
/// logarithm of their summed odds.
fn branching_depth(gaps: impl Iterator<Item = i32>) -> i32 {
    // Shifts stand in for `exp` and `ln`, because they are faster and give the same result on every
    // machine.
    let odds = |gap: i32| (1 << 16) >> (gap * 3 / (2 * PRIOR_PER_LOGIT)).min(16);
    let total = u64::from(gaps.map(odds).sum::<u32>() >> 10).max(1 << 6);
    let quarters = total.saturating_pow(4).ilog2() as i32 - 4 * 6;
    quarters * BRANCHING_DEPTH / 4
}
