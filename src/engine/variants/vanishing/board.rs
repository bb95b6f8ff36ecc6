//! Vanishing as the rules' key has it: a digit for each mark's cell, the newest last.

use crate::{
    engine::variants::board::Board,
    rules::{
        Mark, Position, Rules,
        variants::{repetition_key, ultimate::LINES, vanishing::by_age},
    },
};

/// There are at most six marks.
pub const NUMBERS: u32 = 1_000_000;

#[derive(Clone, Copy)]
pub struct Vanishing {
    pub digits: u32,
    pub turn: Mark,
}

impl Vanishing {
    /// As a bit, the cell that was played this many moves before the last, if its mark is there.
    fn cell(&self, age: u32) -> u32 {
        1 << (self.digits / 10_u32.pow(age) % 10) >> 1
    }

    fn empty(&self) -> u32 {
        (0..6).fold(0x1ff, |empty, age| empty & !self.cell(age))
    }
}

impl Board for Vanishing {
    fn new(position: &Position) -> Self {
        let digits = by_age(position)
            .fold(0, |digits, cell| 10 * digits + 1 + Rules::VANISHING.index(cell) as u32);
        Self { digits, turn: position.turn() }
    }

    /// Only a side's two newest marks are still there after its move.
    fn wins_now(&self) -> bool {
        let (kept, empty) = (self.cell(1) | self.cell(3), self.empty());
        let mut lines = LINES.iter().map(|line| line.iter().map(|cell| 1 << cell).sum::<u32>());
        kept.count_ones() == 2 && lines.any(|line| line & kept == kept && line & empty != 0)
    }

    fn has_draw(&self) -> bool {
        false
    }

    fn add_children(&self, children: &mut Vec<Self>) {
        let (empty, turn) = (self.empty(), self.turn.other());
        let cells = (0..9).filter(|cell| empty & 1 << cell != 0);
        children.extend(
            cells.map(|cell| Self { digits: (10 * self.digits + 1 + cell) % NUMBERS, turn }),
        );
    }

    fn estimate(&self) -> i32 {
        0
    }

    fn key(&self) -> u64 {
        self.repetition_key()
    }

    fn repetition_key(&self) -> u64 {
        repetition_key(self.digits.into(), self.turn)
    }
}
