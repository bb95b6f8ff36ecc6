//! This server's rooms, for as long as it can reach the store.
//!
//! A change that fails is tried again. Only when heartbeats or notifications stop does the whole hub
//! close, with every connection. Pages then connect to the next one, which reads their rooms afresh.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::{Duration, Instant, SystemTime},
};

use anyhow::{Result, anyhow};
use tokio::{
    sync::{mpsc, oneshot, watch},
    time::sleep,
};
use tracing::{debug, error, info};

use super::{
    heartbeat::{self, Heartbeats},
    room::{Room, Snapshot},
    server_key::ServerKey,
    settings::Settings,
    store::{Change, Notification, Notifications, Store},
    topics::Topics,
};
use crate::{
    live::{Identity, PublicKey, Referee, Refusal, RoomState, Servers, View},
    record::GameId,
};

const MOST_FAILED_HEARTBEATS: usize = 3;
const FIRST_RETRY: Duration = Duration::from_millis(50);
const LAST_RETRY: Duration = Duration::from_secs(1);
const SLOW_SAVE_MS: u64 = 300;
const EXPIRY_INTERVAL: Duration = Duration::from_secs(3600);
const MOST_IN_BATCH: usize = 500;

/// What every connection must hear of.
#[derive(Default)]
pub struct HubStatus {
    running_servers: Vec<i64>,
    is_stalled: bool,
    pub closed_for: Option<Refusal>,
}

/// A change, and where to say whether it was saved; `None` if its batch has failed.
type Queued = (Change, oneshot::Sender<Option<bool>>);

pub struct Hub {
    pub status: watch::Sender<HubStatus>,
    pub id: i64,
    pub store: Store,
    pub settings: Arc<Settings>,
    pub key: ServerKey,
    pub topics: Topics,
    heartbeats: Mutex<Heartbeats>,
    rooms: Mutex<HashMap<String, Arc<Room>>>,
    queue: mpsc::UnboundedSender<Queued>,
    /// New rooms, seats and changes to clubs wait here, so that a rush of them doesn't come before the moves.
    pub creating: tokio::sync::Mutex<()>,
}

/// Holds all clocks until it is dropped.
struct Stall<'a>(&'a Hub);

impl Drop for Stall<'_> {
    fn drop(&mut self) {
        self.0.heartbeats.lock().unwrap().count_failing(-1);
    }
}

