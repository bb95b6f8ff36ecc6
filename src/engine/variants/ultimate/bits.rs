//! Sets of the nine cells of a board, or of the nine boards.

use crate::rules::variants::ultimate::LINES;

pub const FULL: u16 = 0x1ff;

/// For each set of cells or of boards, those that would make a line with two of it.
static GAPS: [u16; 512] = {
    let (mut gaps, mut index) = ([0; 512], 0);
    while index < 512 * 8 * 3 {
        let (set, line, gap) = (index / 24, LINES[index / 3 % 8], index % 3);
        let others = 1 << line[(gap + 1) % 3] | 1 << line[(gap + 2) % 3];
        gaps[set] |= ((set & others == others) as u16) << line[gap];
        index += 1;
    }
    gaps
};

pub fn gaps(set: u16) -> u16 {
    GAPS[usize::from(set & FULL)]
}

pub fn members(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

/// A set of cells as a number in base 3.
static TERNARY: [u16; 512] = {
    let (mut numbers, mut set) = ([0; 512], 1);
    while set < 512 {
        numbers[set] = 3 * numbers[set / 2] + set as u16 % 2;
        set += 1;
    }
    numbers
};

/// A small board as a number in base 3, from each side's cells.
pub fn ternary([first, second]: [u16; 2]) -> u16 {
    TERNARY[usize::from(first & FULL)] + 2 * TERNARY[usize::from(second & FULL)]
}
