//! The ways to turn or mirror a board that leave its rules as they are.

use super::{cell::Cell, game_rules::Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    mirrors_columns: bool,
    mirrors_rows: bool,
    /// After any mirroring, columns become rows.
    transposes: bool,
}

impl Symmetry {
    /// The first changes nothing.
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let count = match rules.width() == rules.height() {
            _ if rules.gravity() => 2,
            true => 8,
            false => 4,
        };
        (0..count).map(|bits| Self {
            mirrors_columns: bits & 1 > 0,
            mirrors_rows: bits & 2 > 0,
            transposes: bits & 4 > 0,
        })
    }

    pub fn apply(self, cell @ Cell { column, row }: Cell, rules: Rules) -> Cell {
        let column = if self.mirrors_columns && cell != Cell::DRAW {
            rules.width() - 1 - column
        } else {
            column
        };
        let row = if self.mirrors_rows { rules.height() - 1 - row } else { row };
        if self.transposes { Cell::new(row, column) } else { Cell::new(column, row) }
    }
}
