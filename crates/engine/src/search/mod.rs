//! Alpha-beta search, deepened step by step and narrowed by the network's priors.

mod fours;
mod node;
mod prover;
mod table;
mod tree;
mod tuning;

use crate::board::{Board, Point, Situation, scatter};
use crate::clock::{Budget, Clock, Spent};
use crate::network::{Evaluator, Prior};
use crate::score::{DECIDED, INFINITE, PROVEN, Score, proven_plies, win_in};
use prover::Attempt;
use table::Table;
use tuning::*;
use xo::board::{Cell, Position, Rules};

/// Depth is counted in sixteenths of a ply.
const PLY: i32 = 16;
const MAX_PLY: usize = 160;
/// With more empty cells than this, idle defences are too many to try one by one.
const MOST_IDLE_MOVES: usize = 1024;
const MAX_DEPTH: u8 = 100;
/// The nodes spent after a proof on looking for a quicker win or a longer defence.
const NODES_AFTER_PROOF: u64 = 150_000;
/// A win this short is never shortened.
const SHORTEST_PLIES: u16 = 5;

/// A move, its score, and the moves expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The move.
    pub cell: Cell,
    /// How it stands for the player who makes it.
    pub score: Score,
    /// The expected replies.
    pub continuation: Vec<Cell>,
}

/// What a search has found so far.
#[derive(Clone, Debug)]
pub struct Findings {
    /// The last depth finished, in plies.
    pub depth: u8,
    /// The best moves, best first. Empty only when there is no legal move.
    pub choices: Vec<Choice>,
    /// The time and nodes spent.
    pub spent: Budget,
    /// Whether the search ended because more time would change nothing.
    pub complete: bool,
}

impl Findings {
    /// Orders findings by how much they know: a proof outranks any depth.
    pub(crate) fn worth(&self) -> (usize, u8) {
        (self.choices.iter().filter(|choice| choice.score.abs() > PROVEN).count(), self.depth)
    }
}

/// Misjudgement added to every estimate, to vary play or to weaken it.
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
    table: Table,
    /// For each ply, the move that last refuted a position there.
    killers: Vec<Option<Point>>,
    /// For each cell and player, their move that last refuted one in that cell.
    counter_moves: Vec<[Option<Point>; 2]>,
    /// For each ply of the line being searched, the network's estimate; level at the root and when blocking.
    estimates: Vec<Score>,
    /// For each cell and player, how well the move has fared in this search.
    history: Vec<[i32; 2]>,
    priors: Vec<Vec<Prior>>,
    spare_lists: Vec<Vec<Point>>,
    /// The moves at the root that are already among the choices.
    excluded: Vec<Point>,
    /// The best move at the root in the depth being searched.
    leader: Option<(Point, Score)>,
    patience: i32,
}

impl Searcher {
    /// A searcher whose table takes at most so many bytes, and its proof tree a quarter as many.
    pub fn new(evaluator: Evaluator, table_bytes: usize) -> Searcher {
        Searcher {
            board: Board::new(Rules::default()),
            clock: Clock::new(),
            evaluator,
            noise: Noise::default(),
            table: Table::new(table_bytes),
            killers: vec![None; MAX_PLY + 1],
            counter_moves: Vec::new(),
            estimates: vec![0; MAX_PLY + 1],
            history: Vec::new(),
            priors: vec![Vec::new(); MAX_PLY + 1],
            spare_lists: Vec::new(),
            excluded: Vec::new(),
            leader: None,
            patience: 0,
        }
    }

    /// Sets up a position that nobody has won, reached by these moves.
    pub fn load(&mut self, position: &Position, moves: &[Cell]) {
        self.board.load(position, moves);
        self.clock.stride = if self.board.is_quick() && position.rules().size() <= 32 { 256 } else { 8 };
        self.killers.fill(None);
        self.counter_moves.clear();
        self.counter_moves.resize(self.board.points().len(), [None; 2]);
        self.history.clear();
        self.history.resize(self.board.points().len(), [0; 2]);
        self.table.grow_older();
    }

    /// Forgets all that earlier searches found.
    pub fn forget(&mut self) {
        self.table.clear();
    }

    /// The move to play without thought: one that wins at once, or the only one that does not lose so.
    pub fn forced_move(&mut self) -> Option<Cell> {
        let is_forced = self.board.situation() != Situation::Free || self.board.empty_cells() == 1;
        match self.rated_choices()[..] {
            [only] if is_forced => Some(self.board.cell(only.point)),
            _ => None,
        }
    }

