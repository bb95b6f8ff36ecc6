//! The library through its public face, and the command as a user runs it.
#![cfg(not(target_arch = "wasm32"))]

mod bench;
mod book;
mod brain;
mod choose;
mod command;
mod convert;
mod explain;
mod gravity;
mod ladder;
mod layers;
mod levels;
mod limits;
mod lines;
mod play;
mod puzzles;
mod record;
mod repertoire;
mod review;
mod rules;
#[cfg(feature = "server")]
mod serve;
mod set_ups;
mod solve;
mod support;
mod threads;
mod threats;
mod variants;
