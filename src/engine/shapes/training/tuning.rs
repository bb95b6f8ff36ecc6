//! Tunes the search's margins by self-play, with SPSA.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;

use super::games::Player;
use crate::engine::shapes::margins::Margins;

const PAIRS_A_ROUND: usize = 16;
/// How many steps a margin moves for each half-point, at first.
const RATE: f64 = 0.04;

/// Each pair of games is between two players whose margins are all shifted, one a step this way and
/// the other a step that way. The margins then move towards the winner's.
pub fn tune(base: &Player, rounds: u32, seed: u64, mut report: impl FnMut(Margins)) {
    let (mut random, mut start) = (Pcg32::seed_from_u64(seed), base.params.margins);
    let mut moved = vec![0.0; start.each().len()];
    let shifted = |moved: &[f64], signs: &[f64], times: f64| {
        let mut player = base.clone();
        for (((_, margin, step), moved), sign) in
            player.params.margins.each().into_iter().zip(moved).zip(signs)
        {
            // Some are divisors, and others keep a line from going on for ever.
            *margin = (*margin + ((moved + times * sign) * f64::from(step)).round() as i32).max(1);
        }
        player
    };
    for round in 0..rounds {
        let mut window = || {
            (
                Vec::from_iter(moved.iter().map(|_| if random.random() { 1.0 } else { -1.0 })),
                random.random(),
            )
        };
        let trials: [(Vec<f64>, u64); PAIRS_A_ROUND] = std::array::from_fn(|_| window());
        let play = |(signs, seed): &(Vec<f64>, u64)| {
            shifted(&moved, signs, 1.0).play_pair(&shifted(&moved, signs, -1.0), *seed)
        };
        let results: Vec<u8> = trials.par_iter().with_max_len(1).map(play).collect();
        let rate = RATE * (1.1 - f64::from(round) / f64::from(rounds));
        for ((signs, _), half_points) in trials.iter().zip(results) {
            moved
                .iter_mut()
                .zip(signs)
                .for_each(|(it, sign)| *it += rate * sign * (f64::from(half_points) - 2.0));
        }
        report(shifted(&moved, &moved, 0.0).params.margins);
    }
}
