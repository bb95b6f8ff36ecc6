//! This server's rooms, for as long as its connection to the store holds.
//!
//! At any failure the whole hub closes, with every connection. Pages then connect to the next one,
//! which reads their rooms afresh, so nothing needs mending in place.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow};
use tokio::{
    sync::{mpsc, oneshot, watch},
    time::sleep,
};
use tracing::{debug, error, info};

use super::{
    room::{Room, RoomState, Snapshot},
    service_time::ServiceTime,
    settings::Settings,
    store::{Change, Notifications, Store},
};
use crate::live::{Referee, Refusal};

const HEARTBEAT: Duration = Duration::from_secs(1);
/// A server whose last heartbeat is older has stopped, and its players are no longer connected.
const RUNNING_FOR_MS: i64 = 3000;
const EXPIRY_INTERVAL: Duration = Duration::from_secs(3600);
const MOST_IN_BATCH: usize = 500;

/// What every connection must hear of.
#[derive(Default)]
pub struct HubStatus {
    pub running_servers: Vec<i64>,
    pub closed_for: Option<Refusal>,
}

/// A change, and where to say whether it was saved.
type Queued = (Change, oneshot::Sender<bool>);

pub struct Hub {
    pub status: watch::Sender<HubStatus>,
    pub id: i64,
    store: Store,
    pub settings: Arc<Settings>,
    time: Mutex<ServiceTime>,
    rooms: Mutex<HashMap<String, Arc<Room>>>,
    queue: mpsc::UnboundedSender<Queued>,
    /// New rooms wait here, so that a rush of them doesn't come before the moves.
    creating: tokio::sync::Mutex<()>,
}

impl Hub {
    /// Also returns the hub's work, which must be kept going, and ends only in a failure.
    pub async fn open(
        settings: Arc<Settings>,
    ) -> Result<(Arc<Self>, impl Future<Output = Result<()>> + use<>)> {
        let store = Store::open(&settings.store).await?;
        let notifications = Notifications::listen(&settings.store).await?;
        let id = getrandom::u32()?.into();
        let stored_time = greatest(&store.heartbeat(id, 0).await?);
        let (queue, queued) = mpsc::unbounded_channel();
        let hub = Arc::new(Self {
            status: watch::Sender::default(),
            id,
            store,
            settings,
            time: ServiceTime::resume(stored_time as u64, Instant::now()).into(),
            rooms: Mutex::default(),
            queue,
            creating: Default::default(),
        });
        hub.heartbeat().await?;
        Ok((Arc::clone(&hub), hub.work(notifications, queued)))
    }

    pub fn close(&self, reason: Refusal) {
        self.status.send_modify(|status| _ = status.closed_for.get_or_insert(reason));
    }

    /// For a clean stop, so that the clocks lose nothing.
    pub async fn checkpoint(&self) -> Result<()> {
        self.heartbeat().await?;
        self.store.checkpoint().await
    }

    pub fn now(&self) -> u64 {
        self.time.lock().unwrap().read(Instant::now())
    }

    /// Makes a room, unless it is there already.
    pub async fn create(&self, id: &str, referee: Referee, address: &str) -> Result<(), Refusal> {
        let contents = RoomState::new(referee).to_json();
        let most = self.settings.limits.games_per_address;
        let _guard = self.creating.lock().await;
        self.store.create(id, &contents, address, most).await.map_err(|error| self.fail(&error))
    }

    /// From now until [`Hub::release`], the room hears of other servers' changes.
    pub fn acquire(&self, id: &str) -> Arc<Room> {
        let mut rooms = self.rooms.lock().unwrap();
        Arc::clone(rooms.entry(id.into()).or_insert_with(|| Room::new(id).into()))
    }

    pub fn release(&self, room: Arc<Room>) {
        let mut rooms = self.rooms.lock().unwrap();
        if Arc::strong_count(&room) == 2 {
            rooms.remove(&room.id);
        }
        // The count must fall before the next caller looks at it.
        drop(room);
    }

    /// Applies `edit` to the latest contents, after any clock that has run out, and stores the result.
    /// It is applied again if another server got there first.
    pub async fn change(
        &self,
        room: &Room,
        edit: impl Fn(&mut RoomState, u64) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let now = self.now();
        let _guard = room.changing.lock().await;
        let mut known = room.snapshot();
        loop {
            let is_fresh = known.is_none();
            let stored = match known.take() {
                Some(stored) => stored,
                None => self.load(room).await?,
            };
            let mut contents = stored.contents.clone();
            contents.referee.check_clock(now);
            let result = edit(&mut contents, now);
            if contents == stored.contents {
                // A notification of a change that would allow it may still be on its way.
                if result.is_ok() || is_fresh {
                    return result;
                }
            } else if self.save(room, stored.version, &contents).await? {
                if stored.contents.referee.is_open() && !contents.referee.is_open() {
                    debug!(room = &room.id[..4], "a game has ended");
                }
                room.update(Snapshot { version: stored.version + 1, contents });
                return result;
            }
        }
    }

