//! Plays a diagram against every defence.

use std::cmp::Reverse;

use fnv::FnvHashMap;

use crate::{
    engine::gravity::bits::each_cell,
    teacher::repertoire::{
        basics::{Bits, COLUMNS, FOUR, Situation, safe_moves, situation},
        diagram::Diagram,
    },
};

/// A position in which the diagram had to choose, and the cells that it chose among.
pub type Decision = (Bits, u64);

/// It remembers what it proved of earlier diagrams, most of which holds for a similar one.
pub struct Refuter {
    latest: Diagram,
    /// For each diagram so far, the cells that have changed since.
    changed: Vec<u64>,
    /// By key, with the defender to move: which diagram won, and the cells of it that were read.
    won: FnvHashMap<u64, (usize, u64)>,
    /// For each cell, how much taking it helped the defender lately.
    history: [u32; 64],
    refutation: Vec<Decision>,
    /// The positions looked at so far.
    pub nodes: u64,
}

impl Refuter {
    pub fn new() -> Self {
        let (latest, changed, won, refutation) = Default::default();
        Self { latest, changed, won, history: [0; 64], refutation, nodes: 0 }
    }

    /// The decisions of a game that `diagram` doesn't win, if there is one.
    pub fn refute(&mut self, bits: Bits, diagram: Diagram) -> Option<Vec<Decision>> {
        let previous = std::mem::replace(&mut self.latest, diagram);
        let differs = |&cell: &u64| previous.number(cell) != diagram.number(cell);
        let changed: u64 = each_cell(FOUR.board).filter(differs).sum();
        self.changed.iter_mut().for_each(|since| *since |= changed);
        self.changed.push(0);
        self.history.iter_mut().for_each(|worth| *worth -= *worth / 8);
        match self.attack(bits, &diagram) {
            Some(_) => None,
            None => Some(self.refutation.drain(..).rev().collect()),
        }
    }

    /// The cells that were read on the way to a win.
    fn attack(&mut self, bits: Bits, diagram: &Diagram) -> Option<u64> {
        self.nodes += 1;
        match situation(bits) {
            Situation::Win(_) => Some(0),
            Situation::Hopeless => None,
            Situation::Block(cell) => self.defend(bits.after(cell), diagram),
            Situation::Choice(safe) => {
                let read =
                    diagram.pick(safe).and_then(|cell| self.defend(bits.after(cell), diagram));
                if read.is_none() {
                    self.refutation.push((bits, safe));
                }
                Some(read? | safe)
            }
        }
    }

    fn defend(&mut self, bits: Bits, diagram: &Diagram) -> Option<u64> {
        if let Some(&(version, read)) = self.won.get(&bits.key())
            && self.changed[version] & read == 0
        {
            return Some(read);
        }
        let mut cells = each_cell(safe_moves(bits));
        let mut replies: [u64; COLUMNS] = std::array::from_fn(|_| cells.next().unwrap_or(0));
        let replies = &mut replies[..safe_moves(bits).count_ones() as usize];
        replies.sort_unstable_by_key(|it| Reverse(self.history[it.trailing_zeros() as usize]));
        let mut read = 0;
        for &mut reply in replies {
            let Some(more) = self.attack(bits.after(reply), diagram) else {
                self.history[reply.trailing_zeros() as usize] += 1000;
                return None;
            };
            read |= more;
        }
        self.won.insert(bits.key(), (self.changed.len() - 1, read));
        Some(read)
    }
}
