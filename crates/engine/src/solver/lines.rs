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
    // A line with two cells of its own is stopped by answering one with the other.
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
    let mut survey = Survey::new();
    survey.add(lines.iter().copied(), 1);
    total + survey.weights.iter().max().unwrap_or(&0) < COMPLETE
}

/// How the lines bear on each cell.
pub struct Survey {
    pub weights: [u64; 64],
    /// The cells that lie on every line through each cell.
    companions: [u64; 64],
    live: u64,
}

impl Survey {
    pub fn new() -> Survey {
        Survey { weights: [0; 64], companions: [u64::MAX; 64], live: 0 }
    }

    pub fn add(&mut self, lines: impl Iterator<Item = u64>, importance: u64) {
        for line in lines {
            self.live |= line;
            for cell in cells(line) {
                self.weights[cell] += importance * weight(line);
                self.companions[cell] &= line;
            }
        }
    }

    /// The cells worth playing where a mark can do its owner no harm: those whose
    /// lines do not all pass through some better cell.
    pub fn undominated(&self) -> impl Iterator<Item = usize> {
        cells(self.live).filter(|&cell| {
            !cells(self.companions[cell] & !(1 << cell))
                .any(|other| other < cell || self.companions[other] >> cell & 1 == 0)
        })
    }
}
