//! The SQL for players' libraries. A change notifies the player, by their id.

use anyhow::Result;
use sqlx::{AnyConnection, Connection, query, query_as, query_scalar};

use super::database::Store;
use crate::{
    live::player_messages::{RowChange, Stored, row_hash},
    record::{GameId, keys::value_of, without_friend_names},
};

/// What a row counts for, on top of its key and value.
const ROW_BYTES: usize = 100;
/// A reply takes no further row once it has this much.
const REPLY_BYTES: usize = 1 << 18;

impl Store {
    /// The keys and hashes of the rows that have changed after a version, and the latest version.
    pub async fn rows_after(
        &self,
        player: &str,
        version: i64,
    ) -> Result<(Vec<(String, u64)>, i64)> {
        let select = query_as::<_, (String, i64, i64)>(
            "SELECT name, hash, version FROM library WHERE player = $1 AND version > $2",
        );
        let rows = self.bulk.run(async |db| select.bind(player).bind(version).fetch_all(db).await);
        let rows = rows.await?;
        let latest = rows.iter().map(|row| row.2).fold(version, i64::max);
        Ok((rows.into_iter().map(|(key, hash, _)| (key, hash as u64)).collect(), latest))
    }

    /// The values of the first of `keys`.
    pub async fn get_rows(&self, player: &str, keys: &[String]) -> Result<Vec<Option<String>>> {
        let read = async |db: &mut AnyConnection| {
            let (mut values, mut bytes) = (Vec::new(), 0);
            for key in keys {
                let select =
                    query_scalar("SELECT contents FROM library WHERE player = $1 AND name = $2");
                let value: Option<String> =
                    select.bind(player).bind(key).fetch_optional(&mut *db).await?;
                bytes += value.as_ref().map_or(0, String::len);
                values.push(value);
                if bytes > REPLY_BYTES {
                    break;
                }
            }
            Ok(values)
        };
        self.bulk.run(read).await
    }

    /// A row may always shrink, so that a full library can be made smaller.
    pub async fn put_rows(
        &self,
        player: &str,
        rows: &[RowChange],
        quota: u64,
    ) -> Result<Vec<Stored>> {
        let write = async |db: &mut AnyConnection| {
            let mut transaction = db.begin().await?;
            let lock = query_as::<_, (i64, i64)>(
                "UPDATE players SET version = version + 1 WHERE id = $1 RETURNING version, bytes",
            );
            let (version, mut total) = lock.bind(player).fetch_one(&mut *transaction).await?;
            let mut outcomes = Vec::new();
            for RowChange { key, base, value } in rows {
                let select = query_as::<_, (i64, i64)>(
                    "SELECT hash, bytes FROM library WHERE player = $1 AND name = $2",
                );
                let old = select.bind(player).bind(key).fetch_optional(&mut *transaction).await?;
                let (hash, bytes) =
                    (row_hash(key, value), (key.len() + value.len() + ROW_BYTES) as i64);
                let (old_hash, growth) =
                    (old.map(|it| it.0 as u64), bytes - old.map_or(0, |it| it.1));
                outcomes.push(if old_hash == Some(hash) {
                    Stored::Saved
                } else if old_hash != *base {
                    Stored::Conflict
                } else if growth > 0 && (total + growth) as u64 > quota {
                    Stored::NoRoom
                } else {
                    let upsert = query(
                        "INSERT INTO library (player, name, hash, version, bytes, room, contents)
                        VALUES ($1, $2, $3, $4, $5, nullif($6, ''), $7)
                        ON CONFLICT (player, name) DO UPDATE
                        SET hash = $3, version = $4, bytes = $5, room = nullif($6, ''), contents = $7",
                    );
                    let upsert = upsert.bind(player).bind(key).bind(hash as i64).bind(version);
                    upsert.bind(bytes).bind(room_of(value)).bind(value).execute(&mut *transaction).await?;
                    total += growth;
                    Stored::Saved
                });
            }
            let update = query("UPDATE players SET bytes = $2 WHERE id = $1");
            update.bind(player).bind(total).execute(&mut *transaction).await?;
            self.notify(&mut transaction, player).await?;
            transaction.commit().await.map(|()| outcomes)
        };
        self.bulk_writer().run(write).await
    }

    /// Erases a device's player's name from others' games in a room. Returns whose those are.
    pub async fn erase_names(&self, room: &str, device: &str) -> Result<Vec<String>> {
        let mut players = Vec::new();
        loop {
            let select = query_as::<_, (String, String, String)>(
                "SELECT player, name, contents FROM library
                WHERE room = $1 AND player NOT IN (SELECT player FROM devices WHERE id = $2)",
            );
            let rows = self
                .bulk
                .run(async |db| select.bind(room).bind(device).fetch_all(db).await)
                .await?;
            let count = players.len();
            for (player, key, old) in rows {
                let (base, value) = (Some(row_hash(&key, &old)), without_friend_names(&old));
                if value != old {
                    self.put_rows(&player, &[RowChange { key, base, value }], u64::MAX).await?;
                    players.push(player);
                }
            }
            // A row that its player has just changed is read again.
            if players.len() == count {
                return Ok(players);
            }
        }
    }
}

/// Empty unless the row is a live game's.
fn room_of(value: &str) -> String {
    let rooms = value.lines().filter_map(|line| GameId::read(value_of(line, "live").ok()??));
    rooms.map(|room| room.to_string()).next().unwrap_or_default()
}
