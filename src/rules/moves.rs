//! What a player can do in a turn.

use super::cell::{Cell, Mark};

/// One decision of a player. [`Position::play`](super::Position::play) says which are legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Move {
    Place(Cell),
    /// Possible only in five in a row. Two in a row draw.
    Pass,
    /// Ends a [swap2](super::Opening::Swap2) opening.
    TakeSide(Mark),
}

impl Move {
    /// Where it puts a piece, if it does.
    pub fn cell(self) -> Option<Cell> {
        if let Self::Place(cell) = self { Some(cell) } else { None }
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        Self::Place(cell)
    }
}
