//! Scores, for the player to move. From small to large they are estimates, unproven wins and proven wins.
//! An unproven win beats every defence near the marks, but the idle moves were not tried.

use xo::advice::Verdict;

/// How a position stands for the player to move.
pub type Score = i32;

/// The score for one logit, the natural logarithm of the odds of winning.
pub const PER_LOGIT: f32 = 200.0;
/// No estimate is larger.
pub const MAX_ESTIMATE: Score = 4000;
/// Any larger score is a win, proven or not. Each ply to the win takes 1 from the score.
pub const DECIDED: Score = 10_000;
/// What is taken from a win's score when the idle defences were not tried.
pub const UNPROVEN_PENALTY: Score = 10_000;
/// Anything larger is a proven win.
pub const PROVEN: Score = 25_000;
/// A game already won.
pub const WON: Score = 30_000;
/// Beyond every score.
pub const INFINITE: Score = WON + 1;

/// The score of a proven win in so many plies.
pub const fn win_in(plies: usize) -> Score {
    WON - plies as Score
}

/// The plies to the end of a proven win or loss.
pub fn proven_plies(score: Score) -> Option<u16> {
    (score.abs() > PROVEN).then_some((WON - score.abs()) as u16)
}

/// The chances of the player to move, from 0 to 1, a draw counting half.
pub fn chances(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / PER_LOGIT).exp())
}

/// The score of a proven verdict; 0 for a draw or an estimate.
pub fn of_proof(verdict: Verdict) -> Score {
    match verdict {
        Verdict::Win(moves) => win_in((2 * usize::from(moves)).saturating_sub(1)),
        Verdict::Loss(moves) => -win_in(2 * usize::from(moves)),
        Verdict::Draw | Verdict::Estimate(_) => 0,
    }
}

/// The verdict on a move, from that on the position after it.
pub fn before_move(after: Verdict) -> Verdict {
    match after {
        Verdict::Win(moves) => Verdict::Loss(moves),
        Verdict::Loss(moves) => Verdict::Win(moves + 1),
        Verdict::Draw => Verdict::Draw,
        Verdict::Estimate(percent) => Verdict::Estimate(100 - percent),
    }
}

/// A score in the page's terms. Estimates stop short of 0 and 100, which are kept for proofs.
pub fn verdict(score: Score) -> Verdict {
    match proven_plies(score) {
        Some(plies) if score > 0 => Verdict::Win(plies.div_ceil(2)),
        Some(plies) => Verdict::Loss(plies / 2),
        None => Verdict::Estimate((chances(score) * 100.0).round().clamp(1.0, 99.0) as u8),
    }
}
