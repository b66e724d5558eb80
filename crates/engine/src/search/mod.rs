//! Alpha-beta search with iterative deepening. The network's priors order, reduce and prune its moves.

mod node;
mod prover;
mod table;
mod tree;
mod tuning;
mod vcf;

use crate::board::{Board, Point, Situation, splitmix64};
use crate::clock::{Budget, Clock, OutOfBudget};
use crate::network::{Evaluator, Prior};
use crate::score::{DECIDED, INFINITE, PROVEN, Score, proven_plies, win_in};
use prover::ProofTree;
use table::TranspositionTable;
use tuning::*;
use xo::board::{Cell, Position, Rules};

/// Depth is counted in sixteenths of a ply.
const PLY: i32 = 16;
const MAX_PLY: usize = 160;
/// With more empty cells than this, proving a win against every idle move would take too long.
const MAX_IDLE_MOVES: usize = 1024;
const MAX_DEPTH: u8 = 100;
/// The nodes spent after a proof on looking for a quicker win or a longer defence.
const NODES_AFTER_PROOF: u64 = 150_000;
/// The search stops at a proven win this short, without looking for a quicker one.
const SHORTEST_PLIES: u16 = 5;

/// A move, its score, and the moves expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RootMove {
    /// The move.
    pub cell: Cell,
    /// How it stands for the player who makes it.
    pub score: Score,
    /// The expected replies.
    pub continuation: Vec<Cell>,
}

/// What a search has found so far.
#[derive(Clone, Debug)]
pub struct SearchResult {
    /// The last depth finished, in plies.
    pub depth: u8,
    /// The best moves, best first. Empty only when there is no legal move.
    pub root_moves: Vec<RootMove>,
    /// The time and nodes spent.
    pub spent: Budget,
    /// Whether the search ended because more time would change nothing.
    pub complete: bool,
}

impl SearchResult {
    /// Orders results by how much they know: first by their proven moves, then by depth.
    pub(crate) fn progress(&self) -> (usize, u8) {
        (self.root_moves.iter().filter(|line| line.score.abs() > PROVEN).count(), self.depth)
    }
}

/// A random error added to every estimate, to vary play or to weaken it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Noise {
    /// The largest error.
    pub size: Score,
    /// Which errors are made.
    pub seed: u64,
}

/// The search and all that it keeps between positions.
pub struct Searcher {
    pub(crate) board: Board,
    pub(crate) clock: Clock,
    pub(crate) evaluator: Evaluator,
    pub(crate) noise: Noise,
    table: TranspositionTable,
    /// Killer moves: for each ply, the move that last caused a cut-off there.
    killers: Vec<Option<Point>>,
    /// Counter moves: for each cell and player, the reply that last caused a cut-off after a move there.
    counter_moves: Vec<[Option<Point>; 2]>,
    /// The network's estimate at each ply of the current line. It is 0 at the root and when blocking a
    /// four.
    estimates: Vec<Score>,
    /// The history heuristic: for each cell and player, how often the move has been best in this search.
    history: Vec<[i32; 2]>,
    priors: Vec<Vec<Prior>>,
    list_pool: Vec<Vec<Point>>,
    /// The root moves that already head a line, and so are left out of the next (multi-PV).
    excluded: Vec<Point>,
    /// The best move at the root in the depth being searched.
    root_best: Option<(Point, Score)>,
    vcf_fours_left: i32,
}

impl Searcher {
    /// A searcher whose table takes at most so many bytes, and its proof tree a quarter as many.
    pub fn new(evaluator: Evaluator, table_bytes: usize) -> Searcher {
        Searcher {
            board: Board::new(Rules::default()),
            clock: Clock::new(),
            evaluator,
            noise: Noise::default(),
            table: TranspositionTable::new(table_bytes),
            killers: vec![None; MAX_PLY + 1],
            counter_moves: Vec::new(),
            estimates: vec![0; MAX_PLY + 1],
            history: Vec::new(),
            priors: vec![Vec::new(); MAX_PLY + 1],
            list_pool: Vec::new(),
            excluded: Vec::new(),
            root_best: None,
            vcf_fours_left: 0,
        }
    }

    /// Sets up a position that nobody has won, reached by these moves.
    pub fn load(&mut self, position: &Position, moves: &[Cell]) {
        self.board.load(position, moves);
        self.clock.check_interval =
            if self.board.has_shape_cache() && position.rules().size() <= 32 { 256 } else { 8 };
        self.killers.fill(None);
        self.counter_moves.clear();
        self.counter_moves.resize(self.board.points().len(), [None; 2]);
        self.history.clear();
        self.history.resize(self.board.points().len(), [0; 2]);
        self.table.next_generation();
    }

