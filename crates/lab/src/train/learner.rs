//! The weights being learnt, and AdamW.

use super::model::add_scaled;
use rand::RngExt;
use rand_pcg::Pcg64;
use xo_engine::board::{PAIRS, SHAPES};
use xo_engine::network::inputs::RAY_LINKS;
use xo_engine::network::weights::*;

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;
/// A pair's own row is pulled hard towards zero, so that rare pairs lean on their shapes' rows.
const PAIR_DECAY: f32 = 0.5;
const DECAY: f32 = 0.01;

/// While learning, a pair's row is its own plus one for each of its two shapes.
/// Yields each pair's row with those two, which are kept after the network's.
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
        let stride = rate * (1.0 - MEMORY.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        for (index, slopes) in gradient.iter().enumerate() {
            let (decay, stride) =
                if index < VALUE_LINKS { (PAIR_DECAY, stride / 4.0) } else { (DECAY, stride) };
            let (row, means, squares) =
                (&mut self.rows[index], &mut self.means[index], &mut self.squares[index]);
            for lane in 0..WIDTH {
                // The tiny terms keep unused rows from decaying into slow subnormal numbers.
                means[lane] = MOMENTUM * means[lane] + (1.0 - MOMENTUM) * slopes[lane] + 1e-20;
                squares[lane] = MEMORY * squares[lane] + (1.0 - MEMORY) * slopes[lane] * slopes[lane] + 1e-12;
                row[lane] -= stride * (means[lane] / squares[lane].sqrt() + decay * row[lane]);
            }
        }
    }
}
