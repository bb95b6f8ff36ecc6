//! A connection for live games. It follows some rooms, and shows each change in them.

use std::{borrow::Cow, future::pending, sync::Arc, time::Duration};

use futures_util::future::select_all;
use tokio::{sync::watch, time::sleep};
use tracing::debug;

use super::{
    clubs::{Clubs, OpenClub},
    hub::Hub,
    room::{Room, Snapshot},
    session::{End, Limits, Session, Socket},
};
use crate::live::{
    Action, GameVersion, Identity, MOST_FOLLOWED, Referee, Refusal, Reply, Request, RoomState,
};

pub const LIMITS: Limits = Limits {
    message_bytes: 8192,
    idle: Duration::from_secs(7),
    send: Duration::from_secs(10),
    is_paced: false,
};
/// The service's time may be standing still, so a clock is looked at no more often than this.
const SHORTEST_WAIT_MS: u64 = 25;

struct Followed {
    room: Arc<Room>,
    latest: watch::Receiver<Option<Arc<Snapshot>>>,
    is_present: bool,
    /// The seat's token, while this connection counts as its player's presence.
    counted_as: Option<String>,
    is_view_due: bool,
    /// The club that the room belongs to.
    club: Option<Arc<OpenClub>>,
}

impl Followed {
    /// Who the device is in this room. To anybody but its members, a club's room isn't there.
    fn identity<'a>(&self, who: &'a Identity) -> Result<Cow<'a, Identity>, Refusal> {
        let Some(club) = &self.club else { return Ok(Cow::Borrowed(who)) };
        club.latest.borrow().identity_in_rooms(who).map(Cow::Owned).ok_or(Refusal::NoSuchGame)
    }
}

struct RoomSession<'a> {
    hub: &'a Arc<Hub>,
    clubs: &'a Clubs,
    socket: &'a mut Socket,
    who: Identity,
    rooms: &'a mut Vec<Followed>,
}

pub async fn run(Session { hub, clubs, key, mut socket }: Session) {
    let (mut devices, mut rooms) = (hub.topics.subscribe(&key.to_string()), Vec::new());
    let serve = async {
        let who = socket.wait_for(hub.identify(key)).await?;
        let session =
            RoomSession { hub: &hub, clubs: &clubs, socket: &mut socket, who, rooms: &mut rooms };
        session.serve(&mut devices.changes).await
    };
    let end = serve.await.err().flatten();
    let cut_off_for = socket.cut_off_for().filter(|_| end.is_none());
    socket.close(end).await;
    for followed in rooms {
        Box::pin(leave(&hub, followed, cut_off_for)).await;
    }
}

