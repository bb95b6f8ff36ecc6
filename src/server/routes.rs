//! The addresses that aren't files.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::{ConnectInfo, State, WebSocketUpgrade},
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};

use super::{
    service::Service,
    session::{MOST_MESSAGE_BYTES, Session, close_with},
};
use crate::live::ROUTE;

/// Most requests are far smaller, and the default would cost each connection 128 KB.
const READ_BUFFER_BYTES: usize = 512;

pub fn router(service: Arc<Service>) -> Router {
    Router::new()
        .route("/health", get(health))
        .route(&format!("/{ROUTE}"), get(live))
        .route("/live/1", get(live))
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
    upgrade: WebSocketUpgrade,
) -> Response {
    if !service.admission.trusts_origin(&headers) {
        return (StatusCode::FORBIDDEN, "This server doesn't serve that origin's page\n")
            .into_response();
    }
    let (hub, permit) = (service.hub().await, service.admission.admit(peer, &uri, &headers));
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_message_size(MOST_MESSAGE_BYTES)
        .max_frame_size(MOST_MESSAGE_BYTES)
        .on_upgrade(async move |mut socket| match (hub, permit) {
            (Ok(hub), Ok(permit)) => Session::run(socket, hub, permit).await,
            // A page can't read the answer to a handshake, so it is told over the socket.
            (Err(refusal), _) | (_, Err(refusal)) => close_with(&mut socket, refusal).await,
        })
}
