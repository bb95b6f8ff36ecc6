//! Turns scores into lessons: the idea behind a position, and where a game was lost.
//!
//! `explain` and `defence` need the engine, and run where it does. `query` is the way to them.

mod analysis;
mod defence;
mod explain;
mod hint;
mod idea;
mod mistake;
mod plan;
mod planner;
mod query;
mod review;
mod signs;
mod tactics;

pub use analysis::{Analysis, Division};
pub use hint::{Clue, Hint, Reason};
pub use idea::{Explanation, Idea, Kind};
pub use mistake::{Cost, Mistake};
pub use plan::Plan;
pub use query::{Finding, Query};
pub use review::{Conclusion, Review};
pub use signs::{Sign, threats};
