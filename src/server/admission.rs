//! Who may open a WebSocket.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    sync::Arc,
};

use axum::http::{HeaderMap, header};
use forwarded_header_value::Identifier;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::sync::watch;
use tracing::warn;
use url::{Host, Url};

use super::settings::Settings;
use crate::live::{NetworkScope, Refusal};

#[derive(Default)]
struct Counts {
    all: usize,
    by_address: HashMap<IpAddr, usize>,
}

pub struct Admission {
    settings: Arc<Settings>,
    counts: watch::Sender<Counts>,
    /// So that a flood of refusals is no flood in the log.
    warnings: DefaultDirectRateLimiter,
}

/// Counts as a connection until it is dropped.
pub struct Permit {
    counts: watch::Sender<Counts>,
    pub address: IpAddr,
}

impl Admission {
    pub fn new(settings: Arc<Settings>) -> Self {
        let warnings =
            RateLimiter::direct(Quota::per_minute(const { NonZeroU32::new(6).unwrap() }));
        Self { settings, counts: watch::Sender::default(), warnings }
    }

    /// Whether the request comes from our own page. Only browsers name an origin, and they are the
    /// only ones that another site could set to work.
    pub fn trusts_origin(&self, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(header::ORIGIN) else { return true };
        let text = |name| headers.get(name)?.to_str().ok();
        let is_ours = |page: Url| {
            let host = &page[url::Position::BeforeHost..url::Position::AfterPort];
            self.settings.public_url.as_ref().is_some_and(|public| public.origin() == page.origin())
                || Some(host) == text(header::HOST) && is_local(&page)
        };
        let is_trusted = text(header::ORIGIN).and_then(|it| it.parse().ok()).is_some_and(is_ours);
        if !is_trusted && self.warnings.check().is_ok() {
            warn!(
                ?origin,
                "Refused a page from another site. If it is yours, name it with --public-url"
            );
        }
        is_trusted
    }

    pub fn admit(&self, peer: SocketAddr, headers: &HeaderMap) -> Result<Permit, Refusal> {
        let address = network_of(self.forwarded_for(headers).unwrap_or(peer.ip()));
        let limits = self.settings.limits;
        let has_room = self.counts.send_if_modified(|counts| {
            let own = counts.by_address.get(&address).copied().unwrap_or_default();
            let has_room = counts.all < limits.connections && own < limits.connections_per_address;
            if has_room {
                counts.all += 1;
                counts.by_address.insert(address, own + 1);
            }
            has_room
        });
        if !has_room && self.warnings.check().is_ok() {
            warn!("Refused a connection: the limit is reached");
        }
        has_room
            .then(|| Permit { counts: self.counts.clone(), address })
            .ok_or(Refusal::TooManyConnections)
    }

    pub async fn wait_until_all_closed(&self) {
        _ = self.counts.subscribe().wait_for(|counts| counts.all == 0).await;
    }

    /// A client may send the header too, so only what our own proxies added at the end counts. With
    /// fewer entries than those would make, the request has come past some of them.
    fn forwarded_for(&self, headers: &HeaderMap) -> Option<IpAddr> {
        let lines = headers.get_all("x-forwarded-for").into_iter().rev();
        let hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let hop = str::from_utf8(hops.take(self.settings.trusted_hops).last()?).ok()?;
        match hop.parse().ok()? {
            Identifier::IpAddr(address) => Some(address),
            Identifier::SocketAddr(socket) => Some(socket.ip()),
            _ => None,
        }
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.counts.send_modify(|counts| {
            counts.all -= 1;
            match counts.by_address.get_mut(&self.address) {
                Some(own @ 2..) => *own -= 1,
                _ => drop(counts.by_address.remove(&self.address)),
            }
        });
    }
}

/// Anybody can point a public name at this machine, and that site's pages would then pass for ours.
fn is_local(page: &Url) -> bool {
    match page.host() {
        Some(Host::Domain(name)) => NetworkScope::of(name) != NetworkScope::Anyone,
        address => address.is_some(),
    }
}

/// One household has a whole /64 of IPv6 addresses.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
