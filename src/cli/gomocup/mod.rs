//! The Gomocup protocol, from both ends.

mod brain;
mod limits;
mod program;
mod wire;

pub use brain::run;
pub use program::Program;
