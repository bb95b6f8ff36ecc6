//! Writing to streams that may have been closed, as `| head` closes them.

use std::{
    fmt::Display,
    io::{self, Write},
};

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
