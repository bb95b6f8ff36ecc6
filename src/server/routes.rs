//! The addresses that aren't files.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::{ConnectInfo, State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};

use super::{
    club_session, player_session, room_session,
    service::Service,
    session::{Session, close_with},
};
use crate::live::{CLUB_ROUTE, PLAYER_ROUTE, ROUTE, Refusal};

/// Most requests are far smaller, and the default would cost each connection 128 KB.
const READ_BUFFER_BYTES: usize = 512;

pub fn router(service: Arc<Service>) -> Router {
    // A page of the first protocol shows this refusal as a request to reload.
    let ask_to_reload = async |upgrade: WebSocketUpgrade| {
        let upgrade = upgrade.max_message_size(room_session::LIMITS.message_bytes);
        upgrade.on_upgrade(async |mut socket| close_with(&mut socket, Refusal::Malformed).await)
    };
    Router::new()
        .route("/health", get(health))
        .route(&format!("/{ROUTE}"), get(live))
        .route(&format!("/{PLAYER_ROUTE}"), get(live))
        .route(&format!("/{CLUB_ROUTE}"), get(live))
        .route("/live/1", get(ask_to_reload))
        .with_state(service)
}

async fn health(State(service): State<Arc<Service>>) -> impl IntoResponse {
    let answer = match service.hub().await {
        Ok(_) => (StatusCode::OK, "ok\n".into()),
        Err(refusal) => (StatusCode::SERVICE_UNAVAILABLE, format!("{refusal}\n")),
    };
    ([(header::CACHE_CONTROL, "no-store")], answer)
}

async fn live(
    State(service): State<Arc<Service>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    uri: Uri,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    // A page asks plainly first, because Firefox delays a socket more after each that has failed.
    let Ok(upgrade) = upgrade else {
        return (StatusCode::NO_CONTENT, [(header::CACHE_CONTROL, "no-store")]).into_response();
    };
    if !service.admission.trusts_origin(&headers) {
        return (StatusCode::FORBIDDEN, "This server doesn't serve that origin's page\n")
            .into_response();
    }
    let (hub, permit) = (service.hub().await, service.admission.admit(peer, &headers));
    let limits = match &uri.path()[1..] {
        PLAYER_ROUTE => player_session::LIMITS,
        CLUB_ROUTE => club_session::LIMITS,
        _ => room_session::LIMITS,
    };
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_message_size(limits.message_bytes)
        .max_frame_size(limits.message_bytes)
        .on_upgrade(async move |mut socket| match (hub, permit) {
            (Ok(hub), Ok(permit)) => {
                let opened =
                    Session::open(socket, hub, service.clubs.clone(), permit, limits).await;
                let Some(session) = opened else { return };
                match &uri.path()[1..] {
                    PLAYER_ROUTE => Box::pin(player_session::run(session)).await,
                    CLUB_ROUTE => Box::pin(club_session::run(session)).await,
                    _ => room_session::run(session).await,
                }
            }
            // A page can't read the answer to a handshake, so it is told over the socket.
            (Err(refusal), _) | (_, Err(refusal)) => close_with(&mut socket, refusal).await,
        })
}
