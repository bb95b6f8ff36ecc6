//! What is legal and who has won, on any board of the family.

mod cell;
mod irregular;
mod moves;
pub(crate) mod opening;
mod pieces;
mod position;
mod renju;
mod sorting;
mod symmetry;
mod variant;
pub(crate) mod variants;

pub use cell::{Cell, Mark};
pub use moves::Move;
pub use opening::Opening;
pub use pieces::Line;
pub use position::{IllegalMove, InvalidSetUp, Outcome, Position};
pub use renju::Foul;
pub(crate) use sorting::sorted;
pub(crate) use symmetry::Symmetry;
pub(crate) use variant::DIRECTIONS;
pub use variant::{InvalidRules, Rules};
pub(crate) use variants::Variant;
