//! Best-first search for a proof. Alpha-beta is slow to turn a winning position
//! into a proven one, because it keeps comparing wins. Here each move carries a
//! guess at the work left to prove it; the attacker pursues the cheapest move, and
//! the defender the dearest, until the guess rises above another's.

use super::table::{Bound, Known};
use super::tuning::*;
use super::{MAX_PLY, MOST_IDLE_MOVES, PLY, Searcher};
use crate::board::{Point, Situation, Threat};
use crate::clock::Spent;
use crate::network::{PRIOR_PER_LOGIT, Prior};
use crate::score::{PER_LOGIT, Score, win_in};
use xo::board::Mark;

/// The most steps kept, which bounds the tree at 16 MB.
const MOST_STEPS: usize = 400_000;

/// A move, and what is known of the position after it.
#[derive(Clone, Default)]
struct Step {
    point: Point,
    /// The attacker's score, once the win is proven.
    score: i16,
    /// The work expected: 0 when proven, infinite when given up.
    cost: f32,
    is_seen: bool,
    next: Box<[Step]>,
}

impl Step {
    fn size(&self) -> usize {
        self.next.iter().map(|step| 1 + step.size()).sum()
    }
}

/// An attempt at a proof, which can be carried on later.
pub struct Attempt {
    pub attacker: Mark,
    root: Step,
    steps: usize,
}

impl Attempt {
    pub fn new(attacker: Mark) -> Attempt {
        Attempt { attacker, root: Step { cost: 1.0, ..Step::default() }, steps: 0 }
    }
}

fn percent(number: i32) -> f32 {
    number as f32 / 100.0
}

impl Searcher {
    /// Works on a proof until it is done or the clock stops it. What is proven goes into the table.
    pub(super) fn pursue(&mut self, attempt: &mut Attempt) {
        let Attempt { attacker, root, steps } = attempt;
        let _ = Prover { searcher: self, attacker: *attacker, steps }.visit(root, f32::MAX);
    }
}

struct Prover<'a> {
    searcher: &'a mut Searcher,
    attacker: Mark,
    steps: &'a mut usize,
}

