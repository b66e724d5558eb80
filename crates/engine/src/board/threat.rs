//! What a mark in an empty cell would make in all four directions together.

use super::shape::{Kind, SHAPES, Shape};
use xo::board::{Mark, Rules};

/// Both players' shapes in one direction through a cell. The low ten bits are the pair's index, and each
/// player's rank takes three more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShapePair(pub(super) u16);

/// How many pairs there are.
pub const PAIRS: usize = SHAPES * SHAPES;

impl ShapePair {
    pub(super) fn new([x, o]: [Shape; 2]) -> ShapePair {
        ShapePair(
            (u16::from(x.0) * SHAPES as u16 + u16::from(o.0))
                | rank(x) << RANK_SHIFT[0]
                | rank(o) << RANK_SHIFT[1],
        )
    }

    /// The pair's number, with X's shape as the high digit.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % PAIRS
    }

    /// The pair's number, with this player's shape as the high digit.
    #[inline]
    pub fn seen_by(self, mark: Mark) -> usize {
        if mark == Mark::X { self.index() } else { ShapePair::swapped(self.index()) }
    }

    /// The number of one player's shape.
    #[inline]
    pub(crate) fn shape_of(self, mark: Mark) -> usize {
        (usize::from(self.0) >> (SHAPES.ilog2() * mark.other() as u32)) % SHAPES
    }

    /// The number of a pair as the other player sees it.
    #[inline]
    pub const fn swapped(index: usize) -> usize {
        index % SHAPES * SHAPES + index / SHAPES
    }
}

/// What a move would make, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Threat {
    /// It builds on nothing.
    #[default]
    None,
    /// It builds on a mark, but not much.
    Faint,
    /// An open two or a closed three.
    Minor,
    /// Two of those.
    DoubleMinor,
    /// An open three.
    Three,
    /// An open three and something minor.
    ThreePlus,
    /// Two open threes.
    DoubleThree,
    /// A four.
    Four,
    /// A four and something minor.
    FourPlus,
    /// A four and an open three.
    FourThree,
    /// An open four or two fours: no one reply stops the win.
    Unstoppable,
    /// A win.
    Five,
}

/// How many threats there are.
pub const THREATS: usize = Threat::Five as usize + 1;

const FAINT: u16 = 1;
const MINOR: u16 = 2;
const THREE: u16 = 3;
const FOUR: u16 = 4;
const OPEN_FOUR: u16 = 5;
const FIVE: u16 = 6;
const FOUL: u16 = 7;

const RANK_SHIFT: [u32; 2] = [10, 13];

/// A shape coarsened to what tactics need.
fn rank(shape: Shape) -> u16 {
    match shape.kind() {
        Kind::Dead | Kind::Bare => 0,
        Kind::Distant | Kind::One | Kind::Two => FAINT,
        Kind::OpenTwo | Kind::Three => MINOR,
        Kind::OpenThree => THREE,
        Kind::Four => FOUR,
        Kind::OpenFour => OPEN_FOUR,
        Kind::Five => FIVE,
        Kind::Foul => FOUL,
    }
}

/// A cell's pairs in all four directions, in one word. A taken cell's are all dead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellShapes(u64);

const EACH_DIRECTION: u64 = 0x0001_0001_0001_0001;

impl CellShapes {
    /// The pair in each direction.
    #[inline]
    pub fn pairs(self) -> [ShapePair; 4] {
        [
            ShapePair(self.0 as u16),
            ShapePair((self.0 >> 16) as u16),
            ShapePair((self.0 >> 32) as u16),
            ShapePair((self.0 >> 48) as u16),
        ]
    }

    /// The pair in each direction, starting with this one.
    #[inline]
    pub(crate) fn pairs_from(self, direction: u8) -> [ShapePair; 4] {
        CellShapes(self.0.rotate_right(16 * u32::from(direction))).pairs()
    }

    /// Whether a move here would build on a mark of either player.
    #[inline]
    pub fn is_active(self) -> bool {
        self.0 & ((0x3f * EACH_DIRECTION) << RANK_SHIFT[0]) != 0
    }

