//! Puzzles: the packs that come with the program, and how they are mined, proven and rated.

#[cfg(not(target_arch = "wasm32"))]
pub mod mining;
mod pack;
#[cfg(not(target_arch = "wasm32"))]
pub mod proving;
#[cfg(not(target_arch = "wasm32"))]
pub mod rating;

pub use pack::{Puzzle, Puzzles};