    /// Clears the transposition table.
    pub fn clear_table(&mut self) {
        self.table.clear();
    }

    /// The move that needs no search, if there is one: it wins, or it is the only answer to a threat.
    pub fn forced_move(&mut self) -> Option<Cell> {
        let is_forced = self.board.situation() != Situation::Free || self.board.empty_cells() == 1;
        match self.root_priors()[..] {
            [only] if is_forced => Some(self.board.cell(only.point)),
            _ => None,
        }
    }

    /// Finds the best `wanted` moves. `on_depth` is called after each depth, and returns whether to go on.
    pub fn think(
        &mut self,
        budget: Budget,
        wanted: usize,
        on_depth: &mut dyn FnMut(&SearchResult) -> bool,
    ) -> SearchResult {
        let started = self.clock.now();
        let mut lines = self.initial_lines(wanted);
        let mut depth = 0;
        let mut last_depth = MAX_DEPTH.min((2 * self.board.empty_cells()).min(250) as u8);
        let wins = matches!(self.board.situation(), Situation::Wins(_));
        let (mut proof_tree, mut proven_at) = (None, None);
        while depth < last_depth && !lines.is_empty() {
            let before = self.clock.now();
            self.clock.set_budget(self.clock.left(budget, started));
            if !wins && self.deepen(&mut lines, i32::from(depth + 1) * PLY).is_err() {
                break;
            }
            depth += 1;
            self.try_to_prove(
                &mut lines,
                &mut proof_tree,
                self.clock.since(before).nodes,
                self.clock.left(budget, started),
            );
            if let Some(plies) = lines.iter().try_fold(0, |most, line| Some(proven_plies(line.1)?.max(most)))
            {
                let since_proof = self.clock.nodes() - *proven_at.get_or_insert(self.clock.nodes());
                if plies <= SHORTEST_PLIES
                    || u16::from(depth) >= 2 * plies
                    || since_proof >= NODES_AFTER_PROOF
                {
                    last_depth = depth;
                }
            }
            if !on_depth(&self.result(&lines, depth, started)) {
                break;
            }
        }
        SearchResult { complete: depth == last_depth, ..self.result(&lines, depth, started) }
    }

    /// Gives the prover a turn, in proportion to the nodes just searched and to one side's lead.
    fn try_to_prove(
        &mut self,
        lines: &mut [(Point, Score)],
        proof_tree: &mut Option<ProofTree>,
        searched: u64,
        left: Budget,
    ) {
        let (score, mover) = (lines[0].1, self.board.to_move());
        if (PROVER_MIN_SCORE..PROVEN).contains(&score.abs()) {
            let share = ((score.abs() - PROVER_MIN_SCORE) * PROVER_SHARE / 100).min(MAX_PROVER_SHARE);
            let budget = Budget { nodes: left.nodes.min(searched * share as u64 / 100), ..left };
            let attacker = if score > 0 { mover } else { mover.other() };
            proof_tree.take_if(|proof_tree| proof_tree.attacker != attacker);
            self.clock.set_budget(budget);
            self.run_prover(proof_tree.get_or_insert_with(|| ProofTree::new(attacker)));
            self.adopt_proven_win(lines);
        }
    }

    /// Puts first the winning move that the table has for the root, if it has one.
    fn adopt_proven_win(&self, lines: &mut [(Point, Score)]) {
        if let Some(entry) =
            self.table.get(self.board.key(), 0).filter(|entry| entry.is_proof() && entry.score > PROVEN)
            && let Some(best) = entry.best.filter(|_| entry.score > lines[0].1)
        {
            promote(lines, (best, entry.score));
        }
    }

    /// The moves that look best before any search, so that there is always an answer.
    fn initial_lines(&mut self, wanted: usize) -> Vec<(Point, Score)> {
        let score = match self.board.situation() {
            Situation::Wins(plies) => win_in(plies.into()),
            _ => self.estimate(),
        };
        let mut priors = self.root_priors();
        let entry = self.table.get(self.board.key(), 0);
        let best = entry.and_then(|entry| entry.best);
        priors.sort_by_key(|prior| (Some(prior.point) != best, -i32::from(prior.logit)));
        let mut lines: Vec<_> = priors.iter().take(wanted).map(|prior| (prior.point, score)).collect();
        self.adopt_proven_win(&mut lines);
        lines
    }

    /// The moves worth a look in the position loaded, and how promising each is.
    pub(crate) fn root_priors(&mut self) -> Vec<Prior> {
        let (mut moves, mut priors) = (Vec::new(), Vec::new());
        self.board.root_candidates(&mut moves);
        self.evaluator.rate(&self.board, &moves, &mut priors);
        priors
    }