impl RoomSession<'_> {
    async fn serve(mut self, devices: &mut watch::Receiver<()>) -> Result<(), End> {
        let mut status = self.hub.status.subscribe();
        loop {
            status.borrow_and_update().closed_for.map_or(Ok(()), Err)?;
            for index in (0..self.rooms.len()).rev() {
                if let Err(refusal) = self.show(index).await? {
                    let id = self.rooms[index].room.id.clone();
                    self.refuse(id, refusal).await?;
                }
            }
            if std::mem::take(&mut self.socket.has_said_busy) {
                self.rooms.iter_mut().for_each(|it| it.is_view_due = true);
                continue;
            }
            let next = self.next_change();
            let timer = async {
                let Some((wait, index)) = next else { return pending().await };
                sleep(Duration::from_millis(wait.max(SHORTEST_WAIT_MS))).await;
                index
            };
            tokio::select! {
                request = self.socket.receive() => self.answer(request?).await?,
                index = any_changed(self.rooms) => self.rooms[index].is_view_due = true,
                _ = status.changed() => self.rooms.iter_mut().for_each(|it| it.is_view_due = true),
                _ = devices.changed() => {
                    self.who = self.socket.wait_for(self.hub.identify(self.who.key)).await?;
                    self.rooms.iter_mut().for_each(|it| it.is_view_due = true);
                }
                index = timer => {
                    let room = &self.rooms[index].room;
                    self.socket.wait_for(self.hub.change(room, |_, _| Ok(()))).await?;
                }
            }
        }
    }

    /// In how many milliseconds a room changes by itself, and which.
    fn next_change(&self) -> Option<(u64, usize)> {
        let (now, servers) = self.hub.now();
        let wait = |it: &Followed| {
            Some(it.latest.borrow().as_ref()?.contents.next_change(&servers)?.saturating_sub(now))
        };
        self.rooms.iter().enumerate().filter_map(|(index, it)| Some((wait(it)?, index))).min()
    }

    /// Brings this connection's presence in a room up to date, and sends the view if that has changed.
    async fn show(&mut self, index: usize) -> Result<Result<(), Refusal>, End> {
        let (hub, followed) = (self.hub, &mut self.rooms[index]);
        loop {
            let stored = {
                let latest = followed.latest.borrow_and_update();
                followed.is_view_due |= latest.has_changed();
                latest.clone().ok_or(Refusal::Off)?
            };
            let state = &stored.contents;
            let Ok(who) = followed.identity(&self.who) else { return Ok(Err(Refusal::NoSuchGame)) };
            let token = state.referee.token_of(&who).filter(|_| followed.is_present);
            // A server that was slow for a while has had its players counted out.
            let is_missing = token.is_some_and(|token| !state.is_present(hub.id, token));
            if state.referee.is_cancelled() {
                return Ok(Err(Refusal::Cancelled));
            } else if token == followed.counted_as.as_deref() && !is_missing {
                if std::mem::take(&mut followed.is_view_due) {
                    self.socket.send(&Reply::View(hub.view(state, &who).into())).await?;
                }
                return Ok(Ok(()));
            } else if let Err(refusal) =
                self.socket.wait_for(count_as(hub, followed, token, None)).await
            {
                return Ok(Err(refusal));
            }
        }
    }

    async fn answer(&mut self, request: Request) -> Result<(), End> {
        let (id, result) = match request {
            Request::Ping => return self.socket.send(&Reply::Pong).await,
            Request::Unfollow(id) => {
                self.unfollow(&id).await;
                return Ok(());
            }
            Request::Follow { room, is_present, sealed } => {
                let finished = sealed.and_then(|sealed| self.hub.key.unseal(&sealed));
                let result = self.follow(&room, is_present, finished).await;
                (room, result)
            }
            Request::Host { number, name, record, terms } => {
                let id = self.who.key.room_id(number);
                let referee = Referee::new(&id, &record, terms, &self.who, &name);
                (id.to_string(), self.host(&id.to_string(), referee).await)
            }
            Request::Act(id, at, action) => {
                let result = self.act(&id, at, &action).await;
                (id, result)
            }
            Request::Prove { .. } | Request::Player(_) | Request::Club(_) => {
                return Err(Some(Refusal::Malformed));
            }
        };
        match result {
            Ok(()) => Ok(()),
            Err(refusal) => self.refuse(id, refusal).await,
        }
    }

    async fn refuse(&mut self, id: String, refusal: Refusal) -> Result<(), End> {
        match refusal {
            Refusal::Off | Refusal::Stopping | Refusal::TooLarge => return Err(Some(refusal)),
            Refusal::NoSuchGame | Refusal::Cancelled => self.unfollow(&id).await,
            _ => {}
        }
        self.socket.send(&Reply::RoomRefused(id, refusal)).await
    }

    async fn host(&mut self, id: &str, referee: Result<Referee, Refusal>) -> Result<(), Refusal> {
        let address = self.hub.key.hide(self.socket.permit.address);
        self.socket.wait_for(self.hub.create(id, referee?, &address)).await?;
        debug!(room = &id[..4], "A room was opened");
        self.follow(id, true, None).await.map_err(|refusal| match refusal {
            Refusal::NoSuchGame => Refusal::TooManyGames,
            other => other,
        })
    }

    async fn follow(
        &mut self,
        id: &str,
        is_present: bool,
        finished: Option<Referee>,
    ) -> Result<(), Refusal> {
        let index = match self.index_of(id) {
            Some(index) => index,
            None if self.rooms.len() == MOST_FOLLOWED => return Err(Refusal::TooLarge),
            None => {
                let room = self.hub.acquire(id)?;
                let latest = room.latest.subscribe();
                self.rooms.push(Followed {
                    room,
                    latest,
                    is_present,
                    counted_as: None,
                    is_view_due: true,
                    club: None,
                });
                self.rooms.len() - 1
            }
        };
        let followed = &mut self.rooms[index];
        (followed.is_present, followed.is_view_due) = (is_present, true);
        let (hub, clubs, who) = (self.hub, self.clubs, &self.who);
        let work = async {
            let room = &*followed.room;
            hub.change(room, |_, _| Ok(())).await?;
            if let Some(id) = room.snapshot().as_ref().and_then(|it| it.contents.referee.club_id())
            {
                followed.club.insert(clubs.open(hub, id)?).read_for(who).await?;
            }
            let who = &followed.identity(who)?;
            let Some(finished) = finished else { return Ok(()) };
            let recall = |referee: &mut Referee, _| {
                referee.recall(who, finished.clone());
                Ok(())
            };
            reseat(hub, room, recall).await
        };
        let result = self.socket.wait_for(work).await;
        if result.is_err() {
            self.unfollow(id).await;
        }
        result
    }

    async fn unfollow(&mut self, id: &str) {
        if let Some(index) = self.index_of(id) {
            self.socket.wait_for(leave(self.hub, self.rooms.remove(index), None)).await;
        }
    }

    async fn act(&mut self, id: &str, at: GameVersion, action: &Action) -> Result<(), Refusal> {
        let index = self.index_of(id).ok_or(Refusal::NoSuchGame)?;
        let (hub, followed) = (self.hub, &mut self.rooms[index]);
        let who = &followed.identity(&self.who)?;
        followed.is_view_due = true;
        let act = |referee: &mut Referee, now| referee.act(who, at, action, now);
        let work = async {
            match action {
                Action::Join(_) | Action::TakeSeat(_) | Action::Reclaim(_) | Action::FreeSeat => {
                    reseat(hub, &followed.room, act).await
                }
                _ => hub.change(&followed.room, |state, now| act(&mut state.referee, now)).await,
            }
        };
        self.socket.wait_for(work).await
    }

    fn index_of(&self, id: &str) -> Option<usize> {
        self.rooms.iter().position(|followed| followed.room.id == id)
    }
}

