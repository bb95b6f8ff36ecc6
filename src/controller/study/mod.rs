//! The analysis board, and what can be done on it besides stepping through moves.

mod board;
mod demo;
mod draft;
mod quiz;

pub use board::{Mode, Study};
pub use demo::Demo;
pub use draft::Draft;
pub use quiz::{Judgement, Quiz};
