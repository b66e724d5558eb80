//! The best few moves of a position, or every move of one that can be solved.

use super::{Adviser, Game};
use crate::clock::Budget;
use crate::engine::Engine;
use crate::score;
use crate::search::{RootMove, SearchResult};
use crate::solver::MAX_CELLS;
use std::cmp::Reverse;
use xo::advice::{Analysis, Candidate, Verdict};
use xo::board::Position;

const CANDIDATES: usize = 4;

impl Adviser {
    pub(super) fn analyse(&mut self, game: &Game, budget: Budget, report: &mut dyn FnMut(Analysis)) {
        if game.is_over() {
            return report(Analysis { complete: true, ..Analysis::default() });
        }
        let started = self.now();
        self.engine.searcher.load(&game.position, &game.moves);
        let key = self.engine.searcher.board.key();
        if self.analysed.0 != key {
            self.analysed = (key, Analysis::default());
        }
        let is_small = game.position.empty_cells() <= MAX_CELLS;
        if is_small && !self.analysed.1.complete {
            // A quick search first gives the page something to show while the solver works.
            self.search(Budget { nodes: 20_000, ..budget.share(0.1) }, false, report);
            if let Some(solved) =
                self.solve(&game.position, budget.share(Engine::solver_share(&game.position)))
            {
                self.analysed.1 = solved;
            }
        }
        if !self.analysed.1.complete {
            self.search(self.left(budget, started), !is_small, report);
        }
        report(self.analysed.1.clone());
    }

    /// Searches, reporting only what improves on what the page already has.
    fn search(&mut self, budget: Budget, may_complete: bool, report: &mut dyn FnMut(Analysis)) {
        let shown = &mut self.analysed.1;
        let result = self.engine.searcher.think(budget, CANDIDATES, &mut |result| {
            if result.progress() > progress(shown) {
                *shown = analysis(result, shown.depth);
                report(shown.clone());
            }
            true
        });
        if result.progress() >= progress(shown) {
            *shown = analysis(&result, shown.depth);
        }
        shown.complete = result.complete && may_complete;
    }

    fn solve(&mut self, position: &Position, budget: Budget) -> Option<Analysis> {
        let mut solver = self.engine.solver(position, budget)?;
        let values =
            solver.legal_moves().into_iter().map(|point| Some((point, solver.move_value(point).ok()?)));
        let mut values = values.collect::<Option<Vec<_>>>()?;
        values.sort_by_key(|&(_, verdict)| Reverse(score::of_proof(verdict)));
        let continuations: Vec<_> = values.iter().map(|&(point, _)| solver.continuation(point)).collect();
        let candidates =
            values.into_iter().zip(continuations).map(|((point, verdict), continuation)| Candidate {
                cell: self.engine.searcher.board.cell(point),
                verdict,
                continuation: self.engine.cells(continuation),
            });
        Some(Analysis {
            depth: position.empty_cells() as u8,
            candidates: candidates.collect(),
            complete: true,
        })
    }
}

/// As [`SearchResult::progress`].
fn progress(analysis: &Analysis) -> (usize, u8) {
    let is_proven = |candidate: &&Candidate| !matches!(candidate.verdict, Verdict::Estimate(_));
    (analysis.candidates.iter().filter(is_proven).count(), analysis.depth)
}

/// Converts a result for the page. The depth reported is never less than `depth`, which the page already
/// shows.
fn analysis(result: &SearchResult, depth: u8) -> Analysis {
    let candidate = |RootMove { cell, score, continuation }| Candidate {
        cell,
        verdict: score::verdict(score),
        continuation,
    };
    let candidates = result.root_moves.iter().cloned().map(candidate).collect();
    Analysis { depth: depth.max(result.depth), candidates, complete: false }
}
