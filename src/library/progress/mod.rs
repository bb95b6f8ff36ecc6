//! What the person has learned: puzzles, lessons and the ladder, and what should come next.

mod event;
mod events;
mod ladder;
mod schedule;
mod training;

pub use event::{Done, ProgressEvent, Solving, Start};
pub use events::Progress;
pub use ladder::Ladder;
pub use schedule::Schedule;
pub use training::Training;
