//! Iterative deepening, with aspiration windows.

use super::{
    alpha_beta::{AlphaBeta, Request, RootMove},
    margins::PLY,
    searcher::Searcher,
    value::Value,
};

pub const DEEPEST: i32 = 200;
/// A quicker win, or a longer defence, is looked for this many depths further.
pub const AFTER_DECISION: i32 = 4;

impl Searcher {
    /// Searches deeper until `depth`, until `nodes` are spent or until the result is plain. It tells
    /// `publish` of each better move with its depth, and returns the last.
    pub(super) async fn deepen(
        &self,
        search: &mut AlphaBeta,
        limits: (i32, u64),
        publish: impl FnMut(i32, RootMove),
    ) -> Option<RootMove> {
        self.deepen_until(search, limits, |_, _| false, publish).await
    }

    /// The same, but it also stops after a depth that `is_enough`, by its value and by how many depths before it had the same move.
    pub(super) async fn deepen_until(
        &self,
        search: &mut AlphaBeta,
        (depth, nodes): (i32, u64),
        is_enough: impl Fn(Value, u32) -> bool,
        mut publish: impl FnMut(i32, RootMove),
    ) -> Option<RootMove> {
        let (mut best, mut last, mut decided) = (None, None, 0);
        let mut steady = (None, 0);
        let deepen = async {
            for depth in 1..=depth {
                let mut publish = |found| publish(depth, *best.insert(found));
                let value = self.search_depth(search, depth, last, &mut publish).await;
                let Some(spot) = search.best_so_far.or(search.board.heuristic_move()) else {
                    return;
                };
                publish(RootMove { spot, value });
                last = Some(value);
                steady = (Some(spot), if steady.0 == Some(spot) { steady.1 + 1 } else { 0 });
                decided = if value.is_decisive() { decided + 1 } else { 0 };
                if decided > AFTER_DECISION || is_enough(value, steady.1) {
                    return;
                }
            }
        };
        self.work.within(nodes, deepen).await;
        search.unwind();
        best
    }

    /// One depth, with a narrow window around the value that is `expected`. A move that beats the
    /// window is published at once.
    pub(super) async fn search_depth(
        &self,
        search: &mut AlphaBeta,
        depth: i32,
        expected: Option<Value>,
        mut publish: impl FnMut(RootMove),
    ) -> Value {
        let mut margin = self.params.margins.window;
        let (mut alpha, mut beta) = match expected.filter(|it| depth > 3 && !it.is_decisive()) {
            Some(value) => (value - margin, value + margin),
            None => (-Value::ABOVE_ALL, Value::ABOVE_ALL),
        };
        loop {
            search.start(Request { depth: depth * PLY, alpha, beta, expects_cut: false });
            let step = |budget: &mut u64| {
                let value = search.advance(&self.table, budget);
                search.improvement.take().into_iter().for_each(&mut publish);
                value
            };
            let value = self.work.run(step).await;
            margin *= 2;
            if value <= alpha {
                alpha = if value.is_decisive() { -Value::ABOVE_ALL } else { value - margin };
            } else if value >= beta {
                beta = if value.is_decisive() { Value::ABOVE_ALL } else { value + margin };
            } else {
                return value;
            }
        }
    }
}
