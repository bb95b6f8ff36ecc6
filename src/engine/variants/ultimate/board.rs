//! Ultimate as nine bits for each side in each small board.

use super::{
    bits::{FULL, gaps, members, ternary},
    estimate::{Evaluator, SHIPPED, Summary},
};
use crate::{
    engine::variants::board::{Board, mix},
    rules::{
        Mark, Position,
        variants::ultimate::{cell_of, required_board},
    },
};

/// Each pair has ○'s first.
#[derive(Clone, Copy)]
pub struct Ultimate {
    /// A board that is won counts as full of the winner's marks, since its cells no longer matter.
    marks: [[u16; 2]; 9],
    /// The same as [one number](ternary) for each board.
    numbers: [u16; 9],
    won: [u16; 2],
    open: u16,
    /// The boards that the side to move may play in.
    allowed: u16,
    turn: Mark,
}

impl Ultimate {
    fn empty_in(&self, board: usize) -> u16 {
        FULL & !(self.marks[board][0] | self.marks[board][1])
    }

    pub fn empty_cells(&self) -> u32 {
        (0..9).map(|board| self.empty_in(board).count_ones()).sum()
    }

    /// Whether the side to move could win one of these boards.
    fn can_capture(&self, boards: u16) -> bool {
        members(boards & self.allowed)
            .any(|board| gaps(self.marks[board][self.turn as usize]) & self.empty_in(board) != 0)
    }

    /// Takes in a change to a side's marks in a board.
    fn settle(&mut self, board: usize, side: usize) {
        if gaps(self.marks[board][side]) & self.marks[board][side] != 0 {
            self.marks[board] = [0; 2];
            self.marks[board][side] = FULL;
            self.won[side] |= 1 << board;
        }
        self.numbers[board] = ternary(self.marks[board]);
        self.open &= !(u16::from(self.empty_in(board) == 0) << board);
    }

    pub fn estimate_by(&self, evaluator: &Evaluator) -> i32 {
        let summary = Summary {
            numbers: &self.numbers,
            turn: self.turn,
            is_free: self.allowed & self.allowed.wrapping_sub(1) != 0,
            can_capture: self.can_capture(FULL),
            lead_in_boards: self.won[0].count_ones() as i32 - self.won[1].count_ones() as i32,
        };
        if self.open == 0 { 0 } else { evaluator.estimate(&summary) }
    }
}

impl Board for Ultimate {
    fn new(position: &Position) -> Self {
        let marks_in = |board: usize| {
            [Mark::O, Mark::X].map(|side| {
                (0..9)
                    .filter(|&place| position.mark_at(cell_of(board as u8, place)) == Some(side))
                    .map(|place| 1 << place)
                    .sum()
            })
        };
        let (marks, turn) = (std::array::from_fn(marks_in), position.turn());
        let mut all = Self { marks, numbers: [0; 9], won: [0; 2], open: FULL, allowed: 0, turn };
        (0..9).for_each(|board| (0..2).for_each(|side| all.settle(board, side)));
        Self { allowed: required_board(position).map_or(all.open, |board| 1 << board), ..all }
    }

    fn wins_now(&self) -> bool {
        self.can_capture(gaps(self.won[self.turn as usize]))
    }

    fn has_draw(&self) -> bool {
        self.open == 0
    }

    fn add_children(&self, children: &mut Vec<Self>) {
        let side = self.turn as usize;
        for board in members(self.allowed) {
            for place in members(self.empty_in(board)) {
                // Changing it where it lies saves a copy.
                let index = children.len();
                children.push(*self);
                let child = &mut children[index];
                child.marks[board][side] |= 1 << place;
                child.settle(board, side);
                child.allowed = if child.open & 1 << place != 0 { 1 << place } else { child.open };
                child.turn = self.turn.other();
            }
        }
    }

    fn estimate(&self) -> i32 {
        self.estimate_by(&SHIPPED)
    }

    fn key(&self) -> u64 {
        let packed =
            |numbers: &[u16]| numbers.iter().fold(0, |bits, &it| bits << 16 | u64::from(it));
        let rest = packed(&[self.numbers[8], self.allowed, self.turn as u16]);
        mix(mix(mix(rest) ^ packed(&self.numbers[..4])) ^ packed(&self.numbers[4..8]))
    }
}
