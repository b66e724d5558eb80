//! Best-first search for a proof, in the manner of depth-first proof-number search (df-pn). Alpha-beta is
//! slow to prove a winning position, because it keeps comparing one win with another. Here each move has a
//! cost, which estimates the work left to prove it. The search follows the attacker's cheapest move and the
//! defender's most costly one, and turns to another move when the costs change order.

mod costs;
mod replay;

use super::table::{Bound, Entry};
use super::tuning::*;
use super::{MAX_PLY, PLY, Searcher};
use crate::board::{Point, Situation, boxed_array};
use crate::clock::OutOfBudget;
use crate::score::{Score, win_in};
use costs::hundredths;
use replay::{AttackKey, WinningMoves};
use xo::board::Mark;

const COST_SLOTS: usize = 1 << 16;

/// Each position's last cost, with part of its key as a check, so that transpositions can reuse it.
type Costs = Box<[(u32, f32); COST_SLOTS]>;

/// A move, and what is known of the position after it.
#[derive(Clone, Default)]
struct ProofNode {
    point: Point,
    /// The attacker's score, once the win is proven.
    score: i16,
    /// The work expected: 0 when proven, infinite when given up.
    cost: f32,
    /// The nodes spent on it so far.
    work: u32,
    is_evaluated: bool,
    next: Box<[ProofNode]>,
}

impl ProofNode {
    fn new(point: Point, cost: f32) -> ProofNode {
        ProofNode { point, cost, ..ProofNode::default() }
    }

    fn size(&self) -> usize {
        self.next.iter().map(|node| 1 + node.size()).sum()
    }

    /// Drops the children of every node with fewer than `least` descendants, but keeps its cost. Returns
    /// how many nodes remain.
    fn trim(&mut self, least: usize) -> usize {
        if self.size() < least {
            self.next = Box::default();
        }
        self.next.iter_mut().map(|node| 1 + node.trim(least)).sum()
    }
}

/// A proof in progress, which is kept between turns of the prover.
pub struct ProofTree {
    pub attacker: Mark,
    root: ProofNode,
    nodes: usize,
    winning_moves: WinningMoves,
    costs: Costs,
}

impl ProofTree {
    pub fn new(attacker: Mark) -> ProofTree {
        ProofTree {
            attacker,
            root: ProofNode::new(0, 1.0),
            nodes: 0,
            winning_moves: WinningMoves::new(),
            costs: boxed_array((0, 0.0)),
        }
    }
}

impl Searcher {
    /// The most nodes kept: as many as fit in a quarter of the table's memory, but always enough to work
    /// with.
    fn max_nodes(&self) -> usize {
        (self.table.bytes() / 4 / size_of::<ProofNode>()).max(1 << 14)
    }

    /// Works on a proof until it is done or the clock stops it. What is proven goes into the table.
    pub(super) fn run_prover(&mut self, proof_tree: &mut ProofTree) {
        let most = self.max_nodes();
        let ProofTree { attacker, root, nodes, winning_moves, costs } = proof_tree;
        let mut prover = Prover {
            searcher: self,
            attacker: *attacker,
            nodes,
            winning_moves,
            costs,
            attack_key: AttackKey::default(),
            replay_nodes_left: 0,
        };
        while prover.visit(root, f32::MAX).is_err() && *prover.nodes > most {
            let mut least = 256;
            while *prover.nodes > most / 2 {
                (*prover.nodes, least) = (root.trim(least), 4 * least);
            }
        }
    }
}

struct Prover<'a> {
    searcher: &'a mut Searcher,
    attacker: Mark,
    /// How many nodes the tree holds.
    nodes: &'a mut usize,
    winning_moves: &'a mut WinningMoves,
    costs: &'a mut Costs,
    attack_key: AttackKey,
    /// How many more positions the current replay may visit.
    replay_nodes_left: i32,
}

