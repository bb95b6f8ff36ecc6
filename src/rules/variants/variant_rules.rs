//! What each variant must say of itself.

use crate::rules::{Cell, IllegalMove, Line, Mark, Position};

/// Where a variant differs from the plain game on its board.
pub trait VariantRules {
    /// Why the side to move may not make a move that has room on the board.
    fn refusal(&self, _: &Position, _: Cell) -> Option<IllegalMove> {
        None
    }

    /// What a move by the side to move does to the pieces.
    fn move_pieces(&self, position: &mut Position, cell: Cell) {
        position.overwrite(cell, Some(position.turn()));
    }

    /// The lines by which `mark` has won.
    fn lines(&self, position: &Position, mark: Mark) -> Vec<Line> {
        position.whole_lines(mark)
    }

    /// What is the same when a position repeats, apart from the turn: 0 for the empty board. `None` if none ever does.
    fn key(&self, position: &Position) -> Option<u64>;
}
