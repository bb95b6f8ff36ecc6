//! The `marubatsu` command.

#[cfg(feature = "server")]
mod backup;
mod batch;
mod bench;
mod board;
mod book;
mod bot;
mod choose;
mod collection;
mod convert;
mod dispatch;
mod explain;
mod games;
mod gomocup;
mod input;
mod locale;
mod matches;
mod memory;
mod output;
mod play;
mod position_line;
mod process;
mod puzzle_mine;
mod puzzles;
mod repertoire;
mod review;
mod search_options;
mod seed;
#[cfg(feature = "server")]
mod serve;
mod solve;
mod teaching;
mod threads;
mod train;
mod tune;

pub use dispatch::{brain, main};