    /// Searches each line to a new depth, leaving out the first moves of the lines above it.
    fn deepen(&mut self, lines: &mut [(Point, Score)], depth: i32) -> Result<(), OutOfBudget> {
        self.excluded.clear();
        let mut outcome = Ok(());
        for rank in 0..lines.len() {
            self.root_best = None;
            outcome = self.aspiration_search(lines[rank], depth);
            if let Some((point, score)) = self.root_best {
                // If the depth is unfinished and the best move so far loses, an untried move may be better,
                // so the old order stays.
                if outcome.is_ok() || score > -DECIDED {
                    promote(&mut lines[rank..], (point, score));
                }
            }
            if outcome.is_err() {
                break;
            }
            self.excluded.push(lines[rank].0);
        }
        lines.sort_by_key(|&(_, score)| -score);
        outcome
    }

    /// Searches in a window around the last score, widening it until the score falls inside.
    fn aspiration_search(
        &mut self,
        (first, expected): (Point, Score),
        depth: i32,
    ) -> Result<(), OutOfBudget> {
        if expected > PROVEN {
            return self.search_root(expected, INFINITE, depth, first).map(drop);
        }
        let mut width =
            if depth < 4 * PLY || expected.abs() > DECIDED { 2 * INFINITE } else { ASPIRATION_WINDOW };
        let (mut alpha, mut beta) = ((expected - width).max(-INFINITE), (expected + width).min(INFINITE));
        loop {
            let first = self.root_best.map_or(first, |(point, _)| point);
            let score = self.search_root(alpha, beta, depth, first)?;
            width = if score.abs() > DECIDED { 2 * INFINITE } else { 2 * width };
            if score <= alpha {
                alpha = (score - width).max(-INFINITE);
            } else if score >= beta && score < PROVEN {
                beta = (score + width).min(INFINITE);
            } else {
                self.root_best = self.root_best.map(|(point, _)| (point, score));
                return Ok(());
            }
        }
    }

    fn result(&mut self, lines: &[(Point, Score)], depth: u8, started: Budget) -> SearchResult {
        let choose = |&(point, score): &(Point, Score)| RootMove {
            cell: self.board.cell(point),
            score,
            continuation: self.continuation(point),
        };
        SearchResult {
            depth,
            root_moves: lines.iter().map(choose).collect(),
            spent: self.clock.since(started),
            complete: false,
        }
    }

    /// The moves that the table expects after this one.
    fn continuation(&mut self, mut point: Point) -> Vec<Cell> {
        let (mut cells, mut replies) = (Vec::new(), Vec::new());
        while self.board.situation() != Situation::Wins(1) && self.board.ply() < 24 {
            self.board.play(point);
            let next = match self.board.situation() {
                Situation::Wins(_) | Situation::BlockFour => {
                    self.board.root_candidates(&mut replies);
                    replies.first().copied()
                }
                _ => self.table.get(self.board.key(), 0).and_then(|entry| entry.best),
            };
            let Some(next) = next else { break };
            cells.push(self.board.cell(next));
            point = next;
        }
        (0..self.board.ply()).for_each(|_| self.board.undo());
        cells
    }

    fn estimate(&mut self) -> Score {
        let Noise { size, seed } = self.noise;
        let error = match size {
            0 => 0,
            _ => (splitmix64(self.board.key() ^ seed) % (2 * size as u64 + 1)) as Score - size,
        };
        self.evaluator.value(&self.board) + error
    }

    /// Does `work` in the position after a move.
    #[inline]
    fn after<T>(
        &mut self,
        point: Point,
        work: impl FnOnce(&mut Self) -> Result<T, OutOfBudget>,
    ) -> Result<T, OutOfBudget> {
        self.clock.tick()?;
        self.board.play(point);
        let outcome = work(self);
        self.board.undo();
        outcome
    }

    /// Gives `work` an empty list from the pool, to avoid an allocation.
    #[inline]
    fn with_moves<T>(&mut self, work: impl FnOnce(&mut Self, &mut Vec<Point>) -> T) -> T {
        let mut moves = self.list_pool.pop().unwrap_or_default();
        let outcome = work(self, &mut moves);
        moves.clear();
        self.list_pool.push(moves);
        outcome
    }
}

/// Moves a line to the front. If its move is new, the last line is dropped to make room.
fn promote(lines: &mut [(Point, Score)], line: (Point, Score)) {
    let from = lines.iter().position(|other| other.0 == line.0).unwrap_or(lines.len() - 1);
    lines[..=from].rotate_right(1);
    lines[0] = line;
}
