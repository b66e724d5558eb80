//! The marks, packed line by line so that one load reads every cell that a move affects in a direction. A
//! cache maps each window of cells to the shapes at its centre.

use super::Point;
use super::shape::{Shape, Strip, reach};
use super::threat::ShapePair;
use std::collections::BTreeMap;
use xo::board::{Cell, Direction, Mark, Rules};

/// The largest reach for which the cells that a move affects, and their own windows, fit in one load.
const PACKED_REACH: u32 = 7;
/// The off-board cells between one line and the next.
const MARGIN: usize = 2 * PACKED_REACH as usize + 2;
const EDGE: u8 = 3;
const CACHE_SIZE: usize = 1 << 16;
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// Where a cell lies, on the board and in each direction's packed lines.
#[derive(Clone, Copy)]
struct Place {
    cell: Cell,
    offsets: [u32; 4],
}

pub struct Grid {
    rules: Rules,
    reach: u32,
    steps: [i32; 4],
    places: Vec<Place>,
    /// Two bits a cell: empty, X, O or the edge.
    packed: Vec<u8>,
    /// Each entry has a window's high bits plus one, as a check, above its pair of shapes. 0 is empty.
    cache: Box<[u32; CACHE_SIZE]>,
}

impl Grid {
    pub fn new(rules: Rules) -> Grid {
        let size = usize::from(rules.size());
        let place = |cell: Cell| {
            let (col, row) = (usize::from(cell.col), usize::from(cell.row));
            let lines =
                [(row, col), (size + col, row), (3 * size + col - row, col), (4 * size + col + row, col)];
            Place {
                cell,
                offsets: lines.map(|(line, along)| (line * (size + MARGIN) + MARGIN + along) as u32),
            }
        };
        let mut grid = Grid {
            rules,
            reach: reach(rules),
            steps: Direction::ALL.map(|direction| direction.step().0 + direction.step().1 * size as i32),
            places: Cell::all(rules.size()).map(place).collect(),
            packed: vec![u8::MAX; (6 * size + 2) * (size + MARGIN) / 4 + 8],
            cache: super::boxed_array(0),
        };
        (0..size * size).for_each(|point| grid.flip(point as Point, EDGE));
        grid
    }

    #[inline]
    pub fn cell(&self, point: Point) -> Cell {
        self.places[usize::from(point)].cell
    }

    #[inline]
    pub fn at(&self, point: Point) -> Option<Mark> {
        let content = self.content(self.places[usize::from(point)].offsets[0]);
        (content != 0).then_some(if content == 1 { Mark::X } else { Mark::O })
    }

    /// Puts a mark in an empty cell, or takes it out again.
    #[inline]
    pub fn toggle(&mut self, point: Point, mark: Mark) {
        self.flip(point, mark as u8 + 1);
    }

    /// Whether shapes are cached. Without the cache a move is far slower.
    pub fn has_shape_cache(&self) -> bool {
        self.reach <= PACKED_REACH
    }

    /// The direction in which one cell is within reach of another.
    pub fn direction_between(&self, from: Point, to: Point) -> Option<usize> {
        let (from, to) = (self.cell(from), self.cell(to));
        let (across, up) = (i32::from(to.col) - i32::from(from.col), i32::from(to.row) - i32::from(from.row));
        let direction = [up == 0, across == 0, across == up, across == -up].iter().position(|&on| on)?;
        (across.abs().max(up.abs()) as u32 <= self.reach).then_some(direction)
    }

    /// The shapes through an empty cell.
    pub fn pair(&mut self, point: Point, direction: usize) -> ShapePair {
        let offset = self.places[usize::from(point)].offsets[direction];
        if self.has_shape_cache() {
            self.cached_pair(self.read(offset - self.reach), offset, self.reach)
        } else {
            self.classify_at(offset)
        }
    }

    /// Calls `visit` with every empty cell and its shapes in one direction.
    pub fn scan(&mut self, direction: usize, mut visit: impl FnMut(Point, ShapePair)) {
        // Without the cache, time is saved by classifying identical lines only once.
        let mut classified = BTreeMap::new();
        for point in 0..self.places.len() as Point {
            let offset = self.places[usize::from(point)].offsets[direction];
            if self.has_shape_cache() && self.content(offset) == 0 {
                visit(point, self.pair(point, direction));
            } else if !self.has_shape_cache() && self.content(offset - 1) == EDGE {
                let (strip, _) = self.strip(offset, self.rules.size().into());
                let empty = || (0..strip.len).filter(|at| (strip.own | strip.other) >> at & 1 == 0);
                let pairs = classified.entry((strip.own, strip.other, strip.len));
                let pairs: &Vec<ShapePair> =
                    pairs.or_insert_with(|| empty().map(|at| self.classify(strip, at)).collect());
                for (at, &pair) in empty().zip(pairs) {
                    visit((i32::from(point) + at as i32 * self.steps[direction]) as Point, pair);
                }
            }
        }
    }

