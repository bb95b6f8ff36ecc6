//! Runs a large Swiss of scripted players, and many clubs at once, against the real server.
//!
//! `scripts/bench-clubs.sh` builds the server and runs this.

#[cfg(unix)]
#[path = "../../tests/live"]
pub mod support {
    pub mod client;
    pub mod host;
    pub mod member;
}
#[cfg(unix)]
mod measure;

fn main() {
    #[cfg(unix)]
    measure::run();
}
