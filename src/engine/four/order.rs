//! Which move to try first. Only speed depends on it, never a score.
//!
//! The weights were found by perturbing them to lower the node count over random positions, and
//! then rounded.

use super::bits::{Bits, COLUMNS, EVEN_ROWS, ODD_ROWS, STRIDE, above, playable};

const THREAT: i32 = 20;
/// On top of `THREAT`, for one that doesn't sit above an opposing threat.
const USEFUL_THREAT: i32 = 30;
/// For a threat in the rows that zugzwang gives to this side.
const GOOD_ROW: i32 = 30;
const THREAT_PLAYABLE_SOON: i32 = 35;
const THREAT_ON_THREAT: i32 = 80;
/// A move under one's own threat lets the opponent block it.
const SPOILS_THREAT: i32 = -190;
/// Fewer replies make a smaller tree.
const REPLY: i32 = -28;

/// Each cell's worth from the bottom up, for the columns from the edge to the centre.
const CELL_WORTH: [[i32; 6]; 4] = [
    [0, 5, 5, 30, 10, 20],
    [10, 12, 18, 38, 22, 20],
    [10, 18, 45, 55, 42, 22],
    [35, 35, 60, 85, 90, 42],
];

/// How often each cell has refuted lately, for each side.
pub struct History([[i32; 64]; 2]);

impl History {
    const LIMIT: i32 = 1024;
    const FADE: i32 = 16;
    /// Scales the history to a tie-break, well under a threat.
    const DIVISOR: i32 = 48;

    pub fn new() -> Self {
        Self([[0; 64]; 2])
    }

    #[inline(always)]
    pub fn note(&mut self, played: i32, cell: u64, refuted: bool) {
        let value = &mut self.0[played as usize & 1][cell.trailing_zeros() as usize & 63];
        *value += (if refuted { Self::LIMIT } else { -Self::LIMIT } - *value) / Self::FADE;
    }

    /// The part of a move's rank that depends on its cell alone.
    #[inline(always)]
    pub fn rank(&self, played: i32, cell: u64) -> i32 {
        const WORTH: [i32; 64] = {
            let mut worth = [0; 64];
            let mut bit = 0;
            while bit < COLUMNS * STRIDE {
                let (column, row) = (bit / STRIDE, bit % STRIDE);
                if row < 6 {
                    worth[bit] = CELL_WORTH[3 - column.abs_diff(3)][row];
                }
                bit += 1;
            }
            worth
        };
        let bit = cell.trailing_zeros() as usize & 63;
        WORTH[bit] + self.0[played as usize & 1][bit] / Self::DIVISOR
    }
}

/// Ranks the moves of one position by the threats that they leave.
pub struct Ranking {
    useful_cells: u64,
    good_rows: u64,
}

impl Ranking {
    #[inline(always)]
    pub fn new(played: i32, their_threats: u64) -> Self {
        Self {
            useful_cells: !above(their_threats),
            good_rows: if played & 1 == 0 { ODD_ROWS } else { EVEN_ROWS },
        }
    }

    /// `threats` and `replies` are those of `child`.
    #[inline(always)]
    pub fn rank(&self, child: Bits, spoils_threat: bool, threats: u64, replies: u64) -> i32 {
        let count = |cells: u64| cells.count_ones() as i32;
        let any = |cells: u64| i32::from(cells != 0);
        let playable = playable(child.taken);
        let useful = threats & self.useful_cells & !playable;
        THREAT * count(threats)
            + USEFUL_THREAT * count(useful)
            + GOOD_ROW * any(useful & self.good_rows)
            + THREAT_PLAYABLE_SOON * any(threats & (playable << 1))
            + THREAT_ON_THREAT * any(threats & (threats << 1))
            + SPOILS_THREAT * i32::from(spoils_threat)
            + REPLY * count(replies)
    }
}