    /// Calls `visit` with each empty cell within reach of `point`, and its shapes in that direction.
    #[inline]
    pub fn along(&mut self, point: Point, direction: usize, visit: impl FnMut(Point, ShapePair)) {
        // Passing 4 as a constant lets the compiler fold the masks and shifts for five in a row.
        match self.reach {
            4 => self.along_packed(point, direction, 4, visit),
            reach if self.has_shape_cache() => self.along_packed(point, direction, reach, visit),
            _ => self.along_unpacked(point, direction, visit),
        }
    }

    #[inline(always)]
    fn along_packed(
        &mut self,
        point: Point,
        direction: usize,
        reach: u32,
        mut visit: impl FnMut(Point, ShapePair),
    ) {
        let first = self.places[usize::from(point)].offsets[direction] - reach;
        let line = self.read(first - reach);
        let mut empty = (!(line | line >> 1) & LOW_BITS) >> (2 * reach) & ((1 << (4 * reach + 2)) - 1);
        let step = self.steps[direction];
        while empty != 0 {
            let shift = empty.trailing_zeros();
            empty &= empty - 1;
            let pair = self.cached_pair(line >> shift, first + shift / 2, reach);
            visit((i32::from(point) + ((shift / 2) as i32 - reach as i32) * step) as Point, pair);
        }
    }

    #[inline(never)]
    fn along_unpacked(&mut self, point: Point, direction: usize, mut visit: impl FnMut(Point, ShapePair)) {
        let (strip, at) = self.strip(self.places[usize::from(point)].offsets[direction], 2 * self.reach);
        for near in at.saturating_sub(self.reach)..strip.len.min(at + self.reach + 1) {
            if (strip.own | strip.other) >> near & 1 == 0 {
                let point = i32::from(point) + (near as i32 - at as i32) * self.steps[direction];
                visit(point as Point, self.classify(strip, near));
            }
        }
    }

    /// The shapes of the cell at `offset`. `window` holds its line, starting `reach` cells before it.
    #[inline(always)]
    fn cached_pair(&mut self, window: u64, offset: u32, reach: u32) -> ShapePair {
        let half = (1 << (2 * reach)) - 1;
        let key = (window & half | window >> 2 & half << (2 * reach)) as u32;
        let rest = key >> 16;
        let slot = (key ^ rest.wrapping_mul(40503)) as usize % CACHE_SIZE;
        if self.cache[slot] >> 16 != rest + 1 {
            self.cache[slot] = (rest + 1) << 16 | u32::from(self.classify_at(offset).0);
        }
        ShapePair(self.cache[slot] as u16)
    }

    #[cold]
    fn classify_at(&self, offset: u32) -> ShapePair {
        let (strip, at) = self.strip(offset, self.reach);
        self.classify(strip, at)
    }

    fn classify(&self, for_x: Strip, at: u32) -> ShapePair {
        let for_o = Strip { own: for_x.other, other: for_x.own, ..for_x };
        ShapePair::new([Shape::of(self.rules, Mark::X, for_x, at), Shape::of(self.rules, Mark::O, for_o, at)])
    }

    /// The cells within `span` of `offset` as X sees them, and the index of `offset` among them.
    fn strip(&self, offset: u32, span: u32) -> (Strip, u32) {
        let at = (1..=span).take_while(|back| self.content(offset - back) != EDGE).count() as u32;
        let mut strip = Strip { own: 0, other: 0, len: 0 };
        for content in (offset - at..=offset + span)
            .map(|offset| self.content(offset))
            .take_while(|&content| content != EDGE)
        {
            strip.own |= u128::from(content & 1) << strip.len;
            strip.other |= u128::from(content >> 1) << strip.len;
            strip.len += 1;
        }
        (strip, at)
    }

    #[inline]
    fn content(&self, offset: u32) -> u8 {
        self.packed[offset as usize / 4] >> (offset % 4 * 2) & 3
    }

    #[inline]
    fn read(&self, offset: u32) -> u64 {
        let bytes = self.packed[offset as usize / 4..].first_chunk().expect("a margin follows the last line");
        u64::from_le_bytes(*bytes) >> (offset % 4 * 2)
    }

    #[inline]
    fn flip(&mut self, point: Point, content: u8) {
        for offset in self.places[usize::from(point)].offsets {
            self.packed[offset as usize / 4] ^= content << (offset % 4 * 2);
        }
    }
}
