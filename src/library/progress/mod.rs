//! What the person has learned: puzzles, lessons and the ladder, and what should come next.

mod event;
mod events;
mod ladder;
mod training;

pub use event::{Done, ProgressEvent, Solving, Start};
pub use events::Progress;
pub use ladder::Ladder;
pub use training::Training;
