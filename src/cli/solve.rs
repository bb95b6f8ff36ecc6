//! `marubatsu solve`: scores positions, one a line, as they arrive.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};

use super::{input::Lines, output::complain, position_line};
use crate::{Engine, Question, Rules};

#[derive(clap::Args)]
pub struct Options {
    /// Positions, one a line; `-` on a line is the empty board [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    engine: EngineOptions,
    /// Score every move instead of the position; x marks an illegal one
    #[arg(long)]
    all: bool,
    /// Print only 1, 0 or -1 for a win, draw or loss
    #[arg(long)]
    weak: bool,
    /// Seconds to spend on a position before printing ? for it; 0 for no limit
    /// [default: 60, and no limit on boards that are solved]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

#[derive(clap::Args)]
pub struct EngineOptions {
    /// tictactoe, four, five, or a board such as 6x5k4g
    #[arg(long, default_value = "four")]
    pub game: Rules,
    /// Search even where the opening book has the answer
    #[arg(long)]
    no_book: bool,
    /// The most megabytes that the table may take
    #[arg(long, default_value_t = 64, value_parser = clap::value_parser!(u16).range(1..=32_768))]
    table_mb: u16,
}

impl EngineOptions {
    pub fn engine(&self) -> Engine {
        Engine::with_table(usize::from(self.table_mb) << 20, !self.no_book)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}

/// Calls `handle` with the words of each line that has any. It reports the lines that fail, goes
/// on to the end, and returns how many failed.
pub fn for_each_line(
    path: &Path,
    mut handle: impl FnMut(&[String]) -> Result<()>,
) -> Result<usize> {
    let mut failures = 0;
    for (line, number) in Lines::open(path)?.zip(1_u64..) {
        let line = line.with_context(|| format!("can't read {}", path.display()))?;
        let result =
            line.map_err(Into::into).and_then(|line| match &position_line::words(&line)[..] {
                [] => Ok(()),
                words => handle(words),
            });
        match result {
            Err(error) if error.is::<io::Error>() => return Err(error),
            Err(error) => {
                complain(format_args!("line {number}: {error}"));
                failures += 1;
            }
            Ok(()) => {}
        }
    }
    Ok(failures)
}

pub fn run(options: &Options) -> Result<()> {
    /// A few milliseconds of search, between looks at the clock.
    const SLICE: u64 = 5000;
    let (rules, engine) = (options.engine.game, options.engine.engine());
    let default_limit = (!Engine::solves(rules)).then_some(Duration::from_secs(60));
    let limit = options.time_limit.or(default_limit).filter(|limit| !limit.is_zero());
    let question = match (options.all, options.weak) {
        (false, false) => Question::Score,
        (false, true) => Question::Verdict,
        (true, false) => Question::MoveScores,
        (true, true) => Question::MoveVerdicts,
    };

    let failures = for_each_line(options.file.as_deref().unwrap_or(Path::new("-")), |words| {
        ensure!(
            !position_line::ends_in_scores(rules, words),
            "this looks like “moves score”: give only the moves, or check the file with `marubatsu bench`"
        );
        let game = position_line::read_game(rules, words)?;
        let (start, mut search) = (Instant::now(), engine.search(game.position(), question));
        while !search.advance(SLICE) && limit.is_none_or(|limit| start.elapsed() < limit) {}

        let report = search.report();
        let scores =
            position_line::write_scores(game.position(), &report, options.all, options.weak);
        writeln!(io::stdout(), "{} {scores}", position_line::write_moves(&game))?;
        if let Some(limit) = limit.filter(|_| !report.finished) {
            let (lower, upper) = report.score.range().into_inner();
            bail!(
                "couldn't prove a result within the time limit of {limit:?}; the score is from {lower} to {upper}"
            );
        }
        Ok(())
    })?;
    ensure!(
        failures == 0,
        "{failures} line{} not solved",
        if failures == 1 { " was" } else { "s were" }
    );
    Ok(())
}
