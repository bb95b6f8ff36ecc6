//! What a host chooses.

use std::net::SocketAddr;

use url::Url;

use super::store::Location;
use crate::live::NetworkScope;

pub struct Settings {
    pub store: Location,
    /// The page's address as players see it, if something stands before this server.
    pub public_url: Option<Url>,
    /// Where other devices on the network reach this server, if they can.
    pub lan_address: Option<SocketAddr>,
    /// How many proxies of the host's own add to `X-Forwarded-For`.
    pub trusted_hops: usize,
    /// The id of the club that anybody may join.
    pub lobby: Option<String>,
    pub limits: Limits,
}

impl Settings {
    /// The address for links. `page` is what a player's own browser has, which others may not reach.
    pub fn page_for_links(&self, page: &str) -> Option<Url> {
        let page = page.parse::<Url>().ok().filter(|page| page.scheme().starts_with("http"))?;
        let mut link = match (&self.public_url, self.lan_address) {
            (Some(public), _) => public.clone(),
            (None, Some(lan)) if NetworkScope::of(page.host_str()?) == NetworkScope::ThisDevice => {
                format!("http://{lan}/").parse().ok()?
            }
            _ => page,
        };
        link.set_query(None);
        link.set_fragment(None);
        Some(link)
    }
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
    /// The most that one player's games and progress may take, in megabytes
    #[arg(long, value_name = "N", default_value_t = 50)]
    pub player_megabytes: u32,
    /// The most players that one address may make in a day, by linking devices or making a recovery code
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub players_per_address: u32,
    /// The most clubs that one address may make in a day
    #[arg(long, value_name = "N", default_value_t = 20)]
    pub clubs_per_address: u32,
}
