//! Goes through a file of positions, past the lines that fail.

use std::{io, path::Path};

use anyhow::{Context, Result};
use indicatif::ProgressBar;

use super::{
    input::Lines,
    output::{complain, is_closed_pipe},
    position_line,
};

/// More messages than this would only scroll the first ones away.
const MOST_NAMED: usize = 40;

/// Calls `handle` with the words of each line that has any, and returns how many lines failed.
/// It stops early if `handle` finds its output closed. Messages are printed above `progress`.
pub fn for_each_line(
    path: &Path,
    progress: &ProgressBar,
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
