//! The rooms in SQLite or PostgreSQL.

mod database;
mod location;
mod notifications;

pub use database::{Change, Store};
pub use location::Location;
pub use notifications::Notifications;
