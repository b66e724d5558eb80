//! Goes through a game from its end, so that each position profits from what
//! was proven of the next, and the deciding move is met first.

use super::{Adviser, Game};
use crate::clock::Budget;
use crate::engine::Judgement;
use crate::score::{before_move, of_proof, verdict};
use xo::advice::{Mistake, Review, Slip, Verdict};
use xo::board::{Cell, Mark, Outcome};

const POSITION_MILLIS: f64 = 40.0;
/// The time for second looks and for spelling out proofs: so much, and more for each move.
const SPARE_MILLIS: f64 = 300.0;
const SPARE_MILLIS_A_MOVE: f64 = 20.0;
const SECOND_LOOK_MILLIS: f64 = 200.0;
const PROOF_MILLIS: f64 = 150.0;
const REPORT_EVERY_MILLIS: f64 = 100.0;
/// The loss of chances, in per cent, that makes a move doubtful; a quarter of it, if the move ends hope.
const DOUBTFUL: u8 = 20;
/// With chances this low a player has no hope, and counts as the loser of an unfinished game.
const HOPELESS: u8 = 15;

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
        let loser = Mark::ALL.into_iter().find(|&mark| chances(mark) <= HOPELESS);
        let mut spare = SPARE_MILLIS + SPARE_MILLIS_A_MOVE * game.moves.len() as f64;
        let (mut reported, mut suspect) = (f64::NEG_INFINITY, None);
        while let Some(played) = game.take_back() {
            let (verdict, mistake) = self.weigh_move(&game, played, after, &mut spare);
            (review.verdicts[game.moves.len()], after) = (Some(verdict), verdict);
            if let Some(mistake) = mistake {
                let let_win_go = matches!(mistake.slip, Slip::MissedWin | Slip::LeftWin);
                if loser == Some(game.position.to_move()) || let_win_go && outcome == Some(Outcome::Draw) {
                    suspect = Some(mistake.ply);
                }
                review.mistakes.insert(0, mistake);
            }
            // A mistake made without hope decided nothing, so the search goes on to the one that ended hope.
            let had_hope = loser != Some(game.position.to_move().other()) && verdict.percent() > HOPELESS;
            if review.deciding.is_none() && suspect.is_some() && (had_hope || game.moves.is_empty()) {
                (review.deciding, reported) = (suspect, f64::NEG_INFINITY);
            }
            if self.now().millis - reported >= REPORT_EVERY_MILLIS && !game.moves.is_empty() {
                reported = self.now().millis;
                report(review.clone());
            }
        }
        report(review);
    }

    /// The verdict on the position in which a move was played, and what was wrong with the move.
    fn weigh_move(
        &mut self,
        game: &Game,
        played: Cell,
        after: Verdict,
        spare: &mut f64,
    ) -> (Verdict, Option<Mistake>) {
        let made = before_move(after);
        let mut best = self.judge_knowing(game, played, made, POSITION_MILLIS);
        let started = self.now();
        // Before blaming a move, look harder for a proof that all was lost already.
        if matches!((best.verdict, made), (Verdict::Estimate(_), Verdict::Loss(_)))
            && *spare > POSITION_MILLIS
        {
            best = self.judge_knowing(game, played, made, SECOND_LOOK_MILLIS.min(*spare / 2.0));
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
    fn judge_knowing(&mut self, game: &Game, played: Cell, made: Verdict, millis: f64) -> Judgement {
        let known = Judgement { cell: played, verdict: made };
        self.engine.searcher.load(&game.position, &game.moves);
        if self.engine.searcher.forced_move() == Some(played) && !matches!(made, Verdict::Loss(..2)) {
            return known;
        }
        let found = self.judge(game, Budget::millis(millis));
        let standing = |judgement: &Judgement| (judgement.verdict.percent(), of_proof(judgement.verdict));
        match made {
            Verdict::Win(_) if of_proof(made) >= of_proof(found.verdict) => known,
            // The search has chosen the very move that hindsight condemns, so it must name another.
            _ if found.cell == played
                && slip(found.verdict, made).is_some()
                && found.verdict.percent() < 100 =>
            {
                let choices =
                    self.engine.searcher.think(Budget::millis(millis / 2.0), 2, &mut |_| true).choices;
                let other = choices.iter().find(|choice| choice.cell != played);
                let other =
                    other.map(|choice| Judgement { cell: choice.cell, verdict: verdict(choice.score) });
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
        // So good an estimate most likely is a win that there was no time to prove.
        (Verdict::Win(_), Verdict::Estimate(percent)) => (percent < 95).then_some(Slip::LeftWin),
        (Verdict::Win(_) | Verdict::Loss(_), _) => None,
        (_, Verdict::Loss(_)) => Some(Slip::Losing),
        _ => {
            let (before, after) = (best.percent(), made.percent());
            let enough = if before > HOPELESS && after <= HOPELESS { DOUBTFUL / 4 } else { DOUBTFUL };
            (before.saturating_sub(after) >= enough).then_some(Slip::Doubtful)
        }
    }
}
