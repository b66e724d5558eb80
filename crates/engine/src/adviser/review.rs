//! Reviews a game backwards. Each position can then use what was proven about the next one, and the
//! deciding move is found early.

use super::{Adviser, Game};
use crate::clock::Budget;
use crate::engine::Judgement;
use crate::score::{before_move, of_proof, verdict};
use xo::advice::{Mistake, Review, Slip, Verdict};
use xo::board::{Cell, Mark, Outcome};

const POSITION_MILLIS: f64 = 40.0;
/// The extra time for second looks and for writing out proofs: a fixed part, and a part for each move.
const SPARE_MILLIS: f64 = 300.0;
const SPARE_MILLIS_PER_MOVE: f64 = 20.0;
const SECOND_LOOK_MILLIS: f64 = 200.0;
const PROOF_MILLIS: f64 = 150.0;
const REPORT_EVERY_MILLIS: f64 = 100.0;
/// A move is doubtful if it loses this many points of winning chances, or a quarter as many and ends all
/// hope.
const DOUBTFUL_DROP: u8 = 20;
/// With chances this low a player has no hope, and counts as the loser of an unfinished game.
const LOST_PERCENT: u8 = 15;

impl Adviser {
    pub(super) fn review(&mut self, mut game: Game, report: &mut dyn FnMut(Review)) {
        let mut review = Review { verdicts: vec![None; game.moves.len() + 1], ..Review::default() };
        let (outcome, last) = (game.position.outcome(), game.position.to_move());
        let mut after = match outcome {
            Some(Outcome::Win(winner)) if winner == last => Verdict::Win(0),
            Some(Outcome::Win(_)) => Verdict::Loss(0),
            Some(Outcome::Draw) => Verdict::Draw,
            None => self.judge(&game, Budget::millis(2.0 * POSITION_MILLIS)).verdict,
        };
        review.verdicts[game.moves.len()] = Some(after);
        let chances = |mark: Mark| if mark == last { after.percent() } else { 100 - after.percent() };
        let loser = Mark::ALL.into_iter().find(|&mark| chances(mark) <= LOST_PERCENT);
        let mut spare = SPARE_MILLIS + SPARE_MILLIS_PER_MOVE * game.moves.len() as f64;
        let (mut reported, mut candidate) = (f64::NEG_INFINITY, None);
        while let Some(played) = game.take_back() {
            let (verdict, mistake) = self.review_move(&game, played, after, &mut spare);
            (review.verdicts[game.moves.len()], after) = (Some(verdict), verdict);
            if let Some(mistake) = mistake {
                let let_win_go = matches!(mistake.slip, Slip::MissedWin | Slip::LeftWin);
                if loser == Some(game.position.to_move()) || let_win_go && outcome == Some(Outcome::Draw) {
                    candidate = Some(mistake.ply);
                }
                review.mistakes.insert(0, mistake);
            }
            // A mistake in a position already lost decided nothing, so the review goes back until the loser
            // had hope.
            let had_hope = loser != Some(game.position.to_move().other()) && verdict.percent() > LOST_PERCENT;
            if review.deciding.is_none() && candidate.is_some() && (had_hope || game.moves.is_empty()) {
                (review.deciding, reported) = (candidate, f64::NEG_INFINITY);
            }
            if self.now().millis - reported >= REPORT_EVERY_MILLIS && !game.moves.is_empty() {
                reported = self.now().millis;
                report(review.clone());
            }
        }
        report(review);
    }

