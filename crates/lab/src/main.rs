//! Matches, self-play, training and benchmarks for XO's engine.

mod bench;
mod common;
mod journal;
mod matches;
mod openings;
mod record;
mod selfplay;
mod suites;
mod timing;
mod train;

use clap::Parser;

/// Matches, self-play, training and benchmarks for XO's engine
#[derive(Parser)]
#[command(name = "lab", version)]
enum Lab {
    Match(matches::Command),
    Openings(openings::Command),
    Selfplay(selfplay::Command),
    Train(train::Command),
    Bench(bench::Command),
    /// Counts the positions, in a column `moves`, in which a forced win is proven in time
    Prove {
        #[command(flatten)]
        suite: suites::Suite,
        #[command(flatten)]
        game: common::Game,
    },
    /// Counts the positions, in columns `size`, `k` and `moves`, in which one of `best_moves` is played
    Solve(suites::Suite),
    Timing(timing::Command),
}

fn main() -> anyhow::Result<()> {
    match Lab::parse() {
        Lab::Match(command) => command.run(),
        Lab::Bench(command) => command.run(),
        Lab::Prove { suite, game } => suite.prove(game),
        Lab::Solve(suite) => suite.solve(),
        Lab::Timing(command) => command.run(),
        Lab::Openings(command) => command.run(),
        Lab::Selfplay(command) => command.run(),
        Lab::Train(command) => command.run(),
    }
}
