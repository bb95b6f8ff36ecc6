//! What a learner does with no card: takes a win, blocks, and sees a win in three own moves.

use crate::{
    engine::gravity::{bits::each_cell, shape::Shape},
    game::Game,
    rules::Rules,
};

/// The learner started the game.
pub type Bits = crate::engine::gravity::bits::Bits<u64>;

pub const COLUMNS: usize = 7;
pub const ROWS: usize = 6;
const BOTTOM: u64 = 0x408_1020_4081;
/// A constant, so that the loops along a line are unrolled.
pub const FOUR: Shape<u64> = Shape {
    width: COLUMNS,
    height: ROWS,
    line: 4,
    bottom: BOTTOM,
    board: BOTTOM * 0b11_1111,
    upper_rows: BOTTOM * 0b10_1010,
};

/// What the learner, who is to move, can tell at sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// This cell starts the quickest win, of at most three own moves.
    Win(u64),
    Block(u64),
    /// A card must choose among these, the cells that lie under no threat.
    Choice(u64),
    /// The board is full, or every move loses at once.
    Hopeless,
}

#[inline(always)]
pub fn situation(bits: Bits) -> Situation {
    if let Some(cell) = each_cell(bits.wins(&FOUR)).next() {
        return Situation::Win(cell);
    }
    let threats = FOUR.completions(bits.theirs()) & bits.empty(&FOUR);
    let safe = FOUR.safe_moves(bits.taken, threats);
    if let Some(cell) = win_in_two(bits, safe).or_else(|| win_in_three(bits, safe)) {
        Situation::Win(cell)
    } else if safe == 0 {
        Situation::Hopeless
    } else if safe & threats != 0 {
        Situation::Block(safe)
    } else {
        Situation::Choice(safe)
    }
}

/// The moves that don't let the other side win with its next.
#[inline(always)]
pub fn safe_moves(bits: Bits) -> u64 {
    FOUR.safe_moves(bits.taken, FOUR.completions(bits.theirs()) & bits.empty(&FOUR))
}

/// The starter never fills the board, so a defender with no safe move has lost.
#[inline(always)]
fn win_in_two(bits: Bits, safe: u64) -> Option<u64> {
    each_cell(safe).find(|&cell| safe_moves(bits.after(cell)) == 0)
}

#[inline(always)]
fn win_in_three(bits: Bits, safe: u64) -> Option<u64> {
    each_cell(safe).find(|&cell| {
        let after = bits.after(cell);
        each_cell(safe_moves(after))
            .map(|reply| after.after(reply))
            .all(|next| win_in_two(next, safe_moves(next)).is_some())
    })
}

/// The column and row of the lowest bit of `cells`.
#[inline(always)]
pub fn place(cells: u64) -> (usize, usize) {
    let bit = cells.trailing_zeros() as usize;
    (bit / FOUR.stride(), bit % FOUR.stride())
}

/// The position after a move in `column`, if that has room.
pub fn drop_in(bits: Bits, column: u8) -> Option<Bits> {
    let is_there = |&cell: &u64| place(cell).0 == usize::from(column);
    each_cell(FOUR.playable(bits.taken)).find(is_there).map(|cell| bits.after(cell))
}

/// Its moves, if it is a game of four in a row from the empty board.
pub fn columns(game: &Game) -> Option<Vec<u8>> {
    let applies =
        game.rules() == Rules::FOUR && !game.origin().is_set_up() && game.position().is_regular();
    applies.then(|| game.placed().map(|cell| cell.column).collect())
}
