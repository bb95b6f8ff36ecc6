//! The engine for every board that `gravity` doesn't solve, and for estimates on all of them.
//!
//! - `board` knows what a piece in each cell would make, from the tables of `shape_table`.
//! - `judge` values positions and orders moves: in five in a row with the `network` that `training`
//!   fits, and elsewhere at a `glance`.
//! - `lookahead` is the pruned search, and `thinker` runs it ever deeper. All that they give is a `Guess`.
//! - `prover` proves wins, `hunt` runs it ever bolder, and `exhaustive` tries every move to the end.
//! - `choose`, `analyse` and `swap2` answer questions with those.

mod analyse;
mod board;
mod cells;
mod choose;
mod exhaustive;
mod fouls;
mod fours;
mod glance;
mod guess;
mod hunt;
mod judge;
mod lines;
mod lookahead;
mod margins;
mod mind;
mod network;
mod prover;
mod shape;
mod shape_table;
mod skill;
mod swap2;
mod tactics;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod thinker;
#[cfg(not(target_arch = "wasm32"))]
mod timed;
#[cfg(not(target_arch = "wasm32"))]
pub mod training;
mod weights;
mod windows;

pub use board::Board;
pub use cells::Spot;
pub use choose::Style;
pub use exhaustive::{Exhaustive, Proven};
#[cfg(not(target_arch = "wasm32"))]
pub use margins::Margins;
pub use mind::{Mind, Minds};
pub use prover::Role;
#[cfg(not(target_arch = "wasm32"))]
pub use skill::Skill;
#[cfg(not(target_arch = "wasm32"))]
pub use timed::Choice;
pub use weights::Weights;
