//! One WebSocket, from its first request until it closes.

use std::{error::Error, num::NonZeroU32, sync::Arc, time::Duration};

use axum::{
    body::Bytes,
    extract::ws::{CloseFrame, Message, WebSocket, close_code},
};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::time::{Instant, sleep_until, timeout};
use tracing::debug;

use super::{
    admission::Permit,
    hub::Hub,
    invitation::invitation,
    room::{Room, RoomState},
    secrets::{room_id, token},
};
use crate::{
    live::{MOST_FETCHED, Referee, Refusal, Reply, Request, Secret, decode, encode},
    record::GameId,
};

pub const MOST_MESSAGE_BYTES: usize = 4096;
const RATE: Quota =
    Quota::per_second(NonZeroU32::new(20).unwrap()).allow_burst(NonZeroU32::new(100).unwrap());
/// Making a QR code counts as this many further messages.
const INVITATION_COST: NonZeroU32 = NonZeroU32::new(20).unwrap();
/// After a silence this long the client is pinged, and after a second one it is dropped.
const IDLE_TIMEOUT: Duration = Duration::from_secs(7);
/// For a first request that enters a room, and for taking a message.
const IO_TIMEOUT: Duration = Duration::from_secs(10);

/// Why a session ends. With no refusal, the client has gone.
type End = Option<Refusal>;

/// A connection's room, and who it is there.
struct Membership {
    room: Arc<Room>,
    token: String,
}

pub struct Session {
    socket: WebSocket,
    hub: Arc<Hub>,
    permit: Permit,
    rate: DefaultDirectRateLimiter,
    received_at: Instant,
}

impl Session {
    pub async fn run(socket: WebSocket, hub: Arc<Hub>, permit: Permit) {
        let (rate, received_at) = (RateLimiter::direct(RATE), Instant::now());
        let mut session = Self { socket, hub, permit, rate, received_at };
        let mut member = None;
        if let Err(Some(refusal)) = session.serve(&mut member).await {
            debug!(address = %session.permit.address, "Closed a connection: {refusal}");
            close_with(&mut session.socket, refusal).await;
        }
        let Self { hub, socket, permit, .. } = session;
        drop((socket, permit));
        if let Some(member) = member {
            member.room.remove_connection(&member.token);
            if hub.status.borrow().closed_for.is_none() && member.room.snapshot().is_some() {
                _ = save_presence(&hub, &member, |_| Ok(())).await;
            }
            hub.release(member.room);
        }
    }

    async fn serve(&mut self, member: &mut Option<Membership>) -> Result<(), End> {
        let first = timeout(IO_TIMEOUT, self.receive()).await.map_err(|_| Refusal::NotInRoom)??;
        let (secret, name, room, if_missing) = match first {
            Request::FetchGames { secret, rooms } => return self.fetch_games(secret, &rooms).await,
            Request::Join { secret, name, room } => (secret, name, room, Refusal::NoSuchGame),
            Request::Host { secret, name, number, record, terms } => {
                let id = room_id(secret, number);
                let room = id.to_string();
                let referee = Referee::new(&id, &record, terms, &token(secret, &room), &name)?;
                self.hub.create(&room, referee, &self.permit.address.to_string()).await?;
                debug!(room = &room[..4], address = %self.permit.address, "A room was opened");
                (secret, name, room, Refusal::TooManyGames)
            }
            _ => return Err(Some(Refusal::NotInRoom)),
        };
        let (token, room) = (token(secret, &room), self.acquire(&room)?);
        let member = &*member.insert(Membership { token, room });
        member.room.add_connection(&member.token);
        let is_old_page = self.permit.is_old_page;
        let join = |referee: &mut Referee| match is_old_page && !referee.is_plain() {
            true => Err(Refusal::Malformed),
            false => referee.join(&member.token, &name),
        };
        match save_presence(&self.hub, member, join).await {
            Ok(()) => self.serve_room(member).await,
            Err(Refusal::NoSuchGame) => Err(Some(if_missing)),
            Err(refusal) => Err(Some(refusal)),
        }
    }

    /// Answers requests, and shows each change of the room.
    async fn serve_room(&mut self, member: &Membership) -> Result<(), End> {
        let (mut latest, mut status) =
            (member.room.latest.subscribe(), self.hub.status.subscribe());
        let (mut is_view_due, mut pinged_at) = (true, None);
        loop {
            status.borrow_and_update().closed_for.map_or(Ok(()), Err)?;
            let is_changed = latest.has_changed().unwrap_or_default();
            let stored = latest.borrow_and_update().clone().ok_or(Refusal::Off)?;
            let (referee, now) = (&stored.contents.referee, self.hub.now());
            if referee.is_cancelled() {
                return Err(Some(Refusal::Cancelled));
            } else if std::mem::take(&mut is_view_due) || is_changed {
                let view = referee.view(&member.token, now, |token| {
                    stored.contents.is_present(token, &status.borrow().running_servers)
                });
                self.send(&Reply::View(view.into())).await?;
            }
            pinged_at.take_if(|time| *time <= self.received_at);
            let idle_at = pinged_at.unwrap_or(self.received_at) + IDLE_TIMEOUT;
            // The service's time may be standing still, so this never comes round at once.
            let time_left =
                |deadline: u64| Duration::from_millis(deadline.saturating_sub(now).max(10));
            let flag_at = referee.deadline().map(|deadline| Instant::now() + time_left(deadline));
            tokio::select! {
                request = self.receive() => is_view_due = self.answer(member, request?).await?,
                _ = latest.changed() => is_view_due = true,
                _ = status.changed() => is_view_due = true,
                () = sleep_until(flag_at.map_or(idle_at, |flag_at| flag_at.min(idle_at))) => {
                    if flag_at.is_some_and(|flag_at| flag_at <= idle_at) {
                        self.hub.change(&member.room, |_, _| Ok(())).await?;
                    } else if pinged_at.is_some_and(|time| time > self.received_at) {
                        return Err(None);
                    } else if self.received_at.elapsed() >= IDLE_TIMEOUT {
                        pinged_at = Some(Instant::now());
                        self.send_message(Message::Ping(Bytes::new())).await?;
                    }
                }
            }
        }
    }

