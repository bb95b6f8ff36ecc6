//! What the person has learned: puzzles, lessons and the ladder, and what should come next.

mod deed;
mod journal;
mod ladder;
mod training;

pub use deed::{Deed, Done, Solving, Start};
pub use journal::Journal;
pub use ladder::Ladder;
pub use training::Training;
