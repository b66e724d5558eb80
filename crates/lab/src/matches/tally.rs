//! Scores, Elo and the sequential probability ratio test (SPRT). The games of one opening are not
//! independent, so each opening counts as one trial, however often it is played.

use std::collections::BTreeMap;
use std::fmt;
use xo::board::Cell;

/// The log-likelihood ratio at which the test stops, for errors of 5% each way: ln 19.
const LLR_BOUND: f64 = 2.944;
/// The standard errors that span 95% of a normal distribution.
const Z_95: f64 = 1.96;
/// With fewer openings the variance is too uncertain to report or stop on.
pub const MIN_OPENINGS: usize = 16;

/// The first player's results.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// The points won and the games played from each opening.
    openings: BTreeMap<Vec<Cell>, (f64, f64)>,
}

fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn score_at(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

impl Tally {
    /// Adds a pair of games, each as the half points won.
    pub fn add(&mut self, opening: Vec<Cell>, half_points: [usize; 2]) {
        half_points.iter().for_each(|&half_points| self.games[half_points] += 1);
        let (points, games) = self.openings.entry(opening).or_default();
        *points += (half_points[0] + half_points[1]) as f64 / 2.0;
        *games += 2.0;
    }

    /// The share of the points won, and the variance of that figure.
    fn score(&self) -> (f64, f64) {
        let [losses, draws, wins] = self.games.map(f64::from);
        let total = (losses + draws + wins).max(1.0);
        let mean = (wins + draws / 2.0) / total;
        (mean, self.openings.values().map(|(points, games)| ((points - mean * games) / total).powi(2)).sum())
    }

    /// The log-likelihood ratio of being `high` Elo ahead to being `low` ahead.
    pub fn llr(&self, [low, high]: [f64; 2]) -> f64 {
        let ((mean, variance), low, high) = (self.score(), score_at(low), score_at(high));
        // Identical results have no variance, so a floor keeps the ratio finite.
        let variance = variance.max((0.25 / self.openings.len() as f64).powi(2));
        (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// Whether the higher of two Elo differences is the true one, once that is clear.
    pub fn decision(&self, bounds: [f64; 2]) -> Option<bool> {
        let llr = self.llr(bounds);
        (self.openings.len() >= MIN_OPENINGS && llr.abs() >= LLR_BOUND).then_some(llr > 0.0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let ([losses, draws, wins], (mean, variance)) = (self.games, self.score());
        let error = Z_95 * variance.sqrt();
        write!(formatter, "+{wins} -{losses} ={draws}, {:.1}%", 100.0 * mean)?;
        if self.openings.len() < MIN_OPENINGS || variance == 0.0 {
            return Ok(());
        }
        write!(formatter, " ± {:.1}", 100.0 * error)?;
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

    fn opening(number: usize) -> Vec<Cell> {
        vec![Cell::new((number % 100) as u8, (number / 100) as u8)]
    }

    #[test]
    fn playing_the_same_games_again_proves_nothing_more() {
        let [once, often] = [100, 1000].map(|pairs| {
            let mut tally = Tally::default();
            (0..pairs).for_each(|pair| tally.add(opening(pair % 100), [2, pair % 2 * 2]));
            tally
        });
        assert_eq!(often.to_string(), "+1500 -500 =0, 75.0% ± 4.9, Elo +191 ± 46");
        assert!((once.llr([0.0, 20.0]) - often.llr([0.0, 20.0])).abs() < 1e-9);
    }

    #[test]
    fn no_error_is_given_where_it_cannot_be_told() {
        let (mut few, mut alike) = (Tally::default(), Tally::default());
        (0..100).for_each(|pair| few.add(opening(pair % 4), [2, pair % 2 * 2]));
        (0..100).for_each(|pair| alike.add(opening(pair), [2, 2]));
        assert_eq!([few.to_string(), alike.to_string()], ["+150 -50 =0, 75.0%", "+200 -0 =0, 100.0%"]);
        assert_eq!(few.decision([0.0, 20.0]), None);
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        let mut tally = Tally::default();
        (0..100).for_each(|pair| tally.add(opening(pair), [2, pair % 2 * 2]));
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
                    let half_points =
                        [(); 2].map(|()| 2 * usize::from(random.random_bool(score_at(true_elo))));
                    tally.add(opening(tally.openings.len()), half_points);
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