impl Prover<'_> {
    fn attacks(&self) -> bool {
        self.searcher.board.to_move() == self.attacker
    }

    /// Works on the position on the board until it is settled or its cost passes `limit`.
    fn visit(&mut self, node: &mut ProofNode, limit: f32) -> Result<(), OutOfBudget> {
        if node.cost == 0.0 {
            return Ok(());
        }
        let key = self.searcher.board.key();
        let (slot, check) = (key as usize % COST_SLOTS, (key >> 32) as u32);
        if let Some(score) = self.known_score() {
            self.close(node, Some(score).filter(|&score| score > 0));
        } else if self.costs[slot].0 == check && self.costs[slot].1 > node.cost {
            (node.cost, node.is_evaluated) = (self.costs[slot].1, true);
        } else if !node.is_evaluated {
            self.evaluate_leaf(node)?;
        }
        if node.cost == 0.0 || node.cost > limit {
            return Ok(());
        }
        if node.next.is_empty() {
            if *self.nodes > self.searcher.max_nodes() {
                return Err(OutOfBudget);
            }
            node.next = self.expand(node.cost);
            *self.nodes += node.next.len();
        }
        while let Some((chosen, its_limit)) = self.choose(node, limit) {
            let next = &mut node.next[chosen];
            let before = self.searcher.clock.nodes();
            self.after(next.point, |prover| prover.visit(next, its_limit))?;
            node.work = node.work.saturating_add((self.searcher.clock.nodes() - before) as u32);
        }
        self.costs[slot] = (check, node.cost);
        Ok(())
    }

    /// Updates a node's cost from its children. Returns the child to search next and the limit on its cost,
    /// or `None` if the node is settled or costs more than `limit`.
    fn choose(&mut self, node: &mut ProofNode, limit: f32) -> Option<(usize, f32)> {
        let attacks = self.attacks();
        let overhead = hundredths(PROOF_COST_PER_PLY)
            + if attacks { node.work as f32 * hundredths(PROOF_COST_PER_1000_NODES) / 1000.0 } else { 0.0 };
        let (mut chosen, mut first, mut second, mut total) = (0, f32::INFINITY, f32::INFINITY, 0.0);
        for (index, next) in node.next.iter().enumerate() {
            let order = if attacks { next.cost } else { -next.cost };
            total += next.cost;
            if order < first {
                (chosen, second, first) = (index, first, order);
            } else {
                second = second.min(order);
            }
        }
        let cost = if attacks { first } else { total };
        if cost == 0.0 {
            let best =
                if attacks { node.next.get(chosen) } else { node.next.iter().min_by_key(|next| next.score) };
            let (point, score) = best.map_or((None, -self.searcher.score_without_replies()), |best| {
                (Some(best.point), best.score.into())
            });
            self.record(point, score);
            self.close(node, Some(score));
            return None;
        }
        node.cost = cost + overhead;
        if cost == f32::INFINITY {
            self.close(node, None);
        }
        let room = if attacks {
            (second * hundredths(PROOF_THRESHOLD_FACTOR)).min(limit - overhead)
        } else {
            limit - node.cost - first
        };
        (node.cost <= limit).then(|| (chosen, room.max(first.abs())))
    }

    /// The attacker's score, if the board or the table already has it. A full board, or the ply limit,
    /// scores 0.
    fn known_score(&mut self) -> Option<Score> {
        let (board, attacks) = (&self.searcher.board, self.attacks());
        let score = match board.situation() {
            Situation::Wins(plies) => win_in(board.ply() + usize::from(plies)),
            _ if board.ply() >= MAX_PLY || board.empty_cells() == 0 => 0,
            _ => {
                let entry = self.searcher.table.get(board.key(), board.ply()).filter(Entry::is_proof)?;
                self.store_winning_move(entry.best.filter(|_| entry.score > 0));
                entry.score
            }
        };
        Some(if attacks { score } else { -score })
    }

    fn store_winning_move(&mut self, best: Option<Point>) {
        let board = &self.searcher.board;
        if let Some(best) = best.filter(|_| self.attacks() && board.situation() != Situation::BlockFour) {
            self.winning_moves.insert(self.attack_key, board.recent()[0], best);
        }
    }

    /// Settles a new node if either side has a quick win, and otherwise sets its cost from the network's
    /// estimate.
    fn evaluate_leaf(&mut self, node: &mut ProofNode) -> Result<(), OutOfBudget> {
        let (attacks, situation) = (self.attacks(), self.searcher.board.situation());
        if attacks && let Some(score) = self.replay_win()? {
            self.close(node, Some(score));
        } else if !attacks && situation != Situation::BlockFour && self.searcher.search_vcf()?.is_some() {
            self.close(node, None);
        } else if situation != Situation::BlockFour {
            node.cost = self.initial_cost();
        }
        node.is_evaluated = true;
        Ok(())
    }

    /// Stores in the table that the attacker wins with this score, and the mover's best move.
    fn record(&mut self, best: Option<Point>, score: Score) -> Score {
        let (attacks, ply) = (self.attacks(), self.searcher.board.ply());
        let depth = (win_in(ply) - score) * PLY / 2;
        let entry = match attacks {
            true => Entry { best, score, bound: Bound::Lower, depth },
            false => Entry { best, score: -score, bound: Bound::Upper, depth },
        };
        self.searcher.table.put(self.searcher.board.key(), ply, entry);
        self.store_winning_move(best);
        score
    }

    /// Marks a node as proven with the attacker's score, or as given up, and frees its children.
    fn close(&mut self, node: &mut ProofNode, score: Option<Score>) {
        *self.nodes -= node.size();
        let cost = if score.is_some() { 0.0 } else { f32::INFINITY };
        *node = ProofNode {
            score: score.unwrap_or(0) as i16,
            is_evaluated: true,
            ..ProofNode::new(node.point, cost)
        };
    }
}
