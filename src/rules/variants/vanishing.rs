//! Tic-tac-toe with three marks each. A side's fourth goes on an empty cell, and then its oldest goes.

use super::variant_rules::VariantRules;
use crate::rules::{Cell, Mark, Position, Rules};

const MARKS_EACH: usize = 3;

pub(super) struct Vanishing;

/// The cells that have marks, the oldest first.
pub(crate) fn by_age(position: &Position) -> impl Iterator<Item = Cell> + '_ {
    position.history[position.history.len().saturating_sub(2 * MARKS_EACH)..].iter().map(|it| it.0)
}

/// The mark that `side` loses with its next move.
pub(crate) fn next_to_go(position: &Position, side: Mark) -> Option<Cell> {
    let own = || by_age(position).filter(|&cell| position.mark_at(cell) == Some(side));
    own().next().filter(|_| position.rules() == Rules::VANISHING && own().count() == MARKS_EACH)
}

impl VariantRules for Vanishing {
    fn move_pieces(&self, position: &mut Position, cell: Cell) {
        let oldest = next_to_go(position, position.turn());
        position.overwrite(cell, Some(position.turn()));
        oldest.into_iter().for_each(|oldest| position.overwrite(oldest, None));
    }

    /// A decimal digit from 1 for each mark's cell, the newest last.
    fn key(&self, position: &Position) -> Option<u64> {
        Some(
            by_age(position)
                .fold(0, |key, cell| 10 * key + 1 + Rules::VANISHING.index(cell) as u64),
        )
    }
}
