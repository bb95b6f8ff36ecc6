//! The exact solver for 7×6 four in a row.

#[cfg(not(target_arch = "wasm32"))]
pub mod authoring;
pub mod bits;
pub mod book;
mod follow_up;
mod order;
mod proof;
pub mod shipped;
mod solver;
pub mod table;

pub use proof::Proof;
pub use solver::{Solver, known_bounds};
