//! Lets a search be written as straight-line code that pauses when its budget runs out.

use std::{
    cell::Cell,
    future::poll_fn,
    pin::{Pin, pin},
    rc::Rc,
    task::{Context, Poll, Waker},
};

/// Counts nodes, which are the same on every machine, unlike time.
pub struct Work {
    spent: Cell<u64>,
    limit: Cell<u64>,
    /// The size that a table may grow to during this work.
    pub most_bytes: usize,
}

impl Work {
    pub fn new(most_bytes: usize) -> Rc<Self> {
        Rc::new(Self { spent: Cell::new(0), limit: Cell::new(0), most_bytes })
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Lets `task` go on until it ends, or has spent `nodes` more.
    pub fn advance<F: Future + ?Sized>(&self, task: Pin<&mut F>, nodes: u64) -> Poll<F::Output> {
        self.limit.set(self.spent().saturating_add(nodes));
        task.poll(&mut Context::from_waker(Waker::noop()))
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
