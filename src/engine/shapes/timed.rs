//! Thinking for a caller that watches a clock, or counts the nodes itself.

use std::{
    pin::pin,
    task::{Context, Waker},
};

use super::{
    mind::Mind,
    tactics::Urgency,
    thinker::{DEEPEST, Thought},
    weights::ONE,
};
use crate::{Cell, Position, engine::work::Work};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub cell: Cell,
    /// A guess at the logarithm of the mover's odds, in units of 256. A forced move has none.
    pub odds: Option<i16>,
}

impl Choice {
    /// The odds that stand for a win that the search has seen.
    pub const DECISIVE: i16 = 20 * ONE as i16;
}

impl Mind {
    /// Thinks for as long as `allowance`, which is told the nodes spent, grants more. There is no
    /// choice only if there is no legal move.
    pub fn choose_while(
        &self,
        position: &Position,
        allowance: impl FnMut(u64) -> u64,
    ) -> Option<Choice> {
        let (work, mut last) = (Work::new(usize::MAX), None);
        let mut thinker = self.thinker(position, &work);
        let board = &thinker.search.board;
        let unsearched = Choice { cell: board.move_at_a_glance()?.cell(), odds: None };
        if position.played() > 0 && !matches!(board.urgency(), Urgency::Block(_)) {
            drive(thinker.deepen(DEEPEST, |thought| last = Some(thought)), &work, allowance);
        }
        Some(last.map_or(unsearched, |Thought { spot, value }| {
            let decisive = if value.is_win() { Choice::DECISIVE } else { -Choice::DECISIVE };
            Choice { cell: spot.cell(), odds: Some(value.odds().map_or(decisive, |it| it as i16)) }
        }))
    }

    /// The same for a piece of a swap2 opening, which gets `nodes` at most.
    pub fn place_while(
        &self,
        position: &Position,
        seed: u64,
        nodes: u64,
        allowance: impl FnMut(u64) -> u64,
    ) -> Option<Cell> {
        let (work, mut last) = (Work::new(usize::MAX), position.legal_moves().next());
        drive(self.place(position, seed, nodes, &work, |cell| last = Some(cell)), &work, allowance);
        last
    }
}

fn drive(task: impl Future<Output = ()>, work: &Work, mut allowance: impl FnMut(u64) -> u64) {
    let mut task = pin!(task);
    while let nodes @ 1.. = allowance(work.spent()) {
        work.allow(nodes);
        if task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready() {
            break;
        }
    }
}
