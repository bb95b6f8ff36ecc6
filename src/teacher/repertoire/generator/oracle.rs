//! What the generator asks the solver.

use std::sync::Arc;

use crate::{
    engine::{
        Book, Bounds,
        gravity::{
            bits::each_cell,
            proof::Proof,
            solver::{Shared, Solver},
            weights::tuned,
        },
    },
    teacher::repertoire::basics::{Bits, FOUR, safe_moves},
};

/// One for each thread.
pub struct Oracle {
    solver: Solver<u64>,
    book: Arc<Book>,
}

impl Oracle {
    pub fn new(table: Arc<Shared<u64>>, book: Arc<Book>) -> Self {
        Self { solver: Solver::new(table, &tuned()), book }
    }

    /// Whether `cell` wins. The nodes searched come out of `budget`, and may not be enough.
    pub fn wins(&mut self, bits: Bits, cell: u64, budget: &mut u64) -> Option<bool> {
        let after = bits.after(cell);
        let mut bounds = self.known(after);
        if bounds.lower < 0 && bounds.upper >= 0 {
            bounds.learn(0, self.prove(after, 0, budget)?);
        }
        Some(bounds.upper < 0)
    }

    /// The score of a won position, unless it takes more than `budget` nodes to find.
    pub fn score_of_win(&mut self, bits: Bits, mut budget: u64) -> Option<i32> {
        let mut bounds = self.known(bits);
        bounds.lower = bounds.lower.max(1);
        // From the quickest win down, since a shallow search costs almost nothing.
        while !bounds.is_exact() {
            bounds.learn(bounds.upper, self.prove(bits, bounds.upper, &mut budget)?);
        }
        Some(bounds.lower)
    }

    /// The moves that Perfect chooses among in a lost position.
    pub fn longest_defences(&mut self, bits: Bits) -> u64 {
        let score = |cell| (self.score_of_win(bits.after(cell), u64::MAX), cell);
        let scores: Vec<_> = each_cell(safe_moves(bits)).map(score).collect();
        let longest = scores.iter().map(|&(score, _)| score).min();
        scores.iter().filter(|it| Some(it.0) == longest).map(|&(_, cell)| cell).sum()
    }

    fn known(&self, bits: Bits) -> Bounds {
        let score = self.book.score(bits.mirrored_key(&FOUR), bits.piece_count());
        score.map_or_else(|| bits.plain_bounds(&FOUR), Bounds::exactly)
    }

    fn prove(&mut self, bits: Bits, target: i32, budget: &mut u64) -> Option<i32> {
        let proof = &mut Proof::new(&FOUR, bits, target);
        Some(self.solver.advance(proof, Some(&self.book), usize::MAX, budget)?.bound)
    }
}
