//! The SQL for rooms, and for the servers' heartbeats.

use anyhow::Result;
use serde::Serialize;
use sqlx::{query, query_as, query_scalar};

use super::{
    connection::{DAY, now},
    database::Store,
};

const SQLITE_SAVE: &str = "
    UPDATE rooms
    SET version = version + 1, used_at = $2,
        contents = change.value ->> 'contents', is_open = change.value ->> 'is_open'
    FROM json_each($1) AS change
    WHERE rooms.id = change.value ->> 'id' AND version = change.value ->> 'version'
    RETURNING id";

/// Two servers that locked the same rows in different orders would wait for each other.
/// A notification of 8,000 bytes would fail the statement, so a large room's has no contents.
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
        RETURNING rooms.id, rooms.version,
            CASE WHEN octet_length(rooms.contents) < 7900 THEN rooms.contents ELSE '' END AS contents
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

/// A server's id, its service time, and how many of its heartbeats have found it unable to save.
pub type Heartbeat = (i64, i64, i64);

impl Store {
    /// A room's version and contents.
    pub async fn load(&self, id: &str) -> Result<Option<(i64, String)>> {
        let select = query_as("SELECT version, contents FROM rooms WHERE id = $1").bind(id);
        self.reader.run(async |db| select.fetch_optional(db).await).await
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
        self.writer.run(async |db| insert.bind(i64::from(most)).execute(db).await.map(drop)).await
    }

    /// Saves in one transaction, and returns the rooms that were still at their versions.
    pub async fn save(&self, changes: &[Change]) -> Result<Vec<String>> {
        let update = query_scalar(if self.is_postgres { POSTGRES_SAVE } else { SQLITE_SAVE });
        let update = update.bind(serde_json::to_string(changes)?).bind(now());
        self.writer.run(async |db| update.fetch_all(db).await).await
    }

    /// Notes whether a device sits in a room.
    pub async fn note_seat(&self, device: &str, room: &str, is_seated: bool) -> Result<()> {
        let statement = query(match is_seated {
            true => {
                "INSERT INTO seats SELECT $1, id FROM rooms WHERE id = $2 ON CONFLICT DO NOTHING"
            }
            false => "DELETE FROM seats WHERE device = $1 AND room = $2",
        });
        let statement = statement.bind(device).bind(room);
        self.writer.run(async |db| statement.execute(db).await.map(drop)).await
    }

    /// Where a device has sat. A room may have expired since.
    pub async fn rooms_of(&self, device: &str) -> Result<Vec<String>> {
        let select = query_scalar("SELECT room FROM seats WHERE device = $1").bind(device);
        self.bulk.run(async |db| select.fetch_all(db).await).await
    }

    /// Notes that a server is up, and returns every server's last heartbeat.
    pub async fn heartbeat(&self, (id, time, stalls): Heartbeat) -> Result<Vec<Heartbeat>> {
        let upsert = query(
            "INSERT INTO servers (id, service_time, stalls) VALUES ($1, $2, $3)
            ON CONFLICT (id) DO UPDATE SET service_time = $2, stalls = $3",
        );
        let beat = async |db: &mut sqlx::AnyConnection| {
            upsert.bind(id).bind(time).bind(stalls).execute(&mut *db).await?;
            self.notify(db, "").await?;
            query_as("SELECT id, service_time, stalls FROM servers ORDER BY id").fetch_all(db).await
        };
        self.writer.run(beat).await
    }

    /// Deletes some of the rooms that haven't been used for `days`, and returns how many.
    pub async fn delete_expired(&self, days: u16) -> Result<usize> {
        let before = now() - i64::from(days) * DAY;
        let search =
            query_scalar::<_, String>("SELECT id FROM rooms WHERE used_at < $1 LIMIT 1000");
        let old = self.bulk.run(async |db| search.bind(before).fetch_all(db).await).await?;
        for id in &old {
            let delete = query("DELETE FROM rooms WHERE id = $1 AND used_at < $2");
            self.writer.run(async |db| delete.bind(id).bind(before).execute(db).await).await?;
        }
        // A seat outlasts its room for as long as some library has a game from there.
        let search = query_as::<_, (String, String)>(
            "SELECT device, room FROM seats
            WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE id = seats.room)
                AND NOT EXISTS (SELECT 1 FROM library WHERE room = seats.room)",
        );
        for (device, room) in self.bulk.run(async |db| search.fetch_all(db).await).await? {
            self.note_seat(&device, &room, false).await?;
        }
        let servers = "DELETE FROM servers
            WHERE service_time < (SELECT max(service_time) FROM servers) - $1";
        for (delete, limit) in
            [(servers, DAY * 1000), ("DELETE FROM links WHERE expires_at < $1", now())]
        {
            self.writer.run(async |db| query(delete).bind(limit).execute(db).await).await?;
        }
        Ok(old.len())
    }
}
