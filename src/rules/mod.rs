//! What is legal and who has won, on any board of the family.

mod cell;
mod pieces;
mod position;
mod renju;
mod sorting;
mod variant;

pub use cell::{Cell, Mark};
pub use pieces::Line;
pub use position::{IllegalMove, Outcome, Position};
pub use renju::Foul;
pub(crate) use sorting::sorted;
pub(crate) use variant::DIRECTIONS;
pub use variant::{InvalidRules, Rules};
