//! `marubatsu solve`: scores positions, one a line, as they arrive.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use indicatif::ProgressBar;

use super::{batch::for_each_line, position_line, search_options::SearchOptions};
use crate::Question;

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
}

pub fn run(options: &Options) -> Result<()> {
    let (rules, engine) = (options.search.game, options.search.engine());
    let question = match (options.all, options.weak) {
        (false, false) => Question::Score,
        (false, true) => Question::Verdict,
        (true, false) => Question::MoveScores,
        (true, true) => Question::MoveVerdicts,
    };

    let path = options.file.as_deref().unwrap_or(Path::new("-"));
    let failures = for_each_line(path, &ProgressBar::hidden(), |words| {
        ensure!(
            !position_line::ends_in_scores(rules, words),
            "this looks like “moves score”: give only the moves, or check the file with `marubatsu bench`"
        );
        let game = position_line::read_game(rules, words)?;
        let mut search = engine.search(game.position(), question);
        options.search.advance(&mut search);

        let report = search.report();
        let scores =
            position_line::write_scores(game.position(), &report, options.all, options.weak);
        let written = writeln!(io::stdout(), "{} {scores}", position_line::write_moves(&game));
        // A line that failed counts even if nobody reads its answer.
        options.search.ensure_finished(&report)?;
        Ok(written?)
    })?;
    ensure!(
        failures == 0,
        "{failures} line{} not solved",
        if failures == 1 { " was" } else { "s were" }
    );
    Ok(())
}
