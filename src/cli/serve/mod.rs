//! `marubatsu serve`: the page, from inside the binary.

mod command;
mod files;

pub use command::{Options, run};
