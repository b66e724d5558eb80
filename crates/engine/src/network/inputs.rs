//! The network's input features other than the shapes.

use crate::board::{Board, Point, RAY_VALUES, SHAPES, ShapePair, THREATS, Threat};
use xo::board::{Cell, Mark, Rule};

const GAMES: usize = 7;
/// How many contexts there are.
pub const CONTEXTS: usize = GAMES + 2 * THREATS;

/// The contexts that apply: the kind of game, and each player's strongest threat.
pub fn contexts(board: &Board) -> [usize; 3] {
    let (rules, mover) = (board.rules(), board.to_move());
    let game = match (rules.k(), rules.rule()) {
        (..5, _) => 0,
        (5, Rule::Freestyle | Rule::Exact) => 1,
        (5, Rule::Caro | Rule::CaroExact) => 2,
        (5, Rule::Renju) => 3 + usize::from(rules.restricts(mover)),
        (6, _) => 5,
        _ => 6,
    };
    [
        game,
        GAMES + usize::from(board.strongest(mover)),
        GAMES + THREATS + usize::from(board.strongest(mover.other())),
    ]
}

const OFFSETS: usize = 9;
/// How many classes of position a cell can have relative to the last two moves.
pub const NEARNESSES: usize = OFFSETS * OFFSETS;

const FAR: u8 = OFFSETS as u8 - 1;
/// The kinds of offset, by columns and rows apart.
const NEAR: [[u8; 5]; 5] =
    [[0, 0, 2, 4, 5], [0, 1, 6, 7, FAR], [2, 6, 3, 7, FAR], [4, 7, 7, 4, FAR], [5, FAR, FAR, FAR, 5]];

/// The kind of offset for each difference between two [`packed`] cells.
static OFFSET_KINDS: [u8; 1 << 16] = {
    let mut kinds = [FAR; 1 << 16];
    let mut index = 0i32;
    while index < 81 {
        let (across, up) = (index % 9 - 4, index / 9 - 4);
        kinds[(across + 256 * up) as u16 as usize] =
            NEAR[across.unsigned_abs() as usize][up.unsigned_abs() as usize];
        index += 1;
    }
    kinds
};

fn packed(cell: Cell) -> u16 {
    u16::from_le_bytes([cell.col, cell.row])
}

/// Classifies each cell by its offsets from the last two moves.
#[inline]
pub fn nearness(board: &Board) -> impl Fn(Point) -> usize {
    let far_away = Cell::new(128, 128);
    let [last, previous] =
        board.recent().map(|point| packed(point.map_or(far_away, |point| board.cell(point))));
    move |point| {
        let kind = |to| usize::from(OFFSET_KINDS[usize::from(packed(board.cell(point)).wrapping_sub(to))]);
        kind(last) * OFFSETS + kind(previous)
    }
}

/// A cell where a player would make at least this threat is a forcing move, and has [`links`].
pub const FORCING: Threat = Threat::Three;
/// How many links there are. Those below [`RAY_LINKS`] stand for a shape and what lies beyond it.
pub const LINKS: usize = RAY_LINKS + THREATS * THREATS;
/// See [`LINKS`].
pub const RAY_LINKS: usize = SHAPES * RAY_VALUES;

/// The features that show how a forcing move could be followed up. Eight are for its rays, and each
/// combines the player's shape in that direction with their strongest threat along the ray. The ninth
/// combines both players' threats in the cell itself.
#[inline(always)]
pub fn links(board: &Board, point: Point, mark: Mark) -> [usize; 9] {
    let (pairs, threat) = (board.shapes(point).pairs(), |mark| board.threat(point, mark) as usize);
    // Spelled out, because each direction's offsets must be constants.
    let [a, b] = ray_links(pairs[0], mark, board.ray_threats(point, mark, 0));
    let [c, d] = ray_links(pairs[1], mark, board.ray_threats(point, mark, 1));
    let [e, f] = ray_links(pairs[2], mark, board.ray_threats(point, mark, 2));
    let [g, h] = ray_links(pairs[3], mark, board.ray_threats(point, mark, 3));
    [a, b, c, d, e, f, g, h, RAY_LINKS + threat(mark) * THREATS + threat(mark.other())]
}

#[inline(always)]
fn ray_links(pair: ShapePair, mark: Mark, [ahead, behind]: [usize; 2]) -> [usize; 2] {
    let first = pair.shape_of(mark) * RAY_VALUES;
    [first + ahead, first + behind]
}
