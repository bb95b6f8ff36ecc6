//! `marubatsu backup`.

use std::path::PathBuf;

use anyhow::Result;

use super::serve::read_store;
use crate::server::backup;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the copy. No file may be there yet
    copy: PathBuf,
    /// The SQLite file, as given to `serve` [default: a file in your data folder]
    #[arg(long, value_name = "PATH")]
    store: Option<String>,
}

pub fn run(options: &Options) -> Result<()> {
    let store = read_store(options.store.as_deref())?;
    tokio::runtime::Runtime::new()?.block_on(backup(&store, &options.copy))
}
