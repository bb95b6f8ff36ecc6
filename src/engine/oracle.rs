//! Lets a task of another layer ask the engine one thing after another, and pause as a search does.

use std::{
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use super::{
    answer::Answer,
    bounds::Bounds,
    exact::Exact,
    question::Question,
    score::{Report, Score},
    shapes::{Mind, Minds, Role},
    work::Work,
};
use crate::{Cell, Position};

/// The engine, as a task sees it.
pub struct Oracle {
    exact: Rc<Exact>,
    minds: Rc<Minds>,
    work: Rc<Work>,
}

/// A task that is under way. Dropping it cancels it.
pub struct Inquiry<T> {
    task: Pin<Box<dyn Future<Output = T>>>,
    work: Rc<Work>,
}

impl<T> Inquiry<T> {
    pub(super) fn new<F: Future<Output = T> + 'static>(
        exact: Rc<Exact>,
        minds: Rc<Minds>,
        task: impl FnOnce(Oracle) -> F,
    ) -> Self {
        let work = Rc::new(Work::new(usize::MAX));
        Self { task: Box::pin(task(Oracle { exact, minds, work: Rc::clone(&work) })), work }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish(mut self) -> T {
        loop {
            if let Poll::Ready(result) = self.advance(u64::MAX) {
                return result;
            }
        }
    }

    /// Searches at most `nodes` more positions. It must not be called again once it has the result.
    pub fn advance(&mut self, nodes: u64) -> Poll<T> {
        self.work.allow(nodes);
        self.task.as_mut().poll(&mut Context::from_waker(Waker::noop()))
    }
}

impl Oracle {
    pub async fn ask(&self, position: &Position, question: Question) -> Report {
        let answer = Answer::new(&self.exact, &self.minds, Rc::clone(&self.work), position);
        Rc::clone(&answer).find(question).await;
        answer.findings.borrow().report.clone()
    }

    /// What is known of a score with no search.
    pub fn known(&self, position: &Position) -> Bounds {
        self.exact.known(position)
    }

    /// Whether playing `cell` scores at least `score`, however long that takes to prove.
    pub async fn secures(&self, position: &Position, cell: Cell, score: i32) -> bool {
        self.exact.secures(position, cell, score, &self.work).await
    }

    /// The nodes that a proof may take while a player waits. With none, no proof is even tried.
    pub fn patience(&self, position: &Position) -> u64 {
        self.exact.patience(position)
    }

    /// Runs `task`, but gives up once it has spent `nodes`.
    pub async fn within<T>(&self, nodes: u64, task: impl Future<Output = T>) -> Option<T> {
        self.work.within(nodes, task).await
    }

    /// Lets the task be paused between two steps that search nothing.
    pub async fn pause(&self) {
        const NODES: u64 = 1000;
        let spend = |budget: &mut u64| {
            *budget = budget.saturating_sub(NODES);
            Some(())
        };
        self.work.run(spend).await;
    }

    /// A proven win by threats for the side to move: the moves against the most stubborn defence, and the score.
    pub async fn chain(&self, position: &Position, nodes: u64) -> Option<(Vec<Cell>, Score)> {
        self.chain_as(Role::Attacker, position, nodes).await
    }

    /// The same for the other side, if it has just made a threat and every answer to it fails. The
    /// moves start with the answer that lasts longest.
    pub async fn chain_against(
        &self,
        position: &Position,
        nodes: u64,
    ) -> Option<(Vec<Cell>, Score)> {
        self.chain_as(Role::Defender, position, nodes).await
    }

    async fn chain_as(
        &self,
        role: Role,
        position: &Position,
        nodes: u64,
    ) -> Option<(Vec<Cell>, Score)> {
        let (moves, bounds) = self.mind(position).chain(position, role, nodes, &self.work).await?;
        Some((moves, bounds.into()))
    }

    /// Whether the side to move is proven to have a win by threats.
    pub async fn has_chain(&self, position: &Position, nodes: u64) -> bool {
        self.mind(position).win_by_threats(position, nodes, &self.work).await.is_some()
    }

    /// Every move that isn't plainly lost, the most promising first.
    pub fn sensible_moves(&self, position: &Position) -> Vec<Cell> {
        self.mind(position).sensible_moves(position)
    }

    /// None of these runs the pruned search, so it needs no table.
    fn mind(&self, position: &Position) -> Mind {
        self.minds.fresh(position.rules(), 0, &self.work)
    }
}
