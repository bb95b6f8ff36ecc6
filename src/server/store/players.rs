//! The SQL for players and their devices. A change notifies the devices that it concerns, by their ids.

use anyhow::Result;
use sqlx::{AnyConnection, Connection, query, query_as, query_scalar};

use super::{
    connection::{DAY, now},
    database::Store,
};
use crate::live::{
    Refusal,
    player_messages::{Device, Profile},
};

const MOST_DEVICES: i64 = 20;
/// With those that were removed, whose keys are kept.
const MOST_KEYS: i64 = 2000;

/// What it takes to make a player, should a device have none.
pub struct Registration<'a> {
    pub fresh_id: String,
    pub address: &'a str,
    /// How many one address may make in a day.
    pub most: u32,
}

/// The devices that are to hear of a change, unless it was refused.
pub type Changed = Result<Vec<String>, Refusal>;

impl Store {
    /// The ids of all devices that this one's player has had, each with whether it was removed.
    pub async fn devices_with(&self, device: &str) -> Result<Vec<(String, i64)>> {
        let select = query_as(
            "SELECT id, is_removed FROM devices
            WHERE player = (SELECT player FROM devices WHERE id = $1) ORDER BY id",
        );
        self.reader.run(async |db| select.bind(device).fetch_all(db).await).await
    }

    /// Without the quota and the link.
    pub async fn profile(&self, device: &str) -> Result<Profile> {
        let select = query_as::<_, (String, Option<String>, i64, String, String, i64)>(
            "SELECT players.id, recovery_key, bytes, devices.id, name, seen_at
            FROM players JOIN devices ON player = players.id
            WHERE is_removed = 0 AND player = (SELECT player FROM devices WHERE id = $1)
            ORDER BY name, devices.id",
        );
        let rows = self.bulk.run(async |db| select.bind(device).fetch_all(db).await).await?;
        let mut profile = Profile::default();
        for (player, recovery_key, bytes, id, name, seen_at) in rows {
            (profile.player, profile.recovery_key) = (Some(player), recovery_key);
            profile.bytes = bytes as u64;
            let days_unseen = ((now() - seen_at).max(0) / DAY) as u32;
            profile.devices.push(Device { is_this: id == device, id, name, days_unseen });
        }
        Ok(profile)
    }

    pub async fn note_seen(&self, device: &str) -> Result<()> {
        let update = query("UPDATE devices SET seen_at = $2 WHERE id = $1 AND seen_at < $2 - 3600");
        let update = update.bind(device).bind(now());
        self.bulk_writer().run(async |db| update.execute(db).await.map(drop)).await
    }

    pub async fn set_recovery(
        &self,
        device: (&str, &str),
        key: &str,
        registration: &Registration<'_>,
    ) -> Result<Changed> {
        self.change_players(async |db| {
            let known = player_of(db, device.0).await?;
            let Some(player) = or_register(db, known, registration).await? else {
                return Ok(Err(Refusal::TooManyPlayers));
            };
            let changed = add_devices(db, &player, &[device]).await?;
            let update = query("UPDATE players SET recovery_key = $2 WHERE id = $1");
            update.bind(&player).bind(key).execute(db).await?;
            Ok(changed)
        })
        .await
    }

    pub async fn recover(&self, device: (&str, &str), key: &str) -> Result<Changed> {
        self.change_players(async |db| {
            let select =
                query_scalar::<_, String>("SELECT id FROM players WHERE recovery_key = $1");
            match select.bind(key).fetch_optional(&mut *db).await? {
                Some(player) => add_devices(db, &player, &[device]).await,
                None => Ok(Err(Refusal::NoSuchCode)),
            }
        })
        .await
    }

    pub async fn remove_device(&self, asker: &str, device: &str) -> Result<Changed> {
        self.change_players(async |db| {
            let Some(player) = player_of(db, asker).await? else { return Ok(Ok(Vec::new())) };
            let devices = active_devices(db, &player).await?;
            if devices.iter().any(|id| id == device) {
                for statement in [
                    "UPDATE devices SET is_removed = 1, name = '', seen_at = 0 WHERE id = $1",
                    "DELETE FROM links WHERE owner = $1 OR guest = $1",
                ] {
                    query(statement).bind(device).execute(&mut *db).await?;
                }
                drop_library_if_unreachable(db, &player).await?;
            }
            Ok(Ok(devices))
        })
        .await
    }

