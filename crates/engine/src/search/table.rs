//! The transposition table. Entries keep the whole 64-bit key, because proofs rely on them.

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
    Upper,
    Lower,
    Exact,
}

/// What is known of one position.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub best: Option<Point>,
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
}

impl Entry {
    /// Whether the score is a proof, which no depth can overturn.
    pub fn is_proof(&self) -> bool {
        self.score.abs() > PROVEN && self.is_usable_at(0)
    }

    /// Whether the bound shows that the true score is on the same side of `threshold` as the stored one.
    pub fn is_usable_at(&self, threshold: Score) -> bool {
        self.bound != if self.score >= threshold { Bound::Upper } else { Bound::Lower }
    }
}

/// Four entries, in one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([PackedEntry; WAYS]);

#[derive(Clone, Copy, Default)]
struct PackedEntry {
    key: u64,
    best: Point,
    score: i16,
    depth: i16,
    bound: Bound,
    age: u8,
}

pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    age: u8,
}

/// Converts a win's or loss's distance between plies from the root and plies from the stored position.
fn adjust_plies(score: Score, plies: Score) -> Score {
    if score.abs() > DECIDED { score + plies * score.signum() } else { score }
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> TranspositionTable {
        TranspositionTable {
            buckets: vec![Bucket::default(); 1 << (bytes / size_of::<Bucket>()).max(1).ilog2()],
            age: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.buckets[..])
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
    }

    /// Ages the stored entries, so that they are replaced before new ones.
    pub fn next_generation(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    /// Starts to fetch a position's entries from memory.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        std::hint::black_box(self.buckets[self.index(key)].0[0].age);
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let packed = self.buckets[self.index(key)].0.iter().find(|packed| packed.key == key)?;
        Some(Entry {
            best: (packed.best != NO_MOVE).then_some(packed.best),
            score: adjust_plies(packed.score.into(), -(ply as Score)),
            bound: packed.bound,
            depth: packed.depth.into(),
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, mut entry: Entry) {
        if let Some(old) = self.get(key, ply) {
            let improves = entry.is_proof() && entry.score.abs() >= old.score.abs();
            if old.is_proof() && !improves || old.depth > entry.depth + 3 * super::PLY && !entry.is_proof() {
                return;
            }
            entry.best = entry.best.or(old.best);
        }
        let (age, index) = (self.age, self.index(key));
        let priority = |packed: &PackedEntry| match packed.key {
            same if same == key => i32::MIN,
            EMPTY => i32::MIN + 1,
            _ => i32::from(packed.depth) - 4 * super::PLY * i32::from(age.wrapping_sub(packed.age)),
        };
        if let Some(packed) = self.buckets[index].0.iter_mut().min_by_key(|packed| priority(packed)) {
            let (best, score) =
                (entry.best.unwrap_or(NO_MOVE), adjust_plies(entry.score, ply as Score) as i16);
            *packed = PackedEntry { key, best, score, depth: entry.depth as i16, bound: entry.bound, age };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_evicted_while_there_is_room() {
        for age in 0..=u8::MAX {
            let mut table = TranspositionTable { age, ..TranspositionTable::new(0) };
            for key in 1..=2 {
                table.put(key, 0, Entry { best: None, score: 0, bound: Bound::Exact, depth: 0 });
                table.next_generation();
            }
            assert!(table.get(1, 0).is_some(), "{age}");
        }
    }
}
