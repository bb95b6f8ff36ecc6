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
    door::Ticket,
    hub::Hub,
    invitation::invitation,
    room::{Contents, Room},
    secrets::{room_id, token},
    settings::Settings,
};
use crate::{
    GameId,
    live::{MOST_RECALLED, Refusal, Reply, Request, Secret, Table, decode, encode},
};

pub const MOST_MESSAGE_BYTES: usize = 4096;
const RATE: Quota =
    Quota::per_second(NonZeroU32::new(20).unwrap()).allow_burst(NonZeroU32::new(100).unwrap());
/// Making a QR code counts as this many further messages.
const INVITATION_COST: NonZeroU32 = NonZeroU32::new(20).unwrap();
/// After a silence this long the client is pinged, and after a second one it is dropped.
const PATIENCE: Duration = Duration::from_secs(7);
/// For a first request that enters a room, and for taking a message.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// Why a session ends. With no refusal, the client has gone.
type End = Option<Refusal>;

/// A place in a room.
struct Visit {
    room: Arc<Room>,
    token: String,
}

pub struct Session {
    socket: WebSocket,
    hub: Arc<Hub>,
    settings: Arc<Settings>,
    ticket: Ticket,
    rate: DefaultDirectRateLimiter,
    heard_at: Instant,
}

impl Session {
    pub async fn run(socket: WebSocket, hub: Arc<Hub>, settings: Arc<Settings>, ticket: Ticket) {
        let (rate, heard_at) = (RateLimiter::direct(RATE), Instant::now());
        let mut session = Self { socket, hub, settings, ticket, rate, heard_at };
        let mut visit = None;
        if let Err(Some(refusal)) = session.serve(&mut visit).await {
            debug!(address = %session.ticket.address, "Closed a connection: {refusal}");
            turn_away(&mut session.socket, refusal).await;
        }
        let Self { hub, socket, ticket, .. } = session;
        drop((socket, ticket));
        if let Some(visit) = visit {
            visit.room.remove_visitor(&visit.token);
            if hub.condition.borrow().closed_for.is_none() && visit.room.stored().is_some() {
                _ = note_presence(&hub, &visit, |_| Ok(())).await;
            }
            hub.release(visit.room);
        }
    }

    async fn serve(&mut self, visit: &mut Option<Visit>) -> Result<(), End> {
        let first =
            timeout(LONGEST_WAIT, self.receive()).await.map_err(|_| Refusal::NotInRoom)??;
        let (secret, name, room, if_missing) = match first {
            Request::Recall { secret, rooms } => return self.recall(secret, &rooms).await,
            Request::Join { secret, name, room } => (secret, name, room, Refusal::NoSuchGame),
            Request::Host { secret, name, number, record, terms } => {
                let id = room_id(secret, number);
                let room = id.to_string();
                let table = Table::new(&id, &record, terms, &token(secret, &room), &name)?;
                self.hub.create(&room, table, &self.ticket.address.to_string()).await?;
                debug!(room = &room[..4], address = %self.ticket.address, "A host has come");
                (secret, name, room, Refusal::TooManyGames)
            }
            _ => return Err(Some(Refusal::NotInRoom)),
        };
        let visit = &*visit.insert(Visit { token: token(secret, &room), room: self.hold(&room)? });
        visit.room.add_visitor(&visit.token);
        match note_presence(&self.hub, visit, |table| table.join(&visit.token, &name)).await {
            Ok(()) => self.attend(visit).await,
            Err(Refusal::NoSuchGame) => Err(Some(if_missing)),
            Err(refusal) => Err(Some(refusal)),
        }
    }

    /// Answers requests, and shows each change of the room.
    async fn attend(&mut self, visit: &Visit) -> Result<(), End> {
        let (mut latest, mut condition) =
            (visit.room.latest.subscribe(), self.hub.condition.subscribe());
        let (mut is_view_due, mut pinged_at) = (true, None);
        loop {
            condition.borrow_and_update().closed_for.map_or(Ok(()), Err)?;
            let is_changed = latest.has_changed().unwrap_or_default();
            let stored = latest.borrow_and_update().clone().ok_or(Refusal::Off)?;
            let (table, now) = (&stored.contents.table, self.hub.now());
            if table.is_cancelled() {
                return Err(Some(Refusal::Cancelled));
            } else if std::mem::take(&mut is_view_due) || is_changed {
                let view = table.view(&visit.token, now, |token| {
                    stored.contents.is_present(token, &condition.borrow().running_servers)
                });
                self.send(&Reply::View(view.into())).await?;
            }
            pinged_at.take_if(|time| *time <= self.heard_at);
            let look_at = pinged_at.unwrap_or(self.heard_at) + PATIENCE;
            // The service's time may be standing still, so this never comes round at once.
            let time_left =
                |deadline: u64| Duration::from_millis(deadline.saturating_sub(now).max(10));
            let flag_at = table.deadline().map(|deadline| Instant::now() + time_left(deadline));
            tokio::select! {
                request = self.receive() => is_view_due = self.answer(visit, request?).await?,
                _ = latest.changed() => is_view_due = true,
                _ = condition.changed() => is_view_due = true,
                () = sleep_until(flag_at.map_or(look_at, |flag_at| flag_at.min(look_at))) => {
                    if flag_at.is_some_and(|flag_at| flag_at <= look_at) {
                        self.hub.change(&visit.room, |_, _| Ok(())).await?;
                    } else if pinged_at.is_some_and(|time| time > self.heard_at) {
                        return Err(None);
                    } else if self.heard_at.elapsed() >= PATIENCE {
                        pinged_at = Some(Instant::now());
                        self.send_message(Message::Ping(Bytes::new())).await?;
                    }
                }
            }
        }
    }

