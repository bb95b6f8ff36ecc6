//! `marubatsu bench`: checks files of known scores, and times the engine on them.

use std::{
    io::{self, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};

use super::{
    position_line,
    solve::{EngineOptions, for_each_line},
};
use crate::{Mark, Position, Question};

#[derive(clap::Args)]
pub struct Options {
    /// Files of `moves score`, or of `moves` and a score for every move
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    engine: EngineOptions,
    /// Take only this many positions from the start of each file
    #[arg(long, value_name = "N")]
    first: Option<usize>,
    /// Keep the table between positions, which checks a file sooner but flatters the times
    #[arg(long)]
    keep_table: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let (rules, engine) = (options.engine.game, options.engine.engine());
    // A search with no budget unpacks the book, which belongs to no position's time.
    engine.search(&Position::new(crate::Rules::FOUR, Mark::O), Question::Score).advance(0);
    let mut all_failures = 0;
    for path in &options.files {
        let (mut times, mut nodes) = (Vec::new(), 0);
        let failures = for_each_line(path, |words| {
            if options.first.is_some_and(|first| times.len() >= first) {
                return Ok(());
            }
            let (game, expected) = position_line::read_scored(rules, words)?;
            let all = expected.contains(' ');
            if !options.keep_table {
                engine.clear();
            }
            let start = Instant::now();
            let mut search = engine
                .search(game.position(), if all { Question::MoveScores } else { Question::Score });
            search.advance(u64::MAX);
            times.push(start.elapsed());
            nodes += search.nodes();
            let found = position_line::write_scores(game.position(), &search.report(), all, false);
            ensure!(found == expected, "expected {expected}, but found {found}");
            Ok(())
        })?;
        all_failures += failures;
        ensure!(!times.is_empty(), "{} has no position with a score", path.display());

        times.sort_unstable();
        let count = times.len();
        let mean = times.iter().sum::<Duration>() / count as u32;
        let (p95, worst) = (times[(count * 95).div_ceil(100) - 1], times[count - 1]);
        writeln!(
            io::stdout(),
            "{}: {count} positions, {failures} wrong; mean {mean:.2?}, 95th percentile {p95:.2?}, worst {worst:.2?}; {} nodes each",
            path.display(),
            nodes / count as u64,
        )?;
    }
    ensure!(all_failures == 0, "{all_failures} of the lines failed");
    Ok(())
}
