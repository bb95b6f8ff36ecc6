//! Turns scores into lessons: why a move is good, and where a game was lost.

mod hint;
mod review;

pub use hint::{Hint, Reason};
pub use review::{Conclusion, Cost, Mistake, Review};
