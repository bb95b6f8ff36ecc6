//! The plan on a card: numbers on the empty cells. Of the cells that can safely be played, the
//! learner takes the one with the lowest number that shows exactly once.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::basics::{COLUMNS, ROWS, place};
use crate::engine::gravity::bits::each_cell;

/// A cell that is played only when there is no other.
pub const BLANK: u8 = 0;
pub const HIGHEST: u8 = 9;

/// By column, and then by row from the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagram([[u8; ROWS]; COLUMNS]);

impl Diagram {
    #[inline(always)]
    pub fn number(&self, cell: u64) -> u8 {
        let (column, row) = place(cell);
        self.0[column][row]
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn with(mut self, cell: u64, number: u8) -> Self {
        let (column, row) = place(cell);
        self.0[column][row] = number;
        self
    }

    /// The move among `safe` cells.
    #[inline(always)]
    pub fn pick(&self, safe: u64) -> Option<u64> {
        if safe.is_power_of_two() {
            return Some(safe);
        }
        let (mut seen, mut repeated) = (0_u16, 1_u16 << BLANK);
        let mut showing = [0; u16::BITS as usize];
        for cell in each_cell(safe) {
            let number = self.number(cell);
            repeated |= seen & 1 << number;
            seen |= 1 << number;
            showing[usize::from(number)] = cell;
        }
        showing.get((seen & !repeated).trailing_zeros() as usize).copied()
    }

    pub fn mirrored(mut self) -> Self {
        self.0.reverse();
        self
    }
}

/// The rows from the top, joined by `/`, with `.` for a cell that has no number.
impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..ROWS).rev() {
            for column in &self.0 {
                if column[row] == BLANK { f.write_str(".") } else { column[row].fmt(f) }?;
            }
            f.write_str(if row == 0 { "" } else { "/" })?;
        }
        Ok(())
    }
}

impl FromStr for Diagram {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (mut diagram, mut rows) = (Self::default(), text.as_bytes().split(|&it| it == b'/'));
        for row in (0..ROWS).rev() {
            let signs = rows.next().filter(|signs| signs.len() == COLUMNS).ok_or(())?;
            for (column, sign) in diagram.0.iter_mut().zip(signs) {
                column[row] = match sign.wrapping_sub(b'0') {
                    _ if *sign == b'.' => BLANK,
                    number @ 1..=HIGHEST => number,
                    _ => return Err(()),
                };
            }
        }
        rows.next().map_or(Ok(diagram), |_| Err(()))
    }
}
