//! Goes through a file of positions, past the lines that fail.

use std::{io, path::Path};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;

use super::{
    input::Lines,
    output::{complain, is_closed_pipe},
    position_line,
};

/// More messages than this would only scroll the first ones away.
const MOST_NAMED: usize = 40;

/// A line's number, and what was made of it.
pub type Numbered<T> = (u64, Result<T>);

/// The words of each line that has any. The outer errors are those that end the reading.
pub fn lines_of_words(path: &Path) -> Result<impl Iterator<Item = Result<Numbered<Vec<String>>>>> {
    let lines = Lines::open(path)?.zip(1..).map(move |(line, number)| {
        let line = line.with_context(|| format!("can't read {}", path.display()))?;
        Ok((number, line.map(|line| position_line::words(&line)).map_err(Into::into)))
    });
    Ok(lines.filter(|line| !matches!(line, Ok((_, Ok(words))) if words.is_empty())))
}

/// Calls `handle` with each line, and returns how many failed. It stops early if `handle` finds its
/// output closed. Messages are printed above `progress`.
pub fn for_each_line<T>(
    lines: impl IntoIterator<Item = Result<Numbered<T>>>,
    progress: &ProgressBar,
    mut handle: impl FnMut(T) -> Result<()>,
) -> Result<usize> {
    let mut failures = 0;
    for line in lines {
        let (number, content) = line?;
        match content.and_then(&mut handle) {
            Err(error) if is_closed_pipe(&error) => break,
            Err(error) if error.is::<io::Error>() => return Err(error),
            Err(error) => {
                failures += 1;
                if failures <= MOST_NAMED {
                    progress.suspend(|| complain(format_args!("line {number}: {error}")));
                }
            }
            Ok(()) => {}
        }
    }
    if failures > MOST_NAMED {
        progress.suspend(|| complain(format_args!("… and {} more", failures - MOST_NAMED)));
    }
    Ok(failures)
}

/// Fails with a count of the `things` that were not `done`.
pub fn ensure_none_failed(failures: usize, thing: &str, done: &str) -> Result<()> {
    let were = if failures == 1 { " was" } else { "s were" };
    ensure!(failures == 0, "{failures} {thing}{were} not {done}");
    Ok(())
}
