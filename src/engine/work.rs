//! Lets a search be written as straight-line code that pauses when its budget runs out.

use std::{cell::Cell, future::poll_fn, task::Poll};

/// Counts nodes, which are the same on every machine, unlike time.
#[derive(Default)]
pub struct Work {
    spent: Cell<u64>,
    limit: Cell<u64>,
}

impl Work {
    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Sets how many more nodes may be spent before the next pause.
    pub fn allow(&self, nodes: u64) {
        self.limit.set(self.spent().saturating_add(nodes));
    }

    /// Waits until there is budget for a node, and spends it.
    pub async fn spend(&self) {
        self.run(|budget| {
            *budget -= 1;
            Some(())
        })
        .await;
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
