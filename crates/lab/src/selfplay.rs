//! The engine plays itself, to make games to learn from.

use crate::common::{Network, position_after, progress};
use crate::journal::Journal;
use crate::openings::{Balance, balanced};
use crate::record::Record;
use anyhow::{Context, Result};
use rand::{RngExt, seq::IndexedRandom};
use rand_pcg::Pcg64;
use std::path::PathBuf;
use xo::board::{Rule, Rules};
use xo_engine::Budget;
use xo_engine::score::proven_plies;
use xo_engine::search::Searcher;

/// The games played, as size, K, rule and share. One network learns them all.
const GAME_MIX: [(u8, u8, Rule, u32); 11] = [
    (15, 5, Rule::Freestyle, 60),
    (20, 5, Rule::Freestyle, 8),
    (15, 5, Rule::Exact, 6),
    (15, 5, Rule::Renju, 10),
    (15, 5, Rule::Caro, 2),
    (15, 5, Rule::CaroExact, 3),
    (9, 5, Rule::Freestyle, 2),
    (6, 4, Rule::Freestyle, 2),
    (9, 4, Rule::Freestyle, 3),
    (19, 6, Rule::Freestyle, 3),
    (15, 7, Rule::Freestyle, 1),
];
/// A game this long is nearly always drawn, and teaches little more.
const MAX_MOVES: usize = 90;
/// This many games in a row have the same rules, so that the board can keep its cache of shapes.
const GAMES_PER_RULES: u64 = 16;

/// Appends games of the engine against itself to a file; run again, it carries on
#[derive(clap::Args)]
pub struct Command {
    /// The file of games
    out: PathBuf,
    #[command(flatten)]
    network: Network,
    /// How many games the file should hold
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    /// Nodes for each move
    #[arg(long, default_value_t = 4000)]
    nodes: u64,
    /// Give each file its own, or the openings repeat
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let mut searcher = self.network.searcher()?;
        let weights = self.network.weights()?.checksum();
        let run = format!("self-play, seed {}, {} nodes, weights {weights:08x}", self.seed, self.nodes);
        let (mut journal, earlier) = Journal::open(&self.out, &run)?;
        let done = earlier.len() as u64;
        for game in progress(self.games).with_position(done).wrap_iter(done..self.games) {
            let stream =
                |number: u64| Pcg64::new(xo_engine::board::splitmix64(number ^ self.seed << 32).into(), 0);
            let &(size, k, rule, _) =
                GAME_MIX.choose_weighted(&mut stream(game / GAMES_PER_RULES), |game| game.3)?;
            let rules = Rules::new(size, k, rule).expect("the mix holds real games");
            let record = play(&mut searcher, rules, self.nodes, &mut stream(!game))?;
            journal.add(&record.to_string())?;
        }
        Ok(())
    }
}

pub fn play(searcher: &mut Searcher, rules: Rules, nodes: u64, random: &mut Pcg64) -> Result<Record> {
    searcher.clear_table();
    let balance = Balance { margin: random.random_range(100..500), nodes: nodes / 16 };
    let mut record = Record { rules, moves: balanced(searcher, rules, balance, random), scores: Vec::new() };
    let mut position = position_after(rules, &record.moves)?;
    while position.outcome().is_none() && record.moves.len() < MAX_MOVES {
        searcher.load(&position, &record.moves);
        let is_forced = searcher.forced_move().is_some();
        let result =
            searcher.think(Budget::nodes(if is_forced { nodes / 8 } else { nodes }), 1, &mut |_| true);
        let best = &result.root_moves[0];
        position.play(best.cell).ok().context("the engine chose an illegal move")?;
        record.moves.push(best.cell);
        record.scores.push(best.score);
        if proven_plies(best.score).is_some_and(|plies| plies <= 5) {
            break;
        }
    }
    Ok(record)
}
