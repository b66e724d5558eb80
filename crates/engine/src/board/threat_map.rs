//! Both players' threats in a padded grid, for reading the rays from a cell.

use super::threat::{THREATS, Threat};
use super::{MAX_POINTS, Point};
use xo::board::{Cell, Direction, MAX_SIZE, Mark};

/// How many cells a ray runs for.
const RAY_LENGTH: usize = 3;
/// The width of a row. It is the same for every board, so that the cells of a ray are at constant offsets.
const STRIDE: usize = MAX_SIZE as usize + RAY_LENGTH;
/// The places before the first cell and after the last that a ray can reach.
const BORDER: usize = RAY_LENGTH * (STRIDE + 1);
/// The edge or an opposing mark.
const BLOCKED: u8 = THREATS as u8;
/// How many values a ray can have: one for each threat, and one for being blocked in its first cell.
pub const RAY_VALUES: usize = THREATS + 1;

/// A ray's value, indexed by its three cells at four bits each: the strongest threat before any block.
static RAY_TABLE: [u8; 1 << 12] = {
    let mut ray_threats = [BLOCKED; 1 << 12];
    let mut ray = 0;
    while ray < ray_threats.len() {
        let (mut rest, mut cells) = (ray, 0);
        while cells < RAY_LENGTH && rest % 16 < THREATS {
            if cells == 0 || rest % 16 > ray_threats[ray] as usize {
                ray_threats[ray] = (rest % 16) as u8;
            }
            (rest, cells) = (rest / 16, cells + 1);
        }
        ray += 1;
    }
    ray_threats
};

pub struct ThreatMap {
    /// Each cell's place in `threats`, less the border.
    places: [u16; MAX_POINTS],
    threats: [[u8; MAX_POINTS + 2 * BORDER]; 2],
}

impl ThreatMap {
    pub fn new(size: u8) -> ThreatMap {
        let mut map = ThreatMap { places: [0; MAX_POINTS], threats: [[BLOCKED; _]; 2] };
        for (place, cell) in map.places.iter_mut().zip(Cell::all(size)) {
            *place = cell.index(STRIDE as u8) as u16;
        }
        map
    }

    #[inline(always)]
    fn place(&self, point: Point) -> usize {
        BORDER + usize::from(self.places[usize::from(point) % MAX_POINTS]) % MAX_POINTS
    }

    #[inline(always)]
    fn write(&mut self, point: Point, [x, o]: [u8; 2]) {
        let place = self.place(point);
        (self.threats[0][place], self.threats[1][place]) = (x, o);
    }

    /// Notes an empty cell's threats.
    #[inline]
    pub fn set(&mut self, point: Point, [x, o]: [Threat; 2]) {
        self.write(point, [x as u8, o as u8]);
    }

    #[inline]
    pub fn put(&mut self, point: Point, mark: Mark) {
        self.write(point, if mark == Mark::X { [0, BLOCKED] } else { [BLOCKED, 0] });
    }

    /// A player's strongest threat, as a number, along each of the two rays from `point` in a direction.
    #[inline(always)]
    pub fn ray_threats(&self, point: Point, mark: Mark, direction: usize) -> [usize; 2] {
        let (across, up) = Direction::ALL[direction].step();
        let step = (across + up * STRIDE as i32) as isize;
        let (threats, place) = (&self.threats[mark as usize], self.place(point));
        let at = |steps: isize| usize::from(threats[place.wrapping_add_signed(steps * step)]);
        let ray = |way: isize| {
            usize::from(RAY_TABLE[(at(way) + 16 * at(2 * way) + 256 * at(3 * way)) % RAY_TABLE.len()])
        };
        [ray(1), ray(-1)]
    }
}
