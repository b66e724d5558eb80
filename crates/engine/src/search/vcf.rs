//! Victory by continuous fours (VCF): every attacking move makes a four, so every reply is forced.

use super::tuning::*;
use super::{MAX_PLY, Searcher};
use crate::board::{Point, Situation, Threat};
use crate::clock::OutOfBudget;
use crate::score::{Score, win_in};

impl Searcher {
    /// The first move and score of a win by fours for the player to move, who must not be facing a four.
    pub(super) fn search_vcf(&mut self) -> Result<Option<(Point, Score)>, OutOfBudget> {
        let mover = self.board.to_move();
        if !self.board.can_make(mover, Threat::FourPlus) {
            return Ok(None);
        }
        self.vcf_fours_left = MAX_VCF_FOURS;
        self.with_moves(|searcher, fours| {
            searcher.board.each_threat(mover, Threat::FourPlus, |point| fours.push(point));
            searcher.try_fours(fours)
        })
    }

    fn try_fours(&mut self, fours: &mut [Point]) -> Result<Option<(Point, Score)>, OutOfBudget> {
        let mover = self.board.to_move();
        fours.sort_unstable_by_key(|&point| std::cmp::Reverse(self.board.threat(point, mover)));
        for &four in &*fours {
            if self.vcf_fours_left == 0 || self.board.ply() + 2 >= MAX_PLY {
                break;
            }
            if self.board.is_foul(four) {
                continue;
            }
            self.vcf_fours_left -= 1;
            if let Some(score) = self.after(four, Searcher::vcf_defend)? {
                return Ok(Some((four, score)));
            }
        }
        Ok(None)
    }

    /// The attacker's score if every block of the four just made loses to more fours.
    fn vcf_defend(&mut self) -> Result<Option<Score>, OutOfBudget> {
        if self.board.situation() != Situation::BlockFour {
            return Ok(None);
        }
        self.with_moves(|searcher, blocks| {
            searcher.board.replies(blocks);
            let mut slowest = win_in(searcher.board.ply() + 2);
            for &block in &*blocks {
                let Some(score) = searcher.after(block, Searcher::vcf_attack)? else { return Ok(None) };
                slowest = slowest.min(score);
            }
            Ok(Some(slowest))
        })
    }

    fn vcf_attack(&mut self) -> Result<Option<Score>, OutOfBudget> {
        let (mover, ply, situation) = (self.board.to_move(), self.board.ply(), self.board.situation());
        if let Situation::Wins(plies) = situation {
            return Ok(Some(win_in(ply + usize::from(plies))));
        }
        self.with_moves(|searcher, fours| {
            let board = &mut searcher.board;
            if situation == Situation::BlockFour {
                board.replies(fours);
                fours.retain(|&point| board.threat(point, mover) >= Threat::Four);
            } else if board.can_make(mover, Threat::FourPlus) {
                // Only fours that the last one helped to make are tried, since the others could have been
                // played first.
                let helped = board.changes(ply - 1).iter().map(|change| change.point);
                fours.extend(helped.filter(|&point| board.threat(point, mover) >= Threat::FourPlus));
            }
            Ok(searcher.try_fours(fours)?.map(|(_, score)| score))
        })
    }
}
