//! What the network is told besides the shapes.

use crate::board::{Board, Point, THREATS};
use xo::board::{Cell, Rule};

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
/// How many ways a cell can lie to the last two moves.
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

/// How each cell lies to the last two moves.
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