    /// Returns whether a view is the answer.
    async fn answer(&mut self, member: &Membership, request: Request) -> Result<bool, End> {
        match request {
            Request::Refresh => {}
            Request::Act(at, action) => {
                let act = |it: &mut RoomState, now| it.referee.act(&member.token, at, &action, now);
                match self.hub.change(&member.room, act).await {
                    Ok(()) => {}
                    Err(refusal @ (Refusal::Off | Refusal::NoSuchGame)) => {
                        return Err(Some(refusal));
                    }
                    Err(refusal) => self.send(&Reply::Refused(refusal)).await?,
                }
            }
            Request::Invite { page } => {
                let allowed = self.rate.check_n(INVITATION_COST).ok().and_then(Result::ok);
                allowed.ok_or(Refusal::TooFast)?;
                let rules = member.room.snapshot().ok_or(Refusal::Off)?.contents.referee.rules();
                let invitation = invitation(&self.hub.settings, &page, &member.room.id, rules);
                let is_refused = invitation.is_none();
                self.send(&invitation.map_or(Reply::Refused(Refusal::TooLarge), Reply::Invitation))
                    .await?;
                return Ok(is_refused);
            }
            _ => return Err(Some(Refusal::NotInRoom)),
        }
        Ok(true)
    }

    async fn fetch_games(&mut self, secret: Secret, rooms: &[String]) -> Result<(), End> {
        if rooms.len() > MOST_FETCHED {
            return Err(Some(Refusal::TooLarge));
        }
        let mut records = Vec::new();
        for id in rooms {
            let Ok(room) = self.acquire(id) else { continue };
            // A clock may have run out while nobody was there.
            let stored = self.hub.change(&room, |_, _| Ok(())).await.ok().and(room.snapshot());
            self.hub.release(room);
            let Some(referee) = stored.as_ref().map(|stored| &stored.contents.referee) else {
                continue;
            };
            let side = referee.side_of(&token(secret, id));
            records.extend(side.map(|_| referee.record_for(side).to_string()));
        }
        self.send(&Reply::Games(records)).await?;
        self.send_message(Message::Close(None)).await
    }

    /// Only what looks like a room's id gets as far as the store.
    fn acquire(&self, room: &str) -> Result<Arc<Room>, Refusal> {
        let is_id = room.len() == GameId::from_number(0).to_string().len()
            && room.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_id.then(|| self.hub.acquire(room)).ok_or(Refusal::NoSuchGame)
    }

    async fn receive(&mut self) -> Result<Request, End> {
        loop {
            let message = self.socket.recv().await.ok_or(None)?.map_err(|error| {
                match error.source().and_then(|cause| cause.downcast_ref()) {
                    Some(tungstenite::Error::Capacity(_)) => Some(Refusal::TooLarge),
                    Some(tungstenite::Error::Utf8(_)) => Some(Refusal::Malformed),
                    _ => None,
                }
            })?;
            self.received_at = Instant::now();
            self.rate.check().map_err(|_| Refusal::TooFast)?;
            match message {
                Message::Binary(bytes) => return decode(&bytes).ok_or(Some(Refusal::Malformed)),
                Message::Text(_) => return Err(Some(Refusal::Malformed)),
                // Reading on sends the answer to each of these.
                Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
            }
        }
    }

    async fn send(&mut self, reply: &Reply) -> Result<(), End> {
        self.send_message(Message::Binary(encode(reply).into())).await
    }

    async fn send_message(&mut self, message: Message) -> Result<(), End> {
        timeout(IO_TIMEOUT, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(None)
    }
}

/// Says why twice: as a reply for the page, and in words for whoever wrote another client.
pub async fn close_with(socket: &mut WebSocket, refusal: Refusal) {
    let code = match refusal {
        Refusal::Stopping => close_code::AWAY,
        Refusal::Off | Refusal::TooManyConnections => close_code::AGAIN,
        Refusal::TooLarge => close_code::SIZE,
        _ => close_code::POLICY,
    };
    let close = async {
        socket.send(Message::Binary(encode(&Reply::Refused(refusal)).into())).await?;
        socket
            .send(Message::Close(Some(CloseFrame { code, reason: refusal.to_string().into() })))
            .await?;
        // Closing with input unread would reset the connection, and the words might be lost.
        while let Some(Ok(_)) = socket.recv().await {}
        Ok::<_, axum::Error>(())
    };
    _ = timeout(Duration::from_secs(1), close).await;
}

/// Stores whether this person is connected here, together with another change.
async fn save_presence(
    hub: &Hub,
    Membership { room, token }: &Membership,
    edit: impl Fn(&mut Referee) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let edit = |contents: &mut RoomState, _| {
        edit(&mut contents.referee)?;
        contents.set_present(hub.id, token, room.has_connection(token));
        Ok(())
    };
    hub.change(room, edit).await
}
