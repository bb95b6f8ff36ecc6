//! Where the library keeps things in the browser.

mod database;
mod local;

pub use database::Database;
pub use local::{LocalStore, ask_to_keep};
