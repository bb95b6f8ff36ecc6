//! Finds the weights of the move order, by trying nearby ones on random positions.
//!
//! Each step shifts every weight up or down at random, solves a position with that and with the
//! opposite shift, and moves towards whichever took fewer nodes (Spall's simultaneous
//! perturbation). Nodes don't depend on the machine, so a seed always gives the same weights.

use rand::{Rng, seq::IteratorRandom};
use rand_pcg::Pcg32;
use rayon::prelude::*;
use strum::{EnumCount, VariantArray};

use super::{
    bits::Bits,
    shape::Shape,
    solver::{Shared, Solver},
    weights::{Feature, Weights},
};
use crate::rules::Rules;

/// Widths and heights, with a line of four. The classic board counts most.
const SIZES: [(u8, u8); 8] = [(7, 6), (7, 6), (7, 6), (9, 5), (9, 5), (8, 5), (6, 7), (7, 5)];
const CELLS_LEFT: std::ops::RangeInclusive<i32> = 28..=35;
/// Smaller searches say little about large ones, and larger ones take too long.
const NODES: std::ops::Range<u64> = 10_000..200_000;
const POSITIONS_PER_ROUND: u64 = 64;
const FIRST_RATE: f64 = 0.12;

type Exact = [[f64; 2]; Feature::COUNT];

/// Calls `report` after each round with the weights so far.
pub fn tune(start: &Weights, rounds: u64, seed: u64, mut report: impl FnMut(&Weights)) {
    let mut weights: Exact = start.map(|pair| pair.map(f64::from));
    for round in 0..rounds {
        let trials = (0..POSITIONS_PER_ROUND).into_par_iter().map(|index| {
            trial(&weights, &mut Pcg32::new(seed, round * POSITIONS_PER_ROUND + index))
        });
        let rate = FIRST_RATE * (1.0 - round as f64 / rounds as f64);
        for (shift, gain) in trials.collect::<Vec<_>>() {
            weights = shifted(&weights, &shift, rate * gain);
        }
        report(&rounded(&weights));
    }
}

/// A random shift, and the logarithm of how many times fewer nodes it takes than its opposite.
fn trial(weights: &Exact, random: &mut Pcg32) -> (Exact, f64) {
    let mut sign = || if random.random() { 1.0 } else { -1.0 };
    let shift: Exact =
        std::array::from_fn(|at| [sign(), sign()].map(|sign| sign * Feature::VARIANTS[at].step()));
    loop {
        let Some((shape, bits)) = random_position(random) else { continue };
        let nodes = |by: f64, most: u64| {
            let shared = Shared::new(shape, 1 << 20, false);
            let mut solver = Solver::new(shared, &rounded(&shifted(weights, &shift, by)));
            solver.solve(bits, bits.plain_bounds(&shape), most).1
        };
        // Judging the size by one of the two would favour the other, so it is either at random.
        let first = if random.random() { 1.0 } else { -1.0 };
        let one = nodes(first, NODES.end);
        if NODES.contains(&one) {
            let gain = (nodes(-first, 3 * one) as f64 / one as f64).ln();
            return (shift, first * gain.max(-f64::ln(3.0)));
        }
    }
}

/// `None` if random play was decided too soon.
fn random_position(random: &mut Pcg32) -> Option<(Shape<u64>, Bits<u64>)> {
    let (width, height) = SIZES[random.random_range(0..SIZES.len())];
    let shape = Shape::of(Rules::new(width, height, 4, true).ok()?)?;
    let mut bits = Bits::default();
    for _ in random.random_range(CELLS_LEFT)..shape.cells() {
        let undecided = |child: &Bits<u64>| !child.plain_bounds(&shape).is_exact();
        bits = bits.children(&shape).filter(undecided).choose(random)?;
    }
    Some((shape, bits))
}

fn shifted(weights: &Exact, shift: &Exact, by: f64) -> Exact {
    std::array::from_fn(|at| [0, 1].map(|side| weights[at][side] + by * shift[at][side]))
}

fn rounded(weights: &Exact) -> Weights {
    weights.map(|pair| pair.map(|weight| weight.round() as i32))
}
