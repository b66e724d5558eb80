//! How each level chooses its move.

use super::{Adviser, Game};
use crate::board::{Board, Point, Situation, Threat, distance};
use crate::clock::Budget;
use crate::network::PRIOR_PER_LOGIT;
use crate::search::{Noise, Searcher};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use xo::advice::{Level, Verdict};
use xo::board::Cell;

/// How often Easy notices that it can win, that it must block, and that a three is open.
const EASY_SEES_WIN: f64 = 0.9;
const EASY_SEES_BLOCK: f64 = 0.55;
const EASY_SEES_THREE: f64 = 0.35;
/// How often Medium notices an open three.
const MEDIUM_SEES_THREE: f64 = 0.9;
/// Above 1, Medium strays further from the network's first thought than the network would.
const MEDIUM_TEMPERATURE: f64 = 1.3;
const HARD_BUDGET: Budget = Budget { millis: 200.0, nodes: 600 };
const HARD_NOISE: i32 = 120;
/// Master misjudges by this much, too little to matter, in its first few moves, so that games vary.
const MASTER_NOISE: i32 = 12;
const MASTER_VARIES_FOR: usize = 6;
/// The time kept back for noticing that it is up, and answering.
const MASTER_SPARE_MILLIS: f64 = 3.0;

impl Adviser {
    pub(super) fn play(&mut self, game: &Game, level: Level, budget: Budget, seed: u64) -> Cell {
        let searcher = &mut self.engine.searcher;
        let mut random = Pcg32::seed_from_u64(seed ^ crate::board::scatter(game.moves.len() as u64));
        if level == Level::MASTER {
            return self.master(game, budget, &mut random);
        }
        searcher.load(&game.position, &game.moves);
        let point = match level {
            Level::EASY => easy(searcher, &mut random),
            Level::MEDIUM => medium(searcher, &mut random),
            _ => return hard(searcher, &mut random),
        };
        searcher.board.cell(point)
    }

    fn master(&mut self, game: &Game, budget: Budget, random: &mut Pcg32) -> Cell {
        let started = self.now();
        let budget = Budget::millis((budget.millis * 0.99 - MASTER_SPARE_MILLIS).max(0.0));
        if let Some(cell) = self.any_drawing_opening(game, budget.share(0.3), random) {
            return cell;
        }
        let size = if game.moves.len() < MASTER_VARIES_FOR { MASTER_NOISE } else { 0 };
        self.engine.searcher.noise = Noise { size, seed: random.random() };
        let cell = self.engine.choose(&game.position, &game.moves, self.left(budget, started), &mut |_| ());
        self.engine.searcher.noise = Noise::default();
        cell
    }

    /// On a tiny drawn board noise changes nothing, so the first move is picked from all that draw.
    fn any_drawing_opening(&mut self, game: &Game, budget: Budget, random: &mut Pcg32) -> Option<Cell> {
        let size = usize::from(game.position.rules().size());
        if size > 4 || game.position.empty_cells() + 2 <= size * size {
            return None;
        }
        self.engine.searcher.load(&game.position, &game.moves);
        let mut solver = self.engine.solver(&game.position, budget)?;
        let mut moves = solver.legal_moves();
        rand::seq::SliceRandom::shuffle(&mut moves[..], random);
        let (point, verdict) = solver.best(&moves).ok()?;
        Some(self.engine.searcher.board.cell(point.filter(|_| verdict == Verdict::Draw)?))
    }
}

fn easy(searcher: &mut Searcher, random: &mut Pcg32) -> Point {
    let sees = match searcher.board.situation() {
        Situation::Wins(1) => EASY_SEES_WIN,
        Situation::Block => EASY_SEES_BLOCK,
        Situation::Wins(_) | Situation::Parry => EASY_SEES_THREE,
        Situation::Free => 0.0,
    };
    let noticed = if random.random_bool(sees) { None } else { absorbed(&searcher.board, random) };
    noticed.unwrap_or_else(|| by_instinct(searcher, random))
}

fn medium(searcher: &mut Searcher, random: &mut Pcg32) -> Point {
    let overlooks = searcher.board.situation() == Situation::Parry && !random.random_bool(MEDIUM_SEES_THREE);
    overlooks
        .then(|| absorbed(&searcher.board, random))
        .flatten()
        .unwrap_or_else(|| by_instinct(searcher, random))
}

fn hard(searcher: &mut Searcher, random: &mut Pcg32) -> Cell {
    // Hard must not profit from what a hint found, nor leave its misjudgements behind.
    searcher.forget();
    searcher.noise = Noise { size: HARD_NOISE, seed: random.random() };
    let cell = searcher.think(HARD_BUDGET, 1, &mut |_| true).choices[0].cell;
    searcher.noise = Noise::default();
    searcher.forget();
    cell
}

/// The move of a player absorbed in their own lines and in what was just played.
fn absorbed(board: &Board, random: &mut Pcg32) -> Option<Point> {
    let appeal = |&point: &Point| {
        let recent = board.recent().into_iter().flatten();
        let nearness = match recent.map(|other| distance(board.cell(point), board.cell(other))).min() {
            Some(1) => 12,
            Some(2) => 1,
            _ => 0,
        };
        match board.threat(point, board.to_move()) {
            Threat::None | Threat::Faint => nearness,
            Threat::Minor | Threat::DoubleMinor => 3 * nearness,
            _ => 30 + 10 * nearness,
        }
    };
    let legal: Vec<Point> = board.points().filter(|&point| board.is_legal(point)).collect();
    legal.choose_weighted(random, appeal).ok().copied()
}

/// A move that meets the threats on the board, drawn by the network's priors without looking ahead.
fn by_instinct(searcher: &mut Searcher, random: &mut Pcg32) -> Point {
    let priors = searcher.rated_choices();
    let top = priors.iter().map(|prior| prior.logit).max().map_or(0.0, f64::from);
    let odds =
        |logit: i16| ((f64::from(logit) - top) / (f64::from(PRIOR_PER_LOGIT) * MEDIUM_TEMPERATURE)).exp();
    priors.choose_weighted(random, |prior| odds(prior.logit)).expect("an unfinished game has a move").point
}