    /// Returns whether a view is the answer.
    async fn answer(&mut self, visit: &Visit, request: Request) -> Result<bool, End> {
        match request {
            Request::Look => {}
            Request::Act(at, action) => {
                let act = |it: &mut Contents, now| it.table.act(&visit.token, at, &action, now);
                match self.hub.change(&visit.room, act).await {
                    Ok(()) => {}
                    Err(refusal @ (Refusal::Off | Refusal::NoSuchGame)) => {
                        return Err(Some(refusal));
                    }
                    Err(refusal) => self.send(&Reply::Refused(refusal)).await?,
                }
            }
            Request::Invite { page } => {
                self.rate
                    .check_n(INVITATION_COST)
                    .ok()
                    .and_then(Result::ok)
                    .ok_or(Refusal::TooFast)?;
                let rules = visit.room.stored().ok_or(Refusal::Off)?.contents.table.rules();
                let invitation = invitation(&self.settings, &page, &visit.room.id, rules);
                let is_refused = invitation.is_none();
                self.send(&invitation.map_or(Reply::Refused(Refusal::TooLarge), Reply::Invitation))
                    .await?;
                return Ok(is_refused);
            }
            _ => return Err(Some(Refusal::NotInRoom)),
        }
        Ok(true)
    }

    async fn recall(&mut self, secret: Secret, rooms: &[String]) -> Result<(), End> {
        if rooms.len() > MOST_RECALLED {
            return Err(Some(Refusal::TooLarge));
        }
        let mut records = Vec::new();
        for id in rooms {
            let Ok(room) = self.hold(id) else { continue };
            // A clock may have run out while nobody was there.
            let stored = self.hub.change(&room, |_, _| Ok(())).await.ok().and(room.stored());
            self.hub.release(room);
            let Some(table) = stored.as_ref().map(|stored| &stored.contents.table) else {
                continue;
            };
            let side = table.side_of(&token(secret, id));
            records.extend(side.map(|_| table.record_for(side).to_string()));
        }
        self.send(&Reply::Recalled(records)).await?;
        self.send_message(Message::Close(None)).await
    }

    /// Only what looks like a room's id gets as far as the store.
    fn hold(&self, room: &str) -> Result<Arc<Room>, Refusal> {
        let is_id = room.len() == GameId::from_number(0).to_string().len()
            && room.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_id.then(|| self.hub.hold(room)).ok_or(Refusal::NoSuchGame)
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
            self.heard_at = Instant::now();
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
        timeout(LONGEST_WAIT, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(None)
    }
}

/// Says why twice: as a reply for the page, and in words for whoever wrote another client.
pub async fn turn_away(socket: &mut WebSocket, refusal: Refusal) {
    let code = match refusal {
        Refusal::Stopping => close_code::AWAY,
        Refusal::Off | Refusal::TooManyConnections => close_code::AGAIN,
        Refusal::TooLarge => close_code::SIZE,
        _ => close_code::POLICY,
    };
    let farewell = async {
        socket.send(Message::Binary(encode(&Reply::Refused(refusal)).into())).await?;
        socket
            .send(Message::Close(Some(CloseFrame { code, reason: refusal.to_string().into() })))
            .await?;
        // Closing with input unread would reset the connection, and the words might be lost.
        while let Some(Ok(_)) = socket.recv().await {}
        Ok::<_, axum::Error>(())
    };
    _ = timeout(Duration::from_secs(1), farewell).await;
}

/// Stores whether this person is connected here, together with another change.
async fn note_presence(
    hub: &Hub,
    Visit { room, token }: &Visit,
    edit: impl Fn(&mut Table) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let edit = |contents: &mut Contents, _| {
        edit(&mut contents.table)?;
        contents.set_present(hub.id, token, room.has_visitor(token));
        Ok(())
    };
    hub.change(room, edit).await
}