    /// Deletes a device's player, and all that is known of the devices with these `tokens`.
    pub async fn delete_player(&self, device: &str, tokens: &[String]) -> Result<Changed> {
        self.change_players(async |db| {
            let player = player_of(db, device).await?.unwrap_or_default();
            let devices = active_devices(db, &player).await?;
            for statement in [
                "DELETE FROM players WHERE id = $1",
                "DELETE FROM library WHERE player = $1",
                "DELETE FROM devices WHERE player = $1",
            ] {
                query(statement).bind(&player).execute(&mut *db).await?;
            }
            for token in tokens {
                for statement in [
                    "DELETE FROM seats WHERE device = $1",
                    "DELETE FROM links WHERE owner = $1 OR guest = $1",
                ] {
                    query(statement).bind(token).execute(&mut *db).await?;
                }
            }
            Ok(Ok(devices))
        })
        .await
    }

    /// One transaction, which a refusal takes back.
    pub(super) async fn change_players(
        &self,
        change: impl AsyncFnOnce(&mut AnyConnection) -> sqlx::Result<Changed>,
    ) -> Result<Changed> {
        let transact = async |db: &mut AnyConnection| {
            let mut transaction = db.begin().await?;
            if self.is_postgres {
                // These changes are rare, so they simply take turns. The number is ours by choice.
                query("SELECT pg_advisory_xact_lock(8377)::text")
                    .execute(&mut *transaction)
                    .await?;
            }
            let changed = change(&mut transaction).await?;
            for device in changed.iter().flatten() {
                self.notify(&mut transaction, device).await?;
            }
            match changed {
                Ok(_) => transaction.commit().await?,
                Err(_) => transaction.rollback().await?,
            }
            Ok(changed)
        };
        self.bulk_writer().run(transact).await
    }
}

pub(super) async fn player_of(
    db: &mut AnyConnection,
    device: &str,
) -> sqlx::Result<Option<String>> {
    let select = query_scalar("SELECT player FROM devices WHERE id = $1 AND is_removed = 0");
    select.bind(device).fetch_optional(db).await
}

/// `player`, or else a new one; `None` if the address has made too many.
pub(super) async fn or_register(
    db: &mut AnyConnection,
    player: Option<String>,
    Registration { fresh_id, address, most }: &Registration<'_>,
) -> sqlx::Result<Option<String>> {
    if player.is_some() {
        return Ok(player);
    }
    let insert = query_scalar(
        "INSERT INTO players (id, version, bytes, address, created_at) SELECT $1, 0, 0, $2, $3
        WHERE (SELECT count(*) FROM players WHERE address = $2 AND created_at > $4) < $5
        RETURNING id",
    );
    let insert = insert.bind(fresh_id).bind(*address).bind(now()).bind(now() - DAY);
    insert.bind(i64::from(*most)).fetch_optional(db).await
}

/// Each is an id and a name, and leaves any player that it had.
pub(super) async fn add_devices(
    db: &mut AnyConnection,
    player: &str,
    devices: &[(&str, &str)],
) -> sqlx::Result<Changed> {
    let mut concerned = Vec::new();
    for &(id, name) in devices {
        let former = player_of(db, id).await?;
        let upsert = query(
            "INSERT INTO devices (id, player, name, is_removed, seen_at) VALUES ($1, $2, $3, 0, $4)
            ON CONFLICT (id) DO UPDATE SET player = $2 WHERE devices.is_removed = 0",
        );
        upsert.bind(id).bind(player).bind(name).bind(now()).execute(&mut *db).await?;
        if let Some(former) = former.filter(|former| former != player) {
            concerned.extend(active_devices(db, &former).await?);
            drop_library_if_unreachable(db, &former).await?;
        }
    }
    let count = query_scalar::<_, i64>("SELECT count(*) FROM devices WHERE player = $1");
    let keys = count.bind(player).fetch_one(&mut *db).await?;
    let active = active_devices(db, player).await?;
    let is_within_limits = active.len() as i64 <= MOST_DEVICES && keys <= MOST_KEYS;
    Ok(is_within_limits.then(|| [concerned, active].concat()).ok_or(Refusal::TooManyDevices))
}

async fn active_devices(db: &mut AnyConnection, player: &str) -> sqlx::Result<Vec<String>> {
    let select = query_scalar("SELECT id FROM devices WHERE player = $1 AND is_removed = 0");
    select.bind(player).fetch_all(db).await
}

/// With no device and no recovery code, nobody could ever read it, or delete it.
async fn drop_library_if_unreachable(db: &mut AnyConnection, player: &str) -> sqlx::Result<()> {
    let delete = query(
        "DELETE FROM library WHERE player = $1
            AND NOT EXISTS (SELECT 1 FROM devices WHERE player = $1 AND is_removed = 0)
            AND NOT EXISTS (SELECT 1 FROM players WHERE id = $1 AND recovery_key IS NOT NULL)",
    );
    delete.bind(player).execute(db).await.map(drop)
}
