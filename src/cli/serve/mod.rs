//! `marubatsu serve`: the page, from inside the binary.

mod command;
mod connections;
mod files;
mod invitation;

pub use command::{Options, run};
