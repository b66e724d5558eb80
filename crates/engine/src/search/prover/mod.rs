//! Best-first search for a proof. Alpha-beta is slow to turn a winning position
//! into a proven one, because it keeps comparing wins. Here each move carries a
//! guess at the work left to prove it; the attacker pursues the cheapest move, and
//! the defender the dearest, until the guess rises above another's.

mod prices;
mod replay;

use super::table::{Bound, Known};
use super::tuning::*;
use super::{MAX_PLY, PLY, Searcher};
use crate::board::{Point, Situation, filled};
use crate::clock::Spent;
use crate::score::{Score, win_in};
use prices::hundredths;
use replay::{Answers, Plan};
use xo::board::Mark;

const COST_SLOTS: usize = 1 << 16;

/// The last cost found for each position, with a check, so that its other move orders need not find it again.
type Costs = Box<[(u32, f32); COST_SLOTS]>;

/// A move, and what is known of the position after it.
#[derive(Clone, Default)]
struct Step {
    point: Point,
    /// The attacker's score, once the win is proven.
    score: i16,
    /// The work expected: 0 when proven, infinite when given up.
    cost: f32,
    /// The nodes spent on it so far.
    work: u32,
    is_seen: bool,
    next: Box<[Step]>,
}

impl Step {
    fn new(point: Point, cost: f32) -> Step {
        Step { point, cost, ..Step::default() }
    }

    fn size(&self) -> usize {
        self.next.iter().map(|step| 1 + step.size()).sum()
    }

    /// Forgets every subtree of fewer steps than `least`, keeping its cost. Returns how many steps remain.
    fn trim(&mut self, least: usize) -> usize {
        if self.size() < least {
            self.next = Box::default();
        }
        self.next.iter_mut().map(|step| 1 + step.trim(least)).sum()
    }
}

/// An attempt at a proof, which can be carried on later.
pub struct Attempt {
    pub attacker: Mark,
    root: Step,
    steps: usize,
    answers: Answers,
    costs: Costs,
}

impl Attempt {
    pub fn new(attacker: Mark) -> Attempt {
        Attempt {
            attacker,
            root: Step::new(0, 1.0),
            steps: 0,
            answers: Answers::new(),
            costs: filled((0, 0.0)),
        }
    }
}

impl Searcher {
    /// The most steps kept: a quarter of the table's memory, or else just enough to work in.
    fn most_steps(&self) -> usize {
        (self.table.bytes() / 4 / size_of::<Step>()).max(1 << 14)
    }

    /// Works on a proof until it is done or the clock stops it. What is proven goes into the table.
    pub(super) fn pursue(&mut self, attempt: &mut Attempt) {
        let most = self.most_steps();
        let Attempt { attacker, root, steps, answers, costs } = attempt;
        let mut prover = Prover {
            searcher: self,
            attacker: *attacker,
            steps,
            answers,
            costs,
            plan: Plan::default(),
            patience: 0,
        };
        while prover.visit(root, f32::MAX).is_err() && *prover.steps > most {
            let mut least = 256;
            while *prover.steps > most / 2 {
                (*prover.steps, least) = (root.trim(least), 4 * least);
            }
        }
    }
}

struct Prover<'a> {
    searcher: &'a mut Searcher,
    attacker: Mark,
    /// How many steps the tree holds.
    steps: &'a mut usize,
    answers: &'a mut Answers,
    costs: &'a mut Costs,
    plan: Plan,
    /// How many more positions the current replay may visit.
    patience: i32,
}

