//! The engine for five in a row and its variants.
//!
//! - `board` knows what a piece in each cell would make, from the tables of `shape_table`.
//! - `judge` values positions and orders moves, with the `network` that `training` fits.
//! - `lookahead` is the pruned search, and `thinker` runs it ever deeper. All that they give is a `Guess`.
//! - `prover` gives proofs, and takes the guesses only as hints.

mod board;
mod cells;
mod fouls;
mod fours;
mod glance;
mod guess;
mod judge;
mod lines;
mod lookahead;
mod margins;
mod mind;
mod network;
mod prover;
mod shape;
mod shape_table;
pub mod swap2;
mod tactics;
#[cfg(test)]
mod tests;
mod thinker;
pub mod training;
mod weights;

pub use margins::Margins;
pub use mind::{Choice, Mind, Skill};
pub use weights::Weights;
