//! Moves with a cursor, the position that they start from, the lines beside them, and how they ended.

mod cursor;
mod ending;
mod set_up;
mod side_lines;

pub use cursor::Game;
pub(crate) use cursor::shared_moves;
pub use ending::Ending;
pub(crate) use set_up::Impossible;
pub(crate) use side_lines::SideLines;
