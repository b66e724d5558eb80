//! What can be said of a position from its live win lines alone. Each line is
//! the set of its empty cells, a bit a cell.

/// The places of the set bits, lowest first.
pub fn cells(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}

/// The weight of a complete line; each empty cell halves it.
const COMPLETE: u64 = 1 << 40;

/// Rounded up, so that a sum is never too small.
fn weight(line: u64) -> u64 {
    COMPLETE >> line.count_ones().min(COMPLETE.ilog2())
}

/// Whether the defender can surely keep the attacker from completing any of these lines.
pub fn can_be_stopped(lines: &mut Vec<u64>, attacker_moves: bool) -> bool {
    // Pairing: if two cells of a line are on no other line, the defender answers either with the other.
    loop {
        let (_, shared) =
            lines.iter().fold((0, 0), |(seen, shared), line| (seen | line, shared | seen & line));
        let before = lines.len();
        lines.retain(|line| (line & !shared).count_ones() < 2);
        if lines.len() == before {
            break;
        }
    }
    // Erdős and Selfridge: by always taking the heaviest cell, the defender keeps the weight from growing.
    let total: u64 = lines.iter().map(|&line| weight(line)).sum();
    if total >= COMPLETE || !attacker_moves || 2 * total < COMPLETE {
        return total < COMPLETE;
    }
    let mut cell_weights = CellWeights::new();
    cell_weights.add(lines.iter().copied(), 1);
    total + cell_weights.weights.iter().max().unwrap_or(&0) < COMPLETE
}

/// For each cell, the total weight of the live lines through it.
pub struct CellWeights {
    pub weights: [u64; 64],
    /// The cells that lie on every line through each cell.
    shared_by_lines: [u64; 64],
    live: u64,
}

impl CellWeights {
    pub fn new() -> CellWeights {
        CellWeights { weights: [0; 64], shared_by_lines: [u64::MAX; 64], live: 0 }
    }

    pub fn add(&mut self, lines: impl Iterator<Item = u64>, importance: u64) {
        for line in lines {
            self.live |= line;
            for cell in cells(line) {
                self.weights[cell] += importance * weight(line);
                self.shared_by_lines[cell] &= line;
            }
        }
    }

    /// The cells that are not dominated. A cell is dominated if all its lines also pass through a better
    /// one. Skipping those is sound only under rules where an extra mark never hurts its owner.
    pub fn undominated(&self) -> impl Iterator<Item = usize> {
        cells(self.live).filter(|&cell| {
            !cells(self.shared_by_lines[cell] & !(1 << cell))
                .any(|other| other < cell || self.shared_by_lines[other] >> cell & 1 == 0)
        })
    }
}
