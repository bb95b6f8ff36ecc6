//! Opens the port, says where the page is, and serves it.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, TcpListener},
};

use anyhow::{Result, anyhow};
use qrcode::{QrCode, render::unicode::Dense1x2};

use super::files;
use crate::cli::output::complain;

/// Saved games belong to an address, so the port stays the same from run to run.
const DEFAULT_PORT: u16 = 8377;

#[derive(clap::Args)]
pub struct Options {
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = DEFAULT_PORT)]
    port: u16,
    /// Let phones on the home network connect, and print a QR code for them
    #[arg(long)]
    lan: bool,
    /// Don't open a browser
    #[arg(long)]
    no_open: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { port: DEFAULT_PORT, lan: false, no_open: false }
    }
}

pub fn run(options: &Options) -> Result<()> {
    let listener = listen(options)?;
    let port = listener.local_addr()?.port();
    let address = format!("http://{}:{port}/", Ipv4Addr::LOCALHOST);
    writeln!(io::stdout(), "Marubatsu is at {address}")?;
    if options.lan {
        let interfaces = if_addrs::get_if_addrs()?.into_iter().map(|interface| interface.ip());
        let addresses = interfaces
            .filter_map(|ip| if let std::net::IpAddr::V4(ip) = ip { Some(ip) } else { None });
        writeln!(io::stdout(), "{}", invitation(addresses.collect(), port)?)?;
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

    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, files::router()?).await?)
    })
}

fn listen(&Options { port, lan, .. }: &Options) -> Result<TcpListener> {
    let host = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    TcpListener::bind((host, port)).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => {
            anyhow!("port {port} is already in use; stop the program that has it, or choose another with `marubatsu serve --port`")
        }
        _ => anyhow!("can't listen on port {port}: {error}"),
    })
}

/// This machine's addresses for a phone, with a QR code for the likeliest.
fn invitation(mut addresses: Vec<Ipv4Addr>, port: u16) -> Result<String> {
    addresses.retain(|ip| !ip.is_loopback() && !ip.is_link_local());
    // Home routers mostly hand out 192.168, while containers and VPNs take the other private ranges.
    addresses.sort_by_key(|ip| (!ip.is_private(), ip.octets()[0] != 192, ip.octets()[0] != 10));
    let links: Vec<String> = addresses.iter().map(|ip| format!("http://{ip}:{port}/")).collect();
    let Some(likeliest) = links.first() else {
        return Ok("This machine is on no network that a phone could reach.".into());
    };
    // Terminals are mostly light on dark, so the blocks draw the code's light squares.
    let code = QrCode::new(likeliest)?
        .render()
        .dark_color(Dense1x2::Light)
        .light_color(Dense1x2::Dark)
        .build();
    Ok(format!("On a phone on the same network, open {}\n{code}", links.join(" or ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_address_comes_first_and_gets_the_code() {
        let addresses = ["127.0.0.1", "172.17.0.1", "192.168.1.20"].map(|ip| ip.parse().unwrap());
        let text = invitation(addresses.to_vec(), 8377).unwrap();
        let (links, code) = text.split_once('\n').unwrap();
        assert!(
            links.ends_with("open http://192.168.1.20:8377/ or http://172.17.0.1:8377/"),
            "{links}"
        );
        assert!(invitation(vec![addresses[2]], 8377).unwrap().ends_with(code));
        assert!(code.contains('▀'));
    }

    #[test]
    fn a_machine_with_no_network_says_so() {
        assert!(invitation(vec![Ipv4Addr::LOCALHOST], 1).unwrap().contains("no network"));
    }
}