    async fn load(&self, room: &Room) -> Result<Arc<Snapshot>, Refusal> {
        let known = room.snapshot();
        let row = self.store.load(&room.id).await.map_err(|error| self.fail(&error))?;
        let (version, json) = row.ok_or(Refusal::NoSuchGame)?;
        let contents = serde_json::from_str(&json).map_err(|cause| {
            error!(room = &room.id[..4], "A room in the store can't be read: {cause}");
            Refusal::Off
        })?;
        if known.is_some_and(|known| known.version > version) {
            return Err(self.fail(&anyhow!("it has gone back to an earlier state")));
        }
        room.update(Snapshot { version, contents });
        room.snapshot().ok_or(Refusal::Off)
    }

    async fn save(&self, room: &Room, version: i64, contents: &RoomState) -> Result<bool, Refusal> {
        let (id, is_open) = (room.id.clone(), contents.referee.is_open());
        let (report, is_saved) = oneshot::channel();
        let change = Change { id, version, contents: contents.to_json(), is_open };
        self.queue.send((change, report)).map_err(|_| Refusal::Off)?;
        is_saved.await.map_err(|_| Refusal::Off)
    }

    fn fail(&self, error: &anyhow::Error) -> Refusal {
        error!("The store has failed: {error:#}");
        self.close(Refusal::Off);
        Refusal::Off
    }

    async fn work(
        self: Arc<Self>,
        notifications: Notifications,
        queued: mpsc::UnboundedReceiver<Queued>,
    ) -> Result<()> {
        let mut status = self.status.subscribe();
        tokio::select! {
            result = self.save_in_batches(queued) => result,
            result = self.send_heartbeats() => result,
            result = self.expire_rooms() => result,
            result = notifications.follow(|room, version, json| self.on_notification(room, version, json)) => result,
            _ = status.wait_for(|it| it.closed_for == Some(Refusal::Off)) => {
                Err(anyhow!("a room couldn't be read or made"))
            }
        }
    }

    /// Whatever arrives during one commit goes into the next, so the disk is waited for once for all.
    async fn save_in_batches(&self, mut queued: mpsc::UnboundedReceiver<Queued>) -> Result<()> {
        let mut batch = Vec::new();
        while queued.recv_many(&mut batch, MOST_IN_BATCH).await > 0 {
            let (changes, reports): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
            let saved = self.store.save(&changes).await?;
            for (change, report) in changes.iter().zip(reports) {
                _ = report.send(saved.contains(&change.id));
            }
        }
        Ok(())
    }

    async fn send_heartbeats(&self) -> Result<()> {
        loop {
            sleep(HEARTBEAT).await;
            self.heartbeat().await?;
        }
    }

    async fn heartbeat(&self) -> Result<()> {
        let (time, sent) = (*self.time.lock().unwrap(), Instant::now());
        let servers = self.store.heartbeat(self.id, time.read(sent) as i64).await?;
        let latest = greatest(&servers);
        *self.time.lock().unwrap() = time.confirmed(sent, latest as u64, Instant::now());
        let is_running = |&(id, time): &(i64, i64)| id == self.id || latest - time < RUNNING_FOR_MS;
        let mut running: Vec<i64> = servers.into_iter().filter(is_running).map(|it| it.0).collect();
        running.sort_unstable();
        self.status.send_if_modified(|status| {
            std::mem::replace(&mut status.running_servers, running) != status.running_servers
        });
        Ok(())
    }

    async fn expire_rooms(&self) -> Result<()> {
        loop {
            match self.store.delete_expired(self.settings.limits.keep_days).await? {
                0 => sleep(EXPIRY_INTERVAL).await,
                rooms => info!(rooms, "Deleted rooms that had not been used for a long time"),
            }
        }
    }

    fn on_notification(&self, id: &str, version: i64, json: &str) {
        if let Some(room) =
            self.rooms.lock().unwrap().get(id).filter(|room| room.is_behind(version))
            && let Ok(contents) = serde_json::from_str(json)
        {
            room.update(Snapshot { version, contents });
        }
    }
}

fn greatest(servers: &[(i64, i64)]) -> i64 {
    servers.iter().map(|&(_, time)| time).max().unwrap_or_default()
}
