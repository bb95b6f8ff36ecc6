use std::net::Ipv4Addr;

/// The endings of names that only a local network can give out.
const LOCAL_NAMES: [&str; 5] = [".local", ".lan", ".home", ".home.arpa", ".internal"];

/// Who can open a site's links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkScope {
    ThisDevice,
    ThisNetwork,
    Anyone,
}

impl NetworkScope {
    pub fn of(host: &str) -> Self {
        let host = host.trim_end_matches('.');
        let last_name = host.rsplit('.').next().unwrap_or_default();
        let is_local_ipv6 = ["[fc", "[fd", "[fe80:"].iter().any(|start| host.starts_with(start));
        let is_local_name = LOCAL_NAMES.iter().any(|ending| host.ends_with(ending));
        match host.parse::<Ipv4Addr>() {
            Ok(ip) if ip.is_loopback() || ip.is_unspecified() => Self::ThisDevice,
            Ok(ip) if ip.is_private() || ip.is_link_local() => Self::ThisNetwork,
            Err(_) if matches!(last_name, "localhost" | "[::1]" | "[::]") => Self::ThisDevice,
            Err(_) if is_local_ipv6 || is_local_name || !host.contains(['.', ':']) => {
                Self::ThisNetwork
            }
            _ => Self::Anyone,
        }
    }
}
