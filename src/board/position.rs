use super::{Cell, Direction, Foul, Line, Mark, Rules, Run, WinLines, renju};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What stands on the board before the first move. Unchecked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The set-up stones.
    pub stones: Vec<(Cell, Mark)>,
    /// Whether the player who did not start is the one to move.
    pub second_to_move: bool,
}

impl Setup {
    /// The cells of one player's stones.
    pub fn cells_of(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.stones.iter().filter(move |stone| stone.1 == mark).map(|stone| stone.0)
    }

    /// The set-up with X's and O's stones in these cells.
    pub fn new(x: &[Cell], o: &[Cell], second_to_move: bool) -> Setup {
        let stones = x.iter().map(|&cell| (cell, Mark::X)).chain(o.iter().map(|&cell| (cell, Mark::O)));
        Setup { stones: stones.collect(), second_to_move }
    }
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Illegal {
    /// The board has no such cell.
    OffBoard,
    /// The cell holds a mark.
    Taken,
    /// The game has ended.
    Finished,
    /// Renju forbids the point.
    Forbidden(Foul),
    /// It is a pass or a choice of side, and the rules have none at this point.
    NotInRules,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player won.
    Win(Mark),
    /// No move is left.
    Draw,
}

/// A legal position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    lines: Arc<WinLines>,
    cells: Vec<Option<Mark>>,
    /// For each win line, how many marks each player has in it.
    counts: Vec<[u8; 2]>,
    empty: usize,
    to_move: Mark,
    winner: Option<Mark>,
    winning_runs: Vec<Line>,
}

impl Position {
    /// The empty board.
    pub fn new(rules: Rules) -> Position {
        let lines = Arc::new(WinLines::new(rules.size(), rules.k()));
        let empty = usize::from(rules.size()).pow(2);
        Position {
            rules,
            counts: vec![[0; 2]; lines.all().len()],
            lines,
            cells: vec![None; empty],
            empty,
            to_move: rules.first(),
            winner: None,
            winning_runs: Vec::new(),
        }
    }

    /// The board with set-up stones on it, or the stone that cannot stand.
    pub fn with_setup(rules: Rules, setup: &Setup) -> Result<Position, (Cell, Illegal)> {
        let mut position = Position::new(rules);
        for &(cell, mark) in &setup.stones {
            position.check_free(cell).map_err(|why| (cell, why))?;
            position.put(cell, mark);
        }
        for &(cell, mark) in &setup.stones {
            if position.winner != Some(mark.other()) {
                position.note_wins(cell, mark);
            } else if position.would_win(cell, mark) {
                return Err((cell, Illegal::Finished));
            }
        }
        if setup.second_to_move {
            position.to_move = rules.first().other();
        }
        Ok(position)
    }

    /// The rules being played.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The mark in a cell; `None` if it is empty or off the board.
    #[inline]
    pub fn at(&self, cell: Cell) -> Option<Mark> {
        let size = self.rules.size();
        if cell.fits(size) { self.cells[cell.index(size)] } else { None }
    }

    /// Whose turn it is, or would be had the game not ended.
    pub fn to_move(&self) -> Mark {
        self.to_move
    }

    /// How many cells are empty.
    pub fn empty_cells(&self) -> usize {
        self.empty
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let stuck = || self.rules.restricts(self.to_move) && self.legal_moves().next().is_none();
        self.winner.map(Outcome::Win).or_else(|| (self.empty == 0 || stuck()).then_some(Outcome::Draw))
    }

    /// Every run that won the game, at its full length. A win by a foul has none.
    pub fn winning_runs(&self) -> &[Line] {
        &self.winning_runs
    }

