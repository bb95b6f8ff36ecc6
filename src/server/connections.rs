//! Accepts connections, and drops those that have gone quiet.

use std::time::Duration;

use axum::{Router, extract::ConnectInfo, serve::Listener};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutWriter;

/// How long a client has to send a whole request head, from connecting or from its last answer.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(5);
/// How long a client may take none of an answer. A phone on weak Wi-Fi can stall for a while.
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);

/// Stands in for `axum::serve`, which has no timeouts.
pub async fn serve(mut listener: TcpListener, router: Router) -> ! {
    loop {
        // When file descriptors run out, this waits and tries again.
        let (stream, peer) = Listener::accept(&mut listener).await;
        // A move is a small message, which would otherwise wait for the last one's receipt.
        _ = stream.set_nodelay(true);
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(WRITE_TIMEOUT));
        let service = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request| {
            request.extensions_mut().insert(ConnectInfo(peer));
            service.call(request)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(REQUEST_TIMEOUT)
            .serve_connection(TokioIo::new(Box::pin(stream)), service)
            .with_upgrades();
        tokio::spawn(connection);
    }
}
