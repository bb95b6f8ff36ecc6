//! The engine for the variants. Each has a folder with its `Board`, and they share one search.
//!
//! - `search` is alpha-beta, and `scores` turns its values into scores.
//! - `searcher` chooses and rates moves with it, and `solver` proves scores.

mod board;
pub mod popout;
mod root;
mod scores;
mod search;
mod searcher;
mod solver;
pub mod ultimate;
mod vanishing;

pub use search::Entry;
pub use searcher::VariantSearcher;
pub use solver::VariantSolver;
