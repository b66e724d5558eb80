//! Nodes a second.

use crate::common::{Game, Network};
use anyhow::Result;
use xo_engine::network::Evaluator;
use xo_engine::{Bench, bench_with};

/// Searches fixed positions for a fixed number of nodes, and gives the speed
#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    game: Game,
    #[command(flatten)]
    network: Network,
    #[arg(long, default_value_t = 4_000_000)]
    nodes: u64,
    /// Keep to 128-bit vectors, as a browser must
    #[arg(long)]
    narrow: bool,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let evaluator = Evaluator::new(&self.network.weights()?);
        let evaluator = if self.narrow { evaluator.narrowed() } else { evaluator };
        let Bench { nodes, millis, signature } = bench_with(evaluator, self.game.rules()?, self.nodes);
        println!(
            "{nodes} nodes in {millis:.0} ms, {:.0} nodes a second, signature {signature}",
            nodes as f64 / millis * 1000.0
        );
        Ok(())
    }
}
