//! Fits the networks to games of self-play.

mod learner;
mod model;
mod samples;
#[cfg(test)]
mod tests;

use crate::common::{progress, read};
use crate::record::Record;
use anyhow::{Context, Result, ensure};
use learner::Learner;
use model::Pass;
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;
use samples::{Sample, Sampler};
use std::path::{Path, PathBuf};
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
    /// The weights file to write. Run again after a stop, training carries on from OUT.state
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
        let mut sampler = Sampler::default();
        let (records, held_out) = self.read_games(&mut sampler)?;
        let mut learner = Learner::new(&mut Pcg64::seed_from_u64(self.seed));
        let state = self.out.with_added_extension("state");
        // A state belongs to one run, and to the epoch that it follows.
        let label = |epoch: usize| {
            format!(
                "{:?} {} {} {} {} {epoch}\n",
                self.games,
                records.len(),
                self.epochs,
                self.rate,
                self.seed
            )
        };
        let saved = std::fs::read(&state).unwrap_or_default();
        let resumes = |epoch: &usize| {
            saved.strip_prefix(label(*epoch).as_bytes()).and_then(|rest| learner.restore(rest)).is_some()
        };
        let done = (1..=self.epochs).find(resumes).unwrap_or(0);
        let total = (self.epochs * records.len()) as u64;
        let bar = progress(total).with_position((done * records.len()) as u64);
        for epoch in (done + 1..=self.epochs).filter(|_| !records.is_empty()) {
            let (mut order, mut random) =
                (Vec::from_iter(&records), Pcg64::new(self.seed.into(), epoch as u128));
            order.shuffle(&mut random);
            for games in order.chunks(SHUFFLED) {
                let mut samples = Vec::new();
                games.iter().for_each(|record| sampler.extend(record, &mut samples));
                samples.shuffle(&mut random);
                let rate = self.rate * (1.0 - bar.position() as f32 / total as f32);
                for batch in samples.chunks(BATCH) {
                    learner.step(&measure(&learner.weights(), batch).0.gradient, rate);
                }
                bar.inc(games.len() as u64);
            }
            write(&state, &[label(epoch).into_bytes(), learner.save()].concat())?;
            let [value, policy] = measure(&learner.weights(), &held_out).1;
            bar.suspend(|| {
                println!("epoch {epoch}: held-out loss {value:.4} for value, {policy:.4} for policy")
            });
        }
        write(&self.out, &learner.weights().to_bytes())?;
        if state.exists() {
            std::fs::remove_file(state)?;
        }
        Ok(())
    }

    /// The games to learn from, and the samples of those held out.
    fn read_games(&self, sampler: &mut Sampler) -> Result<(Vec<Record>, Vec<Sample>)> {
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
        ensure!(self.games.is_empty() || !records.is_empty(), "there are too few games to learn from");
        Ok((records, held_out))
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

/// The gradient over some samples, and their mean losses for value and policy.
fn measure(weights: &Weights, samples: &[Sample]) -> (Pass, [f32; 2]) {
    let mut pass = Pass::new();
    let value: f32 = samples.iter().map(|sample| pass.value(&weights.0, sample)).sum();
    let with_moves = samples.iter().filter(|sample| !sample.moves.is_empty());
    let policy: f32 = with_moves.clone().map(|sample| pass.policy(&weights.0, sample)).sum();
    (pass, [value / samples.len() as f32, policy / with_moves.count() as f32])
}
