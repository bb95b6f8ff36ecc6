//! Serves until the process is told to stop.

use std::{net::TcpListener, sync::Arc};

use anyhow::Result;
use tokio::signal;
use tracing::{info, warn};

use super::{connections, files, routes, service::Service, settings::Settings};

pub fn run(listener: TcpListener, settings: Settings) -> Result<()> {
    // Each connection is a file, and many systems start a program with room for a thousand.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        warn!("The limit on open files couldn't be raised: {error}");
    }
    listener.set_nonblocking(true)?;
    for option in settings.store.ignored_options() {
        warn!(option, "The store's address has an option that isn't supported, and has no effect");
    }
    let is_behind_proxy = settings.trusted_hops > 0 || settings.public_url.is_some();
    let service = Arc::new(Service::new(settings));
    let router = routes::router(Arc::clone(&service)).merge(files::router()?);
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let serve = async {
            tokio::select! {
                never = connections::serve(listener, router, is_behind_proxy) => never,
                result = stop_signal() => result?,
            }
            info!("Stopping");
            service.stop().await;
            Ok(())
        };
        tokio::select! {
            result = serve => result,
            () = service.supervise() => Ok(()),
        }
    })
}

#[cfg(unix)]
async fn stop_signal() -> std::io::Result<()> {
    let mut terminate = signal::unix::signal(signal::unix::SignalKind::terminate())?;
    tokio::select! {
        result = signal::ctrl_c() => result,
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
async fn stop_signal() -> std::io::Result<()> {
    signal::ctrl_c().await
}