    /// Finds the best `wanted` moves, calling `on_depth` after each depth for whether to go on.
    pub fn think(
        &mut self,
        budget: Budget,
        wanted: usize,
        on_depth: &mut dyn FnMut(&Findings) -> bool,
    ) -> Findings {
        let started = self.clock.now();
        let mut lines = self.first_impressions(wanted);
        let mut depth = 0;
        let mut last_depth = MAX_DEPTH.min((2 * self.board.empty_cells()).min(250) as u8);
        let wins = matches!(self.board.situation(), Situation::Wins(_));
        let (mut attempt, mut proven_at) = (None, None);
        while depth < last_depth && !lines.is_empty() {
            let before = self.clock.now();
            self.clock.allow(self.clock.left(budget, started));
            if !wins && self.deepen(&mut lines, i32::from(depth + 1) * PLY).is_err() {
                break;
            }
            depth += 1;
            self.try_to_prove(
                &mut lines,
                &mut attempt,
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
            if !on_depth(&self.findings(&lines, depth, started)) {
                break;
            }
        }
        Findings { complete: depth == last_depth, ..self.findings(&lines, depth, started) }
    }

    /// Gives the prover a turn, in proportion to the nodes just searched and to one side's lead.
    fn try_to_prove(
        &mut self,
        lines: &mut [(Point, Score)],
        attempt: &mut Option<Attempt>,
        searched: u64,
        left: Budget,
    ) {
        let (score, mover) = (lines[0].1, self.board.to_move());
        if (PROVE_ABOVE..PROVEN).contains(&score.abs()) {
            let share = ((score.abs() - PROVE_ABOVE) * PROVE_SHARE / 100).min(MOST_PROVE_SHARE);
            let budget = Budget { nodes: left.nodes.min(searched * share as u64 / 100), ..left };
            let attacker = if score > 0 { mover } else { mover.other() };
            attempt.take_if(|attempt| attempt.attacker != attacker);
            self.clock.allow(budget);
            self.pursue(attempt.get_or_insert_with(|| Attempt::new(attacker)));
            self.adopt_proven_win(lines);
        }
    }

    /// Puts first the winning move that the table has for the root, if it has one.
    fn adopt_proven_win(&self, lines: &mut [(Point, Score)]) {
        if let Some(known) =
            self.table.get(self.board.key(), 0).filter(|known| known.is_proof() && known.score > PROVEN)
            && let Some(best) = known.best.filter(|_| known.score > lines[0].1)
        {
            promote(lines, (best, known.score));
        }
    }

    /// The moves that look best before any search, so that there is always an answer.
    fn first_impressions(&mut self, wanted: usize) -> Vec<(Point, Score)> {
        let score = match self.board.situation() {
            Situation::Wins(plies) => win_in(plies.into()),
            _ => self.estimate(),
        };
        let mut priors = self.rated_choices();
        let known = self.table.get(self.board.key(), 0);
        let best = known.and_then(|known| known.best);
        priors.sort_by_key(|prior| (Some(prior.point) != best, -i32::from(prior.logit)));
        let mut lines: Vec<_> = priors.iter().take(wanted).map(|prior| (prior.point, score)).collect();
        self.adopt_proven_win(&mut lines);
        lines
    }

    /// The moves worth a look in the position loaded, and how promising each is.
    pub(crate) fn rated_choices(&mut self) -> Vec<Prior> {
        let (mut moves, mut priors) = (Vec::new(), Vec::new());
        self.board.choices(&mut moves);
        self.evaluator.rate(&self.board, &moves, &mut priors);
        priors
    }

    /// Searches each line once more, each among the moves that the lines before it left.
    fn deepen(&mut self, lines: &mut [(Point, Score)], depth: i32) -> Result<(), Spent> {
        self.excluded.clear();
        let mut outcome = Ok(());
        for rank in 0..lines.len() {
            self.leader = None;
            outcome = self.aspire(lines[rank], depth);
            if let Some((point, score)) = self.leader {
                // Until every move has been tried, a loss is the leader's alone and no reason to choose it.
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
    fn aspire(&mut self, (first, expected): (Point, Score), depth: i32) -> Result<(), Spent> {
        if expected > PROVEN {
            return self.search_root(expected, INFINITE, depth, first).map(drop);
        }
        let mut width = if depth < 4 * PLY || expected.abs() > DECIDED { 2 * INFINITE } else { ASPIRATION };
        let (mut alpha, mut beta) = ((expected - width).max(-INFINITE), (expected + width).min(INFINITE));
        loop {
            let first = self.leader.map_or(first, |(point, _)| point);
            let score = self.search_root(alpha, beta, depth, first)?;
            width = if score.abs() > DECIDED { 2 * INFINITE } else { 2 * width };
            if score <= alpha {
                alpha = (score - width).max(-INFINITE);
            } else if score >= beta && score < PROVEN {
                beta = (score + width).min(INFINITE);
            } else {
                self.leader = self.leader.map(|(point, _)| (point, score));
                return Ok(());
            }
        }
    }

    fn findings(&mut self, lines: &[(Point, Score)], depth: u8, started: Budget) -> Findings {
        let choose = |&(point, score): &(Point, Score)| Choice {
            cell: self.board.cell(point),
            score,
            continuation: self.continuation(point),
        };
        Findings {
            depth,
            choices: lines.iter().map(choose).collect(),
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
                Situation::Wins(_) | Situation::Block => {
                    self.board.choices(&mut replies);
                    replies.first().copied()
                }
                _ => self.table.get(self.board.key(), 0).and_then(|known| known.best),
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
            _ => (scatter(self.board.key() ^ seed) % (2 * size as u64 + 1)) as Score - size,
        };
        self.evaluator.value(&self.board) + error
    }

    /// Does `work` in the position after a move.
    #[inline]
    fn after<T>(
        &mut self,
        point: Point,
        work: impl FnOnce(&mut Self) -> Result<T, Spent>,
    ) -> Result<T, Spent> {
        self.clock.tick()?;
        self.board.play(point);
        let outcome = work(self);
        self.board.undo();
        outcome
    }

    /// Lends `work` an empty list that need not be allocated.
    #[inline]
    fn with_moves<T>(&mut self, work: impl FnOnce(&mut Self, &mut Vec<Point>) -> T) -> T {
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        let outcome = work(self, &mut moves);
        moves.clear();
        self.spare_lists.push(moves);
        outcome
    }
}

/// Puts a move first, in place of itself or else of the last.
fn promote(lines: &mut [(Point, Score)], line: (Point, Score)) {
    let from = lines.iter().position(|other| other.0 == line.0).unwrap_or(lines.len() - 1);
    lines[..=from].rotate_right(1);
    lines[0] = line;
}