    /// The verdict on the position in which a move was played, and what was wrong with the move.
    fn review_move(
        &mut self,
        game: &Game,
        played: Cell,
        after: Verdict,
        spare: &mut f64,
    ) -> (Verdict, Option<Mistake>) {
        let made = before_move(after);
        let mut best = self.judge_with_hindsight(game, played, made, POSITION_MILLIS);
        let started = self.now();
        // Before blaming a move, look harder for a proof that all was lost already.
        if matches!((best.verdict, made), (Verdict::Estimate(_), Verdict::Loss(_)))
            && *spare > POSITION_MILLIS
        {
            best = self.judge_with_hindsight(game, played, made, SECOND_LOOK_MILLIS.min(*spare / 2.0));
        }
        let mistake = slip(best.verdict, made).filter(|_| best.cell != played).map(|slip| {
            let budget = Budget::millis(spare.clamp(POSITION_MILLIS / 2.0, PROOF_MILLIS));
            let proof = match slip {
                Slip::MissedWin | Slip::LeftWin => {
                    self.win_after(game, best.cell, game.position.to_move(), budget)
                }
                Slip::Losing => self
                    .win_after(game, played, game.position.to_move().other(), budget)
                    .map(|line| line[1..].to_vec()),
                Slip::Doubtful => None,
            };
            Mistake {
                ply: game.moves.len() as u16,
                slip,
                better: best.cell,
                proof: proof.unwrap_or_default(),
            }
        });
        *spare -= self.now().millis - started.millis;
        (best.verdict, mistake)
    }

    /// Judges a position, helped by the verdict on one of its moves.
    fn judge_with_hindsight(&mut self, game: &Game, played: Cell, made: Verdict, millis: f64) -> Judgement {
        let known = Judgement { cell: played, verdict: made };
        self.engine.searcher.load(&game.position, &game.moves);
        if self.engine.searcher.forced_move() == Some(played) && !matches!(made, Verdict::Loss(..2)) {
            return known;
        }
        let found = self.judge(game, Budget::millis(millis));
        let standing = |judgement: &Judgement| (judgement.verdict.percent(), of_proof(judgement.verdict));
        match made {
            Verdict::Win(_) if of_proof(made) >= of_proof(found.verdict) => known,
            // The search chose the move that was played, which is now known to be bad, so its second choice
            // is used.
            _ if found.cell == played
                && slip(found.verdict, made).is_some()
                && found.verdict.percent() < 100 =>
            {
                let lines =
                    self.engine.searcher.think(Budget::millis(millis / 2.0), 2, &mut |_| true).root_moves;
                let other = lines.iter().find(|line| line.cell != played);
                let other = other.map(|line| Judgement { cell: line.cell, verdict: verdict(line.score) });
                other.map_or(found, |other| std::cmp::max_by_key(other, known, standing))
            }
            _ => found,
        }
    }

    /// A move and the forced win that follows it, to the end, if each step can be proven again in time.
    fn win_after(&mut self, game: &Game, first: Cell, winner: Mark, budget: Budget) -> Option<Vec<Cell>> {
        let (started, mut line) = (self.now(), game.clone());
        line.play(first).ok()?;
        while !line.is_over() {
            let left = self.left(budget, started);
            // The table nearly always has the answer; the rest of the time is for when it has not.
            let is_proven = |found: &Judgement| matches!(found.verdict, Verdict::Win(_) | Verdict::Loss(_));
            let mut attempts = [Budget { nodes: 2000, ..left }, left.share(0.5)].into_iter();
            let found = attempts.find_map(|budget| Some(self.judge(&line, budget)).filter(is_proven))?;
            line.play(found.cell).ok()?;
        }
        (line.position.outcome() == Some(Outcome::Win(winner)))
            .then(|| line.moves.split_off(game.moves.len()))
    }
}

/// What is wrong with a move, from the verdicts on the best move and on the one made.
fn slip(best: Verdict, made: Verdict) -> Option<Slip> {
    match (best, made) {
        (Verdict::Win(1), Verdict::Win(1)) => None,
        (Verdict::Win(1), _) | (Verdict::Win(_), Verdict::Loss(_) | Verdict::Draw) => Some(Slip::MissedWin),
        // An estimate of 95% or more is probably a win that there was no time to prove.
        (Verdict::Win(_), Verdict::Estimate(percent)) => (percent < 95).then_some(Slip::LeftWin),
        (Verdict::Win(_) | Verdict::Loss(_), _) => None,
        (_, Verdict::Loss(_)) => Some(Slip::Losing),
        _ => {
            let (before, after) = (best.percent(), made.percent());
            let enough = if before > LOST_PERCENT && after <= LOST_PERCENT {
                DOUBTFUL_DROP / 4
            } else {
                DOUBTFUL_DROP
            };
            (before.saturating_sub(after) >= enough).then_some(Slip::Doubtful)
        }
    }
}
