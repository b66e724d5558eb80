//! Scores, Elo and the sequential test. The two games of an opening are not
//! independent, so each pair counts as one trial.

use std::fmt;

/// The log-likelihood ratio at which the test stops, for errors of 5% each way: ln 19.
const DECISIVE: f64 = 2.944;
/// The standard errors that span 95% of a normal distribution.
const SPAN: f64 = 1.96;
/// With fewer pairs the variance is too uncertain to stop on.
const FEWEST_PAIRS: u32 = 16;

/// The first player's results.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// The pairs in which 0, ½, 1, 1½ and 2 points were won.
    pairs: [u32; 5],
}

fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn score_at(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

impl Tally {
    /// Adds a pair of games, each as the half points won.
    pub fn add(&mut self, halves: [usize; 2]) {
        halves.iter().for_each(|&halves| self.games[halves] += 1);
        self.pairs[halves[0] + halves[1]] += 1;
    }

    fn count(&self) -> u32 {
        self.pairs.iter().sum()
    }

    fn mean_of(&self, measure: impl Fn(f64) -> f64) -> f64 {
        let terms = self
            .pairs
            .iter()
            .enumerate()
            .map(|(halves, &count)| f64::from(count) * measure(halves as f64 / 4.0));
        terms.sum::<f64>() / f64::from(self.count())
    }

    /// The share of the points won, and the variance of that figure.
    fn score(&self) -> (f64, f64) {
        let mean = self.mean_of(|score| score);
        (mean, self.mean_of(|score| (score - mean).powi(2)) / f64::from(self.count()))
    }

    /// The log-likelihood ratio of being `high` Elo ahead to being `low` ahead.
    pub fn evidence(&self, [low, high]: [f64; 2]) -> f64 {
        let ((mean, variance), low, high) = (self.score(), score_at(low), score_at(high));
        // Identical results have no variance; one pair's worth keeps the ratio finite.
        let variance = variance.max((0.25 / f64::from(self.count())).powi(2));
        (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// Whether the higher of two Elo differences is the true one, once that is clear.
    pub fn decision(&self, bounds: [f64; 2]) -> Option<bool> {
        let evidence = self.evidence(bounds);
        (self.count() >= FEWEST_PAIRS && evidence.abs() >= DECISIVE).then_some(evidence > 0.0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let ([losses, draws, wins], (mean, variance)) = (self.games, self.score());
        let error = SPAN * variance.sqrt();
        write!(formatter, "+{wins} -{losses} ={draws}, {:.1}% ± {:.1}", 100.0 * mean, 100.0 * error)?;
        if mean - error > 0.0 && mean + error < 1.0 {
            write!(
                formatter,
                ", Elo {:+.0} ± {:.0}",
                elo(mean),
                (elo(mean + error) - elo(mean - error)) / 2.0
            )?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng};

    #[test]
    fn three_points_in_four_are_191_elo() {
        let mut tally = Tally::default();
        (0..100).for_each(|pair| tally.add([2, pair % 2 * 2]));
        // The pairs score ½ or 1, so the standard error is 0.25 / √100.
        assert_eq!(tally.to_string(), "+150 -50 =0, 75.0% ± 4.9, Elo +191 ± 46");
    }

    #[test]
    fn the_sequential_test_errs_about_one_time_in_twenty() {
        let mut random = rand_pcg::Pcg64::seed_from_u64(1);
        for (true_elo, right) in [(0.0, false), (40.0, true)] {
            let mut decide = || {
                let mut tally = Tally::default();
                loop {
                    tally.add([(); 2].map(|()| 2 * usize::from(random.random_bool(score_at(true_elo)))));
                    if let Some(decision) = tally.decision([0.0, 40.0]) {
                        return decision;
                    }
                }
            };
            let errors = (0..1000).filter(|_| decide() != right).count();
            assert!((20..80).contains(&errors), "{errors} errors in 1000 at {true_elo} Elo");
        }
    }
}
