//! `marubatsu tune`: looks for better weights for the gravity solver's move order or ultimate's estimates, starting from the built-in ones.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use strum::VariantArray;

use crate::{
    engine::{
        gravity::{
            tuning,
            weights::{Feature, tuned},
        },
        variants::ultimate,
    },
    rules::Rules,
};

#[derive(clap::Args)]
pub struct Options {
    /// four or ultimate
    #[arg(long, default_value = "four")]
    game: Rules,
    /// How many times to try 64 positions or, in ultimate, to play 30 games
    #[arg(long, default_value_t = 1000)]
    rounds: u64,
    /// The same seed gives the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    if options.game == Rules::ULTIMATE {
        let (weights, [before, after]) =
            ultimate::tuning::tune(30 * options.rounds.max(1), options.seed);
        return Ok(writeln!(
            io::stdout(),
            "{weights:.3?}\nmean squared error: {before:.4} before, {after:.4} after"
        )?);
    }
    ensure!(options.game == Rules::FOUR, "only four and ultimate are tuned here");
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
