//! `marubatsu solve`: scores positions, one a line, as they arrive.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;

use super::{
    batch::{Numbered, ensure_none_failed, for_each_line, lines_of_words},
    position_line,
    search_options::SearchOptions,
    threads::ThreadPool,
};
use crate::{
    engine::{Question, Report},
    game::Game,
    rules::Rules,
};

/// How many lines may be started while an earlier one holds up the output.
const MOST_AHEAD: usize = 1024;

/// A position that has been given to the threads, and where its answer will come.
type Started = (Game, Receiver<Report>);

#[derive(clap::Args)]
pub struct Options {
    /// Positions, one a line; `-` on a line is the empty board [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    search: SearchOptions,
    /// Score every move instead of the position; x marks an illegal one
    #[arg(long)]
    all: bool,
    /// Print only 1, 0 or -1 for a win, draw or loss
    #[arg(long)]
    weak: bool,
    /// How many threads search: each takes a position, and idle ones join the others
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

pub fn run(options: &Options) -> Result<()> {
    let rules = options.search.game;
    let question = match (options.all, options.weak) {
        (false, false) => Question::Score,
        (false, true) => Question::Verdict,
        (true, false) => Question::MoveScores,
        (true, true) => Question::MoveVerdicts,
    };

    let tables = options.search.tables(options.threads.into());
    let threads =
        ThreadPool::start(tables, options.threads.into(), question, options.search.limits())?;
    let path = options.file.clone().unwrap_or_else(|| "-".into());
    let (sender, started) = mpsc::sync_channel(MOST_AHEAD);
    // Reading has its own thread, so that an answer never waits for the next line.
    let read = move || {
        if let Err(error) = start_each_line(&path, rules, &threads, &sender) {
            let _ = sender.send(Err(error));
        }
    };
    thread::Builder::new().spawn(read).context("can't start a thread")?;

    let failures = for_each_line(started, &ProgressBar::hidden(), |(game, answer): Started| {
        let report = answer.recv()?;
        let scores =
            position_line::write_scores(game.position(), &report, options.all, options.weak);
        let written = writeln!(io::stdout(), "{} {scores}", position_line::write_moves(&game));
        // A line that failed counts even if nobody reads its answer.
        options.search.ensure_finished(&report)?;
        Ok(written?)
    })?;
    ensure_none_failed(failures, "line", "solved")
}

fn start_each_line(
    path: &Path,
    rules: Rules,
    threads: &ThreadPool,
    started: &SyncSender<Result<Numbered<Started>>>,
) -> Result<()> {
    let start = |words: Vec<String>| {
        ensure!(
            !position_line::ends_in_scores(rules, &words),
            "this looks like “moves score”: give only the moves, or check the file with `marubatsu bench`"
        );
        let game = position_line::read_game(rules, &words)?;
        let answer = threads.solve(game.position().clone());
        Ok((game, answer))
    };
    for line in lines_of_words(path)? {
        let (number, words) = line?;
        if started.send(Ok((number, words.and_then(start)))).is_err() {
            break;
        }
    }
    Ok(())
}
