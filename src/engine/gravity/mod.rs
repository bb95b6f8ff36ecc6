//! The exact solver for boards with gravity that fit 64 or 128 bits.
//!
//! `shape` and `bits` hold the board, `proof` walks the tree, `expand` and `follow_up` prune it,
//! and `order` chooses where to look first. `face` is what the rest of the engine uses.

#[cfg(not(target_arch = "wasm32"))]
pub mod authoring;
pub mod bits;
pub mod book;
mod cells;
mod claims;
mod expand;
mod face;
mod follow_up;
mod frame;
mod memory;
mod order;
mod proof;
pub mod shape;
pub mod solver;
mod table;
#[cfg(not(target_arch = "wasm32"))]
pub mod tuning;
pub mod weights;
mod word;

pub use face::{AnyShared, AnySolver, known_bounds, word_bits};
