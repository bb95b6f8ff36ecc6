//! The engine for every board that `gravity` doesn't solve, and for estimates on all of them.
//!
//! - `board` knows what a piece in each cell would make, from the tables of `shape_table`.
//! - `evaluator` values positions and orders moves: in five in a row with the `network` that
//!   `training` fits, and elsewhere with `heuristics`.
//! - `alpha_beta` is alpha-beta, which `deepening` runs. All that they give is a `Value`.
//! - `prover` looks for a short `proof` of a win, and `proof_numbers` for any. `threat_search` runs them.
//! - `exhaustive` tries every move to the end.
//! - `choose`, `analyse` and `openings` answer questions with those.

mod alpha_beta;
mod analyse;
mod board;
mod busy;
mod cells;
mod choose;
mod deepening;
mod evaluator;
mod exhaustive;
mod fouls;
mod fours;
mod heuristics;
mod lines;
mod margins;
mod network;
mod openings;
mod prior_cache;
mod proof;
mod proof_numbers;
mod proof_tables;
mod prover;
mod recursion;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod replay_tests;
mod searched;
mod searcher;
mod shape;
mod shape_table;
mod tactics;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod threat_search;
#[cfg(not(target_arch = "wasm32"))]
mod timed;
#[cfg(not(target_arch = "wasm32"))]
pub mod training;
mod value;
mod weights;
mod windows;
mod zones;

pub use board::Board;
pub use cells::Spot;
pub use choose::{Effort, FULL_EFFORT, SearchLimits};
pub use exhaustive::{Exhaustive, Proven};
pub use proof::Role;
#[cfg(not(target_arch = "wasm32"))]
pub use proof_tables::SharedProofs;
pub use searcher::{SearchParams, Searcher, Searchers};
pub use weights::Weights;
#[cfg(not(target_arch = "wasm32"))]
pub use {
    margins::Margins,
    timed::{Choice, Progress},
};