    #[inline]
    pub(super) fn with(self, direction: usize, pair: ShapePair) -> CellShapes {
        CellShapes(self.0 & !(0xffff << (16 * direction)) | u64::from(pair.0) << (16 * direction))
    }

    #[inline]
    pub(super) fn ranks(self, mark: Mark) -> Ranks {
        // The multiplication packs the four ranks into the top twelve bits.
        let spaced = self.0 >> RANK_SHIFT[mark as usize] & (7 * EACH_DIRECTION);
        Ranks((spaced.wrapping_mul(1 << 52 | 1 << 39 | 1 << 26 | 1 << 13) >> 52) as u16)
    }
}

/// One player's four ranks through a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ranks(u16);

const ALL_RANKS: usize = 1 << 12;

impl Ranks {
    #[inline]
    fn rank(self, direction: usize) -> u16 {
        self.0 >> (3 * direction) & 7
    }

    /// Whether the move would leave this line at most one move short.
    #[inline]
    pub fn has_four(self, direction: usize) -> bool {
        self.rank(direction) >= FOUR
    }

    /// Whether the move would make an open three in this line.
    pub fn has_open_three(self, direction: usize) -> bool {
        self.rank(direction) == THREE
    }

    /// Whether the move would make an open four in this line.
    pub fn has_open_four(self, direction: usize) -> bool {
        self.rank(direction) == OPEN_FOUR
    }

    fn count(self, rank: u16) -> usize {
        (0..4).filter(|&direction| self.rank(direction) == rank).count()
    }

    fn is_surely_foul(self) -> bool {
        self.count(FOUL) > 0 || self.count(FOUR) + self.count(OPEN_FOUR) > 1
    }

    /// Whether renju's full test could forbid the move.
    pub fn may_be_foul(self) -> bool {
        self.is_surely_foul() || self.count(THREE) > 1
    }

    fn threat(self, restricted: bool) -> Threat {
        let (fours, threes, minors) = (self.count(FOUR), self.count(THREE), self.count(MINOR));
        match () {
            _ if self.count(FIVE) > 0 => Threat::Five,
            _ if restricted && self.is_surely_foul() => Threat::Minor,
            // Two threes are probably forbidden, so the move is ranked low enough that no win is inferred
            // from it.
            _ if restricted && threes > 1 && fours + self.count(OPEN_FOUR) > 0 => Threat::FourPlus,
            _ if restricted && threes > 1 => Threat::Minor,
            _ if self.count(OPEN_FOUR) > 0 || fours > 1 => Threat::Unstoppable,
            _ if fours > 0 && threes > 0 => Threat::FourThree,
            _ if fours > 0 && minors > 0 => Threat::FourPlus,
            _ if fours > 0 => Threat::Four,
            _ if threes > 1 => Threat::DoubleThree,
            _ if threes > 0 && minors > 0 => Threat::ThreePlus,
            _ if threes > 0 => Threat::Three,
            _ if minors > 1 => Threat::DoubleMinor,
            _ if minors > 0 => Threat::Minor,
            _ if self.0 != 0 => Threat::Faint,
            _ => Threat::None,
        }
    }
}

/// The threat of every combination of ranks, for each player.
pub struct ThreatTable([[Threat; ALL_RANKS]; 2]);

impl ThreatTable {
    pub fn new(rules: Rules) -> ThreatTable {
        ThreatTable(
            Mark::ALL
                .map(|mark| std::array::from_fn(|ranks| Ranks(ranks as u16).threat(rules.restricts(mark)))),
        )
    }

    #[inline]
    pub fn get(&self, shapes: CellShapes, mark: Mark) -> Threat {
        self.0[mark as usize][usize::from(shapes.ranks(mark).0) % ALL_RANKS]
    }

    #[inline]
    pub fn both(&self, shapes: CellShapes) -> [Threat; 2] {
        [self.get(shapes, Mark::X), self.get(shapes, Mark::O)]
    }
}
