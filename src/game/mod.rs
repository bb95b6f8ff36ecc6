//! Moves with a cursor, the position that they start from, and the lines beside them.

mod cursor;
mod set_up;
mod side_lines;

pub use cursor::Game;
pub(crate) use cursor::shared_moves;
pub(crate) use set_up::Impossible;
pub(crate) use side_lines::SideLines;