    /// The cells that may be played.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        Cell::all(self.rules.size()).filter(|&cell| self.check(cell).is_ok())
    }

    /// Whether the player to move may play a cell.
    pub fn check(&self, cell: Cell) -> Result<(), Illegal> {
        if self.winner.is_some() {
            return Err(Illegal::Finished);
        }
        self.check_free(cell)?;
        self.foul(cell, self.to_move).map_or(Ok(()), |foul| Err(Illegal::Forbidden(foul)))
    }

    /// Why an empty cell is forbidden to a player, if it is.
    pub fn foul(&self, cell: Cell, mark: Mark) -> Option<Foul> {
        if !self.rules.restricts(mark) || self.check_free(cell).is_err() {
            return None;
        }
        renju::foul(self.rules.size(), mark, cell, &|cell| self.at(cell))
    }

    /// Makes a move for the player whose turn it is.
    pub fn play(&mut self, cell: Cell) -> Result<(), Illegal> {
        self.check(cell)?;
        self.put(cell, self.to_move);
        self.note_wins(cell, self.to_move);
        self.to_move = self.to_move.other();
        Ok(())
    }

    /// As [`Position::play`], but as tournaments record it: a forbidden point is played, and loses.
    pub fn play_recorded(&mut self, cell: Cell) -> Result<(), Illegal> {
        match self.play(cell) {
            Err(Illegal::Forbidden(_)) => {
                self.put(cell, self.to_move);
                self.to_move = self.to_move.other();
                self.winner = Some(self.to_move);
                Ok(())
            }
            other => other,
        }
    }

    /// Hands the turn to the other player. Doing it again takes it back.
    pub fn skip_turn(&mut self) {
        self.to_move = self.to_move.other();
    }

    /// Takes back the last move, which was played in `cell`.
    pub fn take_back(&mut self, cell: Cell) {
        let mark = self.to_move.other();
        debug_assert_eq!(self.at(cell), Some(mark));
        self.cells[cell.index(self.rules.size())] = None;
        self.count(cell, mark, -1);
        self.empty += 1;
        self.to_move = mark;
        self.winner = None;
        self.winning_runs.clear();
    }

    /// Whether a mark in this cell is, or would be, part of a win.
    pub fn would_win(&self, cell: Cell, mark: Mark) -> bool {
        Direction::ALL.into_iter().any(|direction| {
            self.rules.wins(mark, self.run_around(Line { start: cell, direction, len: 1 }, mark).1)
        })
    }

    /// A run through a cell that is long enough to win and still does not: it is blocked, or too long.
    pub fn spoilt_run(&self, cell: Cell) -> Option<(Line, Run)> {
        let mark = self.at(cell)?;
        let runs =
            Direction::ALL.map(|direction| self.run_around(Line { start: cell, direction, len: 1 }, mark));
        runs.into_iter().find(|&(_, run)| run.len >= self.rules.k() && !self.rules.wins(mark, run))
    }

    /// Whether either player still has a line to complete, and the moves to do it in.
    pub fn has_live_line(&self) -> bool {
        Mark::ALL.into_iter().any(|mark| {
            let moves_left = (self.empty + usize::from(mark == self.to_move)) / 2;
            (0..self.counts.len()).any(|line| self.missing(line, mark, moves_left).is_some())
        })
    }

    /// The win lines through a cell that a player can complete in at most `within`
    /// moves, each with the number of moves that it needs.
    pub fn lines_within(&self, cell: Cell, mark: Mark, within: usize) -> impl Iterator<Item = (Line, u8)> {
        self.lines
            .through(cell)
            .filter_map(move |line| Some((self.lines.all()[line], self.missing(line, mark, within)?)))
    }

    fn missing(&self, line: usize, mark: Mark, within: usize) -> Option<u8> {
        let counts = self.counts[line];
        let missing = self.rules.k() - counts[mark as usize];
        (counts[mark.other() as usize] == 0
            && usize::from(missing) <= within
            && self.rules.wins(mark, self.run_around(self.lines.all()[line], mark).1))
        .then_some(missing)
    }

    fn check_free(&self, cell: Cell) -> Result<(), Illegal> {
        match self.at(cell) {
            _ if !cell.fits(self.rules.size()) => Err(Illegal::OffBoard),
            Some(_) => Err(Illegal::Taken),
            None => Ok(()),
        }
    }

    fn put(&mut self, cell: Cell, mark: Mark) {
        self.cells[cell.index(self.rules.size())] = Some(mark);
        self.count(cell, mark, 1);
        self.empty -= 1;
    }

    fn count(&mut self, cell: Cell, mark: Mark, change: i8) {
        for line in self.lines.through(cell) {
            let count = &mut self.counts[line][mark as usize];
            *count = count.wrapping_add_signed(change);
        }
    }

    fn note_wins(&mut self, cell: Cell, mark: Mark) {
        for direction in Direction::ALL {
            let mut lines = self.lines.along(cell, direction);
            if let Some(full) = lines.find(|&line| self.counts[line][mark as usize] == self.rules.k()) {
                let (line, run) = self.run_around(self.lines.all()[full], mark);
                if self.rules.wins(mark, run) && !self.winning_runs.contains(&line) {
                    self.winner = Some(mark);
                    self.winning_runs.push(line);
                }
            }
        }
    }

    /// The whole run that `line` would be part of if `mark` filled it.
    fn run_around(&self, line: Line, mark: Mark) -> (Line, Run) {
        let extend = |mut end: Cell, step: i32| {
            let mut added = 0;
            loop {
                match end.shifted(line.direction, step, self.rules.size()) {
                    Some(next) if self.at(next) == Some(mark) => (end, added) = (next, added + 1),
                    next => return (end, added, next.and_then(|next| self.at(next)).is_some()),
                }
            }
        };
        let (start, before, closed_before) = extend(line.start, -1);
        let (_, after, closed_after) = extend(line.end(), 1);
        let len = before + line.len + after;
        (Line { start, len, ..line }, Run { len, closed: closed_before && closed_after })
    }
}
