//! The engine against files of positions with known answers, by the clock.

use crate::common::{Game, Network, parse_moves, progress, read, unfinished};
use anyhow::{Context, Result};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use xo::advice::Verdict;
use xo::board::Rule;
use xo_engine::{Adviser, Budget, Engine, score::PROVEN};

/// The rows of a file of tab-separated values, by the names in its first line.
fn rows(path: &Path) -> Result<Vec<HashMap<String, String>>> {
    let text = read(path)?;
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let names = lines.next().context("the file is empty")?;
    Ok(lines.map(|values| names.clone().zip(values).collect()).collect())
}

fn field<'a>(row: &'a HashMap<String, String>, name: &str) -> Result<&'a str> {
    row.get(name).map(String::as_str).with_context(|| format!("a row has no {name}"))
}

/// The median, the 90th percentile and the longest of some times.
pub fn percentiles(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| {
        times.get(times.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default()
    };
    format!("median {:.1?}, 90% within {:.1?}, longest {:.1?}", at(50), at(90), at(100))
}

/// A file of positions and the time for each.
#[derive(clap::Args)]
pub struct Suite {
    /// Tab-separated values with a header line
    file: PathBuf,
    #[command(flatten)]
    network: Network,
    /// Milliseconds for each position
    #[arg(long, default_value_t = 1000)]
    millis: u32,
}

impl Suite {
    fn engine(&self) -> Result<Engine> {
        Ok(Engine::new(&self.network.weights()?, Adviser::TABLE_BYTES))
    }

    /// Counts the rows of `moves` in which a win is proven.
    pub fn prove(self, game: Game) -> Result<()> {
        let (rows, mut engine, mut times) = (rows(&self.file)?, self.engine()?, Vec::new());
        let bar = progress(rows.len() as u64);
        for (index, row) in bar.wrap_iter(rows.iter().enumerate()) {
            let moves = parse_moves(field(row, "moves")?)?;
            let position = unfinished(game.rules()?, &moves)?;
            engine.clear_table();
            let (started, mut proven) = (Instant::now(), None);
            let judgement =
                engine.judge(&position, &moves, Budget::millis(self.millis.into()), &mut |result| {
                    proven = proven.or((result.root_moves[0].score > PROVEN).then(|| started.elapsed()));
                });
            match judgement.verdict {
                Verdict::Win(_) => times.push(proven.unwrap_or(started.elapsed())),
                verdict => bar.suspend(|| println!("row {}: {verdict:?}", index + 1)),
            }
        }
        println!("{} of {} proven; {}", times.len(), rows.len(), percentiles(times));
        Ok(())
    }

    /// Counts the rows of `size`, `k` and `moves` in which one of `best_moves` is played.
    pub fn solve(self) -> Result<()> {
        let (rows, mut times) = (rows(&self.file)?, Vec::new());
        let (bar, mut kept, mut solved) = (progress(rows.len() as u64), 0, 0);
        for (index, row) in bar.wrap_iter(rows.iter().enumerate()) {
            let game = Game {
                size: field(row, "size")?.parse()?,
                k: field(row, "k")?.parse()?,
                rule: Rule::Freestyle,
            };
            let moves = parse_moves(field(row, "moves")?)?;
            let (position, mut engine, started) =
                (unfinished(game.rules()?, &moves)?, self.engine()?, Instant::now());
            let judgement = engine.judge(&position, &moves, Budget::millis(self.millis.into()), &mut |_| ());
            times.push(started.elapsed());
            let keeps = parse_moves(field(row, "best_moves")?)?.contains(&judgement.cell);
            let is_proven = !matches!(judgement.verdict, Verdict::Estimate(_));
            if !keeps || !is_proven {
                bar.suspend(|| {
                    println!(
                        "row {}: {} {:?}, which keeps the value: {keeps}",
                        index + 1,
                        judgement.cell,
                        judgement.verdict
                    )
                });
            }
            (kept, solved) = (kept + usize::from(keeps), solved + usize::from(is_proven));
        }
        println!("value kept in {kept} of {}, and proven in {solved}; {}", rows.len(), percentiles(times));
        Ok(())
    }
}
