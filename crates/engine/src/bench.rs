//! A search of fixed size, for measuring speed.

use crate::clock::Budget;
use crate::network::Evaluator;
use crate::network::weights::{BadWeights, Weights};
use crate::search::Searcher;
use xo::board::{Cell, Position, Rule, Rules, parse_cells};

/// Level middle games on 15×15, from the engine's play against itself.
const POSITIONS: [&str; 4] = [
    "i10g9f13f11h8h11i11i9f9e10h12g11g13j10",
    "d9e11g12i12e13f11d11d10f12g11e12d12c10f13",
    "l5m6m4k6j5k5l6l4k8j8i7i9k7j7",
    "m12k10m10m11j11i10i9h10j10j12k9i11g9j9",
];

/// What a benchmark measured.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bench {
    /// The nodes searched.
    pub nodes: u64,
    /// The time that they took.
    pub millis: f64,
    /// A digest of the moves and scores found, the same on every machine.
    pub signature: u32,
}

/// Searches a few fixed positions of freestyle 15×15 for about so many nodes in all.
pub fn bench(weights: &[u8], nodes: u64) -> Result<Bench, BadWeights> {
    let rules = Rules::new(15, 5, Rule::Freestyle).expect("gomoku is a game");
    Ok(bench_with(Evaluator::new(&Weights::from_bytes(weights)?), rules, nodes))
}

/// As [`bench`], with the same marks in the middle of any board. Marks that do not fit, or would end the
/// game, are left out.
pub fn bench_with(evaluator: Evaluator, rules: Rules, nodes: u64) -> Bench {
    let mut searcher = Searcher::new(evaluator, 16 << 20);
    let (mut total, shift) = (Bench::default(), i32::from(rules.size() / 2) - 7);
    let centred =
        |cell: Cell| Cell::on_board(i32::from(cell.col) + shift, i32::from(cell.row) + shift, rules.size());
    for game in POSITIONS {
        let (mut position, mut moves) = (Position::new(rules), Vec::new());
        for cell in parse_cells(game).expect("the positions are move lists").into_iter().filter_map(centred) {
            let mut next = position.clone();
            if next.play(cell).is_ok() && next.outcome().is_none() {
                position = next;
                moves.push(cell);
            }
        }
        let goal = total.nodes + nodes / POSITIONS.len() as u64;
        // With a small K the search soon ends in a proof, so the nodes left over go to earlier positions of
        // the game.
        while total.nodes < goal {
            searcher.load(&position, &moves);
            let found = searcher.think(Budget::nodes(goal - total.nodes), 1, &mut |_| true);
            total.nodes += found.spent.nodes;
            total.millis += found.spent.millis;
            let best = &found.root_moves[0];
            let digest = format!("{} {} {} {}", total.signature, best.cell, best.score, found.depth);
            total.signature = crc32fast::hash(digest.as_bytes());
            let Some(last) = moves.pop() else { break };
            position.take_back(last);
        }
    }
    total
}
