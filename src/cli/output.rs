//! Writing to streams that may have been closed.

use std::io::{self, Write};

/// Like `eprintln!`, which would panic if standard error were a closed pipe.
pub fn complain(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
