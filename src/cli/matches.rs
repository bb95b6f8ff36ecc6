//! `marubatsu match`: a seeded series between two levels.

use std::io::{self, Write};

use anyhow::Result;
use indicatif::ProgressBar;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

use crate::{Engine, Mark, Outcome, Position, Question, Rules, Strength, library::Tally};

#[derive(clap::Args)]
pub struct Options {
    /// The level whose score is reported: easy, medium, hard, max, or a rung from 1 to 12
    level: Strength,
    /// The level that it plays against
    opponent: Strength,
    /// tictactoe, four, five, or a board such as 6x5k4g
    #[arg(long, default_value = "four")]
    game: Rules,
    /// How many games to play; the two take turns to start
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The same seed repeats the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let mut random = rand_pcg::Pcg32::seed_from_u64(options.seed);
    let starters = [Mark::O, Mark::X].into_iter().cycle().take(options.games as usize);
    let games: Vec<(Mark, u64)> = starters.map(|first| (first, random.random())).collect();
    let bar = ProgressBar::new(options.games.into());
    let outcomes = games.into_par_iter().map_init(Engine::new, |engine, (first, seed)| {
        let outcome = play(engine, options, first, seed);
        bar.inc(1);
        outcome
    });
    let mut tally = Tally::default();
    outcomes.collect::<Vec<_>>().iter().for_each(|outcome| tally.add(outcome.into(), Mark::O));
    bar.finish_and_clear();

    let (Options { level, opponent, game, games, .. }, Tally { won, drawn, lost }) =
        (options, tally);
    let percent = (2 * won + drawn) as f64 * 50.0 / f64::from(*games);
    let result = format!("won {won}, drew {drawn}, lost {lost}: {percent:.1}%");
    Ok(writeln!(io::stdout(), "{game}: {level} against {opponent} {result}")?)
}

/// `options.level` plays ○.
fn play(engine: &Engine, options: &Options, first: Mark, seed: u64) -> Outcome {
    // What it proved in other games would let the top level see further in this one.
    engine.clear();
    let mut position = Position::new(options.game, first);
    loop {
        if let Some(outcome) = position.outcome() {
            return outcome.clone();
        }
        let level = if position.turn() == Mark::O { options.level } else { options.opponent };
        let choice = engine.answer(&position, Question::move_at(level, seed)).choice;
        position = position.after(choice.expect("an unfinished game has a move"));
    }
}
