//! Fits the weights to games, with AdamW.

use fnv::FnvHashMap;
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;
use rayon::prelude::*;

use super::{
    games::Played,
    model::{Loss, Model, View, add},
    samples::{Catalogue, Sample},
};
use crate::engine::shapes::weights::{
    CHANNELS, DENSE_LENGTH, LAYERS, ONE, WEIGHT_ONE, Weights, start_of,
};

const BATCH: usize = 1024;
/// A batch is always cut into this many, so that the result doesn't depend on the cores.
const SHARDS: usize = 2;
const GAMES_IN_MEMORY: usize = 4000;
/// One game in this many is kept out, to measure the fit.
const HELD_OUT: usize = 40;

const RATE: f32 = 0.004;
const DECAY: f32 = 0.02;

struct Fit {
    catalogue: Catalogue,
    keys: Vec<u64>,
    /// The parts that make each row.
    row_parts: Vec<Vec<usize>>,
    /// Its rows are the parts.
    weights: Model,
    moments: [Model; 2],
    /// The rows that some sample has had. No other is ever needed.
    used: Vec<bool>,
    model: Model,
    shards: Vec<Model>,
    steps: i32,
}

/// Starts from `start` if there is one. Returns the weights, and their loss on the games that were held out.
pub fn fit(games: &[Played], start: Option<&Weights>, epochs: usize) -> (Weights, Loss) {
    let mut random = Pcg32::seed_from_u64(games.len() as u64);
    let mut fit = Fit::new(Catalogue::new(games), start, &mut random);
    let held_out: Vec<&Played> = games.iter().step_by(HELD_OUT).collect();
    let mut training: Vec<&Played> = games.chunks(HELD_OUT).flat_map(|it| &it[1..]).collect();
    for epoch in 0..epochs {
        training.shuffle(&mut random);
        for (index, chunk) in training.chunks(GAMES_IN_MEMORY).enumerate() {
            let mut samples = fit.samples(chunk);
            samples.shuffle(&mut random);
            for (number, batch) in samples.chunks_exact(BATCH).enumerate() {
                let seen = index * GAMES_IN_MEMORY + chunk.len() * number * BATCH / samples.len();
                let progress = (epoch as f32 + seen as f32 / training.len() as f32) / epochs as f32;
                fit.measure(batch);
                fit.step(RATE * (1.0 - progress) * (fit.steps as f32 / 100.0).min(1.0));
            }
        }
    }
    let samples = fit.samples(&held_out);
    (fit.rounded(), fit.measure(&samples))
}

impl Fit {
    fn new(catalogue: Catalogue, start: Option<&Weights>, random: &mut Pcg32) -> Self {
        let (mut keys, mut numbers) = (Vec::new(), FnvHashMap::default());
        let mut number = |key| {
            *numbers.entry(key).or_insert_with(|| {
                keys.push(key);
                keys.len() - 1
            })
        };
        let row_parts: Vec<Vec<usize>> = catalogue
            .lines
            .iter()
            .map(|it| it.keys().into_iter().map(&mut number).collect())
            .collect();
        let mut weights = Model::zeros(keys.len());
        if let Some(start) = start {
            weights.dense =
                start.dense.iter().map(|&it| f32::from(it) / WEIGHT_ONE as f32).collect();
            for (key, part) in &start.parts {
                if let Some(&index) = numbers.get(key) {
                    weights.rows[index] = part.map(|it| f32::from(it) / ONE as f32);
                }
            }
        } else {
            // The parts that many rows share start at random, and the finest at zero.
            for &index in row_parts.iter().filter_map(|parts| parts.get(3)) {
                weights.rows[index] = std::array::from_fn(|_| random.random_range(-0.25..0.2));
            }
            for (layer, (inputs, outputs)) in LAYERS.into_iter().enumerate() {
                let most = (1.0 / inputs as f32).sqrt();
                weights.dense[start_of(layer)..][..inputs * outputs]
                    .fill_with(|| random.random_range(-most..most));
            }
        }
        let model = Model::zeros(row_parts.len());
        Self {
            catalogue,
            moments: [(); 2].map(|()| Model::zeros(keys.len())),
            keys,
            used: vec![false; row_parts.len()],
            row_parts,
            weights,
            shards: vec![model.clone(); SHARDS],
            model,
            steps: 0,
        }
    }

