//! `marubatsu train`: the five-in-a-row engine learns from its own games.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::value_parser;
use indicatif::{ParallelProgressIterator, ProgressBar};
use rayon::prelude::*;

use super::output::write_whole;
use crate::{
    engine::shapes::{
        Margins, SearchParams, Weights,
        training::{Played, Player, TRAINED_RULES, fit, tune},
    },
    rules::Rules,
};

/// Which of the [`TRAINED_RULES`] rules each game has, over and over.
const RULES_IN_TURN: [u8; 11] = [1, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0];
const PAIRS_IN_A_CHECK: u32 = 200;

#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    task: Task,
    /// The work for each move
    #[arg(long, global = true, default_value_t = 1500, value_parser = value_parser!(u64).range(200..=100_000_000))]
    nodes: u64,
    /// The same seed gives the same games
    #[arg(long, global = true, default_value_t = 1)]
    seed: u32,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Play games and fit weights to them, generation after generation
    Weights(Generations),
    /// Tune how the search prunes, and print its margins
    Margins {
        /// Each is 32 games
        #[arg(long, default_value_t = 200)]
        rounds: u32,
    },
    /// Play a file of weights against the built-in ones
    Duel {
        weights: PathBuf,
        /// Each is two games, from both sides of an opening
        #[arg(long, default_value_t = 500, value_parser = value_parser!(u32).range(1..=1_000_000))]
        pairs: u32,
    },
}

#[derive(clap::Args)]
struct Generations {
    /// Where each generation's games and weights go. A run goes on from what is there
    folder: PathBuf,
    /// The weights to start from, and not rules of thumb
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 20)]
    generations: u32,
    /// The games of one generation
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u32).range(40..=10_000_000))]
    games: u32,
    /// How many of the latest generations' games each fit has
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u32).range(1..))]
    window: u32,
    /// How many times a fit goes through them
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u8).range(1..))]
    epochs: u8,
}

pub fn run(options: &Options) -> Result<()> {
    let shipped = || options.player(Some(Weights::shipped()), Rules::FIVE);
    match &options.task {
        Task::Weights(generations) => generations.run(options)?,
        &Task::Margins { rounds } => {
            let (bar, mut margins) = (ProgressBar::new(rounds.into()), Margins::TUNED);
            tune(&shipped(), rounds, options.seed.into(), |so_far| {
                margins = so_far;
                bar.inc(1);
            });
            bar.finish_and_clear();
            for (name, margin, step) in margins.each() {
                writeln!(io::stdout(), "{name}: {margin}, {step};")?;
            }
        }
        Task::Duel { weights, pairs } => {
            let challenger = options.player(Some(&read_weights(weights)?), Rules::FIVE);
            writeln!(io::stdout(), "{}", options.duel(&challenger, &shipped(), *pairs))?;
        }
    }
    Ok(())
}

impl Options {
    fn player(&self, weights: Option<&Weights>, rules: Rules) -> Player {
        Player { params: SearchParams::new(weights, rules), nodes: self.nodes }
    }

    /// The first player's score, with its standard error.
    fn duel(&self, player: &Player, other: &Player, pairs: u32) -> String {
        let play = |pair| {
            25.0 * f64::from(player.play_pair(other, u64::from(self.seed) << 32 | u64::from(pair)))
        };
        let scores: Vec<f64> = (0..pairs).into_par_iter().progress().map(play).collect();
        let mean = scores.iter().sum::<f64>() / f64::from(pairs);
        let error =
            scores.iter().map(|it| (it - mean).powi(2)).sum::<f64>().sqrt() / f64::from(pairs);
        format!("{mean:.1}% ± {error:.1} in {} games", 2 * pairs)
    }
}

impl Generations {
    fn run(&self, options: &Options) -> Result<()> {
        fs::create_dir_all(&self.folder)
            .with_context(|| format!("can't make {}", self.folder.display()))?;
        let file = |generation: u32, ending| self.folder.join(format!("{generation}.{ending}"));
        let mut weights = self.from.as_deref().map(read_weights).transpose()?;
        for generation in 1..=self.generations {
            if file(generation, "gz").exists() {
                weights = Some(read_weights(&file(generation, "gz"))?);
                continue;
            }
            let players = TRAINED_RULES.map(|rules| options.player(weights.as_ref(), rules));
            if !file(generation, "games").exists() {
                let play = |game: u32| {
                    let rule = RULES_IN_TURN[game as usize % RULES_IN_TURN.len()];
                    let seed = u64::from(options.seed) << 44
                        ^ u64::from(generation) << 24
                        ^ u64::from(game);
                    players[usize::from(rule)].play_alone(rule, seed)
                };
                let games: Vec<Played> =
                    (0..self.games).into_par_iter().progress().map(play).collect();
                write_whole(&file(generation, "games"), &postcard::to_allocvec(&games)?)?;
            }
            let mut games = Vec::new();
            for recent in generation.saturating_sub(self.window) + 1..=generation {
                games.append(&mut read_games(&file(recent, "games"))?);
            }
            let (fitted, loss) = fit(&games, weights.as_ref(), self.epochs.into());
            write_whole(&file(generation, "gz"), &fitted.pack()?)?;
            let score = options.duel(
                &options.player(Some(&fitted), Rules::FIVE),
                &players[0],
                PAIRS_IN_A_CHECK,
            );
            let (error, hits) = ((loss.value / loss.values).sqrt(), 100.0 * loss.hits / loss.moves);
            writeln!(
                io::stdout(),
                "{generation}: value off by {error:.3}, {hits:.1}% of moves foreseen, {score} against the last"
            )?;
            weights = Some(fitted);
        }
        Ok(())
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("can't read {}", path.display()))
}

fn read_weights(path: &Path) -> Result<Weights> {
    Weights::unpack(&read(path)?)
        .with_context(|| format!("{} is not a whole file of weights", path.display()))
}

fn read_games(path: &Path) -> Result<Vec<Played>> {
    postcard::from_bytes(&read(path)?)
        .with_context(|| format!("{} is not a whole file of games", path.display()))
}
