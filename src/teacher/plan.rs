//! A plan is a rule that answers every move on a board with gravity. Its side has hardly a choice,
//! so it can be played against all replies, and only one that has been is ever shown.

use fnv::FnvHashMap;
use serde::{Deserialize, Serialize};

use crate::{
    engine::gravity::{
        bits::{self, each_cell},
        shape,
    },
    rules::{Cell, Position},
};

pub type Cells = u128;
pub type Bits = bits::Bits<Cells>;
pub type Shape = shape::Shape<Cells>;

/// The side takes a win if it has one, and otherwise the first of these that it can:
///
/// 1. the other cell of a pair that the opponent has just entered;
/// 2. a claimed cell;
/// 3. a cell that isn't under a claimed one, so that the opponent can't get that.
///
/// With a column to fill, it instead blocks if it must, and plays there.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub(super) claimed: Cells,
    pub(super) pairs: Vec<Cells>,
    pub(super) column: Cells,
}

impl Plan {
    /// Its side's move.
    pub fn reply(&self, position: &Position) -> Option<Cell> {
        let shape = Shape::of(position.rules())?;
        Some(shape.cell(self.answer(&shape, Bits::new(&shape, position))?))
    }

    pub fn claims(&self, position: &Position) -> Vec<Cell> {
        let cells = |shape: Shape| each_cell(self.claimed).map(|cell| shape.cell(cell)).collect();
        Shape::of(position.rules()).map(cells).unwrap_or_default()
    }

    fn answer(&self, shape: &Shape, bits: Bits) -> Option<Cells> {
        each_cell(self.answers(shape, bits)?).next()
    }

    /// Every move that the rule allows.
    fn answers(&self, shape: &Shape, bits: Bits) -> Option<Cells> {
        let playable = shape.playable(bits.taken);
        let wanted = if self.column != 0 {
            [shape.completions(bits.theirs()), self.column, 0, 0]
        } else {
            let all = |is_wanted: &dyn Fn(Cells) -> bool| {
                self.pairs.iter().filter(|&&pair| is_wanted(pair)).sum::<Cells>()
            };
            let entered = all(&|pair| pair & bits.theirs() != 0);
            let spare = !(self.claimed >> 1);
            [entered, self.claimed, spare & !all(&|pair| pair & bits.taken == 0), spare]
        };
        let choices = [shape.completions(bits.mine)].into_iter().chain(wanted);
        choices.map(|cells| cells & playable).find(|&cells| cells != 0)
    }
}

/// A plan being played against every reply.
pub struct Verification<'a> {
    shape: &'a Shape,
    plan: &'a Plan,
    must_win: bool,
    /// The most moves that are left, by the key of each position with the opponent to move.
    lengths: FnvHashMap<Cells, u8>,
}

impl<'a> Verification<'a> {
    /// The longest game against `plan`, if it never fails. The opponent is to move in `bits`. A
    /// plan with more than `budget` positions to try counts as failed, and those tried are taken off.
    pub fn run(
        shape: &'a Shape,
        plan: &'a Plan,
        mut bits: Bits,
        must_win: bool,
        budget: &mut usize,
    ) -> Option<Vec<Cell>> {
        let mut verification = Self { shape, plan, must_win, lengths: FnvHashMap::default() };
        verification.length(bits, budget)?;
        // Of moves that last equally long, one that blocks looks the most like a defence.
        let mut playout = Vec::new();
        loop {
            let threats = shape.completions(bits.theirs());
            let moves = each_cell(shape.playable(bits.taken));
            let length = |&cell: &Cells| {
                (verification.length_after(bits.after(cell), budget), cell & threats != 0)
            };
            let Some(cell) = moves.max_by_key(length) else { return Some(playout) };
            bits = bits.after(cell);
            playout.push(shape.cell(cell));
            let Some(answer) = plan.answer(shape, bits) else { return Some(playout) };
            playout.push(shape.cell(answer));
            if answer & bits.wins(shape) != 0 {
                return Some(playout);
            }
            bits = bits.after(answer);
        }
    }

    fn length(&mut self, bits: Bits, budget: &mut usize) -> Option<u8> {
        if let Some(&length) = self.lengths.get(&bits.key()) {
            return Some(length);
        }
        *budget = budget.checked_sub(1)?;
        let playable = self.shape.playable(bits.taken);
        if playable == 0 {
            return (!self.must_win).then_some(0);
        } else if bits.wins(self.shape) | playable & self.plan.claimed != 0 {
            return None;
        }
        // A plan most often fails for want of a spare move, so those are tried first.
        let (under, mut longest) = (self.plan.claimed >> 1, 0);
        for cell in each_cell(playable & !under).chain(each_cell(playable & under)) {
            longest = longest.max(1 + self.length_after(bits.after(cell), budget)?);
        }
        self.lengths.insert(bits.key(), longest);
        Some(longest)
    }

    /// The same with the plan's side to move.
    fn length_after(&mut self, bits: Bits, budget: &mut usize) -> Option<u8> {
        if bits.empty(self.shape) == 0 {
            (!self.must_win).then_some(0)
        } else if bits.wins(self.shape) != 0 {
            Some(1)
        } else {
            // A person may pick any of them, so all must do.
            let mut answers = each_cell(self.plan.answers(self.shape, bits)?);
            answers.try_fold(0, |longest, cell| {
                Some(longest.max(1 + self.length(bits.after(cell), budget)?))
            })
        }
    }
}
