//! One WebSocket, whose device has proven its key.

use std::{error::Error, num::NonZeroU32, sync::Arc, time::Duration};

use axum::{
    body::Bytes,
    extract::ws::{CloseFrame, Message, WebSocket, close_code},
};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tracing::debug;

use super::{admission::Permit, clubs::Clubs, hub::Hub};
use crate::live::{PublicKey, Refusal, Reply, Request, Statement, decode, encode};

const RATE: Quota =
    Quota::per_second(NonZeroU32::new(20).unwrap()).allow_burst(NonZeroU32::new(100).unwrap());
const PROOF_TIMEOUT: Duration = Duration::from_secs(10);
/// Well within the time after which a page gives up on an answer.
const BUSY_INTERVAL: Duration = Duration::from_secs(2);

/// Why a session ends. With no refusal, the client has gone.
pub type End = Option<Refusal>;

#[derive(Clone, Copy)]
pub struct Limits {
    pub message_bytes: usize,
    /// After a silence this long the client is pinged, and after a second one it is dropped.
    pub idle: Duration,
    /// For taking a message.
    pub send: Duration,
    /// A client that sends too fast is made to wait, and not dropped.
    pub is_paced: bool,
}

pub struct Session {
    pub hub: Arc<Hub>,
    pub clubs: Clubs,
    pub key: PublicKey,
    pub socket: Socket,
}

pub struct Socket {
    inner: WebSocket,
    pub permit: Permit,
    limits: Limits,
    rate: DefaultDirectRateLimiter,
    /// When the last message came, or the ping went that is still to be answered.
    quiet_since: Instant,
    is_pinged: bool,
    /// The page has stopped its clocks for that, and needs views to start them again.
    pub has_said_busy: bool,
    /// The client has closed the connection itself.
    has_said_goodbye: bool,
}

impl Session {
    /// `None` if the client hasn't proven a key.
    pub async fn open(
        inner: WebSocket,
        hub: Arc<Hub>,
        clubs: Clubs,
        permit: Permit,
        limits: Limits,
    ) -> Option<Self> {
        let (rate, quiet_since) = (RateLimiter::direct(RATE), Instant::now());
        let mut socket = Socket {
            inner,
            permit,
            limits,
            rate,
            quiet_since,
            is_pinged: false,
            has_said_busy: false,
            has_said_goodbye: false,
        };
        let greet = async {
            let mut challenge = [0; 16];
            getrandom::fill(&mut challenge).map_err(|_| Refusal::Off)?;
            socket.send(&Reply::Challenge(challenge)).await?;
            let first = timeout(PROOF_TIMEOUT, socket.receive()).await;
            let Request::Prove { proof, page } = first.map_err(|_| Refusal::NotProven)?? else {
                return Err(Some(Refusal::NotProven));
            };
            let key = proof.verify(Statement::Connection(challenge)).ok_or(Refusal::NotProven)?;
            let page = hub.settings.page_for_links(&page).map(String::from).unwrap_or_default();
            socket.send(&Reply::Welcome(page)).await.map(|()| key)
        };
        match greet.await {
            Ok(key) => return Some(Self { hub, clubs, key, socket }),
            Err(end) => socket.close(end).await,
        }
        None
    }
}

impl Socket {
    /// It may be dropped and called again, with nothing lost.
    pub async fn receive(&mut self) -> Result<Request, End> {
        loop {
            while self.limits.is_paced && self.rate.check().is_err() {
                sleep(RATE.replenish_interval()).await;
            }
            let Ok(message) =
                timeout_at(self.quiet_since + self.limits.idle, self.inner.recv()).await
            else {
                if std::mem::replace(&mut self.is_pinged, true) {
                    return Err(None);
                }
                self.quiet_since = Instant::now();
                self.send_message(Message::Ping(Bytes::new())).await?;
                continue;
            };
            let message = message.ok_or(None)?.map_err(|error| {
                match error.source().and_then(|cause| cause.downcast_ref()) {
                    Some(tungstenite::Error::Capacity(_)) => Some(Refusal::TooLarge),
                    Some(tungstenite::Error::Utf8(_)) => Some(Refusal::Malformed),
                    _ => None,
                }
            })?;
            (self.quiet_since, self.is_pinged) = (Instant::now(), false);
            if !self.limits.is_paced {
                self.rate.check().map_err(|_| Refusal::TooFast)?;
            }
            match message {
                Message::Binary(bytes) => return decode(&bytes).ok_or(Some(Refusal::Malformed)),
                Message::Text(_) => return Err(Some(Refusal::Malformed)),
                // Reading on sends the answer to each of these.
                Message::Ping(_) | Message::Pong(_) => {}
                Message::Close(_) => self.has_said_goodbye = true,
            }
        }
    }

    pub async fn send(&mut self, reply: &Reply) -> Result<(), End> {
        self.send_message(Message::Binary(encode(reply).into())).await
    }

    /// Sees `work` through even if the client goes, and keeps telling it that the server is at it.
    pub async fn wait_for<T>(&mut self, work: impl Future<Output = T>) -> T {
        // On the heap, its size isn't that of every idle connection.
        let mut work = Box::pin(work);
        loop {
            match timeout(BUSY_INTERVAL, &mut work).await {
                Ok(result) => return result,
                Err(_) => self.has_said_busy = self.send(&Reply::Busy).await.is_ok(),
            }
        }
    }

    /// For a client that has gone without a word, how long ago that may have been.
    pub fn cut_off_for(&self) -> Option<Duration> {
        (!self.has_said_goodbye)
            .then(|| if self.is_pinged { 2 * self.limits.idle } else { Duration::ZERO })
    }

    pub async fn close(mut self, end: End) {
        if let Some(refusal) = end {
            debug!("Closed a connection: {refusal}");
            close_with(&mut self.inner, refusal).await;
        }
    }

    async fn send_message(&mut self, message: Message) -> Result<(), End> {
        let sent = timeout(self.limits.send, self.inner.send(message)).await;
        sent.ok().and_then(Result::ok).ok_or(None)
    }
}

/// Says why twice: as a reply for the page, and in words for whoever wrote another client.
pub async fn close_with(socket: &mut WebSocket, refusal: Refusal) {
    let code = match refusal {
        Refusal::Stopping => close_code::AWAY,
        Refusal::Off | Refusal::StoreInUse | Refusal::TooManyConnections => close_code::AGAIN,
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
