//! The network's arithmetic in fixed point, written once for WebAssembly SIMD, SSE, AVX and NEON.

use super::weights::*;
use super::{PRIOR_PER_LOGIT, Prior, inputs};
use crate::board::{Board, CellShapes, Change, PAIRS, Point, ShapePair, boxed_array};
use fearless_simd::{f32x16, i16x32, i32x16, prelude::*};
use xo::board::Mark;

/// The value of 1 in a first layer.
const ONE: f32 = 128.0;
/// The value of 1 in the value network's second layer.
const FINE_ONE: f32 = 1024.0;
/// The bits dropped from the sums, and their limit, so that the second layer cannot overflow.
const SUM_SHIFT: u32 = 2;
const SUM_LIMIT: i16 = 8191;

/// A row, aligned for the widest vectors.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Fixed([i16; WIDTH]);

impl Fixed {
    fn new(row: Row, one: f32) -> Fixed {
        Fixed(row.map(|weight| (weight * one).round() as i16))
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }
}

/// The accumulator: the first layer summed over the cells, for each player's view, as two half-rows.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Sums([[[i32; WIDTH / 2]; 2]; 2]);

/// A row for each pair as each player sees it.
type PairRows = [Box<[Fixed; PAIRS]>; 2];

/// The weights, laid out for speed.
pub struct Tables {
    value_pairs: PairRows,
    policy_pairs: PairRows,
    /// The second layer's rows, interleaved two by two for pairwise products.
    value_sums: Box<[[Fixed; 2]; WIDTH]>,
    fixed: Box<[Fixed; ROWS]>,
    exact: Vec<Row>,
}

#[inline(always)]
fn sum_rows<S: Simd>(simd: S, rows: &[Fixed; PAIRS], shapes: CellShapes) -> i16x32<S> {
    let [a, b, c, d] = shapes.pairs();
    (rows[a.index()].load(simd) + rows[b.index()].load(simd))
        + (rows[c.index()].load(simd) + rows[d.index()].load(simd))
}

impl Tables {
    pub fn new(Weights(rows): &Weights) -> Tables {
        let mut fixed: Box<[Fixed; ROWS]> = boxed_array(Fixed::default());
        fixed.iter_mut().zip(rows).for_each(|(fixed, &row)| *fixed = Fixed::new(row, ONE));
        let pair_rows = |first: usize| {
            let mut seen: PairRows = [boxed_array(Fixed::default()), boxed_array(Fixed::default())];
            for pair in 0..PAIRS {
                (seen[0][pair], seen[1][pair]) =
                    (fixed[first + pair], fixed[first + ShapePair::swapped(pair)]);
            }
            seen
        };
        let interleaved = |two: usize| {
            let weight = |index: usize| rows[VALUE_SUMS + 2 * two + index % 2][index / 2];
            [0, WIDTH].map(|first| Fixed::new(std::array::from_fn(|lane| weight(first + lane)), FINE_ONE))
        };
        Tables {
            value_pairs: pair_rows(VALUE_PAIRS),
            policy_pairs: pair_rows(POLICY_PAIRS),
            value_sums: Box::new(std::array::from_fn(interleaved)),
            fixed,
            exact: rows.clone(),
        }
    }

    /// The sum of the rows, counted from `first`, of a forcing move's links.
    #[inline(always)]
    fn links<S: Simd>(&self, simd: S, first: usize, board: &Board, point: Point, mark: Mark) -> i16x32<S> {
        let mut sum = i16x32::splat(simd, 0);
        for link in inputs::links(board, point, mark) {
            sum += self.fixed[first + link].load(simd);
        }
        sum
    }

    /// The sums over the cells, from scratch.
    pub fn recount(&self, board: &Board) -> Sums {
        let mut sums = Sums::default();
        board.each_active(|point| {
            for (rows, sums) in self.value_pairs.iter().zip(&mut sums.0) {
                let [a, b, c, d] = board.shapes(point).pairs().map(|pair| &rows[pair.index()].0);
                for (lane, sum) in sums.as_flattened_mut().iter_mut().enumerate() {
                    *sum += i32::from((a[lane] + b[lane] + c[lane] + d[lane]).max(0));
                }
            }
        });
        sums
    }

