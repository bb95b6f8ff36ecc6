//! Turns scores into lessons: why a move is good, and where a game was lost.

mod analysis;
mod hint;
mod review;

pub use analysis::{Analysis, Division};
pub use hint::{Hint, Reason};
pub use review::{Conclusion, Cost, Mistake, Review};
