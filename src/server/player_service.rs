//! What the server does for one device of a player, apart from any socket.

use std::{future::pending, sync::Arc};

use tracing::error;

use super::{clubs::Clubs, hub::Hub, store::Registration, topics::Subscription};
use crate::live::{
    Proof, PublicKey, Refusal, RoomState, Statement, clean_name,
    player_messages::{
        Command, MOST_ROW_BYTES, MOST_ROWS, PlayerReply, PlayerRequest, Profile, bucket, digests,
    },
};

const MOST_KEY_BYTES: usize = 200;

pub struct PlayerService {
    hub: Arc<Hub>,
    clubs: Clubs,
    key: PublicKey,
    /// The keyed hash of the device's network address.
    address: String,
    device: Subscription,
    /// For the library, once the device has a player.
    player: Option<Subscription>,
    profile: Option<Profile>,
    /// The version of the library that the device knows of, once it has compared.
    version: Option<i64>,
}

impl PlayerService {
    pub fn new(hub: Arc<Hub>, clubs: Clubs, key: PublicKey, address: String) -> Self {
        let device = hub.topics.subscribe(&key.to_string());
        Self { hub, clubs, key, address, device, player: None, profile: None, version: None }
    }

    /// Until there may be [news](Self::news).
    pub async fn changed(&mut self) {
        let library = async {
            let Some(player) = &mut self.player else { return pending().await };
            player.changes.changed().await
        };
        tokio::select! {
            _ = self.device.changes.changed() => {}
            _ = library => {}
        }
    }

    /// What has changed since the device was last told.
    pub async fn news(&mut self) -> Result<Vec<PlayerReply>, Refusal> {
        let (hub, id) = (&self.hub, &self.device.topic);
        hub.identify(self.key).await?;
        if self.profile.is_none() {
            // A full disk mustn't keep a player from reading.
            _ = hub.store.note_seen(id).await;
        }
        // The link comes first, so that one which has just been used is never gone with no device to show.
        let link = hub.store.link_of(id).await.map_err(failed)?;
        let profile = hub.store.profile(id).await.map_err(failed)?;
        let profile = Profile { link, quota: self.quota(), ..profile };
        if profile.player.as_ref() != self.player.as_ref().map(|it| &it.topic) {
            self.player = profile.player.as_ref().map(|player| hub.topics.subscribe(player));
            self.version = None;
        }
        let mut news = Vec::new();
        if self.profile.replace(profile.clone()).as_ref() != Some(&profile) {
            news.push(PlayerReply::Profile(profile));
        }
        if let Some((player, version)) = self.player.as_ref().zip(self.version.as_mut()) {
            let rows;
            (rows, *version) =
                hub.store.rows_after(&player.topic, *version).await.map_err(failed)?;
            news.extend((!rows.is_empty()).then_some(PlayerReply::Changed(rows)));
        }
        Ok(news)
    }

