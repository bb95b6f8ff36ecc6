//! Writing to streams that may have been closed, as `| head` closes them, and to files.

use std::{
    fmt::Display,
    fs,
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result};

/// Like `eprintln!`, which would panic if standard error were a closed pipe.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Prints what a check has found. The check must go on when nobody reads this any more, because
/// its exit status says whether everything passed.
pub fn print_finding(finding: impl Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{finding}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// A run that is killed leaves the old file or the new one, and never half of either.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_added_extension("partial");
    fs::write(&partial, bytes)
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("can't write {}", path.display()))
}
