//! The exact value of positions with few empty cells, draws included.

mod lines;

use crate::board::{Board, Point, Situation, Threat, splitmix64};
use crate::clock::{Clock, OutOfBudget};
use crate::score::before_move;
use lines::{CellWeights, can_be_stopped};
use xo::advice::Verdict;
use xo::board::{Mark, Position, Rule};

/// The most empty cells that the solver accepts, so that a set of them fits in a `u64`.
pub const MAX_CELLS: usize = 64;
/// More moves than any player has left.
const UNLIMITED: u8 = MAX_CELLS as u8;
/// Wins this short are looked for first, which is much quicker than asking for any win.
const SHORT_WIN: u8 = 5;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    /// The attacker cannot win within `too_few` moves, and can within `enough`.
    too_few: u8,
    enough: u8,
}

/// What the solver keeps between positions.
pub struct SolverTable {
    entries: Vec<Entry>,
    capacity: usize,
}

impl SolverTable {
    /// Takes at most so many bytes, and none until first used.
    pub fn new(bytes: usize) -> SolverTable {
        SolverTable { entries: Vec::new(), capacity: 1 << (bytes / size_of::<Entry>()).max(1).ilog2() }
    }
}

/// The solver, at work on one position.
pub struct Solver<'a> {
    board: &'a mut Board,
    clock: &'a mut Clock,
    entries: &'a mut [Entry],
    /// The cell for which each bit stands.
    points: Vec<Point>,
    /// For each ply, each player's live lines.
    lines: Vec<[Vec<u64>; 2]>,
    scratch: Vec<u64>,
    list_pool: Vec<Vec<Point>>,
}

impl<'a> Solver<'a> {
    /// A solver for the position loaded on the board, which has at most [`MAX_CELLS`] empty cells.
    pub fn new(
        position: &Position,
        board: &'a mut Board,
        clock: &'a mut Clock,
        solver_table: &'a mut SolverTable,
    ) -> Self {
        solver_table.entries.resize(solver_table.capacity, Entry::default());
        // On a small board each cell keeps the same bit in every position, so that table entries stay
        // valid.
        let all_fit = board.points().len() <= MAX_CELLS;
        let points: Vec<Point> =
            board.points().filter(|&point| all_fit || board.at(point).is_none()).collect();
        let bit =
            |cell| points.binary_search(&board.point(cell)).ok().filter(|_| position.at(cell).is_none());
        let live = Mark::ALL.map(|mark| {
            let through = points
                .iter()
                .flat_map(|&point| position.lines_within(board.cell(point), mark, MAX_CELLS / 2));
            let mut sets: Vec<u64> =
                through.map(|(line, _)| line.cells().filter_map(bit).map(|bit| 1 << bit).sum()).collect();
            sets.sort_unstable();
            sets.dedup();
            sets
        });
        let mut lines = vec![[Vec::new(), Vec::new()]; MAX_CELLS + 1];
        lines[0] = live;
        Solver {
            board,
            clock,
            entries: &mut solver_table.entries,
            points,
            lines,
            scratch: Vec::new(),
            list_pool: Vec::new(),
        }
    }

    /// The position's value, with the fewest moves in which it is won.
    pub fn value(&mut self) -> Result<Verdict, OutOfBudget> {
        let mover = self.board.to_move();
        for within in [SHORT_WIN, UNLIMITED] {
            for attacker in [mover, mover.other()] {
                if self.wins(attacker, within)? {
                    let mut moves = 1;
                    while !self.wins(attacker, moves)? {
                        moves += 1;
                    }
                    return Ok(if attacker == mover {
                        Verdict::Win(moves.into())
                    } else {
                        Verdict::Loss(moves.into())
                    });
                }
            }
        }
        Ok(Verdict::Draw)
    }

    /// The value of a legal move, for the player who makes it.
    pub fn move_value(&mut self, point: Point) -> Result<Verdict, OutOfBudget> {
        if self.wins_now(point) {
            Ok(Verdict::Win(1))
        } else {
            self.after(point, Self::value).map(before_move)
        }
    }

    /// Whether a legal move does as well as the position's value.
    pub fn keeps_value(&mut self, point: Point, value: Verdict) -> Result<bool, OutOfBudget> {
        let mover = self.board.to_move();
        if self.wins_now(point) {
            return Ok(true);
        }
        self.after(point, |solver| match value {
            Verdict::Win(moves) => solver.wins(mover, moves as u8 - 1),
            Verdict::Loss(moves) => Ok(!solver.wins(mover.other(), moves as u8 - 1)?),
            _ => Ok(!solver.wins(mover.other(), UNLIMITED)?),
        })
    }

    /// The position's value and the first move that keeps it, trying `preferred` before the rest.
    pub fn best(&mut self, preferred: &[Point]) -> Result<(Option<Point>, Verdict), OutOfBudget> {
        let value = self.value()?;
        for &point in preferred.iter().chain(&self.legal_moves()) {
            if self.keeps_value(point, value)? {
                return Ok((Some(point), value));
            }
        }
        Ok((None, value))
    }

    /// Perfect play after a legal move, to the end of the game or of the budget.
    pub fn continuation(&mut self, point: Point) -> Vec<Point> {
        let follow = |solver: &mut Self| {
            let mut natural = Vec::new();
            solver.board.root_candidates(&mut natural);
            let next = solver.best(&natural)?.0;
            Ok(next.map_or(Vec::new(), |next| [vec![next], solver.continuation(next)].concat()))
        };
        if self.wins_now(point) { Vec::new() } else { self.after(point, follow).unwrap_or_default() }
    }