async fn any_changed(rooms: &mut [Followed]) -> usize {
    match rooms {
        [] => pending().await,
        rooms => select_all(rooms.iter_mut().map(|it| Box::pin(it.latest.changed()))).await.1,
    }
}

/// A change that may give a seat to another device. The store learns of a new seat before it is taken,
/// so that deleting a player finds all of theirs even if this server stops half way.
async fn reseat(
    hub: &Hub,
    room: &Room,
    edit: impl Fn(&mut Referee, u64) -> Result<(), Refusal> + Sync,
) -> Result<(), Refusal> {
    let latest = || Ok(room.snapshot().ok_or(Refusal::Off)?.contents.referee.clone());
    let before = latest()?;
    let mut expected = before.clone();
    _ = edit(&mut expected, hub.now().0);
    let new = Vec::from_iter(expected.tokens().filter(|&it| before.tokens().all(|old| old != it)));
    for token in &new {
        hub.note_seat(token, &room.id, true).await?;
    }
    let result = hub.change(room, |state, now| edit(&mut state.referee, now)).await;
    let after = latest()?;
    for token in before.tokens().chain(new.clone()) {
        if after.tokens().all(|it| it != token) {
            hub.note_seat(token, &room.id, false).await?;
        }
    }
    // Another server may have freed the seat a moment before.
    for token in
        after.tokens().filter(|&it| !new.contains(&it) && before.tokens().all(|old| old != it))
    {
        hub.note_seat(token, &room.id, true).await?;
    }
    result
}

/// Stores which seat, if any, is connected here through this connection.
async fn count_as(
    hub: &Hub,
    followed: &mut Followed,
    token: Option<&str>,
    cut_off_for: Option<Duration>,
) -> Result<(), Refusal> {
    let (room, before) = (&followed.room, followed.counted_as.take());
    before.iter().for_each(|token| room.remove_connection(token));
    token.iter().for_each(|token| room.add_connection(token));
    followed.counted_as = token.map(Into::into);
    let update = |state: &mut RoomState, now: u64| {
        for token in before.as_deref().into_iter().chain(token) {
            state.set_present(hub.id, token, room.has_connection(token), now);
            if let Some(silence) = cut_off_for {
                state.note_cut(token, now.saturating_sub(silence.as_millis() as u64), now);
            }
        }
        Ok(())
    };
    hub.change(room, update).await
}

/// A hub that is closing leaves its presences behind, which shows that their players didn't choose to go.
async fn leave(hub: &Hub, mut followed: Followed, cut_off_for: Option<Duration>) {
    if followed.counted_as.is_some() && hub.status.borrow().closed_for.is_none() {
        _ = count_as(hub, &mut followed, None, cut_off_for).await;
    }
    hub.release(followed.room);
}
