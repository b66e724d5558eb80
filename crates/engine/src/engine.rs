//! The search and the solver together: the engine at full strength.

use crate::board::Point;
use crate::clock::{Budget, TimeSource};
use crate::network::{Evaluator, weights::Weights};
use crate::score::{self, PROVEN};
use crate::search::{RootMove, SearchResult, Searcher};
use crate::solver::{MAX_CELLS, Solver, SolverTable};
use xo::advice::Verdict;
use xo::board::{Cell, Position};

/// With this many empty cells the solver usually finishes, and so gets most of the time.
const SOLVABLE_CELLS: usize = 36;

/// The best move in a position, and how the position stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// The move.
    pub cell: Cell,
    /// How the position stands for the player to move.
    pub verdict: Verdict,
}

/// Finds the best move in any position.
pub struct Engine {
    pub(crate) searcher: Searcher,
    solver_table: SolverTable,
}

impl Engine {
    /// An engine whose tables and proof tree take at most so many bytes. The rest takes about 3 MB.
    pub fn new(weights: &Weights, table_bytes: usize) -> Engine {
        let searcher = Searcher::new(Evaluator::new(weights), table_bytes / 3 * 2);
        Engine { searcher, solver_table: SolverTable::new(table_bytes / 6) }
    }

    /// Sets where the time comes from.
    pub fn set_time_source(&mut self, time_source: TimeSource) {
        self.searcher.clock.time_source = time_source;
    }

    /// Clears the transposition table. The solver's exact values are kept.
    pub fn clear_table(&mut self) {
        self.searcher.clear_table();
    }

    /// As [`Engine::judge`], but a forced move is played at once.
    pub fn choose(
        &mut self,
        position: &Position,
        moves: &[Cell],
        budget: Budget,
        report: &mut dyn FnMut(&SearchResult),
    ) -> Cell {
        let started = self.searcher.clock.now();
        self.searcher.load(position, moves);
        let is_opening_move = position.empty_cells() == self.searcher.board.points().len()
            && position.empty_cells() > MAX_CELLS;
        let budget = match self.searcher.forced_move().is_some() || is_opening_move {
            true => Budget { nodes: budget.nodes.min(200), ..budget },
            false => budget,
        };
        self.judge_loaded(position, self.searcher.clock.left(budget, started), report).cell
    }

    /// Judges an unfinished position reached by these moves, reporting after each depth.
    pub fn judge(
        &mut self,
        position: &Position,
        moves: &[Cell],
        budget: Budget,
        report: &mut dyn FnMut(&SearchResult),
    ) -> Judgement {
        let started = self.searcher.clock.now();
        self.searcher.load(position, moves);
        self.judge_loaded(position, self.searcher.clock.left(budget, started), report)
    }

    fn judge_loaded(
        &mut self,
        position: &Position,
        budget: Budget,
        report: &mut dyn FnMut(&SearchResult),
    ) -> Judgement {
        let started = self.searcher.clock.now();
        let mut think = |searcher: &mut Searcher, budget| {
            searcher.think(budget, 1, &mut |result| {
                report(result);
                true
            })
        };
        let is_small = position.empty_cells() <= MAX_CELLS;
        let mut result = think(&mut self.searcher, if is_small { budget.share(0.2) } else { budget });
        let RootMove { cell, score, .. } = result.root_moves[0];
        let is_proven = score.abs() > PROVEN;
        let solving = budget.share(if is_proven { 0.1 } else { Engine::solver_share(position) });
        // The search's move is tried first, because among drawing moves it is the likeliest to set a trap.
        let preferred = self.searcher.board.point(cell);
        if let Some(Ok((Some(point), verdict))) =
            self.solver(position, solving).map(|mut solver| solver.best(&[preferred]))
        {
            let cell = self.searcher.board.cell(point);
            result.root_moves =
                vec![RootMove { cell, score: score::of_proof(verdict), continuation: Vec::new() }];
            report(&SearchResult { spent: self.searcher.clock.since(started), ..result });
            return Judgement { cell, verdict };
        }
        if is_small && !is_proven {
            let left = self.searcher.clock.left(budget, started);
            result = std::cmp::max_by_key(result, think(&mut self.searcher, left), SearchResult::progress);
        }
        Judgement { cell: result.root_moves[0].cell, verdict: score::verdict(result.root_moves[0].score) }
    }

    /// The part of a budget that the solver deserves.
    pub(crate) fn solver_share(position: &Position) -> f64 {
        if position.empty_cells() <= SOLVABLE_CELLS { 0.6 } else { 0.15 }
    }

    /// The solver for the position loaded, if it has few enough empty cells.
    pub(crate) fn solver(&mut self, position: &Position, budget: Budget) -> Option<Solver<'_>> {
        let Searcher { board, clock, .. } = &mut self.searcher;
        clock.set_budget(budget);
        (position.empty_cells() <= MAX_CELLS)
            .then(|| Solver::new(position, board, clock, &mut self.solver_table))
    }

    pub(crate) fn cells(&self, points: impl IntoIterator<Item = Point>) -> Vec<Cell> {
        points.into_iter().map(|point| self.searcher.board.cell(point)).collect()
    }
}
