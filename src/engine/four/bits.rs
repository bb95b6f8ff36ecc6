//! The 7×6 board as bits.
//!
//! ```text
//!  6 13 20 27 34 41 48   a spare bit over each column stops lines and carries
//!  5 12 19 26 33 40 47   even row
//!  4 11 18 25 32 39 46   odd row
//!  3 10 17 24 31 38 45   even row
//!  2  9 16 23 30 37 44   odd row
//!  1  8 15 22 29 36 43   even row
//!  0  7 14 21 28 35 42   odd row (rows count from 1 in the theory of the game)
//! ```
//!
//! The helpers have no branches, so that a loop over columns compiles to vector instructions.

use crate::Position;

pub const COLUMNS: usize = 7;
pub const CELLS: i32 = 42;
pub const STRIDE: usize = 7;
pub const BOTTOM: u64 = 0x0408_1020_4081;
pub const BOARD: u64 = BOTTOM * 0b11_1111;
pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;
const SPARE: u64 = BOTTOM << 6;

pub const fn column_cells(column: usize) -> u64 {
    0b11_1111 << (STRIDE * column)
}

/// The cells, taken or not and perhaps off the board, that complete a four for `pieces`.
#[inline(always)]
pub fn completions(pieces: u64) -> u64 {
    let sideways = |step: usize| {
        let two_before = (pieces << step) & (pieces << (2 * step));
        let two_after = two_before >> (3 * step);
        (two_before & ((pieces << (3 * step)) | (pieces >> step)))
            | (two_after & ((pieces >> (3 * step)) | (pieces << step)))
    };
    let on_top = (pieces << 1) & (pieces << 2) & (pieces << 3);
    on_top | sideways(STRIDE - 1) | sideways(STRIDE) | sideways(STRIDE + 1)
}

/// The first cell of every four in `cells`.
#[inline(always)]
pub fn fours(cells: u64) -> u64 {
    let along = |step: usize| {
        let pairs = cells & (cells >> step);
        pairs & (pairs >> (2 * step))
    };
    along(1) | along(STRIDE - 1) | along(STRIDE) | along(STRIDE + 1)
}

/// In each column, the cells over the lowest of `cells`.
#[inline(always)]
pub fn above(cells: u64) -> u64 {
    let stopped = cells | SPARE;
    BOARD & !(stopped ^ (stopped - BOTTOM))
}

/// The whole column of the lowest bit of `cells`; nothing if there is none.
#[inline(always)]
pub fn first_column(cells: u64) -> u64 {
    let spare = ((cells & cells.wrapping_neg()) + BOARD) & SPARE;
    spare - (spare >> 6)
}

#[inline(always)]
pub fn playable(taken: u64) -> u64 {
    (taken + BOTTOM) & BOARD
}

#[inline(always)]
pub fn at_most_one(cells: u64) -> bool {
    cells & cells.wrapping_sub(1) == 0
}

/// The moves that don't lose at once to the opponent's `threats`: a playable threat must be
/// blocked, two can't be, and a move under a threat makes it playable.
#[inline(always)]
pub fn safe_moves(taken: u64, threats: u64) -> u64 {
    let playable = playable(taken);
    let urgent = playable & threats;
    let moves = if urgent == 0 { playable } else { urgent };
    if at_most_one(urgent) { moves & !(threats >> 1) } else { 0 }
}

/// A position from the view of the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bits {
    pub mine: u64,
    pub taken: u64,
}

impl Bits {
    pub fn new(position: &Position) -> Self {
        let mut bits = Self::default();
        for cell in position.rules().cells() {
            let bit = 1 << (STRIDE * usize::from(cell.column) + usize::from(cell.row));
            let mark = position.mark_at(cell);
            bits.taken |= if mark.is_some() { bit } else { 0 };
            bits.mine |= if mark == Some(position.turn()) { bit } else { 0 };
        }
        bits
    }

    pub fn from_key(key: u64) -> Self {
        // Adding the bottom row leaves one bit on top of each column's pieces.
        let capped = key + BOTTOM;
        let taken = (0..COLUMNS).fold(0, |taken, column| {
            let height = ((capped >> (STRIDE * column)) & 0b111_1111).ilog2();
            taken | ((1 << height) - 1) << (STRIDE * column)
        });
        Self { mine: capped & taken, taken }
    }

    #[inline(always)]
    pub fn theirs(self) -> u64 {
        self.mine ^ self.taken
    }

    #[inline(always)]
    pub fn empty(self) -> u64 {
        BOARD ^ self.taken
    }

    pub fn played(self) -> i32 {
        self.taken.count_ones() as i32
    }

    #[inline(always)]
    pub fn after(self, cell: u64) -> Self {
        Self { mine: self.theirs(), taken: self.taken | cell }
    }

    /// A 49-bit number that no other position has.
    #[inline(always)]
    pub fn key(self) -> u64 {
        self.mine + self.taken
    }

    /// The key that a position shares with its mirror image.
    pub fn mirrored_key(self) -> u64 {
        let key = self.key();
        let mirror = (0..COLUMNS)
            .fold(0, |mirror, column| mirror << STRIDE | (key >> (STRIDE * column)) & 0b111_1111);
        key.min(mirror)
    }

    /// The positions one move on in which the game isn't won.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let moves = playable(self.taken) & !completions(self.mine);
        let cells = (0..COLUMNS).map(move |column| moves & column_cells(column));
        cells.filter(|&cell| cell != 0).map(move |cell| self.after(cell))
    }
}
