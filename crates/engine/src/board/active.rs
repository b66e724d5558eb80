//! The active cells: those within reach of a mark. Their threats are stored contiguously, so that finding
//! one takes a few vector loads however large the board is.

use super::threat::Threat;
use super::{MAX_POINTS, Point};
use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use xo::board::Mark;

const LANES: usize = 64;

pub struct ActiveCells {
    len: usize,
    /// Each cell's index in `points` and `threats`; 0 for a cell that is not active.
    slots: [u16; MAX_POINTS],
    points: [Point; MAX_POINTS],
    threats: [[u8; MAX_POINTS]; 2],
}

impl ActiveCells {
    pub fn new() -> ActiveCells {
        ActiveCells { len: 1, slots: [0; MAX_POINTS], points: [0; MAX_POINTS], threats: [[0; MAX_POINTS]; 2] }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Removes the cells added last. Their threats must already have been cleared.
    #[inline]
    pub fn truncate(&mut self, len: usize) {
        for &point in &self.points[len..self.len] {
            self.slots[usize::from(point) % MAX_POINTS] = 0;
        }
        self.len = len;
    }

    pub fn clear(&mut self) {
        self.threats.iter_mut().for_each(|threats| threats[..self.len].fill(0));
        self.truncate(1);
    }

    /// Sets a cell's threats, and adds the cell if it is new.
    #[inline]
    pub fn insert(&mut self, point: Point, threats: [Threat; 2]) {
        // This avoids a branch, which the processor could not predict.
        let slot = &mut self.slots[usize::from(point) % MAX_POINTS];
        let is_new = *slot == 0;
        self.points[self.len % MAX_POINTS] = point;
        *slot = std::hint::select_unpredictable(is_new, self.len as u16, *slot);
        self.len += usize::from(is_new);
        self.set(point, threats);
    }

    /// Sets the threats of an active cell. For any other cell they must be `None`, and go to the unused
    /// slot 0.
    #[inline]
    pub fn set(&mut self, point: Point, [x, o]: [Threat; 2]) {
        let slot = usize::from(self.slots[usize::from(point) % MAX_POINTS]) % MAX_POINTS;
        (self.threats[0][slot], self.threats[1][slot]) = (x as u8, o as u8);
    }

    #[inline]
    fn vectors(&self, mark: Mark) -> &[[u8; LANES]] {
        &self.threats[mark as usize].as_chunks().0[..self.len.div_ceil(LANES)]
    }

    /// The number of the strongest threat that a player could make.
    #[inline]
    pub fn strongest(&self, mark: Mark) -> u8 {
        dispatch!(Level::baseline(), simd => {
            let vectors = self.vectors(mark).iter().map(|lanes| u8x64::load_array_ref(simd, lanes));
            vectors.fold(u8x64::splat(simd, 0), |most, threats| most.max(threats)).reduce_max()
        })
    }

    /// Calls `visit` with each cell where one of two players would make at least this threat.
    #[inline(always)]
    pub fn each(&self, [first, second]: [Mark; 2], least: Threat, mut visit: impl FnMut(Point)) {
        for (index, (first, second)) in self.vectors(first).iter().zip(self.vectors(second)).enumerate() {
            let mut found = dispatch!(Level::baseline(), simd => {
                let threats = u8x64::load_array_ref(simd, first).max(u8x64::load_array_ref(simd, second));
                threats.simd_ge(least as u8).to_bitmask()
            });
            while found != 0 {
                visit(self.points[(index * LANES + found.trailing_zeros() as usize) % MAX_POINTS]);
                found &= found - 1;
            }
        }
    }
}
