//! The rooms in SQLite or PostgreSQL.

mod database;
mod location;
mod news;

pub use database::{Change, Store};
pub use location::Location;
pub use news::News;
