//! Lets a search be written as straight-line code that pauses when its budget runs out.

use std::{cell::Cell, future::poll_fn, pin::pin, task::Poll};

/// Counts nodes, which are the same on every machine, unlike time.
pub struct Work {
    spent: Cell<u64>,
    limit: Cell<u64>,
    most_bytes: usize,
}

impl Work {
    pub fn new(most_bytes: usize) -> Self {
        Self { spent: Cell::new(0), limit: Cell::new(0), most_bytes }
    }

    /// The size that a table may grow to during this work.
    pub fn most_bytes(&self) -> usize {
        self.most_bytes
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Sets how many more nodes may be spent before the next pause.
    pub fn allow(&self, nodes: u64) {
        self.limit.set(self.spent().saturating_add(nodes));
    }

    /// Runs `task`, but drops it once it has spent `nodes`. With none it doesn't start.
    pub async fn within<T>(&self, nodes: u64, task: impl Future<Output = T>) -> Option<T> {
        let (mut task, end) = (pin!(task), self.spent().saturating_add(nodes));
        let run = poll_fn(|context| {
            let limit = self.limit.replace(self.limit.get().min(end));
            let state = task.as_mut().poll(context);
            self.limit.set(limit);
            if state.is_pending() && self.spent() == end {
                Poll::Ready(None)
            } else {
                state.map(Some)
            }
        });
        if nodes == 0 { None } else { run.await }
    }

    /// Calls `step` with the budget, which is never zero, until it has an answer.
    pub fn run<T>(&self, mut step: impl FnMut(&mut u64) -> Option<T>) -> impl Future<Output = T> {
        poll_fn(move |_| {
            let mut budget = self.limit.get() - self.spent();
            let answer = if budget == 0 { None } else { step(&mut budget) };
            self.spent.set(self.limit.get() - budget);
            answer.map_or(Poll::Pending, Poll::Ready)
        })
    }
}
