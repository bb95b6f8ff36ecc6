//! One connection to the database, which is made again after any failure.

use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, anyhow};
use sqlx::{AnyConnection, Connection as _, raw_sql};
use tokio::{sync::Mutex, time::timeout};

pub const TIMEOUT: Duration = Duration::from_secs(5);
pub const DAY: i64 = 24 * 3600;

/// FULL has every commit on the disk before it returns, which on macOS takes `fullfsync` too.
/// Without `secure_delete`, what a player has deleted would stay in the file's free pages.
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON; PRAGMA secure_delete = ON";
/// The planner takes any batch to be a hundred rows, and would read a small table through for each.
/// A scan that can't be avoided then looks so costly that it would be compiled, which takes a second.
const POSTGRES_SETTINGS: &str = "SET enable_seqscan = off; SET jit = off";

pub struct Connection {
    url: String,
    open: Mutex<Option<AnyConnection>>,
}

impl Connection {
    pub fn new(url: &str) -> Self {
        Self { url: url.into(), open: Mutex::default() }
    }

    pub async fn connect(url: &str) -> Result<AnyConnection> {
        sqlx::any::install_default_drivers();
        let settings = if url.starts_with("sqlite") { SQLITE_SETTINGS } else { POSTGRES_SETTINGS };
        timed(async {
            let mut connection = AnyConnection::connect(url).await?;
            raw_sql(settings).execute(&mut connection).await?;
            Ok(connection)
        })
        .await
    }

    /// Work that fails or is dropped takes the connection along, and with it any open transaction.
    pub async fn run<T>(
        &self,
        work: impl AsyncFnOnce(&mut AnyConnection) -> sqlx::Result<T>,
    ) -> Result<T> {
        let mut slot = self.open.lock().await;
        let mut connection = match slot.take() {
            Some(connection) => connection,
            None => Self::connect(&self.url).await?,
        };
        let result = timed(work(&mut connection)).await?;
        *slot = Some(connection);
        Ok(result)
    }
}

pub async fn timed<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    let result = timeout(TIMEOUT, work).await.context("the database doesn't answer")?;
    // Its sources only repeat it.
    result.map_err(|error| anyhow!("{error}"))
}

/// Seconds since 1970.
pub fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64)
}