    fn samples(&mut self, games: &[&Played]) -> Vec<Sample> {
        let samples: Vec<Sample> =
            games.par_iter().flat_map_iter(|game| self.catalogue.samples(game)).collect();
        let rows = samples.iter().flat_map(|it| &it.features).flat_map(|it| it.rows.as_flattened());
        rows.for_each(|&row| self.used[usize::from(row)] = true);
        samples
    }

    fn used_rows(&self) -> Vec<usize> {
        (0..self.used.len()).filter(|&row| self.used[row]).collect()
    }

    /// Leaves the gradient in the shards.
    fn measure(&mut self, batch: &[Sample]) -> Loss {
        self.model.dense.copy_from_slice(&self.weights.dense);
        for row in self.used_rows() {
            self.model.rows[row] = [0.0; CHANNELS];
            self.row_parts[row]
                .iter()
                .for_each(|&part| add(&mut self.model.rows[row], &self.weights.rows[part], 1.0));
        }
        let learn = |(gradient, samples): (&mut Model, &[Sample])| {
            let mut loss = Loss::default();
            samples.iter().for_each(|it| self.model.learn(it, gradient, &mut loss));
            loss
        };
        let shares = batch.par_chunks(batch.len().div_ceil(SHARDS).max(1));
        let losses: Vec<Loss> = self.shards.par_iter_mut().zip(shares).map(learn).collect();
        losses.into_iter().fold(Loss::default(), |sum, it| Loss {
            values: sum.values + it.values,
            value: sum.value + it.value,
            moves: sum.moves + it.moves,
            surprise: sum.surprise + it.surprise,
            hits: sum.hits + it.hits,
        })
    }

    fn step(&mut self, rate: f32) {
        const KEPT: [f32; 2] = [0.9, 0.995];
        /// A part that few samples have gets smaller steps for this, and so can't learn them by heart.
        const NOISE: f32 = 0.1;
        self.steps += 1;
        let mut of_parts: Vec<Option<View>> = vec![None; self.keys.len()];
        let mut of_dense = vec![0.0; DENSE_LENGTH];
        for row in self.used_rows() {
            let mut slope = [0.0; CHANNELS];
            self.shards
                .iter_mut()
                .for_each(|shard| add(&mut slope, &std::mem::take(&mut shard.rows[row]), 1.0));
            self.row_parts[row]
                .iter()
                .for_each(|&part| add(of_parts[part].get_or_insert_default(), &slope, 1.0));
        }
        for shard in &mut self.shards {
            of_dense
                .iter_mut()
                .zip(&mut shard.dense)
                .for_each(|(sum, it)| *sum += std::mem::take(it));
        }
        let bias = 1.0 / (1.0 - KEPT[1].powi(self.steps));
        let update =
            |weights: &mut [f32], slopes: &[f32], means: &mut [f32], squares: &mut [f32]| {
                for (((weight, slope), mean), square) in
                    weights.iter_mut().zip(slopes).zip(means).zip(squares)
                {
                    // The small terms keep these from fading into denormal numbers, which are slow.
                    *mean = KEPT[0] * *mean + (1.0 - KEPT[0]) * slope + 1e-20;
                    *square = KEPT[1] * *square + (1.0 - KEPT[1]) * slope * slope + 1e-20;
                    *weight -= rate * (*mean / ((*square * bias).sqrt() + NOISE) + DECAY * *weight);
                }
            };
        let [means, squares] = &mut self.moments;
        update(&mut self.weights.dense, &of_dense, &mut means.dense, &mut squares.dense);
        for (part, slope) in
            of_parts.iter().enumerate().filter_map(|(part, it)| Some((part, it.as_ref()?)))
        {
            let weights = &mut self.weights.rows[part];
            update(weights, slope, &mut means.rows[part], &mut squares.rows[part]);
        }
        for parts in self.row_parts.iter().zip(&self.catalogue.lines).filter(|it| it.1.is_plain()) {
            self.weights.rows[parts.0[0]].iter_mut().for_each(|it| *it = it.min(0.0));
        }
    }

    fn rounded(&self) -> Weights {
        let round = |it: f32, one: i32| (it * one as f32).round() as i16;
        let rows = self.weights.rows.iter().map(|part| part.map(|it| round(it, ONE)));
        let parts = self.keys.iter().copied().zip(rows);
        let mut parts: Vec<_> = parts.filter(|(_, part)| part.iter().any(|&it| it != 0)).collect();
        parts.sort_unstable();
        Weights {
            parts,
            dense: self.weights.dense.iter().map(|&it| round(it, WEIGHT_ONE)).collect(),
        }
    }
}
