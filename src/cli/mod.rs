//! The `marubatsu` command.

mod bench;
mod board;
mod book;
mod dispatch;
mod gzip;
mod input;
mod matches;
mod output;
mod play;
mod position_line;
mod serve;
mod solve;

pub use dispatch::main;
