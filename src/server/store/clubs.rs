//! The SQL for clubs. A change notifies the club's [topic](club_topic).

use anyhow::Result;
use serde_json::{Value, json};
use sqlx::{AnyConnection, Connection, query, query_as, query_scalar};

use super::{
    connection::{DAY, now},
    database::Store,
};
use crate::live::{
    RoomState,
    club::{Change, Key, Row, Table},
};

/// A server that is this many versions behind reads the whole club again.
const DELETIONS_KEPT: i64 = 1000;
/// So that a club outlasts a year's break.
const KEPT_DAYS: i64 = 400;
const MOST_FOUND: i64 = 1000;

/// A statement on the elements of the JSON array `$1`, for SQLite and for PostgreSQL.
macro_rules! for_each {
    ($before:literal, $after:literal) => {
        [
            concat!($before, " FROM json_each($1) WHERE true ", $after),
            concat!($before, " FROM json_array_elements($1::json) ", $after),
        ]
    };
}

const PUT_ROWS: [&str; 2] = for_each!(
    "INSERT INTO club_rows (club, name, version, lookup, contents)
    SELECT $2, value ->> 'name', $3, value ->> 'lookup', value ->> 'contents'",
    "ON CONFLICT (club, name) DO UPDATE
    SET version = excluded.version, lookup = excluded.lookup, contents = excluded.contents"
);
/// Their address is the club's topic, by which they go with the club.
const ADD_ROOMS: [&str; 2] = for_each!(
    "INSERT INTO rooms (id, version, contents, address, is_open, used_at)
    SELECT value ->> 'id', 0, value ->> 'contents', $2, 1, $3",
    ""
);
const ADD_SEATS: [&str; 2] = for_each!(
    "INSERT INTO seats (device, room) SELECT value ->> 'device', value ->> 'room'",
    "ON CONFLICT DO NOTHING"
);

/// All that one change does to a club.
pub struct ClubChange<'a> {
    pub id: &'a str,
    /// The one that it was made to; 0 for a new club.
    pub version: i64,
    pub rows: Vec<Change>,
    pub rooms: Vec<RoomState>,
    pub is_deleted: bool,
    /// For a new club, the address that makes it and how many that may make in a day.
    pub founder: Option<(&'a str, u32)>,
}

/// A club as it is stored. One that isn't there has version 0.
pub struct StoredClub {
    pub version: i64,
    /// The changes lead there from nothing, and not from the version that was known.
    pub is_whole: bool,
    pub changes: Vec<Change>,
}

pub fn club_topic(id: &str) -> String {
    format!("club:{id}")
}

impl Store {
    pub async fn load_club(&self, id: &str, known: i64) -> Result<StoredClub> {
        // In one statement, which sees one state of the store.
        let select = query_as::<_, (i64, Option<String>, Option<String>)>(
            "SELECT clubs.version, name, contents FROM clubs LEFT JOIN club_rows
                ON club = id AND club_rows.version >
                    CASE WHEN clubs.version BETWEEN $2 AND $2 + $3 THEN $2 ELSE 0 END
            WHERE id = $1",
        );
        let select = select.bind(id).bind(known).bind(DELETIONS_KEPT);
        let connection = if known == 0 { &self.bulk } else { &self.reader };
        let rows = connection.run(async |db| select.fetch_all(db).await).await?;
        let version = rows.first().map_or(0, |row| row.0);
        let mut changes = Vec::new();
        for (_, name, contents) in rows {
            let Some((table, group, index)) =
                name.map(|it| serde_json::from_str(&it)).transpose()?
            else {
                continue;
            };
            let (key, row) =
                (Key { table, group, index }, contents.map(|it| serde_json::from_str(&it)));
            changes.push((key, row.transpose()?.map_or(Change::Remove(key), Change::Put)));
        }
        // In this order, each goes at the end of its table.
        changes.sort_by_key(|(key, _)| *key);
        let is_whole = !(known..=known + DELETIONS_KEPT).contains(&version);
        Ok(StoredClub { version, is_whole, changes: changes.into_iter().map(|it| it.1).collect() })
    }

    /// `false` if the club is no longer at that version, or its founder has made too many.
    pub async fn save_club(&self, change: &ClubChange<'_>) -> Result<bool> {
        let &ClubChange { id, version, founder, .. } = change;
        let claim = match founder.filter(|_| version == 0) {
            Some((address, most)) => query(
                "INSERT INTO clubs (id, version, address, created_at, used_at) SELECT $1, 1, $2, $3, $3
                WHERE (SELECT count(*) FROM clubs WHERE address = $2 AND created_at > $4) < $5
                ON CONFLICT DO NOTHING",
            )
            .bind(id)
            .bind(address)
            .bind(now())
            .bind(now() - DAY)
            .bind(i64::from(most)),
            None => query("UPDATE clubs SET version = $2 + 1, used_at = $3 WHERE id = $1 AND version = $2")
                .bind(id)
                .bind(version)
                .bind(now()),
        };
        let transact = async |db: &mut AnyConnection| {
            let mut transaction = db.begin().await?;
            let is_claimed = claim.execute(&mut *transaction).await?.rows_affected() == 1;
            match change.is_deleted {
                _ if !is_claimed => return transaction.rollback().await.map(|()| false),
                true => delete(&mut transaction, id).await?,
                false => self.write_club(&mut transaction, change).await?,
            }
            self.notify(&mut transaction, &club_topic(id)).await?;
            transaction.commit().await.map(|()| true)
        };
        self.bulk_writer().run(transact).await
    }

