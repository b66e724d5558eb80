//! Replays a known win against another defence (Kawano's simulation). Most defences change nothing, so the
//! attack that beat one usually beats the next. Winning moves are stored under a hash of the attacker's
//! earlier moves only, and tried again without asking the network. Every defence is still tried.

use super::Prover;
use crate::board::{Point, Situation, Threat, boxed_array, splitmix64};
use crate::clock::OutOfBudget;
use crate::score::Score;
use crate::search::tuning::*;

const SLOTS: usize = 1 << 14;

/// A hash of the attacker's moves so far, leaving out forced blocks.
#[derive(Clone, Copy, Default)]
pub struct AttackKey(u64);

/// The moves that have won, stored by the attack so far and the defence just played.
pub struct WinningMoves(Box<[(u32, Point); SLOTS]>);

impl WinningMoves {
    pub fn new() -> WinningMoves {
        WinningMoves(boxed_array((0, 0)))
    }

    /// Two places in the table, each a slot and a check: one for this defence, and one for any defence.
    fn places(attack_key: AttackKey, defence: Option<Point>) -> [(usize, u32); 2] {
        [defence.unwrap_or(0), Point::MAX].map(|defence| {
            let key = splitmix64(attack_key.0 ^ u64::from(defence));
            (key as usize % SLOTS, (key >> 32) as u32)
        })
    }

    pub fn insert(&mut self, attack_key: AttackKey, defence: Option<Point>, answer: Point) {
        WinningMoves::places(attack_key, defence)
            .into_iter()
            .for_each(|(slot, check)| self.0[slot] = (check, answer));
    }

    pub fn get(&self, attack_key: AttackKey, defence: Option<Point>) -> [Option<Point>; 2] {
        let [exact, any] = WinningMoves::places(attack_key, defence)
            .map(|(slot, check)| (self.0[slot].0 == check).then_some(self.0[slot].1));
        [exact, any.filter(|_| any != exact)]
    }
}

impl Prover<'_> {
    /// Does `work` in the position after a move.
    pub(super) fn after<T>(
        &mut self,
        point: Point,
        work: impl FnOnce(&mut Self) -> Result<T, OutOfBudget>,
    ) -> Result<T, OutOfBudget> {
        let attack_key = self.attack_key;
        self.searcher.clock.tick()?;
        if self.attacks() && self.searcher.board.situation() != Situation::BlockFour {
            self.attack_key = AttackKey(attack_key.0 ^ splitmix64(!u64::from(point)));
        }
        self.searcher.board.play(point);
        let outcome = work(self);
        self.searcher.board.undo();
        self.attack_key = attack_key;
        outcome
    }

    /// The score of a win for the attacker, who is to move, by fours or by remembered moves.
    pub(super) fn replay_win(&mut self) -> Result<Option<Score>, OutOfBudget> {
        self.replay_nodes_left = MAX_REPLAY_NODES;
        self.attack()
    }

    fn attack(&mut self) -> Result<Option<Score>, OutOfBudget> {
        let board = &mut self.searcher.board;
        let moves = if board.situation() == Situation::BlockFour {
            [board.find(self.attacker.other(), Threat::Five), None]
        } else if let Some((four, score)) = self.searcher.search_vcf()? {
            return Ok(Some(self.record(Some(four), score)));
        } else {
            self.winning_moves.get(self.attack_key, self.searcher.board.recent()[0])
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

    fn replay(&mut self) -> Result<Option<Score>, OutOfBudget> {
        self.replay_nodes_left -= 1;
        match self.known_score() {
            Some(score) => Ok((score > 0).then_some(score)),
            None if self.replay_nodes_left < 0 => Ok(None),
            None if self.attacks() => self.attack(),
            None if self.searcher.board.situation() == Situation::Free => Ok(None),
            None => self.defend(),
        }
    }

    fn defend(&mut self) -> Result<Option<Score>, OutOfBudget> {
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
