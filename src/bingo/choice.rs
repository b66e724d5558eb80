//! The computer's choice, which is also the player's hint. It sees only the card.
//!
//! For each line it knows the chance that the missing cells will have come within
//! so many draws. Treating the lines as independent gives the expected wait for
//! the first of them, and it marks the cell that makes that wait shortest.

use super::{Card, Face, Number, SIDE, lines};
use crate::board::{Cell, Line};
use std::sync::LazyLock;

/// Few games outlast this many further draws.
const HORIZON: usize = 160;
const COUNTS: usize = SIDE as usize + 1;
/// The shares of 1 to 100 that are Fizz alone, Buzz alone, both, and one plain number.
const FIZZ: f32 = 0.27;
const BUZZ: f32 = 0.14;
const BOTH: f32 = 0.06;
const PLAIN: f32 = 0.01;

/// The chances that what is missing has come, after some number of draws.
#[derive(Clone, Copy, Default)]
struct Chances {
    /// By the number of F and of B missing.
    letters: [[f32; COUNTS]; COUNTS],
    /// By the number of times that one plain number is missing.
    plain: [f32; COUNTS],
}

impl Chances {
    fn one_draw_later(&self) -> Chances {
        let mut later = Chances::default();
        for f in 0..COUNTS {
            for b in 0..COUNTS {
                let (fizz, buzz) =
                    (self.letters[f.saturating_sub(1)][b], self.letters[f][b.saturating_sub(1)]);
                let either = if fizz > buzz { fizz } else { buzz };
                later.letters[f][b] = FIZZ * fizz
                    + BUZZ * buzz
                    + BOTH * either
                    + (1.0 - FIZZ - BUZZ - BOTH) * self.letters[f][b];
            }
            later.plain[f] = PLAIN * self.plain[f.saturating_sub(1)] + (1.0 - PLAIN) * self.plain[f];
        }
        later
    }
}

static CHANCES: LazyLock<Vec<Chances>> = LazyLock::new(|| {
    let mut now = Chances::default();
    (now.letters[0][0], now.plain[0]) = (1.0, 1.0);
    std::iter::successors(Some(now), |chances| Some(chances.one_draw_later())).take(HORIZON).collect()
});

/// The best cell to mark for a number, if it allows any.
pub fn best_choice(card: &Card, number: Number) -> Option<Cell> {
    // Waits are never negative, so their bits order as they do.
    card.choices(number).into_iter().min_by_key(|&cell| expected_wait(card, cell).to_bits())
}

fn expected_wait(card: &Card, chosen: Cell) -> f32 {
    let mut still_waiting = [1.0f32; HORIZON];
    for &line in lines() {
        let missing = missing(card, line, chosen);
        let count = |face: Face| missing.iter().filter(|&&other| other == face).count();
        let (fizzes, buzzes) = (count(Face::Fizz), count(Face::Buzz));
        let repeats: Vec<usize> = (missing.iter().enumerate())
            .filter(|&(at, face)| matches!(face, Face::Plain(_)) && !missing[..at].contains(face))
            .map(|(_, &face)| count(face))
            .collect();
        for (waiting, chances) in still_waiting.iter_mut().zip(CHANCES.iter()) {
            let done =
                repeats.iter().fold(chances.letters[fizzes][buzzes], |done, &n| done * chances.plain[n]);
            *waiting *= (1.0 - done).abs();
        }
    }
    still_waiting.iter().sum()
}

fn missing(card: &Card, line: Line, chosen: Cell) -> Vec<Face> {
    line.cells().filter(|&cell| cell != chosen && !card.is_marked(cell)).map(|cell| card.face(cell)).collect()
}
