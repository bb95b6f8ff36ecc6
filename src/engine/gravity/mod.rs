//! The exact solver for boards with gravity that fit 64 or 128 bits.
//!
//! `shape` and `bits` hold the board, `proof` walks the tree, `expand` and `follow_up` prune it,
//! and `order` chooses where to look first. `any_word` is what the rest of the engine uses.

mod any_word;
#[cfg(not(target_arch = "wasm32"))]
pub mod authoring;
pub mod bits;
pub mod book;
mod cells;
mod claims;
mod context;
mod expand;
mod follow_up;
mod frame;
mod order;
pub mod proof;
pub mod shape;
pub mod solver;
mod table;
#[cfg(not(target_arch = "wasm32"))]
pub mod tuning;
pub mod weights;
mod word;

pub use any_word::{AnyShared, AnySolver, known_bounds, word_bits};
