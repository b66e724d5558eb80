//! Fits the networks to games of self-play.

mod checkpoint;
mod learner;
mod model;
mod samples;
#[cfg(test)]
mod tests;

use crate::common::{progress, read};
use crate::journal::entries;
use crate::record::Record;
use anyhow::{Context, Result, ensure};
use checkpoint::{Checkpoint, replace};
use learner::Learner;
use model::Pass;
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;
use samples::{Sample, Sampler};
use std::path::PathBuf;
use xo_engine::network::weights::Weights;

const BATCH: usize = 1024;
/// The games whose positions are shuffled together; all of them at once would not fit in memory.
const SHUFFLE_GAMES: usize = 1000;
/// One game in so many is kept back to measure the fit.
const HOLD_OUT_EVERY: usize = 40;

/// Trains new weights on files of self-play; with no files, writes the random weights to start from
#[derive(clap::Args)]
pub struct Command {
    /// Files written by `selfplay`
    games: Vec<PathBuf>,
    /// The weights file to write. Run again after a stop, training carries on from OUT.state
    #[arg(long)]
    out: PathBuf,
    /// Passes over the games
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u32).range(1..))]
    epochs: u32,
    /// The learning rate, which falls to nothing by the end
    #[arg(long, default_value_t = 0.008)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Command {
    pub fn run(self) -> Result<()> {
        ensure!(self.rate > 0.0 && self.rate <= 1.0, "--rate must be above 0 and at most 1");
        let mut learner = Learner::new(&mut Pcg64::seed_from_u64(self.seed));
        let (earlier, name) = (std::fs::read(&self.out).ok(), self.out.display());
        ensure!(
            earlier.as_ref().is_none_or(|bytes| Weights::from_bytes(bytes).is_ok()),
            "{name} exists, and is not weights"
        );
        if self.games.is_empty() {
            let random = learner.weights().to_bytes();
            ensure!(earlier.is_none_or(|bytes| bytes == random), "no games are named, and {name} exists");
            return replace(&self.out, &random);
        }
        let Games { records, held_out, checksum } = self.read_games()?;
        let run =
            format!("games {checksum:08x}, {} epochs, rate {}, seed {}", self.epochs, self.rate, self.seed);
        let checkpoint = Checkpoint::new(&self.out, &run);
        let done = checkpoint.restore(&mut learner)?;
        let (mut sampler, mut checks) = (Sampler::default(), Vec::new());
        held_out.iter().for_each(|record| sampler.extend(record, &mut checks));
        let games = records.len() as u64;
        let total = u64::from(self.epochs) * games;
        let bar = progress(total).with_position(u64::from(done) * games);
        for epoch in done + 1..=self.epochs {
            let (mut order, mut random) =
                (Vec::from_iter(&records), Pcg64::new(self.seed.into(), epoch.into()));
            order.shuffle(&mut random);
            for games in order.chunks(SHUFFLE_GAMES) {
                let mut samples = Vec::new();
                games.iter().for_each(|record| sampler.extend(record, &mut samples));
                samples.shuffle(&mut random);
                let rate = self.rate * (1.0 - bar.position() as f32 / total as f32);
                for batch in samples.chunks(BATCH) {
                    learner.step(&measure(&learner.weights(), batch).0.gradient, rate);
                }
                bar.inc(games.len() as u64);
            }
            checkpoint.save(epoch, &mut learner)?;
            let [value, policy] = measure(&learner.weights(), &checks).1;
            bar.suspend(|| {
                println!("epoch {epoch}: held-out loss {value:.4} for value, {policy:.4} for policy")
            });
        }
        replace(&self.out, &learner.weights().to_bytes())?;
        checkpoint.discard()
    }

    fn read_games(&self) -> Result<Games> {
        let (mut records, mut held_out, mut checksum) = (Vec::new(), Vec::new(), crc32fast::Hasher::new());
        for path in &self.games {
            for (index, (number, line)) in entries(&read(path)?).enumerate() {
                let record = line.parse().with_context(|| format!("{}, line {number}", path.display()))?;
                if index % HOLD_OUT_EVERY == 0 { &mut held_out } else { &mut records }.push(record);
                checksum.update(line.as_bytes());
            }
        }
        ensure!(!records.is_empty(), "there are too few games to learn from");
        Ok(Games { records, held_out, checksum: checksum.finalize() })
    }
}

struct Games {
    records: Vec<Record>,
    held_out: Vec<Record>,
    checksum: u32,
}

/// The gradient over some samples, and their mean losses for value and policy.
fn measure(weights: &Weights, samples: &[Sample]) -> (Pass, [f32; 2]) {
    let mut pass = Pass::new();
    let value: f32 = samples.iter().map(|sample| pass.value(&weights.0, sample)).sum();
    let with_moves = samples.iter().filter(|sample| !sample.moves.is_empty());
    let policy: f32 = with_moves.clone().map(|sample| pass.policy(&weights.0, sample)).sum();
    (pass, [value / samples.len() as f32, policy / with_moves.count() as f32])
}
