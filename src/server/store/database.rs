//! Opens the store, and brings its tables up to date.

use anyhow::{Context, Result, ensure};
use sqlx::{
    AnyConnection, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
    query, query_scalar, raw_sql,
};

use super::{
    connection::{Connection, timed},
    location::Location,
    private_files,
};

/// In order. A change of the tables is a new entry.
const MIGRATIONS: [(&str, &str); 3] = [
    ("rooms", include_str!("1_rooms.sql")),
    ("players", include_str!("2_players.sql")),
    ("clubs", include_str!("3_clubs.sql")),
];

pub struct Store {
    /// A crowd that arrives at once only reads, and so holds up no move.
    pub(super) reader: Connection,
    pub(super) writer: Connection,
    /// For work that may be long: libraries, and the search for what has expired.
    pub(super) bulk: Connection,
    pub is_postgres: bool,
}

impl Store {
    pub async fn open(location: &Location) -> Result<Self> {
        let (url, file) = (location.url()?, location.file()?);
        file.iter().try_for_each(|file| private_files::create_if_missing(file))?;
        let mut connection = Connection::connect(&url).await?;
        match &file {
            Some(file) => private_files::restrict(file)?,
            None => prepare_postgres(&mut connection).await?,
        }
        let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
            Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
        };
        Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
            .run(&mut connection)
            .await
            .context("its tables can't be brought to this version's format")?;
        if file.is_some() {
            wipe_free_pages_once(&mut connection).await?;
        }
        let [reader, writer, bulk] = [(); 3].map(|()| Connection::new(&url));
        Ok(Self { reader, writer, bulk, is_postgres: file.is_none() })
    }

    /// SQLite has one writer at a time, and a second connection would wait for it by sleeping.
    pub(super) fn bulk_writer(&self) -> &Connection {
        if self.is_postgres { &self.bulk } else { &self.writer }
    }

    /// Tells the other servers, once the transaction is committed.
    pub(super) async fn notify(&self, db: &mut AnyConnection, topic: &str) -> sqlx::Result<()> {
        if self.is_postgres {
            query("SELECT pg_notify('marubatsu', $1)::text").bind(topic).execute(db).await?;
        }
        Ok(())
    }

    /// Leaves a SQLite file whole without its log, which also has what was deleted.
    pub async fn checkpoint(&self) -> Result<()> {
        if !self.is_postgres {
            let checkpoint = raw_sql("PRAGMA wal_checkpoint(TRUNCATE)");
            self.writer.run(async |db| checkpoint.execute(db).await).await?;
        }
        Ok(())
    }
}

async fn prepare_postgres(db: &mut AnyConnection) -> Result<()> {
    // Otherwise one player's name could fail a whole batch of moves.
    let encoding: String = timed(query_scalar("SHOW server_encoding").fetch_one(&mut *db)).await?;
    ensure!(encoding == "UTF8", "its encoding is {encoding}, and must be UTF8");
    // sqlx would wait for ever for its lock, if a server hung while it held that.
    timed(raw_sql("SET lock_timeout = '5s'").execute(db)).await.map(drop)
}

/// Database 1 left names and addresses in them.
async fn wipe_free_pages_once(db: &mut AnyConnection) -> Result<()> {
    if timed(query_scalar::<_, i64>("PRAGMA user_version").fetch_one(&mut *db)).await? == 0 {
        let wipe = raw_sql("VACUUM; PRAGMA user_version = 1; PRAGMA wal_checkpoint(TRUNCATE)");
        wipe.execute(db).await.context("it can't be rewritten")?;
    }
    Ok(())
}
