//! The Gomocup protocol, from both ends.

mod brain;
mod limits;
mod notation;
mod program;

pub use brain::run;
pub use program::Program;
