//! What a player can do in a turn.

use super::cell::{Cell, Mark};

/// One decision of a player, or one of the last three, which only a file's author makes.
/// [`Position::play`](super::Position::play) says which are possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Move {
    Place(Cell),
    /// Possible only in five in a row. Two in a row draw.
    Pass,
    /// Ends a [swap2](super::Opening::Swap2) opening.
    TakeSide(Mark),
    /// Adds or removes one piece of a set-up within a line.
    SetCell(Cell, Option<Mark>),
    /// Ends such a set-up, with this side to move.
    SetTurn(Mark),
    /// A side's move that was recorded though the rules don't allow it.
    Illegal(Cell, Mark),
}

impl Move {
    /// Where a player puts a piece by it, if one does.
    pub fn cell(self) -> Option<Cell> {
        if let Self::Place(cell) | Self::Illegal(cell, _) = self { Some(cell) } else { None }
    }

    /// Whether a player may ever make it.
    pub(crate) fn is_regular(self) -> bool {
        matches!(self, Self::Place(_) | Self::Pass | Self::TakeSide(_))
    }

    pub(crate) fn is_set_up(self) -> bool {
        matches!(self, Self::SetCell(..) | Self::SetTurn(_))
    }

    /// Whether it has a number in the game.
    pub(crate) fn takes_a_turn(self) -> bool {
        matches!(self, Self::Place(_) | Self::Pass | Self::Illegal(..))
    }

    /// Whether a line may stop after it, which none does in the middle of a set-up.
    pub(crate) fn is_whole(self) -> bool {
        !matches!(self, Self::SetCell(..))
    }

    /// Whose turn it is after it, if it was `turn`'s before.
    pub(crate) fn turn_after(self, turn: Mark) -> Mark {
        match self {
            Self::Place(_) | Self::Pass => turn.other(),
            Self::TakeSide(_) | Self::SetCell(..) => turn,
            Self::SetTurn(side) => side,
            Self::Illegal(_, side) => side.other(),
        }
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        Self::Place(cell)
    }
}
