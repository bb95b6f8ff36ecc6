//! The SQL. Both databases take the same statements, apart from the one that saves changes.
//!
//! Nothing here connects again. After any error the store is dropped, and another is opened.

use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use sqlx::{
    AnyConnection, Connection, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
    query, query_as, query_scalar, raw_sql,
};
use tokio::{sync::Mutex, time::timeout};

use super::location::Location;

/// In order. A change of the tables is a new entry.
const MIGRATIONS: [(&str, &str); 1] = [("rooms", include_str!("1_rooms.sql"))];
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(5);
const DAY: i64 = 24 * 3600;

/// FULL has every commit on the disk before it returns.
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";
/// The planner takes any batch to be a hundred rows, and would read a small table through for each.
const POSTGRES_SETTINGS: &str = "SET enable_seqscan = off";

const SQLITE_SAVE: &str = "
    UPDATE rooms
    SET version = version + 1, used_at = $2,
        contents = change.value ->> 'contents', is_open = change.value ->> 'is_open'
    FROM json_each($1) AS change
    WHERE rooms.id = change.value ->> 'id' AND version = change.value ->> 'version'
    RETURNING id";

/// Two servers that locked the same rows in different orders would wait for each other.
const POSTGRES_SAVE: &str = "
    WITH locked AS (
        SELECT change.*
        FROM json_to_recordset($1::json) AS change (id text, version bigint, contents text, is_open boolean)
        JOIN rooms USING (id) ORDER BY id FOR UPDATE OF rooms
    ), saved AS (
        UPDATE rooms
        SET version = rooms.version + 1, used_at = $2,
            contents = locked.contents, is_open = locked.is_open::int
        FROM locked WHERE rooms.id = locked.id AND rooms.version = locked.version
        RETURNING rooms.id, rooms.version, rooms.contents
    )
    SELECT id, pg_notify('marubatsu', concat_ws(' ', id, version, contents))::text FROM saved";

/// New contents for a room, which are saved only if it is still at `version`.
#[derive(Serialize)]
pub struct Change {
    pub id: String,
    pub version: i64,
    pub contents: String,
    pub is_open: bool,
}

pub struct Store {
    /// A crowd that arrives at once only reads, and so holds up no move.
    reader: Mutex<AnyConnection>,
    writer: Mutex<AnyConnection>,
    is_postgres: bool,
}

impl Store {
    pub async fn open(location: &Location) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let (url, is_postgres) = (location.prepare()?, location.postgres().is_some());
        let mut writer = timed(AnyConnection::connect(&url)).await?;
        let settings = if is_postgres { POSTGRES_SETTINGS } else { SQLITE_SETTINGS };
        timed(raw_sql(settings).execute(&mut writer)).await?;
        if is_postgres {
            // Otherwise one player's name could fail a whole batch of moves.
            let encoding: String =
                timed(query_scalar("SHOW server_encoding").fetch_one(&mut writer)).await?;
            ensure!(encoding == "UTF8", "its encoding is {encoding}, and must be UTF8");
        }
        let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
            Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
        };
        Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
            .run(&mut writer)
            .await
            .context("its tables can't be brought to this version's format")?;
        let reader = timed(AnyConnection::connect(&url)).await?;
        Ok(Self { reader: reader.into(), writer: writer.into(), is_postgres })
    }

    /// A room's version and contents.
    pub async fn load(&self, id: &str) -> Result<Option<(i64, String)>> {
        let select = query_as("SELECT version, contents FROM rooms WHERE id = $1").bind(id);
        timed(select.fetch_optional(&mut *self.reader.lock().await)).await
    }

    /// Does nothing if the room is there already, or if `address` has `most` open ones, or 40
    /// times as many in all.
    pub async fn create(&self, id: &str, contents: &str, address: &str, most: u32) -> Result<()> {
        let insert = query(
            "INSERT INTO rooms (id, version, contents, address, is_open, used_at)
            SELECT $1, 0, $2, $3, 1, $4
            FROM (
                SELECT count(*) AS kept, count(*) FILTER (WHERE is_open = 1 AND used_at > $5) AS open
                FROM rooms WHERE address = $3
            ) AS own WHERE own.open < $6 AND own.kept < $6 * 40
            ON CONFLICT DO NOTHING",
        );
        let insert = insert.bind(id).bind(contents).bind(address).bind(now()).bind(now() - DAY);
        timed(insert.bind(i64::from(most)).execute(&mut *self.writer.lock().await)).await.map(drop)
    }

    /// Saves in one transaction, and returns the rooms that were still at their versions.
    pub async fn save(&self, changes: &[Change]) -> Result<Vec<String>> {
        let update = query_scalar(if self.is_postgres { POSTGRES_SAVE } else { SQLITE_SAVE });
        let update = update.bind(serde_json::to_string(changes)?).bind(now());
        timed(update.fetch_all(&mut *self.writer.lock().await)).await
    }

    /// Notes that a server is up, and returns each server's id with the service time that it noted last.
    pub async fn heartbeat(&self, server: i64, service_time: i64) -> Result<Vec<(i64, i64)>> {
        let upsert = query(
            "INSERT INTO servers (id, service_time) VALUES ($1, $2)
            ON CONFLICT (id) DO UPDATE SET service_time = $2",
        );
        let writer = &mut *self.writer.lock().await;
        timed(upsert.bind(server).bind(service_time).execute(&mut *writer)).await?;
        if self.is_postgres {
            timed(query("NOTIFY marubatsu").execute(&mut *writer)).await?;
        }
        timed(query_as("SELECT id, service_time FROM servers").fetch_all(writer)).await
    }

    /// Deletes some of the rooms that haven't been used for `days`, and returns how many.
    pub async fn delete_expired(&self, days: u16) -> Result<u64> {
        const SERVERS: &str = "DELETE FROM servers
            WHERE service_time < (SELECT max(service_time) FROM servers) - 60000";
        // The search may read every room, so it is kept apart from the moves.
        let search =
            query_scalar::<_, String>("SELECT id FROM rooms WHERE used_at < $1 LIMIT 1000");
        let before = now() - i64::from(days) * DAY;
        let old = timed(search.bind(before).fetch_all(&mut *self.reader.lock().await)).await?;
        for id in &old {
            let delete = query("DELETE FROM rooms WHERE id = $1 AND used_at < $2");
            timed(delete.bind(id).bind(before).execute(&mut *self.writer.lock().await)).await?;
        }
        timed(query(SERVERS).execute(&mut *self.writer.lock().await)).await?;
        Ok(old.len() as u64)
    }

    /// Leaves a SQLite file whole without its log, so that it can be copied.
    pub async fn checkpoint(&self) -> Result<()> {
        if !self.is_postgres {
            let checkpoint = raw_sql("PRAGMA wal_checkpoint(TRUNCATE)");
            timed(checkpoint.execute(&mut *self.writer.lock().await)).await?;
        }
        Ok(())
    }
}

async fn timed<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    let result = timeout(STATEMENT_TIMEOUT, work).await.context("the database doesn't answer")?;
    // Its sources only repeat it.
    result.map_err(|error| anyhow::anyhow!("{error}"))
}

fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64)
}
