//! A copy of a SQLite store. SQLite's own `.backup` starts again at each write, and a server writes
//! every second. `VACUUM INTO` reads one snapshot.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use sqlx::{AnyConnection, Connection, query};

use super::{location::Location, private_files};

pub async fn backup(store: &Location, copy: &Path) -> Result<()> {
    let file = store.file()?.context("a PostgreSQL store is backed up with pg_dump")?;
    ensure!(file.is_file(), "there is no store at {store}");
    // SQLite would read a relative name that starts with `file:` as an address.
    let copy = std::path::absolute(copy)?;
    let name = copy.to_str().context("the copy's name must be Unicode")?;
    let written = private_files::create(&copy).with_context(|| format!("can't make {name}"))?;
    let write = async {
        sqlx::any::install_default_drivers();
        let mut connection = AnyConnection::connect(&store.url()?).await?;
        query("VACUUM INTO $1").bind(name).execute(&mut connection).await?;
        connection.close().await?;
        anyhow::Ok(written.sync_all()?)
    };
    let result = write.await.map_err(|error| anyhow::anyhow!("can't copy {store}: {error}"));
    result.inspect_err(|_| drop(fs::remove_file(&copy)))
}
