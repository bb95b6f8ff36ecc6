//! What the servers that share a PostgreSQL database hear of each other's changes.

use std::time::Duration;

use anyhow::{Context, Result};
use sqlx::postgres::PgListener;
use tokio::time::timeout;

use super::location::Location;

/// Every heartbeat sends an empty notice, so a silence this long means that the connection is dead.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);

/// `None` for a file, which has one server.
pub struct Notifications(Option<PgListener>);

impl Notifications {
    pub async fn listen(location: &Location) -> Result<Self> {
        let Some(url) = location.postgres() else { return Ok(Self(None)) };
        let mut listener = PgListener::connect(url.as_str()).await?;
        // What was sent in between would be lost without a word.
        listener.eager_reconnect(false);
        listener.listen("marubatsu").await?;
        Ok(Self(Some(listener)))
    }

    /// Gives `take` each change, as the room, its version and its contents, until one may be missed.
    pub async fn follow(self, take: impl Fn(&str, i64, &str)) -> Result<()> {
        let Some(mut listener) = self.0 else { return std::future::pending().await };
        loop {
            let notice = timeout(IDLE_TIMEOUT, listener.try_recv())
                .await
                .context("no notifications are arriving")??
                .context("the connection for notifications was lost")?;
            if let Some((room, rest)) = notice.payload().split_once(' ')
                && let Some((version, contents)) = rest.split_once(' ')
                && let Ok(version) = version.parse()
            {
                take(room, version, contents);
            }
        }
    }
}
