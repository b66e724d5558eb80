//! How each level chooses its move. Master is the whole engine. The others make the mistakes that
//! people make: they overlook threats, think only of their own lines, and read too little.

use super::skill::Skill;
use super::{Adviser, Game};
use crate::board::{Board, Point, Situation, Threat, distance};
use crate::clock::Budget;
use crate::network::PRIOR_PER_LOGIT;
use crate::search::{Noise, Searcher};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use xo::advice::{Level, Verdict};
use xo::board::{Cell, Direction, Line, Mark, Position};

/// The odds of overlooking a line are multiplied by this for each thing that makes it hard to see.
const HARD_TO_SEE: f64 = 2.0;
/// The softmax temperature of a move by instinct. Above 1, the policy's lesser moves are played more often.
const TEMPERATURE: f64 = 1.3;
/// The noise in Master's first few moves: enough to vary its games, too little to weaken it.
const MASTER_NOISE: i32 = 12;
const MASTER_NOISY_PLIES: usize = 6;
/// The time that Master keeps back to stop its search and answer.
const MOVE_OVERHEAD_MILLIS: f64 = 3.0;

impl Adviser {
    pub(super) fn play(&mut self, game: &Game, level: Level, budget: Budget, seed: u64) -> Cell {
        let mut random = Pcg32::seed_from_u64(seed ^ crate::board::splitmix64(game.moves.len() as u64));
        let Some(skill) = Skill::of(level) else { return self.master(game, budget, &mut random) };
        let searcher = &mut self.engine.searcher;
        searcher.load(&game.position, &game.moves);
        if random.random_bool(chance_of_lapse(skill, &searcher.board, &game.position))
            && let Some(cell) = absorbed_move(&searcher.board, &mut random)
        {
            cell
        } else if random.random_bool(chance(skill.hasty)) {
            instinctive_move(searcher, &mut random)
        } else {
            searched_move(skill, searcher, &mut random)
        }
    }

    fn master(&mut self, game: &Game, budget: Budget, random: &mut Pcg32) -> Cell {
        let started = self.now();
        let budget = Budget::millis((budget.millis * 0.99 - MOVE_OVERHEAD_MILLIS).max(0.0));
        if let Some(cell) = self.any_drawing_opening(game, budget.share(0.3), random) {
            return cell;
        }
        let size = if game.moves.len() < MASTER_NOISY_PLIES { MASTER_NOISE } else { 0 };
        self.engine.searcher.noise = Noise { size, seed: random.random() };
        let cell = self.engine.choose(&game.position, &game.moves, self.left(budget, started), &mut |_| ());
        self.engine.searcher.noise = Noise::default();
        cell
    }

    /// On a tiny board noise cannot vary solved play, so the first move is picked at random from all that
    /// draw.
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

fn chance(percent: u8) -> f64 {
    f64::from(percent) / 100.0
}

/// The chance that the player ignores what the position calls for, and plays an [`absorbed_move`].
fn chance_of_lapse(skill: Skill, board: &Board, position: &Position) -> f64 {
    let mover = board.to_move();
    let (percent, owner, threat) = match board.situation() {
        Situation::Wins(1) => (skill.miss_win, mover, Threat::Five),
        Situation::BlockFour => (skill.miss_four, mover.other(), Threat::Five),
        // A player's own open three is as easy to overlook as a four that must be blocked.
        Situation::Wins(_) => (skill.miss_four, mover, Threat::Unstoppable),
        Situation::BlockThree => (skill.miss_three, mover.other(), Threat::Unstoppable),
        Situation::Free => return chance(skill.absorbed),
    };
    // Seeing any one of the threat's lines is enough, so the plainest counts.
    let (mut least, moves_needed) = (None, if threat == Threat::Five { 1 } else { 2 });
    board.each_threat(owner, threat, |point| {
        let lines = position.lines_within(board.cell(point), owner, moves_needed);
        least = lines.map(|(line, _)| difficulty(line, owner, board)).chain(least).min();
    });
    let miss = chance(percent) * HARD_TO_SEE.powi(least.unwrap_or(0));
    miss / (miss + 1.0 - chance(percent))
}

/// How many things make a player's marks in a line hard to see: they lie on a diagonal,
/// they have a gap between them, and none of them is one of the last two moves.
fn difficulty(line: Line, owner: Mark, board: &Board) -> i32 {
    let marks: Vec<Cell> = line.cells().filter(|&cell| board.at(board.point(cell)) == Some(owner)).collect();
    let is_diagonal = matches!(line.direction, Direction::Rising | Direction::Falling);
    let is_broken = marks.windows(2).any(|pair| distance(pair[0], pair[1]) > 1);
    let is_old = !marks.iter().any(|&cell| board.recent().contains(&Some(board.point(cell))));
    i32::from(is_diagonal) + i32::from(is_broken) + i32::from(is_old)
}

/// A move beside the last two, or one that makes a three or a four. It ignores the opponent's lines.
fn absorbed_move(board: &Board, random: &mut Pcg32) -> Option<Cell> {
    let weight = |&point: &Point| {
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
    legal.choose_weighted(random, weight).ok().map(|&point| board.cell(point))
}

/// A move that meets the threats on the board, drawn by the network's priors without looking ahead.
fn instinctive_move(searcher: &mut Searcher, random: &mut Pcg32) -> Cell {
    let priors = searcher.root_priors();
    let top = priors.iter().map(|prior| prior.logit).max().map_or(0.0, f64::from);
    let odds = |logit: i16| ((f64::from(logit) - top) / (f64::from(PRIOR_PER_LOGIT) * TEMPERATURE)).exp();
    let drawn = priors.choose_weighted(random, |prior| odds(prior.logit));
    searcher.board.cell(drawn.expect("an unfinished game has a move").point)
}

/// The best move of a search that is limited in nodes and misjudges every position a little.
fn searched_move(skill: Skill, searcher: &mut Searcher, random: &mut Pcg32) -> Cell {
    if let [only] = searcher.root_priors()[..] {
        return searcher.board.cell(only.point);
    }
    // Without the cache of shapes a node takes about 2K times as long, so fewer are searched.
    let cost = if searcher.board.has_shape_cache() { 1 } else { 2 * u32::from(searcher.board.rules().k()) };
    // The table is cleared before, so that a hint cannot help the level, and after, to drop the noisy scores.
    searcher.clear_table();
    searcher.noise = Noise { size: skill.noise, seed: random.random() };
    let cell =
        searcher.think(Budget::nodes((skill.nodes / cost).into()), 1, &mut |_| true).root_moves[0].cell;
    searcher.noise = Noise::default();
    searcher.clear_table();
    cell
}
