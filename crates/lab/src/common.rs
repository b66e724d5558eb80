//! What several of the lab's commands need.

use anyhow::{Context, Result, anyhow};
use indicatif::{ProgressBar, ProgressStyle};
use std::path::{Path, PathBuf};
use std::time::Duration;
use xo::board::{Cell, Position, Rule, Rules, parse_cells};
use xo_engine::network::{Evaluator, weights::Weights};
use xo_engine::search::Searcher;

/// How often progress is printed where no bar can be drawn.
const REPORT_EVERY: Duration = Duration::from_secs(30);

/// The game to be played.
#[derive(clap::Args, Clone, Copy)]
pub struct Game {
    /// The side of the board
    #[arg(long, default_value_t = 15)]
    pub size: u8,
    /// How many in a row win
    #[arg(long, short, default_value_t = 5)]
    pub k: u8,
    /// freestyle, exact, caro, caro-exact or renju
    #[arg(long, default_value = "freestyle", value_parser = parse_rule)]
    pub rule: Rule,
}

impl Game {
    pub fn rules(self) -> Result<Rules> {
        Rules::playable(self.size, self.k, self.rule)
            .map_err(|why| anyhow!("that size, K and rule make no game: {why:?}"))
    }
}

pub fn parse_rule(name: &str) -> Result<Rule> {
    Rule::from_name(name).with_context(|| format!("there is no rule called {name}"))
}

/// The network to play with.
#[derive(clap::Args, Clone, Default)]
pub struct Network {
    /// A weights file to use instead of the built-in one
    #[arg(long)]
    weights: Option<PathBuf>,
}

impl Network {
    pub fn bytes(&self) -> Result<Vec<u8>> {
        match &self.weights {
            Some(path) => read_bytes(path),
            None => Ok(xo_engine::WEIGHTS.to_vec()),
        }
    }

    pub fn weights(&self) -> Result<Weights> {
        Ok(Weights::from_bytes(&self.bytes()?)?)
    }

    /// A searcher for short searches, whose small table is quick to clear.
    pub fn searcher(&self) -> Result<Searcher> {
        Ok(Searcher::new(Evaluator::new(&self.weights()?), 1 << 19))
    }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read(path: &Path) -> Result<String> {
    std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The lines that are neither blank nor `#` comments, with their numbers.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#'))
}

pub fn parse_moves(text: &str) -> Result<Vec<Cell>> {
    parse_cells(text).map_err(|bad| anyhow!("\"{}\" is not a move", bad.text))
}

/// The position after some moves from the empty board.
pub fn position_after(rules: Rules, moves: &[Cell]) -> Result<Position> {
    let mut position = Position::new(rules);
    for &cell in moves {
        position.play(cell).map_err(|why| anyhow!("{cell} cannot be played: {why:?}"))?;
    }
    Ok(position)
}

/// As [`position_after`], for a game that must still be going on.
pub fn unfinished(rules: Rules, moves: &[Cell]) -> Result<Position> {
    Some(position_after(rules, moves)?)
        .filter(|position| position.outcome().is_none())
        .context("the game has ended")
}

pub fn progress(steps: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {msg}").expect("a valid template");
    let bar = ProgressBar::new(steps).with_style(style);
    let watched = bar.downgrade();
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(REPORT_EVERY);
            let Some(bar) = watched.upgrade().filter(ProgressBar::is_hidden) else { return };
            eprintln!("{}/{steps}  {}", bar.position(), bar.message());
        }
    });
    bar
}
