//! The networks in floating point, with their gradients. Nearly all the work is adding
//! a few table rows for each cell, which a tensor library would do many times slower.

use super::samples::{Links, Move, Pairs, Sample};
use std::array::from_fn;
use xo_engine::board::ShapePair;
use xo_engine::network::inputs::LINKS;
use xo_engine::network::weights::*;

#[inline(always)]
pub fn add_scaled(sum: &mut Row, row: &Row, scale: f32) {
    for lane in 0..WIDTH {
        sum[lane] += row[lane] * scale;
    }
}

#[inline(always)]
fn dot(a: &Row, b: &Row) -> f32 {
    // Summed by halves, because the compiler may not reorder floating-point additions.
    let half: [f32; WIDTH / 2] =
        from_fn(|lane| a[lane] * b[lane] + a[lane + WIDTH / 2] * b[lane + WIDTH / 2]);
    let quarter: [f32; WIDTH / 4] = from_fn(|lane| half[lane] + half[lane + WIDTH / 4]);
    let eighth: [f32; WIDTH / 8] = from_fn(|lane| quarter[lane] + quarter[lane + WIDTH / 8]);
    eighth.iter().sum()
}

#[inline(always)]
fn gather<const N: usize>(weights: &[Row], rows: [usize; N], mut sum: Row) -> Row {
    for row in rows {
        add_scaled(&mut sum, &weights[row], 1.0);
    }
    sum
}

#[inline(always)]
fn scatter<const N: usize>(gradient: &mut [Row], rows: [usize; N], slope: &Row) {
    for row in rows {
        add_scaled(&mut gradient[row], slope, 1.0);
    }
}

/// The ReLU of the sum of some rows and a bias.
#[inline(always)]
fn activate<const N: usize>(weights: &[Row], rows: [usize; N], bias: Row) -> Row {
    let sum = gather(weights, rows, bias);
    from_fn(|lane| if sum[lane] > 0.0 { sum[lane] } else { 0.0 })
}

/// Passes a gradient back through [`activate`] to its rows, and returns the gradient of the bias.
#[inline(always)]
fn backpropagate<const N: usize>(
    gradient: &mut [Row],
    rows: [usize; N],
    active: &Row,
    from_above: &Row,
    scale: f32,
) -> Row {
    let passed = from_fn(|lane| if active[lane] > 0.0 { from_above[lane] * scale } else { 0.0 });
    scatter(gradient, rows, &passed);
    passed
}

#[inline(always)]
fn value_rows(pairs: &Pairs, side: usize) -> [usize; 4] {
    from_fn(|direction| {
        let pair = usize::from(pairs[direction]);
        VALUE_PAIRS + if side == 0 { pair } else { ShapePair::swapped(pair) }
    })
}

#[inline(always)]
fn link_rows(first: usize, links: &Links) -> [usize; 9] {
    from_fn(|link| first + usize::from(links[link]))
}

fn policy_link_rows(choice: &Move) -> impl Iterator<Item = [usize; 9]> {
    (0..2).filter_map(|side| Some(link_rows(POLICY_LINKS + side * LINKS, choice.links[side].as_ref()?)))
}

#[inline(always)]
fn policy_rows(&Move { pairs, nearness, .. }: &Move) -> [usize; 5] {
    let [a, b, c, d] = pairs.map(|pair| POLICY_PAIRS + usize::from(pair));
    [a, b, c, d, POLICY_NEARNESSES + usize::from(nearness)]
}

/// Runs the networks forwards and backwards, adding up the gradient of their losses.
pub struct Pass {
    pub gradient: Vec<Row>,
    active: Vec<Row>,
    /// The policy's last answer.
    pub logits: Vec<f32>,
    /// The value network's last answer.
    pub logit: f32,
}

impl Pass {
    pub fn new() -> Pass {
        Pass { gradient: vec![[0.0; WIDTH]; ROWS], active: Vec::new(), logits: Vec::new(), logit: 0.0 }
    }