    /// A few at a time, so that moves come between.
    pub async fn delete_club_rooms(&self, id: &str) -> Result<()> {
        loop {
            let delete = query(
                "DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE address = $1 LIMIT 200)",
            );
            let delete = delete.bind(club_topic(id));
            if self.bulk_writer().run(async |db| delete.execute(db).await).await?.rows_affected()
                == 0
            {
                return Ok(());
            }
        }
    }

    /// The rows that have this code or key, each with its club's settings.
    pub async fn find_clubs(&self, lookup: &str) -> Result<Vec<[Row; 2]>> {
        let select = query_as::<_, (String, String)>(
            "SELECT found.contents, settings.contents FROM club_rows AS found
            JOIN club_rows AS settings ON settings.club = found.club AND settings.name = $2
            WHERE found.lookup = $1 LIMIT $3",
        );
        let settings = name(Key { table: Table::Settings, group: 0, index: 0 });
        let select = select.bind(lookup).bind(settings).bind(MOST_FOUND);
        let rows = self.reader.run(async |db| select.fetch_all(db).await).await?;
        rows.iter()
            .map(|it| Ok([serde_json::from_str(&it.0)?, serde_json::from_str(&it.1)?]))
            .collect()
    }

    /// Deletes one club that nobody has come to for a long time, and returns whether there was one.
    pub async fn delete_expired_club(&self) -> Result<bool> {
        let search = query_scalar::<_, String>("SELECT id FROM clubs WHERE used_at < $1 LIMIT 1");
        let transact = async |db: &mut AnyConnection| {
            let old = search.bind(now() - KEPT_DAYS * DAY).fetch_optional(&mut *db).await?;
            let Some(id) = old else { return Ok(false) };
            let mut transaction = db.begin().await?;
            delete(&mut transaction, &id).await?;
            transaction.commit().await.map(|()| true)
        };
        self.bulk_writer().run(transact).await
    }

    async fn write_club(
        &self,
        db: &mut AnyConnection,
        change: &ClubChange<'_>,
    ) -> sqlx::Result<()> {
        let (id, version, dialect) = (change.id, change.version + 1, usize::from(self.is_postgres));
        let rows = Value::from_iter(change.rows.iter().map(stored_row)).to_string();
        query(PUT_ROWS[dialect]).bind(rows).bind(id).bind(version).execute(&mut *db).await?;
        if !change.rooms.is_empty() {
            let room = |it: &RoomState| json!({ "id": it.referee.room(), "contents": json!(it).to_string() });
            let insert = query(ADD_ROOMS[dialect])
                .bind(Value::from_iter(change.rooms.iter().map(room)).to_string());
            insert.bind(club_topic(id)).bind(now()).execute(&mut *db).await?;
            let seats = change.rooms.iter().flat_map(|RoomState { referee, .. }| {
                let holders = referee.club_devices().map(String::as_str).chain(referee.tokens());
                holders.map(|device| json!({ "device": device, "room": referee.room() }))
            });
            query(ADD_SEATS[dialect])
                .bind(Value::from_iter(seats).to_string())
                .execute(&mut *db)
                .await?;
        }
        if version % DELETIONS_KEPT == 0 {
            let purge = query(
                "DELETE FROM club_rows WHERE club = $1 AND version < $2 AND contents IS NULL",
            );
            purge.bind(id).bind(version - DELETIONS_KEPT).execute(db).await?;
        }
        Ok(())
    }
}

async fn delete(db: &mut AnyConnection, id: &str) -> sqlx::Result<()> {
    for statement in ["DELETE FROM clubs WHERE id = $1", "DELETE FROM club_rows WHERE club = $1"] {
        query(statement).bind(id).execute(&mut *db).await?;
    }
    Ok(())
}

fn name(Key { table, group, index }: Key) -> String {
    json!((table, group, index)).to_string()
}

fn stored_row(change: &Change) -> Value {
    match change {
        Change::Remove(key) => json!({ "name": name(*key) }),
        Change::Put(row) => {
            let lookup = match row {
                Row::Code(code) => Some(code.digits.to_string()),
                Row::Credential(credential) => Some(credential.token.clone()),
                _ => None,
            };
            json!({ "name": name(row.key()), "lookup": lookup, "contents": json!(row).to_string() })
        }
    }
}