    pub async fn answer(&mut self, request: PlayerRequest) -> Result<Vec<PlayerReply>, Refusal> {
        // A notification that the device was removed may still be on its way.
        let (hub, mut replies) = (Arc::clone(&self.hub), self.news().await?);
        let is_key = |key: &str| key.len() <= MOST_KEY_BYTES && !key.contains('\0');
        let player = self.player.as_ref().map(|it| it.topic.clone());
        let reply = match (request, player) {
            (PlayerRequest::Command(command, name), _) => {
                let name = clean_name(&name)?;
                let changed = self.carry_out(command, &name).await.map_err(failed)?;
                changed.iter().flatten().for_each(|topic| hub.topics.publish(topic));
                replies.extend(self.news().await?);
                changed.map_or_else(PlayerReply::Refused, |_| PlayerReply::Done)
            }
            (PlayerRequest::Compare(meant, theirs), Some(player)) if meant == player => {
                let (mut rows, version) = hub.store.rows_after(&player, 0).await.map_err(failed)?;
                let own = digests(&rows).into_iter().enumerate();
                let differs =
                    Vec::from_iter(own.map(|(index, sum)| theirs.get(index) != Some(&sum)));
                rows.retain(|(key, _)| differs[bucket(key)]);
                self.version = Some(version);
                PlayerReply::Differences(differs, rows)
            }
            // It was meant for a player that the device has left, as a profile has told it.
            _ if self.version.is_none() => return Ok(replies),
            (PlayerRequest::Get(keys), Some(player))
                if keys.len() <= MOST_ROWS && keys.iter().all(|key| is_key(key)) =>
            {
                PlayerReply::Rows(hub.store.get_rows(&player, &keys).await.map_err(failed)?)
            }
            (PlayerRequest::Put(rows), Some(player))
                if rows.len() <= MOST_ROWS
                    && rows.iter().all(|row| {
                        is_key(&row.key)
                            && row.value.len() <= MOST_ROW_BYTES
                            && !row.value.contains('\0')
                    }) =>
            {
                let stored =
                    hub.store.put_rows(&player, &rows, self.quota()).await.map_err(failed)?;
                hub.topics.publish(&player);
                PlayerReply::Stored(stored)
            }
            _ => return Err(Refusal::Malformed),
        };
        replies.push(reply);
        Ok(replies)
    }

    /// Returns the topics that have changed.
    async fn carry_out(
        &self,
        command: Command,
        name: &str,
    ) -> anyhow::Result<Result<Vec<String>, Refusal>> {
        let (store, id) = (&self.hub.store, &*self.device.topic);
        let registration = Registration {
            fresh_id: format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?),
            address: &self.address,
            most: self.hub.settings.limits.players_per_address,
        };
        let proven = |proof: Proof| {
            proof.verify(Statement::Bearer(self.key)).map(|key| key.to_string()).unwrap_or_default()
        };
        match command {
            Command::MakeLink(key) => {
                store.make_link((id, name), &key.to_string(), &registration).await
            }
            Command::OpenLink(proof) => store.open_link((id, name), &proven(proof)).await,
            Command::ConfirmLink(code) => store.confirm_link(id, code, &registration).await,
            Command::CancelLink => store.cancel_link(id).await,
            Command::SetRecovery(key) => {
                store.set_recovery((id, name), &key.to_string(), &registration).await
            }
            Command::Recover(proof) => store.recover((id, name), &proven(proof)).await,
            Command::RemoveDevice(device) => store.remove_device(id, &device).await,
            Command::Delete => self.delete().await,
        }
    }

    /// The player goes last, so that a deletion which is cut short can be asked for again.
    async fn delete(&self) -> anyhow::Result<Result<Vec<String>, Refusal>> {
        let (hub, mut who) = (&self.hub, self.hub.identify(self.key).await?);
        who.tokens.extend(self.clubs.erase(hub, &who).await?);
        for token in &who.tokens {
            for id in hub.store.rooms_of(token).await? {
                let room = hub.acquire(&id)?;
                let forget = |state: &mut RoomState, now| {
                    state.forget(&who, now);
                    Ok(())
                };
                let result = hub.change(&room, forget).await;
                hub.release(room);
                if result != Err(Refusal::NoSuchGame) {
                    result?;
                }
                hub.store
                    .erase_names(&id, who.token())
                    .await?
                    .iter()
                    .for_each(|it| hub.topics.publish(it));
            }
        }
        let changed = hub.store.delete_player(who.token(), &who.tokens).await?;
        hub.store.checkpoint().await?;
        Ok(changed)
    }

    fn quota(&self) -> u64 {
        u64::from(self.hub.settings.limits.player_megabytes) * 1_000_000
    }
}

/// It closes this one connection, whose page asks again.
fn failed(cause: anyhow::Error) -> Refusal {
    error!("The store has failed for a player: {cause:#}");
    Refusal::Off
}
