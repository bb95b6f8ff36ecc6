//! Runs proofs, and keeps what they learn for the next.

use std::sync::Arc;

use super::{
    bits::{Bits, CELLS},
    book::Book,
    order::History,
    proof::{Memory, Proof, immediate_score},
    table::{Table, Tables},
};
use crate::engine::bounds::Bounds;

const LATE_TABLE_BYTES: usize = 512 << 10;
/// The node count at which the tables first double.
const FIRST_GROWTH: u64 = 4096;

/// What is known of a score with no search, and so with no table.
pub fn known_bounds(bits: Bits, book: Option<&Book>) -> Bounds {
    let played = bits.played();
    match immediate_score(bits).or_else(|| book?.score(bits.mirrored_key(), played)) {
        Some(score) => Bounds::exactly(score),
        None => Bounds { lower: -((CELLS - 2 - played) / 2), upper: (CELLS - 1 - played) / 2 },
    }
}

/// What one thread has learnt so far.
pub struct Solver {
    table: Arc<Table>,
    late_table: Table,
    history: History,
    nodes: u64,
    /// The tables double whenever the work done has doubled.
    next_growth: u64,
}

impl Solver {
    /// A table grows only while no other solver shares it.
    pub fn new(table: Arc<Table>) -> Self {
        Self {
            table,
            late_table: Table::new(LATE_TABLE_BYTES),
            history: History::new(),
            nodes: 0,
            next_growth: FIRST_GROWTH,
        }
    }

    pub fn clear(&mut self) {
        if let Some(table) = Arc::get_mut(&mut self.table) {
            table.clear();
        }
        self.late_table.clear();
        (self.history, self.nodes, self.next_growth) = (History::new(), 0, FIRST_GROWTH);
    }

    /// Works on `proof`, taking the nodes that it searches out of `budget`.
    pub fn advance(
        &mut self,
        proof: &mut Proof,
        book: Option<&Book>,
        budget: &mut u64,
    ) -> Option<i32> {
        while *budget > 0 {
            let before = self.nodes;
            let grow_at = self.next_growth;
            let memory = Memory {
                tables: Tables { main: &self.table, late: &self.late_table },
                book,
                history: &mut self.history,
                nodes: &mut self.nodes,
            };
            let answer = proof.advance(memory, before.saturating_add(*budget).min(grow_at));
            *budget -= self.nodes - before;
            if self.nodes == grow_at {
                self.next_growth *= 2;
                self.late_table.grow();
                if let Some(table) = Arc::get_mut(&mut self.table) {
                    table.grow();
                }
            }
            if answer.is_some() {
                return answer;
            }
        }
        None
    }

    /// The exact score and the nodes that it took, with no budget.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn solve(&mut self, bits: Bits, mut bounds: Bounds) -> (i32, u64) {
        let mut budget = u64::MAX;
        while !bounds.is_exact() {
            let target = bounds.next_target(CELLS, bits.played());
            if let Some(answer) = self.advance(&mut Proof::new(bits, target), None, &mut budget) {
                bounds.learn(target, answer);
            }
        }
        (bounds.lower, u64::MAX - budget)
    }
}
