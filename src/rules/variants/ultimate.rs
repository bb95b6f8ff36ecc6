//! Nine boards of tic-tac-toe. The cell that a side plays names the board where the other plays next.
//!
//! Boards, and the cells of each, are numbered from 0 to 8 as tic-tac-toe's cells are.

use super::variant_rules::VariantRules;
use crate::rules::{Cell, IllegalMove, Line, Mark, Position};

pub(crate) const LINES: [[u8; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
pub(crate) const CENTRE: u8 = 4;

pub(super) struct Ultimate;

pub(crate) fn cell_of(board: u8, place: u8) -> Cell {
    Cell::new(board / 3 * 3 + place / 3, board % 3 * 3 + place % 3)
}

pub(crate) fn board_of(cell: Cell) -> u8 {
    cell.column / 3 * 3 + cell.row / 3
}

/// Its place in its board, which is also the board that it sends to.
pub(crate) fn place_of(cell: Cell) -> u8 {
    cell.column % 3 * 3 + cell.row % 3
}

/// The side that has won a board, and its line there.
pub(crate) fn winner_of(position: &Position, board: u8) -> Option<(Mark, Line)> {
    LINES.iter().find_map(|line| {
        let cells = line.map(|place| cell_of(board, place));
        let mark = position.mark_at(cells[0])?;
        cells
            .iter()
            .all(|&it| position.mark_at(it) == Some(mark))
            .then_some((mark, Line { from: cells[0], to: cells[2] }))
    })
}

/// The line by which `mark` would win a board with a move in this empty cell.
pub(crate) fn board_line(position: &Position, cell: Cell, mark: Mark) -> Option<Line> {
    let lines = LINES.iter().map(|line| line.map(|place| cell_of(board_of(cell), place)));
    let is_whole = |cells: &[Cell; 3]| {
        cells.contains(&cell)
            && cells.iter().all(|&it| it == cell || position.mark_at(it) == Some(mark))
    };
    lines.into_iter().find(is_whole).map(|[from, _, to]| Line { from, to })
}

/// The board that a move in `cell` would send the other side to. `None` if it could then choose.
pub(crate) fn destination(position: &Position, cell: Cell) -> Option<u8> {
    let mut after = position.clone();
    after.advance(cell.into());
    required_board(&after)
}

/// Whether a board is neither won nor full.
pub(crate) fn is_open(position: &Position, board: u8) -> bool {
    winner_of(position, board).is_none()
        && (0..9).any(|place| position.mark_at(cell_of(board, place)).is_none())
}

/// The board that the side to move must play in. `None` if it may choose any that is open.
pub(crate) fn required_board(position: &Position) -> Option<u8> {
    let last = position.last_cell().filter(|&it| position.mark_at(it) != Some(position.turn()))?;
    Some(place_of(last)).filter(|&board| is_open(position, board))
}

impl VariantRules for Ultimate {
    fn refusal(&self, position: &Position, cell: Cell) -> Option<IllegalMove> {
        match required_board(position) {
            Some(board) => {
                (board != board_of(cell)).then(|| IllegalMove::WrongBoard(cell_of(board, CENTRE)))
            }
            None => (!is_open(position, board_of(cell))).then_some(IllegalMove::BoardWon),
        }
    }

    fn move_pieces(&self, position: &mut Position, cell: Cell) {
        // Only a move that is being imagined can be in a board that is won.
        if is_open(position, board_of(cell)) {
            position.overwrite(cell, Some(position.turn()));
        }
    }

    /// Each goes from the centre of one board to that of another.
    fn lines(&self, position: &Position, mark: Mark) -> Vec<Line> {
        let is_won: [bool; 9] = std::array::from_fn(|board| {
            winner_of(position, board as u8).is_some_and(|it| it.0 == mark)
        });
        let whole =
            LINES.iter().filter(|line| line.iter().all(|&board| is_won[usize::from(board)]));
        whole
            .map(|line| Line { from: cell_of(line[0], CENTRE), to: cell_of(line[2], CENTRE) })
            .collect()
    }

    fn key(&self, _: &Position) -> Option<u64> {
        None
    }
}