impl Hub {
    /// Also returns the hub's work, which must be kept going, and ends only in a failure.
    pub async fn open(
        settings: Arc<Settings>,
        key: ServerKey,
    ) -> Result<(Arc<Self>, impl Future<Output = Result<()>> + use<>)> {
        let store = Store::open(&settings.store).await?;
        let notifications = Notifications::listen(&settings.store).await?;
        let id = getrandom::u32()?.into();
        let heartbeats = Heartbeats::new(id, store.is_postgres, store.heartbeat((id, 0, 0)).await?);
        let (queue, queued) = mpsc::unbounded_channel();
        let hub = Arc::new(Self {
            status: watch::Sender::default(),
            id,
            store,
            settings,
            key,
            topics: Topics::default(),
            heartbeats: heartbeats.into(),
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

    /// The service's time, and the servers as they were last heard of.
    pub fn now(&self) -> (u64, Arc<Servers>) {
        let heartbeats = self.heartbeats.lock().unwrap();
        (heartbeats.now(), Arc::clone(&heartbeats.servers))
    }

    /// It shows a stall only as every connection is told of it, so that another view follows its end.
    pub fn view(&self, state: &RoomState, who: &Identity) -> View {
        let ((now, mut servers), is_stalled) = (self.now(), self.status.borrow().is_stalled);
        if servers.is_stalled != is_stalled {
            Arc::make_mut(&mut servers).is_stalled = is_stalled;
        }
        let view = state.view(who, now, &servers);
        let is_sealed = view.you.is_some() && !state.referee.is_open();
        View { sealed: is_sealed.then(|| self.key.seal(&state.referee)), ..view }
    }

    /// Whose seats a device holds.
    pub async fn identify(&self, key: PublicKey) -> Result<Identity, Refusal> {
        let own = key.to_string();
        let devices = self.persist(|| self.store.devices_with(&own)).await?;
        if devices.contains(&(own, 1)) {
            return Err(Refusal::Removed);
        }
        Ok(Identity::new(key, devices.into_iter().map(|(id, _)| id)))
    }

    /// Makes a room, unless it is there already or its address has too many.
    pub async fn create(&self, id: &str, referee: Referee, address: &str) -> Result<(), Refusal> {
        let host = referee.tokens().collect::<String>();
        let (contents, most) =
            (to_json(&RoomState::new(referee)), self.settings.limits.games_per_address);
        let _guard = self.creating.lock().await;
        self.persist(|| self.store.create(id, &contents, address, most)).await?;
        self.persist(|| self.store.note_seat(&host, id, true)).await
    }

    pub async fn note_seat(&self, token: &str, room: &str, is_seated: bool) -> Result<(), Refusal> {
        let _guard = self.creating.lock().await;
        self.persist(|| self.store.note_seat(token, room, is_seated)).await
    }

    /// From now until [`Hub::release`], the room hears of other servers' changes. Only what looks
    /// like a room's id gets that far.
    pub fn acquire(&self, id: &str) -> Result<Arc<Room>, Refusal> {
        let mut rooms = self.rooms.lock().unwrap();
        let room = || Arc::clone(rooms.entry(id.into()).or_insert_with(|| Room::new(id).into()));
        GameId::is_numbered(id).then(room).ok_or(Refusal::NoSuchGame)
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
    /// It is applied again if another server got there first. However long that takes, it counts as
    /// made now.
    pub async fn change(
        &self,
        room: &Room,
        edit: impl Fn(&mut RoomState, u64) -> Result<(), Refusal> + Sync,
    ) -> Result<(), Refusal> {
        let (now, _) = self.now();
        let _guard = room.changing.lock().await;
        let deadline = || room.snapshot().and_then(|it| it.contents.referee.deadline());
        let (before, result) = (deadline(), self.apply(room, now, &edit).await);
        // The next player's clock has started at a time when they couldn't yet see the move.
        let (saved_at, _) = self.now();
        if saved_at > now + SLOW_SAVE_MS && deadline().is_some_and(|it| Some(it) != before) {
            let refund = |state: &mut RoomState, _| {
                state.referee.make_up_for_delay(now, saved_at);
                Ok(())
            };
            self.apply(room, now, &refund).await?;
        }
        result
    }

    async fn apply(
        &self,
        room: &Room,
        now: u64,
        edit: &(dyn Fn(&mut RoomState, u64) -> Result<(), Refusal> + Sync),
    ) -> Result<(), Refusal> {
        let (mut known, mut stall, mut pause) = (room.snapshot(), None, FIRST_RETRY);
        loop {
            let is_fresh = known.is_none();
            let stored = match known.take() {
                Some(stored) => stored,
                None => self.load(room).await?,
            };
            let (mut contents, (_, servers)) = (stored.contents.clone(), self.now());
            contents.advance(now, &servers);
            let result = edit(&mut contents, now);
            if contents == stored.contents {
                // A notification of a change that would allow it may still be on its way.
                if result.is_ok() || is_fresh {
                    return result;
                }
                continue;
            }
            let date = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
            contents.referee.note_date(date.as_millis() as u64);
            match self.save(room, stored.version, &contents, stall.is_some()).await? {
                Some(true) => {
                    if stored.contents.referee.is_open() && !contents.referee.is_open() {
                        debug!(room = &room.id[..4], "a game has ended");
                    }
                    room.update(Snapshot { version: stored.version + 1, contents });
                    return result;
                }
                Some(false) => {}
                None => self.pause_after_failure(&mut stall, &mut pause).await?,
            }
        }
    }

    /// Tries until it works, or the hub closes.
    pub async fn persist<T, F>(&self, attempt: impl Fn() -> F) -> Result<T, Refusal>
    where
        F: Future<Output = Result<T>>,
    {
        let (mut stall, mut pause) = (None, FIRST_RETRY);
        loop {
            match self.unless_off(attempt()).await? {
                Ok(value) => return Ok(value),
                Err(cause) if stall.is_none() => {
                    error!("The store has failed, and is tried again: {cause:#}")
                }
                Err(_) => {}
            }
            self.pause_after_failure(&mut stall, &mut pause).await?;
        }
    }

    /// Many may be queued for a connection that is cut off, and their pages should find another server.
    async fn unless_off<T>(&self, work: impl Future<Output = T>) -> Result<T, Refusal> {
        let mut status = self.status.subscribe();
        tokio::select! {
            result = work => Ok(result),
            _ = status.wait_for(|it| it.closed_for == Some(Refusal::Off)) => Err(Refusal::Off),
        }
    }

    async fn pause_after_failure<'a>(
        &'a self,
        stall: &mut Option<Stall<'a>>,
        pause: &mut Duration,
    ) -> Result<(), Refusal> {
        stall.get_or_insert_with(|| {
            self.heartbeats.lock().unwrap().count_failing(1);
            Stall(self)
        });
        sleep(std::mem::replace(pause, LAST_RETRY.min(*pause * 2))).await;
        self.status.borrow().closed_for.map_or(Ok(()), Err)
    }

    async fn load(&self, room: &Room) -> Result<Arc<Snapshot>, Refusal> {
        let known = room.snapshot();
        let row = self.persist(|| self.store.load(&room.id)).await?;
        let (version, json) = row.ok_or(Refusal::NoSuchGame)?;
        let contents = serde_json::from_str(&json).map_err(|cause| {
            error!(room = &room.id[..4], "A room in the store can't be read: {cause}");
            Refusal::NoSuchGame
        })?;
        if known.is_some_and(|known| known.version > version) {
            self.close(Refusal::Off);
            return Err(Refusal::Off);
        }
        room.update(Snapshot { version, contents });
        room.snapshot().ok_or(Refusal::Off)
    }

    /// Whether the room was still at `version`; `None` if the store has failed. A change that is tried
    /// again goes alone, so that it can't fail another batch.
    async fn save(
        &self,
        room: &Room,
        version: i64,
        contents: &RoomState,
        is_retry: bool,
    ) -> Result<Option<bool>, Refusal> {
        let (id, is_open) = (room.id.clone(), contents.referee.is_open());
        let change = Change { id, version, contents: to_json(contents), is_open };
        if is_retry {
            let saved = self.unless_off(self.store.save(std::slice::from_ref(&change))).await?;
            return Ok(saved.ok().map(|saved| !saved.is_empty()));
        }
        let (report, is_saved) = oneshot::channel();
        self.queue.send((change, report)).map_err(|_| Refusal::Off)?;
        is_saved.await.map_err(|_| Refusal::Off)
    }

    async fn work(
        self: Arc<Self>,
        notifications: Notifications,
        queued: mpsc::UnboundedReceiver<Queued>,
    ) -> Result<()> {
        let mut status = self.status.subscribe();
        tokio::select! {
            () = self.save_in_batches(queued) => Ok(()),
            never = self.delete_expired() => never,
            result = self.send_heartbeats() => result,
            result = notifications.follow(|it| self.on_notification(it)) => result,
            _ = status.wait_for(|it| it.closed_for == Some(Refusal::Off)) => {
                Err(anyhow!("it has gone back to an earlier state"))
            }
        }
    }

    /// Whatever arrives during one commit goes into the next, so the disk is waited for once for all.
    async fn save_in_batches(&self, mut queued: mpsc::UnboundedReceiver<Queued>) {
        let mut batch = Vec::new();
        while queued.recv_many(&mut batch, MOST_IN_BATCH).await > 0 {
            let (changes, reports): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
            let saved =
                self.store.save(&changes).await.inspect_err(|cause| {
                    error!("The store has failed, and is tried again: {cause:#}")
                });
            for (change, report) in changes.iter().zip(reports) {
                _ = report.send(saved.as_ref().ok().map(|saved| saved.contains(&change.id)));
            }
        }
    }

    async fn send_heartbeats(&self) -> Result<()> {
        let mut failures = 0;
        loop {
            sleep(heartbeat::INTERVAL).await;
            match self.heartbeat().await {
                Ok(()) => failures = 0,
                Err(cause) if failures + 1 == MOST_FAILED_HEARTBEATS => return Err(cause),
                Err(_) => failures += 1,
            }
        }
    }

    async fn heartbeat(&self) -> Result<()> {
        let sent = Instant::now();
        let own = self.heartbeats.lock().unwrap().next(sent);
        let stored = self.store.heartbeat(own).await?;
        self.heartbeats.lock().unwrap().receive(sent, stored);
        let (_, servers) = self.now();
        let latest = (servers.running(), servers.is_stalled);
        self.status.send_if_modified(|status| {
            let is_changed = (&status.running_servers, status.is_stalled) != (&latest.0, latest.1);
            (status.running_servers, status.is_stalled) = latest;
            is_changed
        });
        Ok(())
    }

    async fn delete_expired(&self) -> ! {
        loop {
            match self.store.delete_expired(self.settings.limits.keep_days).await {
                Ok(0) => {}
                Ok(rooms) => {
                    info!(rooms, "Deleted rooms that had not been used for a long time");
                    continue;
                }
                Err(cause) => error!("Old rooms can't be deleted: {cause:#}"),
            }
            match self.store.delete_expired_club().await {
                Ok(false) => {}
                Ok(true) => {
                    info!("Deleted a club that had not been used for a long time");
                    continue;
                }
                Err(cause) => error!("Old clubs can't be deleted: {cause:#}"),
            }
            sleep(EXPIRY_INTERVAL).await;
        }
    }

    fn on_notification(self: &Arc<Self>, notification: Notification) {
        let (id, version, json) = match notification {
            Notification::Topic(topic) => return self.topics.publish(topic),
            Notification::Room(id, version, json) => (id, version, json),
        };
        let rooms = self.rooms.lock().unwrap();
        let Some(room) = rooms.get(id).filter(|room| room.is_behind(version)) else { return };
        if let Ok(contents) = serde_json::from_str(json) {
            return room.update(Snapshot { version, contents });
        }
        let (hub, room) = (Arc::clone(self), Arc::clone(room));
        tokio::spawn(async move {
            _ = hub.load(&room).await;
            hub.release(room);
        });
    }
}

fn to_json(state: &RoomState) -> String {
    serde_json::to_string(state).expect("it has only text and numbers")
}