impl Prover<'_> {
    fn attacks(&self) -> bool {
        self.searcher.board.to_move() == self.attacker
    }

    /// Works on the position on the board until it is settled or its cost passes `limit`.
    fn visit(&mut self, step: &mut Step, limit: f32) -> Result<(), Spent> {
        if step.cost == 0.0
            || self.recall(step)
            || !step.is_seen && self.first_look(step)?
            || step.cost > limit
        {
            return Ok(());
        }
        if step.next.is_empty() {
            if *self.steps > MOST_STEPS {
                return Err(Spent);
            }
            step.next = self.expand(step.cost);
            *self.steps += step.next.len();
        }
        loop {
            let Some((chosen, its_limit)) = self.choose(step, limit) else { return Ok(()) };
            let next = &mut step.next[chosen];
            self.searcher.clock.tick()?;
            self.searcher.board.play(next.point);
            let outcome = self.visit(next, its_limit);
            self.searcher.board.undo();
            outcome?;
        }
    }

    /// Brings a step's cost up to date, and says which move to work on, how far, if any.
    fn choose(&mut self, step: &mut Step, limit: f32) -> Option<(usize, f32)> {
        let (attacks, toll) = (self.attacks(), percent(PROOF_TOLL));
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
            self.record(step, point, score);
            return None;
        }
        step.cost = cost + toll;
        if cost == f32::INFINITY {
            self.close(step, None);
        }
        let room = if attacks {
            (second * percent(PROOF_PERSISTENCE)).min(limit - toll)
        } else {
            limit - step.cost - first
        };
        (step.cost <= limit).then(|| (chosen, room.max(first.abs())))
    }

    /// Settles the step if the board or the table shows who wins.
    fn recall(&mut self, step: &mut Step) -> bool {
        let (board, sign) = (&self.searcher.board, if self.attacks() { 1 } else { -1 });
        let score = match board.situation() {
            Situation::Wins(plies) => Some(win_in(board.ply() + usize::from(plies))),
            _ if board.ply() >= MAX_PLY || board.empty_cells() == 0 => Some(0),
            _ => self
                .searcher
                .table
                .get(board.key(), board.ply())
                .filter(Known::is_proof)
                .map(|known| known.score),
        };
        score.map(|score| self.close(step, Some(sign * score).filter(|&score| score > 0))).is_some()
    }

    /// Tries the mover's fours, and otherwise prices the position by its estimate.
    fn first_look(&mut self, step: &mut Step) -> Result<bool, Spent> {
        let (attacks, situation) = (self.attacks(), self.searcher.board.situation());
        if situation != Situation::Block {
            if let Some((four, score)) = self.searcher.win_by_fours()? {
                if attacks {
                    self.record(step, Some(four), score)
                } else {
                    self.close(step, None)
                }
                return Ok(true);
            }
            let lead = self.searcher.estimate() as f32 / PER_LOGIT * if attacks { 1.0 } else { -1.0 };
            let breadth = match (attacks, situation) {
                (true, _) => 100,
                (false, Situation::Parry) => PROOF_PARRY,
                (false, _) => PROOF_QUIET,
            };
            step.cost =
                percent(breadth) * (1.0 + ((percent(PROOF_LEAD) - lead) * percent(PROOF_STEEPNESS)).exp());
        }
        step.is_seen = true;
        Ok(false)
    }

    /// The attacker's likely moves, or all the defender's, each with a share of the position's cost.
    fn expand(&mut self, cost: f32) -> Box<[Step]> {
        let (attacks, searcher) = (self.attacks(), &mut *self.searcher);
        let (ply, situation) = (searcher.board.ply(), searcher.board.situation());
        let step = |point, cost| Step { point, cost, ..Step::default() };
        let mut priors = Vec::new();
        searcher.with_moves(|searcher, moves| {
            searcher.board.replies(moves);
            searcher.evaluator.rate(&searcher.board, moves, &mut priors);
        });
        let top = priors.iter().map(|prior| prior.logit).max().unwrap_or(0);
        let gap = |prior: &Prior| (f32::from(top) - f32::from(prior.logit)) / PRIOR_PER_LOGIT as f32;
        if attacks {
            let price = |prior: &Prior| match searcher.board.threat(prior.point, self.attacker) {
                _ if Some(prior.point) == searcher.killers[ply] => cost * percent(PROOF_KILLER),
                threat => {
                    cost * (gap(prior) * percent(PROOF_GAP)).exp()
                        * if threat < Threat::Three { percent(PROOF_QUIET_MOVE) } else { 1.0 }
                }
            };
            let mut steps: Vec<Step> = priors.iter().map(|prior| step(prior.point, price(prior))).collect();
            steps.sort_unstable_by(|a, b| a.cost.total_cmp(&b.cost));
            steps.truncate(if ply < 4 { 3 * PROOF_MOVES } else { PROOF_MOVES } as usize);
            return steps.into();
        }
        let least = percent(PROOF_LEAST);
        let total: f32 = priors.iter().map(|prior| (-gap(prior)).exp()).sum();
        let mut steps: Vec<Step> = priors
            .iter()
            .map(|prior| step(prior.point, least + cost * (-gap(prior)).exp() / total))
            .collect();
        if situation == Situation::Free {
            let is_open = searcher.board.empty_cells() <= MOST_IDLE_MOVES;
            steps.extend(
                searcher
                    .board
                    .idle_moves()
                    .take(if is_open { usize::MAX } else { 0 })
                    .map(|point| step(point, least)),
            );
            // Too many defences to try; or none, which without a threat to face is a draw.
            if !is_open || steps.is_empty() {
                return Box::new([step(0, f32::INFINITY)]);
            }
        }
        steps.into()
    }

    /// Notes that the attacker wins with this score, and the mover's best move.
    fn record(&mut self, step: &mut Step, best: Option<Point>, score: Score) {
        let (attacks, ply) = (self.attacks(), self.searcher.board.ply());
        let depth = (win_in(ply) - score) * PLY / 2;
        let known = match attacks {
            true => Known { best, score, bound: Bound::AtLeast, depth },
            false => Known { best, score: -score, bound: Bound::AtMost, depth },
        };
        self.searcher.table.put(self.searcher.board.key(), ply, known);
        if attacks {
            self.searcher.killers[ply] = best;
        }
        self.close(step, Some(score));
    }

    /// Ends work on a step: proven with the attacker's score, or given up.
    fn close(&mut self, step: &mut Step, score: Option<Score>) {
        *self.steps -= step.size();
        let cost = if score.is_some() { 0.0 } else { f32::INFINITY };
        *step = Step {
            point: step.point,
            score: score.unwrap_or(0) as i16,
            cost,
            is_seen: true,
            next: Box::default(),
        };
    }
}
