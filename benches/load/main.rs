//! Plays many live games at once against the real server, and times each move to the friend.
//!
//! `scripts/bench-live.sh` builds the server and runs this.

#[cfg(target_os = "linux")]
#[path = "../../tests/live"]
pub mod support {
    pub mod client;
    pub mod host;
}
#[cfg(target_os = "linux")]
mod measure;

fn main() {
    #[cfg(target_os = "linux")]
    measure::run();
    #[cfg(not(target_os = "linux"))]
    eprintln!("This benchmark reads the server's memory from /proc, so it needs Linux.");
}
