//! One club while somebody on this server is in it. Like a room, it is saved by compare-and-swap.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
    time::SystemTime,
};

use tokio::sync::{Notify, watch};
use tracing::error;

use crate::{
    live::{
        Identity, Refusal, RoomState, Secret,
        club::{Club, Id, state::Draft},
    },
    server::{
        hub::Hub,
        store::{ClubChange, StoredClub},
    },
};

pub struct OpenClub {
    pub id: String,
    pub hub: Arc<Hub>,
    /// All that it shows has been stored. It has no rows if there is no such club.
    pub latest: watch::Sender<Arc<Club>>,
    /// There may be something for its supervisor to do.
    pub wake: Notify,
    /// That of `latest`, once it has been read. It is held while a change is on its way to the store.
    version: tokio::sync::Mutex<Option<i64>>,
    /// The member of each connection here.
    connections: Mutex<Vec<Id>>,
}

/// Counts a member as here until it is dropped.
pub struct Attendance {
    club: Arc<OpenClub>,
    pub member: Id,
}

impl OpenClub {
    pub fn new(hub: Arc<Hub>, id: &str) -> Self {
        let (latest, wake, version, connections) = Default::default();
        Self { id: id.into(), hub, latest, wake, version, connections }
    }

    pub fn snapshot(&self) -> Arc<Club> {
        self.latest.borrow().clone()
    }

    pub fn attend(self: &Arc<Self>, member: Id) -> Attendance {
        self.connections.lock().unwrap().push(member);
        self.wake.notify_one();
        Attendance { club: Arc::clone(self), member }
    }

    pub fn here(&self) -> HashSet<Id> {
        self.connections.lock().unwrap().iter().copied().collect()
    }

    pub async fn refresh(&self) -> Result<(), Refusal> {
        self.load(&mut *self.version.lock().await).await
    }

    /// The club, as new as it takes to be sure whether `who` has a place in it.
    pub async fn read_for(&self, who: &Identity) -> Result<Arc<Club>, Refusal> {
        if self.snapshot().viewer(who).is_none() {
            self.refresh().await?;
        }
        Ok(self.snapshot())
    }

    /// Applies `edit` to the latest rows and stores the result, again if another server got there first.
    pub async fn change(
        &self,
        edit: impl Fn(&mut Draft) -> Result<(), Refusal> + Sync,
    ) -> Result<(), Refusal> {
        self.change_as(None, edit).await
    }

    /// The same for a club that may be new, and is then made by this network address.
    pub async fn change_as(
        &self,
        founder: Option<&str>,
        edit: impl Fn(&mut Draft) -> Result<(), Refusal> + Sync,
    ) -> Result<(), Refusal> {
        let (mut version, mut is_fresh) = (self.version.lock().await, false);
        loop {
            if let Some(known) = *version {
                let (old, mut draft) = (self.snapshot(), self.draft()?);
                let result = edit(&mut draft);
                let rows = draft.club.changes_since(&old);
                match result {
                    // A notification of a change that would allow it may still be on its way.
                    Err(_) if !is_fresh => {}
                    _ if result.is_err() || rows.is_empty() => return result,
                    _ => {
                        let change = ClubChange {
                            id: &self.id,
                            version: known,
                            rows,
                            rooms: draft.rooms.into_iter().map(RoomState::new).collect(),
                            is_deleted: draft.club.settings().is_none(),
                            founder: founder
                                .map(|it| (it, self.hub.settings.limits.clubs_per_address)),
                        };
                        if self.save(&change).await? {
                            *version = Some(if change.is_deleted { 0 } else { known + 1 });
                            self.latest.send_replace(draft.club.into());
                            return Ok(());
                        } else if known == 0 && is_fresh {
                            return Err(Refusal::TooManyClubs);
                        }
                    }
                }
            }
            self.load(&mut version).await?;
            is_fresh = true;
        }
    }

    async fn save(&self, change: &ClubChange<'_>) -> Result<bool, Refusal> {
        let turn = self.hub.creating.lock().await;
        let is_saved = self.hub.store.save_club(change).await.map_err(failed)?;
        drop(turn);
        if is_saved && change.is_deleted {
            // Nobody can open them any more, and any that are left expire.
            _ = self.hub.store.delete_club_rooms(&self.id).await.map_err(failed);
        }
        Ok(is_saved)
    }

    fn draft(&self) -> Result<Draft, Refusal> {
        let (mut entropy, date) = ([0; 16], SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default());
        getrandom::fill(&mut entropy).map_err(|_| Refusal::Off)?;
        let day = (date.as_secs() / (24 * 3600)) as u32;
        Ok(Draft::new(Club::clone(&self.snapshot()), self.hub.now().0, day, Secret(entropy)))
    }

    async fn load(&self, known: &mut Option<i64>) -> Result<(), Refusal> {
        let stored = self.hub.store.load_club(&self.id, known.unwrap_or_default()).await;
        let StoredClub { version, is_whole, changes } = stored.map_err(failed)?;
        if known.replace(version) != Some(version) {
            let mut club = if is_whole { Club::default() } else { Club::clone(&self.snapshot()) };
            changes.into_iter().for_each(|change| club.apply(change));
            self.latest.send_replace(club.into());
        }
        Ok(())
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        let mut connections = self.club.connections.lock().unwrap();
        if let Some(index) = connections.iter().position(|&it| it == self.member) {
            connections.swap_remove(index);
        }
    }
}

/// It closes one connection, whose page asks again. Unlike a room's trouble, a club's stops no clock.
pub fn failed(cause: anyhow::Error) -> Refusal {
    error!("The store has failed for a club: {cause:#}");
    Refusal::Off
}
