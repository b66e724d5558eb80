//! Fits the networks to games of self-play.

mod learner;
mod model;
mod samples;
#[cfg(test)]
mod tests;

use crate::common::{progress, read};
use crate::record::Record;
use anyhow::{Context, Result};
use learner::Learner;
use model::Pass;
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;
use samples::{Sample, Sampler};
use std::path::PathBuf;
use xo_engine::network::weights::Weights;

const BATCH: usize = 1024;
/// The games whose positions are shuffled together; all of them at once would not fit in memory.
const SHUFFLED: usize = 1000;
/// One game in so many is kept back to measure the fit.
const HELD_OUT: usize = 40;

/// Trains new weights on files of self-play; with no files, writes the random weights to start from
#[derive(clap::Args)]
pub struct Command {
    /// Files written by `selfplay`
    games: Vec<PathBuf>,
    /// The weights file to write, anew after each epoch
    #[arg(long)]
    out: PathBuf,
    /// Passes over the games
    #[arg(long, default_value_t = 6)]
    epochs: usize,
    /// The learning rate, which falls to nothing by the end
    #[arg(long, default_value_t = 0.008)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let mut random = Pcg64::seed_from_u64(self.seed);
        let (mut learner, mut sampler) = (Learner::new(&mut random), Sampler::default());
        self.save(&learner)?;
        let (mut records, mut held_out) = (Vec::new(), Vec::new());
        for path in &self.games {
            for (index, line) in read(path)?.lines().enumerate() {
                let record: Record =
                    line.parse().with_context(|| format!("{}, line {}", path.display(), index + 1))?;
                if index % HELD_OUT == 0 {
                    sampler.extend(&record, &mut held_out)
                } else {
                    records.push(record)
                }
            }
        }
        let bar = progress((self.epochs * records.len()) as u64);
        for epoch in (1..=self.epochs).filter(|_| !held_out.is_empty()) {
            records.shuffle(&mut random);
            for games in records.chunks(SHUFFLED) {
                let mut samples = Vec::new();
                games.iter().for_each(|record| sampler.extend(record, &mut samples));
                samples.shuffle(&mut random);
                let rate = self.rate * (1.0 - bar.position() as f32 / (self.epochs * records.len()) as f32);
                for batch in samples.chunks(BATCH) {
                    learner.step(&measure(&learner.weights(), batch).0.gradient, rate);
                }
                bar.inc(games.len() as u64);
            }
            let [value, policy] = measure(&learner.weights(), &held_out).1;
            bar.suspend(|| {
                println!("epoch {epoch}: held-out loss {value:.4} for value, {policy:.4} for policy")
            });
            self.save(&learner)?;
        }
        Ok(())
    }

    fn save(&self, learner: &Learner) -> Result<()> {
        std::fs::write(&self.out, learner.weights().to_bytes())
            .with_context(|| format!("cannot write {}", self.out.display()))
    }
}

/// The gradient over some samples, and their mean losses for value and policy.
fn measure(weights: &Weights, samples: &[Sample]) -> (Pass, [f32; 2]) {
    let mut pass = Pass::new();
    let value: f32 = samples.iter().map(|sample| pass.value(&weights.0, sample)).sum();
    let with_moves = samples.iter().filter(|sample| !sample.moves.is_empty());
    let policy: f32 = with_moves.clone().map(|sample| pass.policy(&weights.0, sample)).sum();
    (pass, [value / samples.len() as f32, policy / with_moves.count() as f32])
}
