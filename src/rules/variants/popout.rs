//! Four in a row in which a side may take its own piece from the bottom of a column, which then falls.

use super::variant_rules::VariantRules;
use crate::rules::{Cell, IllegalMove, Mark, Position, Rules};

pub(super) struct PopOut;

impl VariantRules for PopOut {
    fn refusal(&self, position: &Position, cell: Cell) -> Option<IllegalMove> {
        let is_full = position.piece_count() == Rules::POP_OUT.cell_count();
        let is_own = position.mark_at(Cell { row: 0, ..cell }) == Some(position.turn());
        match cell {
            Cell::DRAW => (!is_full).then_some(IllegalMove::NotNow),
            _ => (cell.is_below() && !is_own).then_some(IllegalMove::NothingToPop(cell.column)),
        }
    }

    fn move_pieces(&self, position: &mut Position, cell: Cell) {
        if !cell.is_below() {
            return position.overwrite(cell, Some(position.turn()));
        }
        for cell in Rules::POP_OUT.ray(Cell { row: 0, ..cell }, (0, 1)) {
            position.overwrite(cell, position.mark_at(Cell { row: cell.row + 1, ..cell }));
        }
    }

    /// Seven bits a column: the sum of its pieces' bits and those of ×'s.
    fn key(&self, position: &Position) -> Option<u64> {
        let bits = |(cell, mark): (Cell, Mark)| (1 + mark as u64) << (7 * cell.column + cell.row);
        Some(position.pieces().map(bits).sum())
    }
}
