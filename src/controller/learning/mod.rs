//! Getting better: puzzles and lessons on the board, what the Learn page is waiting for, and the coach.

mod attempt;
mod coach;
mod learner;

pub use attempt::{Attempt, Origin, Phase, Stream};
pub use coach::Coach;
pub use learner::{Learner, Wish, own_puzzle};
