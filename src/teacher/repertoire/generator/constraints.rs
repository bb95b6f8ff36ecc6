//! What the lost games have shown: positions in which a diagram must not play certain moves, and
//! the moves that lead from one to another.

use fnv::FnvHashMap;

use super::{oracle::Oracle, positions::next_choices, refuter::Decision};
use crate::{
    engine::gravity::bits::each_cell,
    teacher::repertoire::{basics::Bits, diagram::Diagram},
};

/// What the solver may spend on a move each time that it turns up in a lost game.
const NODES_PER_LOSS: u64 = 2000;

pub struct Constraint {
    pub safe: u64,
    /// The moves that are proven not to win.
    pub failing: u64,
    winning: u64,
    /// The moves whose successors are linked.
    followed: u64,
    /// Each move with a constraint that a defence to it leads to.
    pub next: Vec<(u64, usize)>,
    losses: u64,
    /// What breaking it costs. It grows while it stays broken.
    pub weight: i32,
}

#[derive(Default)]
pub struct Constraints {
    /// The first is the card's own position.
    pub all: Vec<Constraint>,
    /// Indices, with their numbers of pieces, so that each comes after those that lead to it.
    pub order: Vec<(i32, usize)>,
    by_key: FnvHashMap<u64, usize>,
    /// By the key of a position that has no constraint yet, those with a move that leads to it.
    parents: FnvHashMap<u64, Vec<(usize, u64)>>,
}

impl Constraints {
    /// Adds a game that `diagram` didn't win, as far as its first move that is proven to fail.
    /// Returns the solver's nodes.
    pub fn learn(&mut self, game: &[Decision], diagram: &Diagram, oracle: &mut Oracle) -> u64 {
        let mut nodes = 0;
        for (number, &(bits, safe)) in game.iter().enumerate() {
            let index = self.index_of(bits, safe);
            let Some(played) = diagram.pick(safe) else { break };
            let constraint = &mut self.all[index];
            constraint.losses += 1;
            if number == game.len() - 1 {
                constraint.failing |= played;
            }
            if constraint.losses.is_power_of_two() {
                nodes += constraint.judge(bits, played, oracle);
            }
            if constraint.failing & played != 0 {
                nodes += constraint.judge(bits, safe, oracle);
                break;
            }
            self.follow(index, bits, played);
        }
        nodes
    }

    fn index_of(&mut self, bits: Bits, safe: u64) -> usize {
        *self.by_key.entry(bits.key()).or_insert_with(|| {
            let (index, next) = (self.all.len(), Vec::new());
            self.all.push(Constraint {
                safe,
                failing: 0,
                winning: 0,
                followed: 0,
                next,
                losses: 0,
                weight: 1,
            });
            let entry = (bits.piece_count(), index);
            self.order.insert(self.order.partition_point(|&it| it < entry), entry);
            for (parent, played) in self.parents.remove(&bits.key()).unwrap_or_default() {
                self.all[parent].next.push((played, index));
            }
            index
        })
    }

    fn follow(&mut self, index: usize, bits: Bits, played: u64) {
        if self.all[index].followed & played != 0 {
            return;
        }
        self.all[index].followed |= played;
        for next in next_choices(bits.after(played)) {
            match self.by_key.get(&next.key()) {
                Some(&child) => self.all[index].next.push((played, child)),
                None => self.parents.entry(next.key()).or_default().push((index, played)),
            }
        }
    }
}

impl Constraint {
    fn judge(&mut self, bits: Bits, moves: u64, oracle: &mut Oracle) -> u64 {
        let allowed = NODES_PER_LOSS * self.losses;
        let spend = |cell| {
            let mut budget = allowed;
            let wins = oracle.wins(bits, cell, &mut budget);
            (cell, wins, allowed - budget)
        };
        let mut nodes = 0;
        for (cell, wins, spent) in each_cell(moves & !(self.failing | self.winning)).map(spend) {
            match wins {
                Some(true) => self.winning |= cell,
                Some(false) => self.failing |= cell,
                None => {}
            }
            nodes += spent;
        }
        nodes
    }
}
