//! The network in floating point, with its gradient.

use std::array;

use super::samples::{Feature, Sample, sigmoid};
use crate::engine::shapes::weights::{
    CEILING, CHANNELS, DENSE_LENGTH, HIDDEN, LAYERS, NEAR_CLASSES, ONE, POOLING, WIDTH, start_of,
};

/// How much the move counts for in the loss, beside the value.
const MOVE_SHARE: f32 = 0.3;

pub type View = [f32; CHANNELS];

/// The parameters, or their gradient. `dense` is laid out as in the weights.
#[derive(Clone)]
pub struct Model {
    pub rows: Vec<View>,
    pub dense: Vec<f32>,
}

/// Sums over samples.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub values: f32,
    pub value: f32,
    pub moves: f32,
    pub surprise: f32,
    pub hits: f32,
}

/// In eight lanes, since the compiler may not reorder one sum.
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    lanes.iter().sum()
}

pub fn add<const N: usize>(sum: &mut [f32; N], term: &[f32; N], times: f32) {
    sum.iter_mut().zip(term).for_each(|(sum, term)| *sum += times * term);
}

impl Model {
    pub fn zeros(rows: usize) -> Self {
        Self { rows: vec![[0.0; CHANNELS]; rows], dense: vec![0.0; DENSE_LENGTH] }
    }

    fn forward<const IN: usize, const OUT: usize>(
        &self,
        layer: usize,
        input: &[f32; IN],
    ) -> [f32; OUT] {
        let (weights, biases) = self.dense[start_of(layer)..].split_at(IN * OUT);
        array::from_fn(|out| dot(&weights.as_chunks().0[out], input) + biases[out])
    }

    /// Returns the gradient of the layer's input.
    fn backward<const IN: usize>(
        &self,
        layer: usize,
        input: &[f32; IN],
        slopes: &[f32],
        gradient: &mut Self,
    ) -> [f32; IN] {
        let weights = self.dense[start_of(layer)..].as_chunks::<IN>().0;
        let (of_weights, of_biases) =
            gradient.dense[start_of(layer)..].split_at_mut(IN * slopes.len());
        let mut of_input = [0.0; IN];
        for (out, &slope) in slopes.iter().enumerate().filter(|it| *it.1 != 0.0) {
            add(&mut of_weights.as_chunks_mut().0[out], input, slope);
            of_biases[out] += slope;
            add(&mut of_input, &weights[out], slope);
        }
        of_input
    }

    /// Adds one sample's gradient and loss.
    pub fn learn(&self, sample: &Sample, gradient: &mut Self, loss: &mut Loss) {
        let ceiling = f32::from(CEILING) / ONE as f32;
        let mut pooled = [0.0; WIDTH];
        let cell = |feature: &Feature| {
            let mut cell = [0.0; WIDTH];
            for (view, rows) in cell.as_chunks_mut::<CHANNELS>().0.iter_mut().zip(feature.rows) {
                let [a, b, c, d] = rows.map(|row| &self.rows[usize::from(row)]);
                for it in 0..CHANNELS {
                    view[it] = (a[it] + b[it] + c[it] + d[it]).clamp(0.0, ceiling);
                }
            }
            add(&mut pooled, &cell, 1.0 / POOLING as f32);
            cell
        };
        let cells: Vec<[f32; WIDTH]> = sample.features.iter().map(cell).collect();
        let hidden: [f32; HIDDEN] = self.forward(0, &pooled).map(|it| it.max(0.0));
        let second: [f32; HIDDEN] = self.forward(1, &hidden).map(|it| it.max(0.0));
        let chance = sigmoid(self.forward::<HIDDEN, 1>(2, &second)[0]);
        (loss.values, loss.value) =
            (loss.values + 1.0, loss.value + (chance - sample.value).powi(2));

        let through_relu = |slopes: [f32; HIDDEN], outputs: &[f32; HIDDEN]| -> [f32; HIDDEN] {
            array::from_fn(|it| if outputs[it] > 0.0 { slopes[it] } else { 0.0 })
        };
        let of_second = self.backward(2, &second, &[chance - sample.value], gradient);
        let mut of_hidden = self.backward(1, &hidden, &through_relu(of_second, &second), gradient);
        let policy: [f32; WIDTH] = self.forward(3, &hidden);
        let mut of_priors = vec![0.0; cells.len()];
        if let Some(best) = sample.best {
            of_priors = self.chances_of_moves(sample, &cells, &policy);
            let is_hit = of_priors.iter().all(|&it| it <= of_priors[best]);
            (loss.moves, loss.hits) = (loss.moves + 1.0, loss.hits + f32::from(is_hit));
            loss.surprise -= of_priors[best].max(1e-9).ln();
            of_priors[best] -= 1.0;
            let mut of_policy = [0.0; WIDTH];
            for ((slope, cell), feature) in of_priors.iter_mut().zip(&cells).zip(&sample.features) {
                *slope *= MOVE_SHARE;
                add(&mut of_policy, cell, *slope);
                feature
                    .nearness
                    .into_iter()
                    .flat_map(nearness_indices)
                    .for_each(|it| gradient.dense[it] += *slope);
            }
            add(&mut of_hidden, &self.backward(3, &hidden, &of_policy, gradient), 1.0);
        }
        let of_pooled = self
            .backward(0, &pooled, &through_relu(of_hidden, &hidden), gradient)
            .map(|it| it / POOLING as f32);
        for ((feature, cell), slope) in sample.features.iter().zip(&cells).zip(of_priors) {
            let mut of_cell = [0.0; WIDTH];
            for it in 0..WIDTH {
                let is_unclipped = (cell[it] > 0.0) & (cell[it] < ceiling);
                of_cell[it] = (of_pooled[it] + slope * policy[it]) * f32::from(is_unclipped);
            }
            for (of_view, rows) in of_cell.as_chunks().0.iter().zip(feature.rows) {
                rows.iter()
                    .for_each(|&row| add(&mut gradient.rows[usize::from(row)], of_view, 1.0));
            }
        }
    }

    fn chances_of_moves(
        &self,
        sample: &Sample,
        cells: &[[f32; WIDTH]],
        policy: &[f32; WIDTH],
    ) -> Vec<f32> {
        let prior = |(feature, cell): (&Feature, _)| match feature.nearness {
            Some(classes) => {
                dot(policy, cell)
                    + nearness_indices(classes).map(|it| self.dense[it]).iter().sum::<f32>()
            }
            None => f32::NEG_INFINITY,
        };
        let mut chances: Vec<f32> = sample.features.iter().zip(cells).map(prior).collect();
        let top = chances.iter().copied().fold(f32::NEG_INFINITY, f32::max);
        // Smaller chances would become denormal numbers, which are slow.
        chances
            .iter_mut()
            .for_each(|it| *it = if *it - top < -16.0 { 0.0 } else { (*it - top).exp() });
        let total: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|it| *it /= total);
        chances
    }
}

fn nearness_indices(classes: [u8; 2]) -> [usize; 2] {
    [0, 1].map(|back| start_of(LAYERS.len()) + back * NEAR_CLASSES + usize::from(classes[back]))
}
