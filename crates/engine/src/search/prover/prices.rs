//! The prover's guesses at the work that positions and moves will take.

use super::{Prover, Step};
use crate::board::{Situation, Threat};
use crate::network::{PRIOR_PER_LOGIT, Prior};
use crate::score::PER_LOGIT;
use crate::search::MOST_IDLE_MOVES;
use crate::search::tuning::*;

/// So near the root, three times as many attacking moves are kept.
const WIDE_PLIES: usize = 4;

pub fn hundredths(number: i32) -> f32 {
    number as f32 / 100.0
}

impl Prover<'_> {
    /// The cost of the position on the board, by its estimate and by how many defences it has.
    pub(super) fn price(&mut self) -> f32 {
        let lead = self.searcher.estimate() as f32 / PER_LOGIT * if self.attacks() { 1.0 } else { -1.0 };
        let cost = 1.0 + ((hundredths(PROOF_LEAD) - lead) * hundredths(PROOF_STEEPNESS)).exp();
        let board = &self.searcher.board;
        match board.situation() {
            _ if self.attacks() => cost,
            Situation::Parry => cost * hundredths(PROOF_PARRY),
            _ => cost * hundredths(PROOF_QUIET) + board.empty_cells() as f32 * hundredths(PROOF_LEAST),
        }
    }

    /// The moves to try in a position of this cost.
    pub(super) fn expand(&mut self, cost: f32) -> Box<[Step]> {
        let mut priors = Vec::new();
        self.searcher.with_moves(|searcher, moves| {
            searcher.board.replies(moves);
            searcher.evaluator.rate(&searcher.board, moves, &mut priors);
        });
        let top = priors.iter().map(|prior| prior.logit).max().unwrap_or(0);
        let gap = |prior: &Prior| (f32::from(top) - f32::from(prior.logit)) / PRIOR_PER_LOGIT as f32;
        let gaps = priors.iter().map(|prior| Step::new(prior.point, gap(prior))).collect();
        if self.attacks() { self.attacks_from(gaps, cost) } else { self.defences_from(gaps, cost) }.into()
    }

    /// The likeliest attacks. Each step comes with its prior's gap below the best, in logits, as its cost.
    fn attacks_from(&self, mut steps: Vec<Step>, cost: f32) -> Vec<Step> {
        let board = &self.searcher.board;
        let answers = self.answers.get(self.plan, board.recent()[0]);
        for step in &mut steps {
            let is_quiet = board.threat(step.point, self.attacker) < Threat::Three;
            let factor = match answers.contains(&Some(step.point)) {
                true => hundredths(PROOF_KILLER),
                false => {
                    (step.cost * hundredths(PROOF_GAP)).exp()
                        * hundredths(if is_quiet { PROOF_QUIET_MOVE } else { 100 })
                }
            };
            step.cost = cost * factor;
        }
        let most = PROOF_MOVES as usize * if board.ply() < WIDE_PLIES { 3 } else { 1 };
        if steps.len() > most {
            steps.select_nth_unstable_by(most, |a, b| a.cost.total_cmp(&b.cost));
            steps.truncate(most);
        }
        steps
    }

    /// Every defence, with the position's cost shared among them by their priors.
    fn defences_from(&self, mut steps: Vec<Step>, cost: f32) -> Vec<Step> {
        let (board, least) = (&self.searcher.board, hundredths(PROOF_LEAST));
        steps.iter_mut().for_each(|step| step.cost = (-step.cost).exp());
        let total: f32 = steps.iter().map(|step| step.cost).sum();
        steps.iter_mut().for_each(|step| step.cost = least + cost * (step.cost / total));
        if board.situation() == Situation::Free {
            let can_try_all = board.empty_cells() <= MOST_IDLE_MOVES;
            if can_try_all {
                steps.extend(board.idle_moves().map(|point| Step::new(point, least)));
            }
            // Having no move at all, and no threat to face, is a draw.
            if !can_try_all || steps.is_empty() {
                return vec![Step::new(0, f32::INFINITY)];
            }
        }
        steps
    }
}
