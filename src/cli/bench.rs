//! `marubatsu bench`: checks files of known scores, and times the engine on them.

use std::{
    fmt,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{
    batch::{for_each_line, lines_of_words},
    output::print_finding,
    position_line,
    search_options::SearchOptions,
};
use crate::{
    engine::{Engine, Question},
    rules::{Mark, Position},
};

#[derive(clap::Args)]
pub struct Options {
    /// Files of `moves score`, or of `moves` and a score for every move
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    search: SearchOptions,
    /// Take only this many positions from the start of each file
    #[arg(long, value_name = "N")]
    first: Option<usize>,
    /// Keep the table between positions, which checks a file sooner but flatters the times
    #[arg(long)]
    keep_table: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let engine = options.search.tables(1).engine();
    // A search with no budget unpacks the book, which belongs to no position's time.
    engine.search(&Position::new(options.search.game, Mark::O), Question::Score).advance(0);
    let mut failures = 0;
    for path in &options.files {
        let summary = check_file(path, &engine, options)?;
        failures += summary.failures;
        print_finding(format_args!("{}: {summary}", path.display()))?;
    }
    ensure!(failures == 0, "{failures} of the lines failed");
    Ok(())
}

fn check_file(path: &Path, engine: &Engine, options: &Options) -> Result<Summary> {
    let progress = progress_for(path)?;
    let (mut times, mut nodes, mut out_of_time) = (Vec::new(), 0, 0);
    let failures = for_each_line(lines_of_words(path)?, &progress, |words| {
        if options.first.is_some_and(|first| times.len() >= first) {
            return Ok(());
        }
        let (game, expected) = position_line::read_scored(options.search.game, &words)?;
        let all = expected.contains(' ');
        if !options.keep_table {
            engine.clear();
        }
        let start = Instant::now();
        let question = if all { Question::MoveScores } else { Question::Score };
        let mut search = engine.search_within(game.position(), question, options.search.limits());
        search.advance(u64::MAX);
        times.push(start.elapsed());
        nodes += search.nodes();
        progress.inc(1);

        let report = search.report();
        out_of_time += usize::from(!report.finished);
        options.search.ensure_finished(&report)?;
        let found = position_line::write_scores(game.position(), &report, all, false);
        ensure!(found == expected, "expected {expected}, but found {found}");
        Ok(())
    })?;
    ensure!(!times.is_empty(), "{} has no position with a score", path.display());
    times.sort_unstable();
    Ok(Summary { times, nodes, failures, out_of_time })
}

/// A count on standard error, if that is a terminal. It has no total, as the file may be a pipe.
fn progress_for(path: &Path) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{spinner} {msg}: {pos} checked in {elapsed}")?;
    let progress = ProgressBar::new_spinner()
        .with_style(style)
        .with_message(path.display().to_string())
        .with_finish(ProgressFinish::AndClear);
    if !progress.is_hidden() {
        // One position can take minutes.
        progress.enable_steady_tick(Duration::from_millis(200));
    }
    Ok(progress)
}

struct Summary {
    /// Sorted, and never empty.
    times: Vec<Duration>,
    nodes: u64,
    /// Every line that failed, those that ran out of time included.
    failures: usize,
    out_of_time: usize,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { times, nodes, failures, out_of_time } = self;
        let count = times.len();
        write!(f, "{count} positions, {} wrong", failures - out_of_time)?;
        if *out_of_time > 0 {
            write!(f, ", {out_of_time} out of time")?;
        }
        let mean = times.iter().sum::<Duration>() / count as u32;
        let (p95, worst) = (times[(count * 95).div_ceil(100) - 1], times[count - 1]);
        write!(f, "; mean {mean:.2?}, 95th percentile {p95:.2?}, worst {worst:.2?}")?;
        write!(f, "; {} nodes each", nodes / count as u64)
    }
}