impl Prover<'_> {
    fn attacks(&self) -> bool {
        self.searcher.board.to_move() == self.attacker
    }

    /// Works on the position on the board until it is settled or its cost passes `limit`.
    fn visit(&mut self, step: &mut Step, limit: f32) -> Result<(), Spent> {
        if step.cost == 0.0 {
            return Ok(());
        }
        let key = self.searcher.board.key();
        let (slot, check) = (key as usize % COST_SLOTS, (key >> 32) as u32);
        if let Some(score) = self.settled() {
            self.close(step, Some(score).filter(|&score| score > 0));
        } else if self.costs[slot].0 == check && self.costs[slot].1 > step.cost {
            (step.cost, step.is_seen) = (self.costs[slot].1, true);
        } else if !step.is_seen {
            self.first_look(step)?;
        }
        if step.cost == 0.0 || step.cost > limit {
            return Ok(());
        }
        if step.next.is_empty() {
            if *self.steps > self.searcher.most_steps() {
                return Err(Spent);
            }
            step.next = self.expand(step.cost);
            *self.steps += step.next.len();
        }
        while let Some((chosen, its_limit)) = self.choose(step, limit) {
            let next = &mut step.next[chosen];
            let before = self.searcher.clock.nodes();
            self.after(next.point, |prover| prover.visit(next, its_limit))?;
            step.work = step.work.saturating_add((self.searcher.clock.nodes() - before) as u32);
        }
        self.costs[slot] = (check, step.cost);
        Ok(())
    }

    /// Brings a step's cost up to date, and says which move to work on, how far, if any.
    fn choose(&mut self, step: &mut Step, limit: f32) -> Option<(usize, f32)> {
        let attacks = self.attacks();
        let toll = hundredths(PROOF_TOLL)
            + if attacks { step.work as f32 * hundredths(PROOF_FATIGUE) / 1000.0 } else { 0.0 };
        let (mut chosen, mut first, mut second, mut total) = (0, f32::INFINITY, f32::INFINITY, 0.0);
        for (index, next) in step.next.iter().enumerate() {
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
                if attacks { step.next.get(chosen) } else { step.next.iter().min_by_key(|next| next.score) };
            let (point, score) = best.map_or((None, -self.searcher.score_without_replies()), |best| {
                (Some(best.point), best.score.into())
            });
            self.record(point, score);
            self.close(step, Some(score));
            return None;
        }
        step.cost = cost + toll;
        if cost == f32::INFINITY {
            self.close(step, None);
        }
        let room = if attacks {
            (second * hundredths(PROOF_PERSISTENCE)).min(limit - toll)
        } else {
            limit - step.cost - first
        };
        (step.cost <= limit).then(|| (chosen, room.max(first.abs())))
    }

    /// The attacker's score if the board or the table shows how the position ends; 0 if it cannot go on.
    fn settled(&mut self) -> Option<Score> {
        let (board, attacks) = (&self.searcher.board, self.attacks());
        let score = match board.situation() {
            Situation::Wins(plies) => win_in(board.ply() + usize::from(plies)),
            _ if board.ply() >= MAX_PLY || board.empty_cells() == 0 => 0,
            _ => {
                let known = self.searcher.table.get(board.key(), board.ply()).filter(Known::is_proof)?;
                self.note_answer(known.best.filter(|_| known.score > 0));
                known.score
            }
        };
        Some(if attacks { score } else { -score })
    }

    fn note_answer(&mut self, best: Option<Point>) {
        let board = &self.searcher.board;
        if let Some(best) = best.filter(|_| self.attacks() && board.situation() != Situation::Block) {
            self.answers.note(self.plan, board.recent()[0], best);
        }
    }

    /// Looks for a quick end, and otherwise prices the position by its estimate.
    fn first_look(&mut self, step: &mut Step) -> Result<(), Spent> {
        let (attacks, situation) = (self.attacks(), self.searcher.board.situation());
        if attacks && let Some(score) = self.win_again()? {
            self.close(step, Some(score));
        } else if !attacks && situation != Situation::Block && self.searcher.win_by_fours()?.is_some() {
            self.close(step, None);
        } else if situation != Situation::Block {
            step.cost = self.price();
        }
        step.is_seen = true;
        Ok(())
    }

    /// Notes that the attacker wins with this score, and the mover's best move.
    fn record(&mut self, best: Option<Point>, score: Score) -> Score {
        let (attacks, ply) = (self.attacks(), self.searcher.board.ply());
        let depth = (win_in(ply) - score) * PLY / 2;
        let known = match attacks {
            true => Known { best, score, bound: Bound::AtLeast, depth },
            false => Known { best, score: -score, bound: Bound::AtMost, depth },
        };
        self.searcher.table.put(self.searcher.board.key(), ply, known);
        self.note_answer(best);
        score
    }

    /// Ends work on a step: proven with the attacker's score, or given up.
    fn close(&mut self, step: &mut Step, score: Option<Score>) {
        *self.steps -= step.size();
        let cost = if score.is_some() { 0.0 } else { f32::INFINITY };
        *step = Step { score: score.unwrap_or(0) as i16, is_seen: true, ..Step::new(step.point, cost) };
    }
}
