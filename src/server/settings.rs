//! What a host chooses.

use std::net::SocketAddr;

use url::Url;

use super::store::Location;

pub struct Settings {
    pub store: Location,
    /// The page's address as players see it, if something stands before this server.
    pub public_url: Option<Url>,
    /// Where other devices on the network reach this server, if they can.
    pub lan_address: Option<SocketAddr>,
    /// Whether to believe the last address in `X-Forwarded-For`.
    pub is_behind_proxy: bool,
    pub limits: Limits,
}

#[derive(Clone, Copy, clap::Args)]
#[command(next_help_heading = "Limits on live play")]
pub struct Limits {
    /// The most WebSockets that may be open at once
    #[arg(long, value_name = "N", default_value_t = 15_000)]
    pub connections: usize,
    /// The most of them from one address
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    pub connections_per_address: usize,
    /// The most unfinished games from one address that were used in the last day
    #[arg(long, value_name = "N", default_value_t = 500)]
    pub games_per_address: u32,
    /// How many days a game is kept after its last use
    #[arg(long, value_name = "DAYS", default_value_t = 30, value_parser = clap::value_parser!(u16).range(1..))]
    pub keep_days: u16,
}
