//! A line of moves with a cursor, the tree of all lines, the opponent's level, and how a game ended.

mod cursor;
mod difficulty;
mod ending;
mod properties;
mod tree;

pub use cursor::Game;
pub(crate) use cursor::shared_moves;
pub use difficulty::Difficulty;
pub use ending::Ending;
pub(crate) use properties::{Property, PropertyState};
pub(crate) use tree::{NodeId, Tree};
