//! A line of moves with a cursor, the tree of all lines, the opponent's level, and how a game ended.

mod cursor;
mod difficulty;
mod ending;
mod markup;
mod properties;
mod transpositions;
mod tree;

pub use cursor::Game;
pub(crate) use cursor::{regular_moves, shared_moves, whole_moves};
pub use difficulty::Difficulty;
pub use ending::Ending;
pub(crate) use markup::{Markup, NextMove, Symbol};
pub(crate) use properties::{Properties, Property, PropertyState};
pub(crate) use tree::{NodeId, Tree};
