//! What the servers that share a PostgreSQL database hear of each other's changes.

use std::time::Duration;

use anyhow::{Context, Result};
use sqlx::postgres::PgListener;
use tokio::time::timeout;

use super::{connection::timed, location::Location};

/// Every heartbeat sends an empty notice, so a silence this long means that the connection is dead.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);

pub enum Notification<'a> {
    /// A room's id, version and contents, which are empty if they must be read from the store.
    Room(&'a str, i64, &'a str),
    /// That of a device, a player or a club that has changed.
    Topic(&'a str),
}

/// `None` for a file, which has one server.
pub struct Notifications(Option<PgListener>);

impl Notifications {
    pub async fn listen(location: &Location) -> Result<Self> {
        if location.file()?.is_some() {
            return Ok(Self(None));
        }
        let mut listener = timed(PgListener::connect(&location.url()?)).await?;
        // What was sent in between would be lost without a word.
        listener.eager_reconnect(false);
        timed(listener.listen("marubatsu")).await?;
        Ok(Self(Some(listener)))
    }

    /// Gives `take` each change, until one may be missed.
    pub async fn follow(self, take: impl Fn(Notification)) -> Result<()> {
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
                take(Notification::Room(room, version, contents));
            } else {
                take(Notification::Topic(notice.payload()));
            }
        }
    }
}
