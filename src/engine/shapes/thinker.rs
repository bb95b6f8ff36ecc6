//! Runs the pruned search ever deeper.

use std::cell::RefCell;

use super::{
    cells::Spot,
    guess::Guess,
    lookahead::{Lookahead, Request, Searched},
    margins::PLY,
};
use crate::engine::{table::Table, work::Work};

/// A move and its value.
#[derive(Clone, Copy, Debug)]
pub struct Thought {
    pub spot: Spot,
    pub value: Guess,
}

pub const DEEPEST: i32 = 200;
/// A quicker win, or a longer defence, is looked for this many depths further.
pub const AFTER_DECISION: i32 = 4;

pub struct Thinker<'a> {
    pub search: Lookahead,
    table: &'a RefCell<Table<Searched>>,
    work: &'a Work,
}

impl<'a> Thinker<'a> {
    pub fn new(search: Lookahead, table: &'a RefCell<Table<Searched>>, work: &'a Work) -> Self {
        Self { search, table, work }
    }

    /// Searches deeper until `depth` or until the result is plain, and tells `publish` of each
    /// better thought.
    pub async fn deepen(&mut self, depth: i32, mut publish: impl FnMut(Thought)) {
        let (mut last, mut decided) = (None, 0);
        for depth in 1..=depth {
            let value = self.think(depth, last, &mut publish).await;
            let Some(spot) = self.search.favourite.or(self.search.board.move_at_a_glance()) else {
                return;
            };
            publish(Thought { spot, value });
            last = Some(value);
            decided = if value.is_decisive() { decided + 1 } else { 0 };
            if decided > AFTER_DECISION {
                return;
            }
        }
    }

    /// The last thought that it has within `nodes`.
    pub async fn conclude(
        &mut self,
        depth: i32,
        nodes: u64,
        mut publish: impl FnMut(Thought),
    ) -> Option<Thought> {
        let (work, mut last) = (self.work, None);
        work.within(nodes, self.deepen(depth, |thought| publish(*last.insert(thought)))).await;
        self.search.unwind();
        last
    }

    /// One depth, with a narrow window around the value that is `expected`. A move that beats the
    /// window is published at once.
    pub async fn think(
        &mut self,
        depth: i32,
        expected: Option<Guess>,
        mut publish: impl FnMut(Thought),
    ) -> Guess {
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
                    publish(Thought { spot, value });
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
                return value;
            }
        }
    }
}
