//! The SQL for linking a device: one makes the link, another opens and confirms it, and the first agrees.

use anyhow::Result;
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::{
    connection::now,
    database::Store,
    players::{Changed, Registration, add_devices, or_register, player_of},
};
use crate::live::{
    Refusal,
    player_messages::{LINK_MINUTES, Link, LinkEnd},
};

/// A link that hasn't expired.
struct Row {
    owner: String,
    owner_name: String,
    guest: Option<String>,
    guest_name: String,
    is_confirmed: bool,
    expires_at: i64,
    code: u32,
}

impl Store {
    /// The link that a device has made or opened.
    pub async fn link_of(&self, device: &str) -> Result<Option<Link>> {
        let read = async |db: &mut AnyConnection| {
            let Some(row) = find(db, device).await? else { return Ok(None) };
            let (is_own, seconds_left) = (row.owner == device, (row.expires_at - now()) as u32);
            let mut other = None;
            if let Some(guest) = row.guest {
                let players = [player_of(db, &row.owner).await?, player_of(db, &guest).await?];
                let (id, name) =
                    if is_own { (guest, row.guest_name) } else { (row.owner, row.owner_name) };
                let (code, is_confirmed) = (row.code, row.is_confirmed);
                let leaves_player = players.iter().all(Option::is_some);
                other = Some(LinkEnd { id, name, code, is_confirmed, leaves_player });
            }
            Ok(Some(Link { is_own, other, seconds_left }))
        };
        self.bulk.run(read).await
    }

    pub async fn make_link(
        &self,
        (device, name): (&str, &str),
        ticket: &str,
        Registration { address, most, .. }: &Registration<'_>,
    ) -> Result<Changed> {
        self.change_players(async |db| {
            let concerned = let_go(db, device).await?;
            let insert = query(
                "INSERT INTO links (owner, owner_name, ticket, guest_name, code, is_confirmed, address, expires_at)
                SELECT $1, $2, $3, '', 0, 0, $4, $5
                WHERE (SELECT count(*) FROM links WHERE address = $4 AND expires_at > $6) < $7
                ON CONFLICT DO NOTHING",
            );
            let insert = insert.bind(device).bind(name).bind(ticket).bind(*address);
            let insert = insert.bind(now() + LINK_MINUTES as i64 * 60).bind(now());
            let is_made = insert.bind(i64::from(*most)).execute(db).await?.rows_affected() > 0;
            Ok(is_made.then_some(concerned).ok_or(Refusal::TooManyPlayers))
        })
        .await
    }

    /// Until one has confirmed, the last device to open a link is its guest. So a chat app's own
    /// browser doesn't use it up.
    pub async fn open_link(&self, (device, name): (&str, &str), ticket: &str) -> Result<Changed> {
        let code = i64::from(getrandom::u32()? % 1_000_000);
        self.change_players(async |db| {
            let select = query_scalar::<_, String>("SELECT owner FROM links WHERE ticket = $1");
            let owner = select.bind(ticket).fetch_optional(&mut *db).await?.unwrap_or_default();
            let Some(row) = find(db, &owner).await?.filter(|row| row.owner == owner) else {
                return Ok(Err(Refusal::NoSuchLink));
            };
            let player = player_of(db, device).await?;
            if owner == device || player.is_some() && player == player_of(db, &owner).await? {
                return Ok(Err(Refusal::OwnLink));
            } else if row.guest.as_deref() == Some(device) {
                return Ok(Ok(Vec::new()));
            } else if row.is_confirmed {
                return Ok(Err(Refusal::NoSuchLink));
            }
            let concerned = let_go(db, device).await?;
            let update =
                query("UPDATE links SET guest = $2, guest_name = $3, code = $4 WHERE owner = $1");
            update.bind(&owner).bind(device).bind(name).bind(code).execute(db).await?;
            Ok(Ok(concerned.into_iter().chain([owner]).chain(row.guest).collect()))
        })
        .await
    }

    pub async fn confirm_link(
        &self,
        device: &str,
        code: u32,
        registration: &Registration<'_>,
    ) -> Result<Changed> {
        self.change_players(async |db| {
            let row = find(db, device).await?.filter(|row| row.code == code);
            let Some((guest, row)) = row.and_then(|row| Some((row.guest.clone()?, row))) else {
                return Ok(Err(Refusal::NoSuchLink));
            };
            if guest == device {
                let update = query("UPDATE links SET is_confirmed = 1 WHERE guest = $1");
                update.bind(device).execute(db).await?;
                return Ok(Ok(vec![guest, row.owner]));
            } else if !row.is_confirmed {
                return Ok(Err(Refusal::NoSuchLink));
            }
            let_go(db, device).await?;
            let known = player_of(db, device).await?.or(player_of(db, &guest).await?);
            let Some(player) = or_register(db, known, registration).await? else {
                return Ok(Err(Refusal::TooManyPlayers));
            };
            add_devices(db, &player, &[(device, &row.owner_name), (&guest, &row.guest_name)]).await
        })
        .await
    }

    pub async fn cancel_link(&self, device: &str) -> Result<Changed> {
        self.change_players(async |db| let_go(db, device).await.map(Ok)).await
    }
}

async fn find(db: &mut AnyConnection, device: &str) -> sqlx::Result<Option<Row>> {
    let select = query_as::<_, (i64, String, String, Option<String>, String, i64, i64)>(
        "SELECT code, owner, owner_name, guest, guest_name, is_confirmed, expires_at
        FROM links WHERE (owner = $1 OR guest = $1) AND expires_at > $2",
    );
    let row = select.bind(device).bind(now()).fetch_optional(db).await?;
    Ok(row.map(|(code, owner, owner_name, guest, guest_name, is_confirmed, expires_at)| {
        let (code, is_confirmed) = (code as u32, is_confirmed == 1);
        Row { owner, owner_name, guest, guest_name, is_confirmed, expires_at, code }
    }))
}

/// Ends a device's own link, and frees the one that it has opened. Returns those concerned.
async fn let_go(db: &mut AnyConnection, device: &str) -> sqlx::Result<Vec<String>> {
    let mut concerned = vec![device.to_owned()];
    for statement in [
        "DELETE FROM links WHERE owner = $1 RETURNING guest",
        "UPDATE links SET guest = NULL, guest_name = '', is_confirmed = 0 WHERE guest = $1 RETURNING owner",
    ] {
        let other = query_scalar::<_, Option<String>>(statement).bind(device);
        concerned.extend(other.fetch_all(&mut *db).await?.into_iter().flatten());
    }
    Ok(concerned)
}
