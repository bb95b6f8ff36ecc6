//! Opens the port, says where the page is, and serves it.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, TcpListener},
};

use anyhow::{Result, anyhow};

use super::{connections, files, invitation};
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
        writeln!(io::stdout(), "{}", invitation::for_this_machine(port)?)?;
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
        connections::serve(tokio::net::TcpListener::from_std(listener)?, files::router()?).await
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
