//! How a front's board lets a sentence point at a cell.

use crate::rules::{Cell, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// By the number that the front shows under it.
    Column(u8),
    /// The same, with a row counted from 1 at the bottom.
    Spot(u8, u8),
    /// A pop, by its column's number.
    Pop(u8),
    /// Taking the draw.
    Draw,
    Cell(Cell),
    /// By where it lies on the tic-tac-toe board, from 0 at the top left.
    Square(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Naming {
    pub rules: Rules,
    /// The number of the leftmost column.
    pub first_column: u8,
    /// The board is a picture: it has numbered moves, and in tic-tac-toe no coordinates.
    pub is_drawn: bool,
}

impl Naming {
    pub fn of_move(self, cell: Cell) -> Place {
        match self.of_cell(cell) {
            Place::Spot(column, _) => Place::Column(column),
            place => place,
        }
    }

    pub fn of_cell(self, cell: Cell) -> Place {
        if cell == Cell::DRAW {
            Place::Draw
        } else if cell.is_below() {
            Place::Pop(cell.column + self.first_column)
        } else if self.rules.gravity() {
            Place::Spot(cell.column + self.first_column, cell.row + 1)
        } else if self.is_drawn && self.rules.without_variant() == Rules::TIC_TAC_TOE {
            Place::Square(usize::from(3 * (2 - cell.row) + cell.column))
        } else {
            Place::Cell(cell)
        }
    }
}
