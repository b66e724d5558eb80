//! Most defences change nothing: the attack that beat a sibling beats them too.
//! Winning moves are remembered by the attacker's earlier moves alone, and played
//! again without asking the network. Every defence is still tried.

use super::Prover;
use crate::board::{Point, Situation, Threat, filled, scatter};
use crate::clock::Spent;
use crate::score::Score;
use crate::search::tuning::*;

const SLOTS: usize = 1 << 14;

/// A hash of the moves that the attacker has chosen freely.
#[derive(Clone, Copy, Default)]
pub struct Plan(u64);

/// The moves that have won, by plan and the defence before them.
pub struct Answers(Box<[(u32, Point); SLOTS]>);

impl Answers {
    pub fn new() -> Answers {
        Answers(filled((0, 0)))
    }

    /// The slot and check for a plan after this very defence, then after any.
    fn places(plan: Plan, defence: Option<Point>) -> [(usize, u32); 2] {
        [defence.unwrap_or(0), Point::MAX].map(|defence| {
            let key = scatter(plan.0 ^ u64::from(defence));
            (key as usize % SLOTS, (key >> 32) as u32)
        })
    }

    pub fn note(&mut self, plan: Plan, defence: Option<Point>, answer: Point) {
        Answers::places(plan, defence).into_iter().for_each(|(slot, check)| self.0[slot] = (check, answer));
    }

    pub fn get(&self, plan: Plan, defence: Option<Point>) -> [Option<Point>; 2] {
        let [exact, any] = Answers::places(plan, defence)
            .map(|(slot, check)| (self.0[slot].0 == check).then_some(self.0[slot].1));
        [exact, any.filter(|_| any != exact)]
    }
}

impl Prover<'_> {
    /// Does `work` in the position after a move.
    pub(super) fn after<T>(
        &mut self,
        point: Point,
        work: impl FnOnce(&mut Self) -> Result<T, Spent>,
    ) -> Result<T, Spent> {
        let plan = self.plan;
        self.searcher.clock.tick()?;
        if self.attacks() && self.searcher.board.situation() != Situation::Block {
            self.plan = Plan(plan.0 ^ scatter(!u64::from(point)));
        }
        self.searcher.board.play(point);
        let outcome = work(self);
        self.searcher.board.undo();
        self.plan = plan;
        outcome
    }

    /// The score of a win for the attacker, who is to move, by fours or by remembered moves.
    pub(super) fn win_again(&mut self) -> Result<Option<Score>, Spent> {
        self.patience = REPLAY_NODES;
        self.attack()
    }

    fn attack(&mut self) -> Result<Option<Score>, Spent> {
        let board = &mut self.searcher.board;
        let moves = if board.situation() == Situation::Block {
            [board.find(self.attacker.other(), Threat::Five), None]
        } else if let Some((four, score)) = self.searcher.win_by_fours()? {
            return Ok(Some(self.record(Some(four), score)));
        } else {
            self.answers.get(self.plan, self.searcher.board.recent()[0])
        };
        for point in moves.into_iter().flatten() {
            if self.searcher.board.is_legal(point)
                && let Some(score) = self.after(point, Prover::replay)?
            {
                return Ok(Some(self.record(Some(point), score)));
            }
        }
        Ok(None)
    }

    fn replay(&mut self) -> Result<Option<Score>, Spent> {
        self.patience -= 1;
        match self.settled() {
            Some(score) => Ok((score > 0).then_some(score)),
            None if self.patience < 0 => Ok(None),
            None if self.attacks() => self.attack(),
            None if self.searcher.board.situation() == Situation::Free => Ok(None),
            None => self.defend(),
        }
    }

    fn defend(&mut self) -> Result<Option<Score>, Spent> {
        let mut defences = Vec::new();
        self.searcher.board.replies(&mut defences);
        let mut longest = (-self.searcher.score_without_replies(), None);
        for defence in defences {
            let Some(score) = self.after(defence, Prover::replay)? else { return Ok(None) };
            if score <= longest.0 {
                longest = (score, Some(defence));
            }
        }
        Ok(Some(self.record(longest.1, longest.0)))
    }
}
