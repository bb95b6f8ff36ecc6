//! Runs the pruned search ever deeper.

use std::{cell::RefCell, sync::Arc};

use super::{
    board::Board,
    cells::Spot,
    guess::Guess,
    judge::Judge,
    lookahead::{Lookahead, Request, Searched},
    margins::{Margins, PLY},
    network::Network,
};
use crate::engine::table::Table;
use crate::{Position, engine::work::Work};

/// A move and its value, from a search of this many plies.
#[derive(Clone, Copy, Debug)]
pub struct Thought {
    pub spot: Spot,
    pub value: Guess,
    pub depth: i32,
}

pub const DEEPEST: i32 = 200;

pub struct Thinker<'a> {
    pub search: Lookahead,
    table: &'a RefCell<Table<Searched>>,
    work: &'a Work,
}

impl<'a> Thinker<'a> {
    pub fn new(
        position: &Position,
        network: Option<Arc<Network>>,
        margins: Margins,
        table: &'a RefCell<Table<Searched>>,
        work: &'a Work,
    ) -> Self {
        let board = Board::new(position);
        let judge = Judge::new(network, &board);
        Self { search: Lookahead::new(board, judge, margins), table, work }
    }

    /// Searches deeper until `depth` or until the result is plain, and tells `publish` of each
    /// better thought.
    pub async fn deepen(&mut self, depth: i32, mut publish: impl FnMut(Thought)) {
        /// A quicker win, or a longer defence, is looked for this many depths further.
        const AFTER_DECISION: i32 = 4;
        let (mut last, mut decided) = (None, 0);
        for depth in 1..=depth {
            let Some(thought) = self.think(depth, last, &mut publish).await else { return };
            publish(thought);
            last = Some(thought.value);
            decided = if thought.value.is_decisive() { decided + 1 } else { 0 };
            if decided > AFTER_DECISION {
                return;
            }
        }
    }

    /// One depth, with a narrow window around the value that is `expected`. A move that beats the
    /// window is published at once. `None` if no move is left to try.
    pub async fn think(
        &mut self,
        depth: i32,
        expected: Option<Guess>,
        mut publish: impl FnMut(Thought),
    ) -> Option<Thought> {
        let mut margin = self.search.margins.window;
        let (mut alpha, mut beta) = match expected.filter(|it| depth > 3 && !it.is_decisive()) {
            Some(value) => (value - margin, value + margin),
            None => (-Guess::ABOVE_ALL, Guess::ABOVE_ALL),
        };
        loop {
            self.search.start(Request { depth: depth * PLY, alpha, beta, expects_cut: false });
            let step = |budget: &mut u64| {
                let value = self.search.advance(&mut self.table.borrow_mut(), budget);
                if let Some((spot, value)) = self.search.improvement.take() {
                    publish(Thought { spot, value, depth: depth - 1 });
                }
                value
            };
            let value = self.work.run(step).await;
            margin *= 2;
            if value <= alpha {
                alpha = if value.is_decisive() { -Guess::ABOVE_ALL } else { value - margin };
            } else if value >= beta {
                beta = if value.is_decisive() { Guess::ABOVE_ALL } else { value + margin };
            } else {
                return Some(Thought { spot: self.search.favourite?, value, depth });
            }
        }
    }
}
