//! The engine's board: for every empty cell, what each player would make there,
//! kept up to date as moves are played and taken back.

mod active;
mod grid;
mod shape;
mod tactics;
#[cfg(test)]
mod tests;
mod threat;
mod threat_map;

pub use shape::SHAPES;
pub use tactics::Situation;
pub use threat::{CellShapes, PAIRS, ShapePair, THREATS, Threat};
pub(crate) use threat_map::RAY_VALUES;

use active::ActiveCells;
use grid::Grid;
use threat::ThreatTable;
use threat_map::ThreatMap;
use xo::board::{Cell, Mark, Position, Rules};

/// A cell, as its [`Cell::index`].
pub type Point = u16;

/// A power of two above the largest board's cells, so that a mask can replace a bounds check.
pub(crate) const MAX_POINTS: usize = 1 << 14;

/// An array made on the heap, because a worker's stack is small.
pub(crate) fn boxed_array<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the lengths are equal"))
}

/// Hashes a number with SplitMix64's finaliser.
pub fn splitmix64(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

/// How many steps, straight or diagonal, lie between two cells.
pub(crate) fn distance(from: Cell, to: Cell) -> u8 {
    from.col.abs_diff(to.col).max(from.row.abs_diff(to.row))
}

const TURN_KEY: u64 = 0x5851_f42d_4c95_7f2d;

fn mark_key(point: Point, mark: Mark) -> u64 {
    splitmix64(u64::from(point) << 1 | mark as u64)
}

/// What a move did to a cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Change {
    pub point: Point,
    /// The direction in which the shapes changed. It means nothing for the cell that was played.
    pub direction: u8,
    pub before: CellShapes,
    pub after: CellShapes,
}

/// The state of one position in the current line, which `undo` restores.
#[derive(Clone, Copy, Debug, Default)]
struct Frame {
    key: u64,
    /// The last move and the one before.
    recent: [Option<Point>; 2],
    strongest: [u8; 2],
    changes: usize,
    active_len: usize,
}

/// A position being searched.
pub struct Board {
    rules: Rules,
    grid: Grid,
    threats: Box<ThreatTable>,
    cells: Box<[CellShapes; MAX_POINTS]>,
    active: Box<ActiveCells>,
    threat_map: Box<ThreatMap>,
    changes: Vec<Change>,
    frame: Frame,
    earlier: Vec<Frame>,
    to_move: Mark,
    empty: usize,
}

impl Board {
    /// The empty board.
    pub fn new(rules: Rules) -> Board {
        let mut board = Board {
            rules,
            grid: Grid::new(rules),
            threats: Box::new(ThreatTable::new(rules)),
            cells: boxed_array(CellShapes::default()),
            active: Box::new(ActiveCells::new()),
            threat_map: Box::new(ThreatMap::new(rules.size())),
            changes: Vec::new(),
            frame: Frame::default(),
            earlier: Vec::new(),
            to_move: rules.first(),
            empty: 0,
        };
        board.recount(&[]);
        board
    }

    /// Sets up a position that nobody has won. Of the `moves` that led to it, the last two guide the search.
    pub fn load(&mut self, position: &Position, moves: &[Cell]) {
        if position.rules() != self.rules {
            *self = Board::new(position.rules());
        }
        for point in self.points() {
            for mark in [self.at(point), position.at(self.cell(point))].into_iter().flatten() {
                self.grid.toggle(point, mark);
            }
        }
        self.to_move = position.to_move();
        self.recount(moves);
    }

    fn recount(&mut self, moves: &[Cell]) {
        let rules = self.rules;
        let game = [rules.size(), rules.k(), rules.rule() as u8, rules.first() as u8, 1, 0, 0, 0];
        let mut key = splitmix64(u64::from_le_bytes(game)) ^ (TURN_KEY * self.to_move as u64);
        self.active.clear();
        self.empty = 0;
        self.cells[..usize::from(rules.size()).pow(2)].fill(CellShapes::default());
        for direction in 0..4 {
            self.grid.scan(direction, |point, pair| {
                let shapes = &mut self.cells[usize::from(point)];
                *shapes = shapes.with(direction, pair);
            });
        }
        for point in self.points() {
            let threats = self.threats.both(self.shapes(point));
            if let Some(mark) = self.at(point) {
                key ^= mark_key(point, mark);
                self.threat_map.put(point, mark);
            } else {
                self.empty += 1;
                self.threat_map.set(point, threats);
            }
            if self.shapes(point).is_active() {
                self.active.insert(point, threats);
            }
        }
        self.changes.clear();
        self.earlier.clear();
        self.set_frame(key, [0, 1].map(|back| moves.iter().nth_back(back).map(|&cell| self.point(cell))));
    }

