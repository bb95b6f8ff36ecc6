//! What is legal and who has won, on any board of the family.

mod cell;
mod position;
mod sorting;
mod variant;

pub use cell::{Cell, Mark};
pub use position::{IllegalMove, Line, Outcome, Position};
pub(crate) use sorting::sorted;
pub(crate) use variant::DIRECTIONS;
pub use variant::{InvalidRules, Rules};
