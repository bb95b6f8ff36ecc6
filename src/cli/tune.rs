//! `marubatsu tune`: looks for better weights for the move order, starting from the built-in ones.

use std::io::{self, Write};

use anyhow::Result;
use indicatif::ProgressBar;
use strum::VariantArray;

use crate::engine::gravity::{
    tuning,
    weights::{Feature, tuned},
};

#[derive(clap::Args)]
pub struct Options {
    /// How many times to try 64 positions
    #[arg(long, default_value_t = 1000)]
    rounds: u64,
    /// The same seed gives the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let (bar, mut weights) = (ProgressBar::new(options.rounds), tuned());
    tuning::tune(&tuned(), options.rounds, options.seed, |so_far| {
        weights = *so_far;
        bar.inc(1);
    });
    bar.finish_and_clear();
    for (feature, pair) in Feature::VARIANTS.iter().zip(weights) {
        writeln!(io::stdout(), "Self::{feature:?} => {pair:?},")?;
    }
    Ok(())
}
