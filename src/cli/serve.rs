//! `marubatsu serve`: opens the port, says where the page is, and hands over to the server.

use std::{
    io::{self, Write},
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
};

use anyhow::{Context, Result, anyhow, ensure};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, prelude::*};
use url::Url;

use super::output::complain;
use crate::{
    record::{GameId, typed::decode_link},
    server::{self, Limits, Location, Settings, lan},
};

/// Saved games belong to an address, so the port stays the same from run to run.
const DEFAULT_PORT: u16 = 8377;

#[derive(clap::Args)]
pub struct Options {
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = DEFAULT_PORT)]
    port: u16,
    /// The address to listen on, such as 0.0.0.0 or ::
    #[arg(long, value_name = "IP", default_value_t = Ipv4Addr::LOCALHOST.into())]
    listen: IpAddr,
    /// Let phones on the home network connect, and print a QR code for them
    #[arg(long, conflicts_with = "listen")]
    lan: bool,
    /// Don't open a browser
    #[arg(long)]
    no_open: bool,
    /// Keep live games, players and clubs in this SQLite file or postgres:// database [default: a file in your data folder]
    #[arg(long, value_name = "PATH|URL")]
    store: Option<String>,
    /// The page's address as players see it, such as https://play.example.org/
    #[arg(long, value_name = "URL", value_parser = page_address)]
    public_url: Option<Url>,
    /// Take each player's address from X-Forwarded-For, to which this many proxies of yours add
    #[arg(long, value_name = "N", default_value_t = 0)]
    trusted_hops: usize,
    /// The same as --trusted-hops 1
    #[arg(long, conflicts_with = "trusted_hops")]
    behind_proxy: bool,
    /// Let anybody join this club with no code. Give the address of its page, or the id in that
    #[arg(long, value_name = "CLUB", value_parser = club_id)]
    lobby: Option<String>,
    /// How much to log on standard error: off, error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(options: Options) -> Result<()> {
    let store = read_store(options.store.as_deref())?;
    let host = if options.lan { Ipv4Addr::UNSPECIFIED.into() } else { options.listen };
    let listener = listen(host, options.port)?;
    let port = listener.local_addr()?.port();
    let own_host = if host.is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { host };
    let address = format!("http://{}/", SocketAddr::new(own_host, port));
    let networks = if host.is_unspecified() { lan::addresses() } else { Vec::new() };
    writeln!(io::stdout(), "Marubatsu is at {address}")?;
    if options.lan {
        writeln!(io::stdout(), "{}", lan::invitation(&networks, port)?)?;
    }
    complain("Press Ctrl+C to stop.");
    if !options.no_open {
        // Some browsers don't return until they are closed.
        std::thread::spawn(move || {
            if webbrowser::open(&address).is_err() {
                complain("No browser could be opened; go to the address yourself.");
            }
        });
    }
    start_logging(options.log);
    let settings = Settings {
        store,
        public_url: options.public_url,
        lan_address: networks.first().map(|&ip| (ip, port).into()),
        trusted_hops: options.trusted_hops.max(options.behind_proxy.into()),
        lobby: options.lobby,
        limits: options.limits,
    };
    server::run(listener, settings)
}

/// clap would print the value with its password.
pub fn read_store(text: Option<&str>) -> Result<Location> {
    text.map_or(Ok(Location::Default), str::parse).context("--store")
}

fn listen(host: IpAddr, port: u16) -> Result<TcpListener> {
    TcpListener::bind((host, port)).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => {
            anyhow!("port {port} is already in use; stop the program that has it, or choose another with `marubatsu serve --port`")
        }
        _ => anyhow!("can't listen on port {port} of {host}: {error}"),
    })
}

fn page_address(text: &str) -> Result<Url> {
    let url = text.parse::<Url>().ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let mut url = url.context("it must start with https:// or http://")?;
    ensure!(url.fragment().is_none() && url.query().is_none(), "it can't have a # or a ?");
    // The page finds its files from its folder.
    if !url.path().ends_with('/') && !url.path().ends_with(".html") {
        url.set_path(&format!("{}/", url.path()));
    }
    Ok(url)
}

fn club_id(text: &str) -> Result<String> {
    let keys = decode_link(text)?;
    let id = keys.rsplit("club=").next().and_then(|rest| GameId::read(rest.trim()));
    let id = id.map(|id| id.to_string()).filter(|id| GameId::is_numbered(id));
    id.context("it must be the address of the club's page, which has #club= in it, and not its link for joining")
}

/// Libraries are heard only when something is wrong.
fn start_logging(level: LevelFilter) {
    let levels =
        Targets::new().with_default(level.min(LevelFilter::WARN)).with_target("marubatsu", level);
    // It quotes any parameter of the address that it doesn't know, which may be a password.
    let levels = levels.with_target("sqlx_postgres::options", LevelFilter::OFF);
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    tracing_subscriber::registry().with(lines.log_internal_errors(false)).with(levels).init();
}
