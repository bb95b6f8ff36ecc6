//! Accepts connections, and drops those that have gone quiet.

use std::{
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use axum::{Router, extract::ConnectInfo, serve::Listener};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, time::timeout};
use tokio_io_timeout::TimeoutWriter;

use crate::live::NetworkScope;

/// How long a client has to send a whole request head, from connecting or from its last answer.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(5);
/// The same for a proxy after its first request. It must be the one to close an idle connection, or it
/// may send a request just as we do, and answer 502. The most patient of the common ones waits 600 s.
const PROXY_KEEP_ALIVE: Duration = Duration::from_secs(620);
/// How long a client may take none of an answer. A phone on weak Wi-Fi can stall for a while.
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);

/// Stands in for `axum::serve`, which has no timeouts.
pub async fn serve(mut listener: TcpListener, router: Router, is_behind_proxy: bool) -> ! {
    loop {
        // When file descriptors run out, this waits and tries again.
        let (stream, peer) = Listener::accept(&mut listener).await;
        // A move is a small message, which would otherwise wait for the last one's receipt.
        _ = stream.set_nodelay(true);
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(WRITE_TIMEOUT));
        let service = TowerToHyperService::new(router.clone());
        let has_asked = Arc::new(AtomicBool::new(false));
        let asks = Arc::clone(&has_asked);
        let service = service_fn(move |mut request| {
            asks.store(true, Ordering::Relaxed);
            request.extensions_mut().insert(ConnectInfo(peer));
            service.call(request)
        });
        let host = match peer.ip().to_canonical() {
            IpAddr::V4(address) => address.to_string(),
            IpAddr::V6(address) => format!("[{address}]"),
        };
        let may_be_proxy = is_behind_proxy || NetworkScope::of(&host) != NetworkScope::Anyone;
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(if may_be_proxy { PROXY_KEEP_ALIVE } else { REQUEST_TIMEOUT })
            .serve_connection(TokioIo::new(Box::pin(stream)), service)
            .with_upgrades();
        tokio::spawn(async move {
            tokio::pin!(connection);
            let is_open = timeout(REQUEST_TIMEOUT, &mut connection).await.is_err();
            if is_open && has_asked.load(Ordering::Relaxed) {
                _ = connection.await;
            }
        });
    }
}
