//! Random openings that the engine thinks are level.

use crate::common::{Game, Network, progress, unfinished};
use anyhow::Result;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use std::io::Write;
use xo::board::{Cell, Rules, write_cells};
use xo_engine::Budget;
use xo_engine::score::Score;
use xo_engine::search::Searcher;

/// Prints balanced openings, one a line
#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    game: Game,
    #[command(flatten)]
    network: Network,
    /// How many
    #[arg(long, default_value_t = 500)]
    count: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let (rules, mut searcher) = (self.game.rules()?, self.network.searcher()?);
        let mut random = Pcg64::seed_from_u64(self.seed);
        for _ in progress(self.count).wrap_iter(0..self.count) {
            writeln!(
                std::io::stdout(),
                "{}",
                write_cells(balanced(&mut searcher, rules, Balance::MATCH, &mut random))
            )?;
        }
        Ok(())
    }
}

/// How level an opening must be, and how hard that is checked.
#[derive(Clone, Copy)]
pub struct Balance {
    pub margin: Score,
    pub nodes: u64,
}

impl Balance {
    pub const MATCH: Balance = Balance { margin: 100, nodes: 20_000 };
}

/// Some games have no level openings, so the search for one must end.
const ATTEMPTS: usize = 60;

/// An opening within the margin, or else the most level of those tried.
pub fn balanced(searcher: &mut Searcher, rules: Rules, balance: Balance, random: &mut Pcg64) -> Vec<Cell> {
    let mut best = (Score::MAX, Vec::new());
    for _ in 0..ATTEMPTS {
        let moves = random_opening(rules, random);
        let Ok(position) = unfinished(rules, &moves) else {
            continue;
        };
        searcher.load(&position, &moves);
        let is_near = |score: Score| score.abs() < 3 * balance.margin;
        let result =
            searcher.think(Budget::nodes(balance.nodes), 1, &mut |found| is_near(found.root_moves[0].score));
        best = best.min((result.root_moves[0].score.abs(), moves));
        if best.0 <= balance.margin {
            break;
        }
    }
    best.1
}

/// A few cells near one another, anywhere on the board.
fn random_opening(rules: Rules, random: &mut Pcg64) -> Vec<Cell> {
    let size = i32::from(rules.size());
    let centre = [(); 2].map(|()| random.random_range(size / 8..size - size / 8));
    let spread = random.random_range(2..=4);
    let mut moves = Vec::new();
    for _ in 0..random.random_range(2..=size.min(10)) {
        let [col, row] = centre.map(|centre| centre + random.random_range(-spread..=spread));
        moves.extend(Cell::on_board(col, row, rules.size()).filter(|cell| !moves.contains(cell)));
    }
    moves
}