    /// The cells that may be played.
    pub fn legal_moves(&self) -> Vec<Point> {
        self.points.iter().copied().filter(|&point| self.board.is_legal(point)).collect()
    }

    fn wins_now(&self, point: Point) -> bool {
        self.board.threat(point, self.board.to_move()) == Threat::Five
    }

    /// Whether the attacker, whoever is to move, can force a win within so many moves.
    fn wins(&mut self, attacker: Mark, within: u8) -> Result<bool, OutOfBudget> {
        let attacks = self.board.to_move() == attacker;
        let within = within.min((self.board.empty_cells() as u8 + u8::from(attacks)) / 2);
        if let Situation::Wins(plies) = self.board.situation() {
            return Ok(attacks && plies.div_ceil(2) <= within);
        }
        if within < 2 - u8::from(self.board.can_make(attacker, Threat::Five))
            || self.is_stopped(attacker, within)
        {
            return Ok(false);
        }
        let key = self.key(attacker);
        let slot = key as usize & (self.entries.len() - 1);
        let mut entry = Some(self.entries[slot]).filter(|entry| entry.key == key).unwrap_or(Entry {
            key,
            too_few: 0,
            enough: u8::MAX,
        });
        if within <= entry.too_few || within >= entry.enough {
            return Ok(within >= entry.enough);
        }
        let wins = self.try_moves(attacker, within)?;
        *(if wins { &mut entry.enough } else { &mut entry.too_few }) = within;
        self.entries[slot] = entry;
        Ok(wins)
    }

    fn try_moves(&mut self, attacker: Mark, within: u8) -> Result<bool, OutOfBudget> {
        let attacks = self.board.to_move() == attacker;
        let mut moves = self.list_pool.pop().unwrap_or_default();
        self.list_moves(attacker, within, &mut moves);
        // With no move and no threat to face, renju's first player is stuck, which is a draw.
        let mut wins = !attacks && (!moves.is_empty() || self.board.situation() != Situation::Free);
        for &point in &moves {
            if self.after(point, |solver| solver.wins(attacker, within - u8::from(attacks)))? == attacks {
                wins = attacks;
                break;
            }
        }
        self.list_pool.push(moves);
        Ok(wins)
    }

    fn live(&self, mark: Mark, within: u8) -> impl Iterator<Item = u64> {
        let lines = self.lines[self.board.ply()][mark as usize].iter().copied();
        lines.filter(move |line| line.count_ones() <= within.into())
    }

    fn is_stopped(&mut self, attacker: Mark, within: u8) -> bool {
        let mut lines = std::mem::take(&mut self.scratch);
        lines.clear();
        lines.extend(self.live(attacker, within));
        // Pairing and the Erdős–Selfridge bound hold only if the defender may play anywhere.
        let is_free = !self.board.rules().restricts(attacker.other());
        let stopped =
            lines.is_empty() || is_free && can_be_stopped(&mut lines, self.board.to_move() == attacker);
        self.scratch = lines;
        stopped
    }

    /// In freestyle nothing matters but the live lines; under other rules the marks beside them do too.
    fn is_freestyle(&self) -> bool {
        self.board.rules().rule() == Rule::Freestyle
    }

    fn key(&self, attacker: Mark) -> u64 {
        let attacks = u64::from(self.board.to_move() == attacker);
        if !self.is_freestyle() {
            return splitmix64(self.board.key() ^ attacks);
        }
        let sum = |mark: Mark| self.live(mark, UNLIMITED).map(splitmix64).fold(0, u64::wrapping_add);
        splitmix64(splitmix64(sum(attacker) ^ attacks) ^ sum(attacker.other()))
    }

    fn list_moves(&mut self, attacker: Mark, within: u8, moves: &mut Vec<Point>) {
        let is_forced = self.board.situation() != Situation::Free;
        if is_forced {
            self.board.replies(moves);
            if moves.len() < 2 {
                return;
            }
        }
        let mut cell_weights = CellWeights::new();
        cell_weights.add(self.live(attacker, within), 2);
        cell_weights.add(self.live(attacker.other(), within), 1);
        if !is_forced && self.is_freestyle() {
            moves.clear();
            moves.extend(cell_weights.undominated().map(|bit| self.points[bit]));
        } else if !is_forced {
            *moves = self.legal_moves();
        }
        moves.sort_unstable_by_key(|&point| std::cmp::Reverse(cell_weights.weights[self.bit(point)]));
    }

    fn bit(&self, point: Point) -> usize {
        let own_place = self.points.get(usize::from(point)) == Some(&point);
        if own_place { point.into() } else { self.points.partition_point(|&other| other < point) }
    }

    fn after<T>(
        &mut self,
        point: Point,
        work: impl FnOnce(&mut Self) -> Result<T, OutOfBudget>,
    ) -> Result<T, OutOfBudget> {
        self.clock.tick()?;
        let (mover, cell) = (self.board.to_move() as usize, 1 << self.bit(point));
        let (earlier, later) = self.lines.split_at_mut(self.board.ply() + 1);
        for (side, (before, after)) in earlier[earlier.len() - 1].iter().zip(&mut later[0]).enumerate() {
            after.clear();
            after.extend(
                before.iter().filter(|&line| side == mover || line & cell == 0).map(|line| line & !cell),
            );
        }
        self.board.play(point);
        let outcome = work(self);
        self.board.undo();
        outcome
    }
}
