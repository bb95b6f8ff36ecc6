//! `marubatsu serve`: the page from inside the binary, the referee of its live games, its players and its clubs.

mod admission;
mod club_session;
mod clubs;
mod connections;
mod files;
mod heartbeat;
mod hub;
pub mod lan;
mod player_service;
mod player_session;
mod room;
mod room_session;
mod routes;
mod run;
mod server_key;
mod service;
mod service_time;
mod session;
mod settings;
mod store;
#[cfg(test)]
mod tests;
mod topics;

pub use run::run;
pub use settings::{Limits, Settings};
pub use store::{Location, backup};
