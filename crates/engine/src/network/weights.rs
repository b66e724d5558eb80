//! The network's numbers, and the file that holds them.

use super::inputs::{CONTEXTS, LINKS, NEARNESSES};
use crate::board::PAIRS;

/// The width of every layer.
pub const WIDTH: usize = 32;

/// One layer's worth of weights.
pub type Row = [f32; WIDTH];

/// The value network's first layer: a row for each pair of shapes.
pub const VALUE_PAIRS: usize = 0;
/// The policy network's first layer: a row for each pair of shapes.
pub const POLICY_PAIRS: usize = VALUE_PAIRS + PAIRS;
/// More of the value network's first layer: a row for each link of a forcing move.
pub const VALUE_LINKS: usize = POLICY_PAIRS + PAIRS;
/// The same for the policy network: the mover's links, then the opponent's.
pub const POLICY_LINKS: usize = VALUE_LINKS + LINKS;
/// The value network's second layer: a row for each of the mover's sums, then the opponent's.
pub const VALUE_SUMS: usize = POLICY_LINKS + 2 * LINKS;
/// The second layer's biases: a row for each context.
pub const VALUE_CONTEXTS: usize = VALUE_SUMS + 2 * WIDTH;
/// The value network's output.
pub const VALUE_OUT: usize = VALUE_CONTEXTS + CONTEXTS;
/// The policy network's biases: a row for each nearness to the last two moves.
pub const POLICY_NEARNESSES: usize = VALUE_OUT + 1;
/// More of them: a row for each context.
pub const POLICY_CONTEXTS: usize = POLICY_NEARNESSES + NEARNESSES;
/// The policy network's output.
pub const POLICY_OUT: usize = POLICY_CONTEXTS + CONTEXTS;
/// How many rows there are.
pub const ROWS: usize = POLICY_OUT + 1;

/// What the sums over the cells are multiplied by before the second layer.
pub const SUM_SCALE: f32 = 0.125;
/// No weight may be larger, so that sums of rows fit in 16 bits.
pub const WEIGHT_LIMIT: f32 = 4.0;

const MAGIC: &[u8] = b"XOW2";
const FILE_SCALE: f32 = 1024.0;

/// The weights file is damaged, cut short, or for another version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the engine's weights are damaged, cut short or for another version")]
pub struct BadWeights;

/// All the weights, in the order of the constants above.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights(pub Vec<Row>);

impl Weights {
    /// Reads a weights file: a tag, 16-bit fixed-point numbers, and their CRC-32.
    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, BadWeights> {
        let (body, check) = bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_last_chunk).ok_or(BadWeights)?;
        if body.len() != 2 * ROWS * WIDTH || crc32fast::hash(body) != u32::from_le_bytes(*check) {
            return Err(BadWeights);
        }
        let (rows, _) = body.as_chunks().0.as_chunks::<WIDTH>();
        Ok(Weights(
            rows.iter()
                .map(|row| row.map(|bytes| f32::from(i16::from_le_bytes(bytes)) / FILE_SCALE))
                .collect(),
        ))
    }

    /// Writes a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        [MAGIC, &self.body(), &self.checksum().to_le_bytes()].concat()
    }

    /// The CRC-32 with which the file ends.
    pub fn checksum(&self) -> u32 {
        crc32fast::hash(&self.body())
    }

    fn body(&self) -> Vec<u8> {
        let fixed = |weight: &f32| (weight.clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT) * FILE_SCALE).round() as i16;
        self.0.as_flattened().iter().map(fixed).flat_map(i16::to_le_bytes).collect()
    }
}
