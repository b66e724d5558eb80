//! The cells that marks have touched, with their threats side by side, so that
//! finding threats costs a few vector loads however large the board is.

use super::threat::Threat;
use super::{MAX_POINTS, Point};
use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use xo::board::Mark;

const LANES: usize = 64;

pub struct Roster {
    len: usize,
    /// Each cell's place in the roster; 0 for a cell that has none.
    seats: [u16; MAX_POINTS],
    points: [Point; MAX_POINTS],
    threats: [[u8; MAX_POINTS]; 2],
}

impl Roster {
    pub fn new() -> Roster {
        Roster { len: 1, seats: [0; MAX_POINTS], points: [0; MAX_POINTS], threats: [[0; MAX_POINTS]; 2] }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Gives up the latest seats, whose threats must have been cleared.
    #[inline]
    pub fn truncate(&mut self, len: usize) {
        for &point in &self.points[len..self.len] {
            self.seats[usize::from(point) % MAX_POINTS] = 0;
        }
        self.len = len;
    }

    pub fn clear(&mut self) {
        self.threats.iter_mut().for_each(|threats| threats[..self.len].fill(0));
        self.truncate(1);
    }

    /// Notes a cell's threats, first seating it if need be.
    #[inline]
    pub fn admit(&mut self, point: Point, threats: [Threat; 2]) {
        // Written without a branch, which could not be predicted.
        let seat = &mut self.seats[usize::from(point) % MAX_POINTS];
        let is_new = *seat == 0;
        self.points[self.len % MAX_POINTS] = point;
        *seat = std::hint::select_unpredictable(is_new, self.len as u16, *seat);
        self.len += usize::from(is_new);
        self.set(point, threats);
    }

    /// Notes the threats of a cell that has a seat, or has no threats.
    #[inline]
    pub fn set(&mut self, point: Point, [x, o]: [Threat; 2]) {
        let seat = usize::from(self.seats[usize::from(point) % MAX_POINTS]) % MAX_POINTS;
        (self.threats[0][seat], self.threats[1][seat]) = (x as u8, o as u8);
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
