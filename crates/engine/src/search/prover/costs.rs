//! The prover's costs: estimates of the work needed to prove a position or a move.

use super::{ProofNode, Prover};
use crate::board::{Situation, Threat};
use crate::network::{PRIOR_PER_LOGIT, Prior};
use crate::score::PER_LOGIT;
use crate::search::MAX_IDLE_MOVES;
use crate::search::tuning::*;

/// Within this many plies of the root, three times as many attacking moves are kept.
const WIDE_PLIES: usize = 4;

pub fn hundredths(number: i32) -> f32 {
    number as f32 / 100.0
}

impl Prover<'_> {
    /// The cost of the position on the board, by its estimate and by how many defences it has.
    pub(super) fn initial_cost(&mut self) -> f32 {
        let lead = self.searcher.estimate() as f32 / PER_LOGIT * if self.attacks() { 1.0 } else { -1.0 };
        let cost = 1.0 + ((hundredths(PROOF_LEAD) - lead) * hundredths(PROOF_STEEPNESS)).exp();
        let board = &self.searcher.board;
        match board.situation() {
            _ if self.attacks() => cost,
            Situation::BlockThree => cost * hundredths(PROOF_THREE_FACTOR),
            _ => {
                cost * hundredths(PROOF_FREE_FACTOR)
                    + board.empty_cells() as f32 * hundredths(PROOF_MIN_DEFENCE_COST)
            }
        }
    }

    /// The moves to try in a position of this cost.
    pub(super) fn expand(&mut self, cost: f32) -> Box<[ProofNode]> {
        let mut priors = Vec::new();
        self.searcher.with_moves(|searcher, moves| {
            searcher.board.replies(moves);
            searcher.evaluator.rate(&searcher.board, moves, &mut priors);
        });
        let top = priors.iter().map(|prior| prior.logit).max().unwrap_or(0);
        let gap = |prior: &Prior| (f32::from(top) - f32::from(prior.logit)) / PRIOR_PER_LOGIT as f32;
        let gaps = priors.iter().map(|prior| ProofNode::new(prior.point, gap(prior))).collect();
        if self.attacks() { self.attacks_from(gaps, cost) } else { self.defences_from(gaps, cost) }.into()
    }

    /// The most promising attacking moves, with their costs. On entry, each node's `cost` holds how far its
    /// prior is below the best, in logits.
    fn attacks_from(&self, mut nodes: Vec<ProofNode>, cost: f32) -> Vec<ProofNode> {
        let board = &self.searcher.board;
        let winning_moves = self.winning_moves.get(self.attack_key, board.recent()[0]);
        for node in &mut nodes {
            let is_quiet = board.threat(node.point, self.attacker) < Threat::Three;
            let factor = match winning_moves.contains(&Some(node.point)) {
                true => hundredths(PROOF_KILLER_FACTOR),
                false => {
                    (node.cost * hundredths(PROOF_PRIOR_STEEPNESS)).exp()
                        * hundredths(if is_quiet { PROOF_QUIET_MOVE_FACTOR } else { 100 })
                }
            };
            node.cost = cost * factor;
        }
        let most = MAX_PROOF_MOVES as usize * if board.ply() < WIDE_PLIES { 3 } else { 1 };
        if nodes.len() > most {
            nodes.select_nth_unstable_by(most, |a, b| a.cost.total_cmp(&b.cost));
            nodes.truncate(most);
        }
        nodes
    }

    /// Every defence, with the position's cost shared among them by their priors.
    fn defences_from(&self, mut nodes: Vec<ProofNode>, cost: f32) -> Vec<ProofNode> {
        let (board, least) = (&self.searcher.board, hundredths(PROOF_MIN_DEFENCE_COST));
        nodes.iter_mut().for_each(|node| node.cost = (-node.cost).exp());
        let total: f32 = nodes.iter().map(|node| node.cost).sum();
        nodes.iter_mut().for_each(|node| node.cost = least + cost * (node.cost / total));
        if board.situation() == Situation::Free {
            let can_try_all = board.empty_cells() <= MAX_IDLE_MOVES;
            if can_try_all {
                nodes.extend(board.idle_moves().map(|point| ProofNode::new(point, least)));
            }
            // Having no move at all, and no threat to face, is a draw.
            if !can_try_all || nodes.is_empty() {
                return vec![ProofNode::new(0, f32::INFINITY)];
            }
        }
        nodes
    }
}