    /// The cross-entropy of the value.
    pub fn value(&mut self, weights: &[Row], sample: &Sample) -> f32 {
        self.active.clear();
        let mut sums = [[0.0; WIDTH]; 2];
        for (side, sum) in sums.iter_mut().enumerate() {
            let mut add = |active| {
                add_scaled(sum, &active, SUM_SCALE);
                self.active.push(active);
            };
            for pairs in &sample.cells {
                add(activate(weights, value_rows(pairs, side), [0.0; WIDTH]));
            }
            for links in &sample.forcing[side] {
                add(activate(weights, link_rows(VALUE_LINKS, links), [0.0; WIDTH]));
            }
        }
        let mut mixed = [0.0; WIDTH];
        for (input, &sum) in sums.as_flattened().iter().enumerate() {
            add_scaled(&mut mixed, &weights[VALUE_SUMS + input], sum);
        }
        let contexts = sample.contexts.map(|context| VALUE_CONTEXTS + context);
        let hidden = activate(weights, contexts, mixed);
        self.logit = dot(&hidden, &weights[VALUE_OUT]);

        let error = 1.0 / (1.0 + (-self.logit).exp()) - sample.target;
        add_scaled(&mut self.gradient[VALUE_OUT], &hidden, error);
        let passed = backpropagate(&mut self.gradient, contexts, &hidden, &weights[VALUE_OUT], error);
        for (input, &sum) in sums.as_flattened().iter().enumerate() {
            add_scaled(&mut self.gradient[VALUE_SUMS + input], &passed, sum);
        }
        let mut active = self.active.iter();
        for side in 0..2 {
            let from_above = from_fn(|lane| dot(&passed, &weights[VALUE_SUMS + side * WIDTH + lane]));
            for (pairs, active) in sample.cells.iter().zip(&mut active) {
                backpropagate(&mut self.gradient, value_rows(pairs, side), active, &from_above, SUM_SCALE);
            }
            for (links, active) in sample.forcing[side].iter().zip(&mut active) {
                backpropagate(
                    &mut self.gradient,
                    link_rows(VALUE_LINKS, links),
                    active,
                    &from_above,
                    SUM_SCALE,
                );
            }
        }
        (-self.logit.abs()).exp().ln_1p() + self.logit.max(0.0) - self.logit * sample.target
    }

    /// The cross-entropy of the policy, for a sample that has moves.
    pub fn policy(&mut self, weights: &[Row], sample: &Sample) -> f32 {
        let contexts = sample.contexts.map(|context| POLICY_CONTEXTS + context);
        let bias = gather(weights, contexts, [0.0; WIDTH]);
        self.active.clear();
        self.logits.clear();
        for choice in &sample.moves {
            let bias = policy_link_rows(choice).fold(bias, |bias, rows| gather(weights, rows, bias));
            let active = activate(weights, policy_rows(choice), bias);
            self.logits.push(dot(&active, &weights[POLICY_OUT]));
            self.active.push(active);
        }
        let top = self.logits.iter().copied().fold(f32::MIN, f32::max);
        let odds: Vec<f32> = self.logits.iter().map(|logit| (logit - top).max(-30.0).exp()).collect();
        let total: f32 = odds.iter().sum();

        let (mut to_bias, mut to_out) = ([0.0; WIDTH], [0.0; WIDTH]);
        for (place, (choice, active)) in sample.moves.iter().zip(&self.active).enumerate() {
            let error = odds[place] / total - f32::from(place == 0);
            add_scaled(&mut to_out, active, error);
            let passed =
                backpropagate(&mut self.gradient, policy_rows(choice), active, &weights[POLICY_OUT], error);
            policy_link_rows(choice).for_each(|rows| scatter(&mut self.gradient, rows, &passed));
            add_scaled(&mut to_bias, &passed, 1.0);
        }
        add_scaled(&mut self.gradient[POLICY_OUT], &to_out, 1.0);
        scatter(&mut self.gradient, contexts, &to_bias);
        total.ln() + top - self.logits[0]
    }
}
