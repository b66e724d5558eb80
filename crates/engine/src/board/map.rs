//! Both players' threats laid out as on the board, for looking around a cell.

use super::threat::{THREATS, Threat};
use super::{MAX_POINTS, Point};
use xo::board::{Cell, Direction, MAX_SIZE, Mark};

/// How many cells a ray runs for.
const RAY: usize = 3;
/// The same for every board, so that each cell of a ray is at a constant offset.
const STRIDE: usize = MAX_SIZE as usize + RAY;
/// The places before the first cell and after the last that a ray can reach.
const BORDER: usize = RAY * (STRIDE + 1);
/// The edge or an opposing mark.
const BLOCKED: u8 = THREATS as u8;
/// How many things a ray can find: a threat, or a block in its first cell.
pub const SIGHTS: usize = THREATS + 1;

/// What a ray finds in three cells, given four bits each: the strongest threat before any block.
static SIGHT: [u8; 1 << 12] = {
    let mut sights = [BLOCKED; 1 << 12];
    let mut ray = 0;
    while ray < sights.len() {
        let (mut rest, mut cells) = (ray, 0);
        while cells < RAY && rest % 16 < THREATS {
            if cells == 0 || rest % 16 > sights[ray] as usize {
                sights[ray] = (rest % 16) as u8;
            }
            (rest, cells) = (rest / 16, cells + 1);
        }
        ray += 1;
    }
    sights
};

pub struct Map {
    /// Each cell's place in `threats`, less the border.
    places: [u16; MAX_POINTS],
    threats: [[u8; MAX_POINTS + 2 * BORDER]; 2],
}

impl Map {
    pub fn new(size: u8) -> Map {
        let mut map = Map { places: [0; MAX_POINTS], threats: [[BLOCKED; _]; 2] };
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

    /// The number of a player's strongest threat in the cells that follow `point`, each way in a direction.
    #[inline(always)]
    pub fn sights(&self, point: Point, mark: Mark, direction: usize) -> [usize; 2] {
        let (across, up) = Direction::ALL[direction].step();
        let step = (across + up * STRIDE as i32) as isize;
        let (threats, place) = (&self.threats[mark as usize], self.place(point));
        let at = |steps: isize| usize::from(threats[place.wrapping_add_signed(steps * step)]);
        let ray =
            |way: isize| usize::from(SIGHT[(at(way) + 16 * at(2 * way) + 256 * at(3 * way)) % SIGHT.len()]);
        [ray(1), ray(-1)]
    }
}
