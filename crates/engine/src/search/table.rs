//! What the search has learnt of positions. Whole keys are kept, because proofs pass through here.

use crate::board::Point;
use crate::score::{DECIDED, PROVEN, Score};

const NO_MOVE: Point = Point::MAX;
/// The key of an entry that was never written.
const EMPTY: u64 = 0;
const WAYS: usize = 4;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

/// What is known of one position.
#[derive(Clone, Copy, Debug)]
pub struct Known {
    pub best: Option<Point>,
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
}

impl Known {
    /// Whether the score is a proof, which no depth can overturn.
    pub fn is_proof(&self) -> bool {
        self.score.abs() > PROVEN && self.points_beyond(0)
    }

    /// Whether the true score lies at least as far from `mark` as the stored one.
    pub fn points_beyond(&self, mark: Score) -> bool {
        self.bound != if self.score >= mark { Bound::AtMost } else { Bound::AtLeast }
    }
}

/// Four entries, in one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; WAYS]);

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    best: Point,
    score: i16,
    depth: i16,
    bound: Bound,
    age: u8,
}

pub struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

/// Moves a won or lost score's count of plies to another starting point.
fn shifted(score: Score, plies: Score) -> Score {
    if score.abs() > DECIDED { score + plies * score.signum() } else { score }
}

impl Table {
    pub fn new(bytes: usize) -> Table {
        Table { buckets: vec![Bucket::default(); 1 << (bytes / size_of::<Bucket>()).max(1).ilog2()], age: 0 }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.buckets[..])
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
    }

    /// Makes all that is stored so far the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    /// Starts to fetch a position's entries from memory.
    #[inline]
    pub fn touch(&self, key: u64) {
        std::hint::black_box(self.buckets[self.index(key)].0[0].age);
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Known> {
        let entry = self.buckets[self.index(key)].0.iter().find(|entry| entry.key == key)?;
        Some(Known {
            best: (entry.best != NO_MOVE).then_some(entry.best),
            score: shifted(entry.score.into(), -(ply as Score)),
            bound: entry.bound,
            depth: entry.depth.into(),
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, mut known: Known) {
        if let Some(old) = self.get(key, ply) {
            let improves = known.is_proof() && known.score.abs() >= old.score.abs();
            if old.is_proof() && !improves || old.depth > known.depth + 3 * super::PLY && !known.is_proof() {
                return;
            }
            known.best = known.best.or(old.best);
        }
        let (age, index) = (self.age, self.index(key));
        let worth = |entry: &Entry| match entry.key {
            same if same == key => i32::MIN,
            EMPTY => i32::MIN + 1,
            _ => i32::from(entry.depth) - 4 * super::PLY * i32::from(age.wrapping_sub(entry.age)),
        };
        if let Some(entry) = self.buckets[index].0.iter_mut().min_by_key(|entry| worth(entry)) {
            let (best, score) = (known.best.unwrap_or(NO_MOVE), shifted(known.score, ply as Score) as i16);
            *entry = Entry { key, best, score, depth: known.depth as i16, bound: known.bound, age };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_evicted_while_there_is_room() {
        for age in 0..=u8::MAX {
            let mut table = Table { age, ..Table::new(0) };
            for key in 1..=2 {
                table.put(key, 0, Known { best: None, score: 0, bound: Bound::Exact, depth: 0 });
                table.grow_older();
            }
            assert!(table.get(1, 0).is_some(), "{age}");
        }
    }
}
