//! A connection for a player's devices and library.

use std::{sync::Arc, time::Duration};

use super::{
    player_service::PlayerService,
    session::{End, Limits, Session},
};
use crate::live::{Refusal, Reply, Request, player_messages::MOST_ROW_BYTES};

/// A large row may take minutes on a slow line.
pub const LIMITS: Limits = Limits {
    message_bytes: MOST_ROW_BYTES + 4096,
    idle: Duration::from_secs(120),
    send: Duration::from_secs(240),
    is_paced: true,
};

pub async fn run(mut session: Session) {
    let end = serve(&mut session).await.err().flatten();
    session.socket.close(end).await;
}

async fn serve(Session { hub, clubs, key, socket }: &mut Session) -> Result<(), End> {
    let mut service = PlayerService::new(
        Arc::clone(hub),
        clubs.clone(),
        *key,
        hub.key.hide(socket.permit.address),
    );
    let (mut status, mut replies) =
        (hub.status.subscribe(), socket.wait_for(service.news()).await?);
    loop {
        for reply in replies.drain(..) {
            socket.send(&Reply::Player(reply)).await?;
        }
        status.borrow_and_update().closed_for.map_or(Ok(()), Err)?;
        tokio::select! {
            request = socket.receive() => match request? {
                Request::Ping => socket.send(&Reply::Pong).await?,
                Request::Player(request) => replies = socket.wait_for(service.answer(request)).await?,
                _ => return Err(Some(Refusal::Malformed)),
            },
            () = service.changed() => replies = socket.wait_for(service.news()).await?,
            _ = status.changed() => {}
        }
    }
}
