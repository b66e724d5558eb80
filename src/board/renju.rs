//! Renju's forbidden points.

use super::{Cell, Direction, Mark};
use serde::{Deserialize, Serialize};

/// Why the first player may not play a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours at once.
    DoubleFour,
    /// Two open threes at once.
    DoubleThree,
}

/// What `mark`, the first player, would commit by playing the empty `cell`.
/// `at` reads the board, so any representation of one can be judged.
pub fn foul(size: u8, mark: Mark, cell: Cell, at: &impl Fn(Cell) -> Option<Mark>) -> Option<Foul> {
    match (Judge { size, mark, at, moves_left: MAX_IMAGINED_MOVES.into() })
        .judge(&Tried { cell, earlier: None })
    {
        Judgement::Foul(foul) => Some(foul),
        Judgement::Five | Judgement::Allowed => None,
    }
}

#[derive(PartialEq)]
enum Judgement {
    Five,
    Allowed,
    Foul(Foul),
}

/// The moves that the recursive test has imagined, the latest first.
struct Tried<'a> {
    cell: Cell,
    earlier: Option<&'a Tried<'a>>,
}

impl Tried<'_> {
    fn contains(&self, cell: Cell) -> bool {
        self.cell == cell || self.earlier.is_some_and(|earlier| earlier.contains(cell))
    }
}

/// How many imagined moves are judged for one point before the rest are taken as allowed.
/// Real games need a handful; a lattice of set-up stones on a large board could need millions.
const MAX_IMAGINED_MOVES: u32 = 500;

/// A five through a point, and the cell beyond it, lie within five steps.
const REACH: i32 = 5;

/// The eleven cells of a line around a move, a bit each, with the move in the middle.
#[derive(Clone, Copy)]
struct Strip {
    own: u32,
    empty: u32,
}

impl Strip {
    fn run(self) -> u32 {
        (self.own >> REACH).trailing_ones() + (self.own << (32 - REACH)).leading_ones()
    }

    fn with(self, bit: i32) -> Strip {
        Strip { own: self.own | 1 << bit, empty: self.empty & !(1 << bit) }
    }

    /// The empty cells that would make exactly five through the middle.
    fn fives(self) -> u32 {
        (1..2 * REACH)
            .filter(|&bit| self.empty >> bit & 1 == 1 && self.with(bit).run() == 5)
            .fold(0, |fives, bit| fives | 1 << bit)
    }

    fn is_open_four(self) -> bool {
        self.run() == 4 && self.fives().count_ones() == 2
    }

    fn fours(self) -> u32 {
        if self.own.count_ones() < 4 {
            0
        } else if self.is_open_four() {
            1
        } else {
            self.fives().count_ones()
        }
    }

    /// The steps from the middle to each cell that would make an open four.
    fn open_four_points(self) -> impl Iterator<Item = i32> {
        (-3..=3).filter(move |step| {
            self.empty >> (REACH + step) & 1 == 1 && self.with(REACH + step).is_open_four()
        })
    }
}

struct Judge<'a, At> {
    size: u8,
    mark: Mark,
    at: &'a At,
    moves_left: std::cell::Cell<u32>,
}

impl<At: Fn(Cell) -> Option<Mark>> Judge<'_, At> {
    fn strip(&self, tried: &Tried, direction: Direction) -> Strip {
        let mut strip = Strip { own: 0, empty: 0 };
        for step in -REACH..=REACH {
            let Some(cell) = tried.cell.shifted(direction, step, self.size) else { continue };
            let bit = 1 << (REACH + step);
            match (self.at)(cell) {
                None if tried.contains(cell) => strip.own |= bit,
                None => strip.empty |= bit,
                Some(mark) if mark == self.mark => strip.own |= bit,
                Some(_) => {}
            }
        }
        strip
    }

    fn judge(&self, tried: &Tried) -> Judgement {
        let strips = Direction::ALL.map(|direction| self.strip(tried, direction));
        if strips.iter().any(|strip| strip.run() == 5) {
            return Judgement::Five;
        }
        if strips.iter().any(|strip| strip.run() > 5) {
            return Judgement::Foul(Foul::Overline);
        }
        if strips.iter().map(|strip| strip.fours()).sum::<u32>() > 1 {
            return Judgement::Foul(Foul::DoubleFour);
        }
        let looks_open = |&direction: &Direction| {
            let strip = strips[direction as usize];
            strip.own.count_ones() >= 3 && strip.fours() == 0 && strip.open_four_points().next().is_some()
        };
        let is_open = |&direction: &Direction| {
            strips[direction as usize].open_four_points().any(|step| {
                tried.cell.shifted(direction, step, self.size).is_some_and(|cell| {
                    self.moves_left.replace(self.moves_left.get().saturating_sub(1)) == 0
                        || self.judge(&Tried { cell, earlier: Some(tried) }) == Judgement::Allowed
                })
            })
        };
        let threes = Direction::ALL.into_iter().filter(looks_open);
        // The first count spares the recursion wherever there is only one candidate.
        if threes.clone().nth(1).is_some() && threes.filter(is_open).nth(1).is_some() {
            return Judgement::Foul(Foul::DoubleThree);
        }
        Judgement::Allowed
    }
}