    /// The sums over the cells after one move's changes.
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, changes: &[Change], sums: &Sums) -> Sums {
        let mut sums = *sums;
        let zero = i16x32::splat(simd, 0);
        for (rows, [low, high]) in self.value_pairs.iter().zip(&mut sums.0) {
            let mut gain = zero;
            for &Change { before, after, direction, .. } in changes {
                let ([old, b, c, d], [new, ..]) = (before.pairs_from(direction), after.pairs_from(direction));
                let rest =
                    rows[b.index()].load(simd) + rows[c.index()].load(simd) + rows[d.index()].load(simd);
                if after.is_active() {
                    gain += (rest + rows[new.index()].load(simd)).max(zero);
                }
                if before.is_active() {
                    gain -= (rest + rows[old.index()].load(simd)).max(zero);
                }
            }
            let gain = gain.widen();
            (i32x16::load_array_ref(simd, low) + gain.0).store_array(low);
            (i32x16::load_array_ref(simd, high) + gain.1).store_array(high);
        }
        sums
    }

    /// The logarithm of the mover's odds.
    #[inline(always)]
    pub fn head<S: Simd>(&self, simd: S, sums: &Sums, board: &Board) -> f32 {
        let mut mixed = [i32x16::splat(simd, 0); 2];
        for (mark, rows) in
            [board.to_move(), board.to_move().other()].into_iter().zip(self.value_sums.chunks(WIDTH / 2))
        {
            let [low, high] = &sums.0[mark as usize];
            // The rays around a cell change too often to update incrementally, so forcing moves are summed
            // from scratch.
            let mut forcing = i16x32::splat(simd, 0);
            board.each_threat(
                mark,
                inputs::FORCING,
                #[inline(always)]
                |point| {
                    forcing =
                        forcing.saturating_add(self.links(simd, VALUE_LINKS, board, point, mark).max(0));
                },
            );
            let forcing = forcing.widen();
            let (low, high) = (
                i32x16::load_array_ref(simd, low) + forcing.0,
                i32x16::load_array_ref(simd, high) + forcing.1,
            );
            let inputs = (low >> SUM_SHIFT).saturating_narrow(high >> SUM_SHIFT).min(SUM_LIMIT);
            for (&two, [low, high]) in inputs.bitcast::<i32x16<S>>().as_array().iter().zip(rows) {
                let two: i16x32<S> = i32x16::splat(simd, two).bitcast();
                mixed[0] += two.pairwise_dot_product(low.load(simd));
                mixed[1] += two.pairwise_dot_product(high.load(simd));
            }
        }
        let contexts = inputs::contexts(board);
        let mut out = f32x16::splat(simd, 0.0);
        for (half, mixed) in mixed.into_iter().enumerate() {
            let mut hidden =
                mixed.to_float::<f32x16<S>>() * (SUM_SCALE * (1 << SUM_SHIFT) as f32 / (ONE * FINE_ONE));
            for context in contexts {
                hidden +=
                    f32x16::load_array_ref(simd, &self.exact[VALUE_CONTEXTS + context].as_chunks().0[half]);
            }
            out += hidden.max(0.0) * f32x16::load_array_ref(simd, &self.exact[VALUE_OUT].as_chunks().0[half]);
        }
        // Summed as integers, so that the width of the vectors cannot change the result.
        (out * FINE_ONE).to_int::<i32x16<S>>().reduce_sum() as f32 / FINE_ONE
    }

    /// Scores each move.
    #[inline(always)]
    pub fn rate<S: Simd>(&self, simd: S, board: &Board, priors: &mut [Prior]) {
        let zero = i16x32::splat(simd, 0);
        let mut bias = zero;
        for context in inputs::contexts(board) {
            bias += self.fixed[POLICY_CONTEXTS + context].load(simd);
        }
        let (rows, out) = (&self.policy_pairs[board.to_move() as usize], self.fixed[POLICY_OUT].load(simd));
        let (mover, nearness) = (board.to_move(), inputs::nearness(board));
        for prior in priors {
            let point = prior.point;
            let near = self.fixed[POLICY_NEARNESSES + nearness(point)].load(simd);
            let mut hidden = sum_rows(simd, rows, board.shapes(point)) + bias + near;
            for (first, mark) in [(POLICY_LINKS, mover), (POLICY_LINKS + inputs::LINKS, mover.other())] {
                if board.threat(point, mark) >= inputs::FORCING {
                    hidden += self.links(simd, first, board, point, mark);
                }
            }
            let logit = hidden.max(zero).pairwise_dot_product(out).reduce_sum();
            *prior = Prior { point, logit: (logit >> ((ONE * ONE) as i32 / PRIOR_PER_LOGIT).ilog2()) as i16 };
        }
    }
}
