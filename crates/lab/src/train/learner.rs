//! The weights being learnt, and AdamW.

use super::model::add_scaled;
use rand::RngExt;
use rand_pcg::Pcg64;
use xo_engine::board::{PAIRS, SHAPES};
use xo_engine::network::inputs::RAY_LINKS;
use xo_engine::network::weights::*;

const BETA1: f32 = 0.9;
const BETA2: f32 = 0.999;
/// A pair's own row decays strongly, so that rare pairs rely on the rows that their shapes share.
const PAIR_WEIGHT_DECAY: f32 = 0.5;
const WEIGHT_DECAY: f32 = 0.01;

/// In training, a pair's weights are the sum of its own row and a shared row for each of its two shapes.
/// This yields the index of each pair's row and of those two, which are stored after the network's rows.
fn shared_rows() -> impl Iterator<Item = (usize, [usize; 2])> {
    [VALUE_PAIRS, POLICY_PAIRS].into_iter().enumerate().flat_map(|(network, first)| {
        let shared = ROWS + network * 2 * SHAPES;
        (0..PAIRS).map(move |pair| (first + pair, [shared + pair / SHAPES, shared + SHAPES + pair % SHAPES]))
    })
}

pub struct Learner {
    rows: Vec<Row>,
    means: Vec<Row>,
    squares: Vec<Row>,
    steps: i32,
}

impl Learner {
    pub fn new(random: &mut Pcg64) -> Learner {
        let zeros = vec![[0.0; WIDTH]; ROWS + 4 * SHAPES];
        let mut rows = zeros.clone();
        // Rows that may seldom be met start at zero, so that they add no noise.
        for common in [VALUE_LINKS + RAY_LINKS..POLICY_LINKS, VALUE_SUMS..rows.len()] {
            rows[common].as_flattened_mut().fill_with(|| random.random_range(-0.1..0.1));
        }
        Learner { rows, means: zeros.clone(), squares: zeros, steps: 0 }
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        [&mut self.rows, &mut self.means, &mut self.squares]
            .into_iter()
            .flat_map(|rows| rows.as_flattened_mut())
    }

    /// All that is needed to carry on learning later.
    pub fn save(&mut self) -> Vec<u8> {
        let steps = self.steps.to_le_bytes();
        steps.into_iter().chain(self.numbers().flat_map(|number| number.to_le_bytes())).collect()
    }

    /// Carries on from what [`Learner::save`] gave.
    pub fn restore(&mut self, bytes: &[u8]) -> Option<()> {
        let (steps, numbers) = bytes
            .as_chunks()
            .0
            .split_first()
            .filter(|(_, numbers)| numbers.len() == self.numbers().count())?;
        self.steps = i32::from_le_bytes(*steps);
        self.numbers().zip(numbers).for_each(|(number, bytes)| *number = f32::from_le_bytes(*bytes));
        Some(())
    }

    /// The weights as the engine uses them.
    pub fn weights(&self) -> Weights {
        let mut rows = self.rows[..ROWS].to_vec();
        for (pair, shapes) in shared_rows() {
            shapes.iter().for_each(|&shape| add_scaled(&mut rows[pair], &self.rows[shape], 1.0));
        }
        rows.as_flattened_mut()
            .iter_mut()
            .for_each(|weight| *weight = weight.clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT));
        Weights(rows)
    }

    /// Takes a step down the gradient of [`Learner::weights`].
    pub fn step(&mut self, gradient: &[Row], rate: f32) {
        let mut gradient = gradient.to_vec();
        gradient.resize(self.rows.len(), [0.0; WIDTH]);
        for (pair, shapes) in shared_rows() {
            let from_pair = gradient[pair];
            shapes.iter().for_each(|&shape| add_scaled(&mut gradient[shape], &from_pair, 1.0));
        }
        self.steps += 1;
        let step_size = rate * (1.0 - BETA2.powi(self.steps)).sqrt() / (1.0 - BETA1.powi(self.steps));
        for (index, slopes) in gradient.iter().enumerate() {
            let (decay, step_size) = if index < VALUE_LINKS {
                (PAIR_WEIGHT_DECAY, step_size / 4.0)
            } else {
                (WEIGHT_DECAY, step_size)
            };
            let (row, means, squares) =
                (&mut self.rows[index], &mut self.means[index], &mut self.squares[index]);
            for lane in 0..WIDTH {
                // The tiny terms keep unused rows from decaying into slow subnormal numbers.
                means[lane] = BETA1 * means[lane] + (1.0 - BETA1) * slopes[lane] + 1e-20;
                squares[lane] = BETA2 * squares[lane] + (1.0 - BETA2) * slopes[lane] * slopes[lane] + 1e-12;
                row[lane] -= step_size * (means[lane] / squares[lane].sqrt() + decay * row[lane]);
            }
        }
    }
}