    /// Plays a legal move that does not win.
    pub fn play(&mut self, point: Point) {
        let before = std::mem::take(&mut self.cells[usize::from(point)]);
        self.changes.push(Change { point, direction: 0, before, after: CellShapes::default() });
        self.active.set(point, [Threat::None; 2]);
        self.threat_map.put(point, self.to_move);
        self.grid.toggle(point, self.to_move);
        self.update_line::<0>(point);
        self.update_line::<1>(point);
        self.update_line::<2>(point);
        self.update_line::<3>(point);
        let key = self.key_after(point);
        self.earlier.push(self.frame);
        self.set_frame(key, [Some(point), self.frame.recent[0]]);
        self.to_move = self.to_move.other();
        self.empty -= 1;
    }

    #[inline(always)]
    fn update_line<const DIRECTION: usize>(&mut self, from: Point) {
        let (cells, table, active, threat_map) =
            (&mut *self.cells, &*self.threats, &mut *self.active, &mut *self.threat_map);
        self.grid.along(
            from,
            DIRECTION,
            #[inline(always)]
            |point, pair| {
                let shapes = &mut cells[usize::from(point) % MAX_POINTS];
                let (before, after) = (*shapes, shapes.with(DIRECTION, pair));
                if before != after {
                    *shapes = after;
                    let threats = table.both(after);
                    active.insert(point, threats);
                    threat_map.set(point, threats);
                    self.changes.push(Change { point, direction: DIRECTION as u8, before, after });
                }
            },
        );
    }

    fn set_frame(&mut self, key: u64, recent: [Option<Point>; 2]) {
        let strongest = Mark::ALL.map(|mark| self.active.strongest(mark));
        self.frame =
            Frame { key, recent, strongest, changes: self.changes.len(), active_len: self.active.len() };
    }

    /// Takes back the last move played since the position was loaded.
    pub fn undo(&mut self) {
        self.frame = self.earlier.pop().expect("a move was played");
        self.to_move = self.to_move.other();
        self.empty += 1;
        self.grid.toggle(self.changes[self.frame.changes].point, self.to_move);
        for &Change { point, before, .. } in &self.changes[self.frame.changes..] {
            self.cells[usize::from(point) % MAX_POINTS] = before;
            let threats = self.threats.both(before);
            self.active.set(point, threats);
            self.threat_map.set(point, threats);
        }
        self.changes.truncate(self.frame.changes);
        self.active.truncate(self.frame.active_len);
    }

    /// The rules being played.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Mark {
        self.to_move
    }

    /// How many cells are empty.
    pub fn empty_cells(&self) -> usize {
        self.empty
    }

    /// Every cell of the board.
    pub fn points(&self) -> std::ops::Range<Point> {
        0..Point::from(self.rules.size()).pow(2)
    }

    /// The cell that a point stands for.
    #[inline]
    pub fn cell(&self, point: Point) -> Cell {
        self.grid.cell(point)
    }

    /// The point that stands for a cell.
    pub fn point(&self, cell: Cell) -> Point {
        cell.index(self.rules.size()) as Point
    }

    /// The mark in a cell.
    #[inline]
    pub fn at(&self, point: Point) -> Option<Mark> {
        self.grid.at(point)
    }

    /// Both players' shapes through a cell.
    #[inline]
    pub fn shapes(&self, point: Point) -> CellShapes {
        self.cells[usize::from(point) % MAX_POINTS]
    }

    /// What a player would make in a cell.
    #[inline]
    pub fn threat(&self, point: Point, mark: Mark) -> Threat {
        self.threats.get(self.shapes(point), mark)
    }

    /// A player's strongest threat, as a number, along each of the two rays from a cell in a direction.
    #[inline(always)]
    pub(crate) fn ray_threats(&self, point: Point, mark: Mark, direction: usize) -> [usize; 2] {
        self.threat_map.ray_threats(point, mark, direction)
    }

    /// The last move and the one before.
    pub fn recent(&self) -> [Option<Point>; 2] {
        self.frame.recent
    }

    /// The number of the strongest [`Threat`] that a player could make.
    pub(crate) fn strongest(&self, mark: Mark) -> u8 {
        self.frame.strongest[mark as usize]
    }

    /// A hash of the rules, the marks and the turn.
    pub(crate) fn key(&self) -> u64 {
        self.frame.key
    }

    pub(crate) fn key_after(&self, point: Point) -> u64 {
        self.frame.key ^ mark_key(point, self.to_move) ^ TURN_KEY
    }

    /// How many moves have been played since the position was loaded.
    pub(crate) fn ply(&self) -> usize {
        self.earlier.len()
    }

    fn frame_at(&self, ply: usize) -> &Frame {
        self.earlier.get(ply).unwrap_or(&self.frame)
    }

    /// The key as it was at an earlier ply.
    pub(crate) fn key_at(&self, ply: usize) -> u64 {
        self.frame_at(ply).key
    }

    /// What the move that led to `ply` changed.
    pub(crate) fn changes(&self, ply: usize) -> &[Change] {
        &self.changes[self.frame_at(ply - 1).changes..self.frame_at(ply).changes]
    }

    /// Whether shapes are cached, as they are unless K is large. Without the cache a move is far slower.
    pub(crate) fn has_shape_cache(&self) -> bool {
        self.grid.has_shape_cache()
    }
}
