//! `marubatsu serve`: the page from inside the binary, and the referee of its live games.

mod admission;
mod connections;
mod files;
mod hub;
mod invitation;
pub mod lan;
mod room;
mod routes;
mod run;
mod secrets;
mod service;
mod service_time;
mod session;
mod settings;
mod store;

pub use run::run;
pub use settings::{Limits, Settings};
pub use store::Location;
