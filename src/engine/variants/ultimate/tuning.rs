//! Fits the weights of ultimate's estimate to the results of games that it plays against itself.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;

use super::{
    board::Ultimate,
    estimate::{Evaluator, WEIGHT_COUNT, WEIGHTS},
};
use crate::engine::{
    table::Table,
    variants::{
        board::{Board, MOST_ESTIMATE},
        search::{Conditions, Search, WIN},
    },
};
use crate::rules::{Mark, Position, Rules};

const DEPTH: u8 = 3;
const RANDOM_MOVES: usize = 6;

/// Boards of one game, each with how that ended for its side to move.
fn play(seed: u64) -> Vec<(Ultimate, f32)> {
    let (mut random, mut table) = (Pcg32::seed_from_u64(seed), Table::new(1 << 16));
    let mut line = vec![Ultimate::new(&Position::new(Rules::ULTIMATE, Mark::O))];
    while let Some(board) = line.last().filter(|it| !it.wins_now() && !it.has_draw()) {
        let mut children = Vec::new();
        board.add_children(&mut children);
        let noise = if line.len() <= RANDOM_MOVES { WIN } else { 20 };
        let mut value = |child: &Ultimate| {
            let mut search = Search::new(*child, (-WIN, WIN), DEPTH, Conditions::default());
            search.advance(&mut table, &mut { u64::MAX }).unwrap_or_default()
                + random.random_range(0..noise)
        };
        line.extend(children.into_iter().min_by_key(|child| value(child)));
    }
    let result = f32::from(u8::from(line[line.len() - 1].wins_now()));
    let results = [result, -result].into_iter().cycle();
    line.into_iter()
        .skip(RANDOM_MOVES)
        .rev()
        .zip(results)
        .skip(2)
        .filter(|_| random.random_ratio(1, 3))
        .collect()
}

/// The weights, and the mean squared error before and after.
pub fn tune(games: u64, seed: u64) -> ([f32; WEIGHT_COUNT], [f64; 2]) {
    let samples: Vec<_> =
        (0..games).into_par_iter().flat_map_iter(|game| play(seed << 32 | game)).collect();
    let error = |weights| {
        let evaluator = Evaluator::new(weights);
        let miss = |(board, result): &(Ultimate, f32)| {
            board.estimate_by(&evaluator) as f32 / MOST_ESTIMATE as f32 - result
        };
        samples.iter().map(|sample| f64::from(miss(sample)).powi(2)).sum::<f64>()
            / samples.len() as f64
    };
    let (before, mut steps) = (error(WEIGHTS), [0.1; WEIGHT_COUNT]);
    let mut best = (WEIGHTS, before);
    for index in (0..WEIGHT_COUNT).cycle().take(60 * WEIGHT_COUNT) {
        let tried = [steps[index], -steps[index]].into_par_iter().map(|step| {
            let mut weights = best.0;
            weights[index] += step;
            (weights, error(weights))
        });
        let better = tried.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|it| it.1 < best.1);
        steps[index] *= if better.is_some() { 1.3 } else { 0.6 };
        best = better.unwrap_or(best);
    }
    (best.0, [before, best.1])
}
