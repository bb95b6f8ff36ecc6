//! The engine's public face: it starts searches, which their owner advances.

use std::{
    pin::Pin,
    rc::Rc,
    sync::Arc,
    task::{Context, Waker},
    time::Duration,
};

use web_time::Instant;

use super::{
    answer::Answer,
    bookcase::Bookcase,
    exact::Exact,
    gravity::book::Book,
    habits::Habits,
    limits::Limits,
    oracle::{Inquiry, Oracle},
    picker,
    question::Question,
    score::Report,
    shapes::{Minds, Weights},
    work::Work,
};
use crate::{Cell, Level, Position, Rules, Rung};

/// Answers questions about positions, and remembers what it proves for later ones.
///
/// Memory is taken only when a search needs it.
pub struct Engine {
    exact: Rc<Exact>,
    minds: Rc<Minds>,
}

impl Engine {
    /// The size that [`Engine::new`] lets its table grow to.
    pub const TABLE_BYTES: usize = 64 << 20;

    /// An engine with the opening books. In a wasm build they aren't part of the program, so the
    /// first moves on a board that has one may be estimated until the page has supplied it. Nor are
    /// the weights for five in a row, without which it goes by rules of thumb.
    pub fn new() -> Self {
        Self::with_table(Self::TABLE_BYTES, true)
    }

    /// An engine whose table grows to at most `bytes`, with or without the opening books.
    /// The table stops growing sooner if the system refuses it memory. With gravity it takes at
    /// least the room that the board's keys need: up to 1 MB, or 8 MB on the largest boards.
    pub fn with_table(bytes: usize, use_book: bool) -> Self {
        Self::around(Exact::new(bytes, Arc::new(Bookcase::new(use_book))))
    }

    pub(super) fn around(exact: Exact) -> Self {
        Self { minds: Minds::new(exact.table_bytes).into(), exact: exact.into() }
    }

    /// Whether [`Level::Max`](crate::Level::Max) plays these rules perfectly from the first move.
    pub fn solves(rules: Rules) -> bool {
        picker::is_solved(rules)
    }

    /// Whether the side to move must answer a four or a three.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn faces_threat(position: &Position) -> bool {
        !position.is_over() && super::shapes::Board::new(position).is_threatened()
    }

    /// Whether a question needs the board's book or, in five in a row, the weights. The lower levels
    /// use neither, so their players never download them.
    pub(crate) fn needs_book(position: &Position, question: Question) -> bool {
        if picker::is_learned(position.rules()) {
            return match question {
                Question::Move { level, .. } => level == Level::Max,
                Question::RungMove { rung, .. } => Habits::may_be_expert(rung, position.rules()),
                _ => true,
            };
        }
        let is_exact = match question {
            Question::Move { level, .. } => level == Level::Max,
            Question::RungMove { rung, .. } => {
                rung == Rung::TOP
                    || position.rules().cell_count() - position.played()
                        <= Habits::earliest_count(rung, position.rules())
            }
            _ => true,
        };
        is_exact
            && picker::book_for(position.rules()).is_some()
            && position.played() as i32 <= Book::DEEPEST
    }

    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "its books are built in"))]
    pub(crate) fn give_book(&self, book: Book) {
        self.exact.books.give(book);
    }

    /// Takes the weights for five in a row as the page's pack has them, and returns whether they are whole.
    // Public only for the browser tests, and may change.
    #[doc(hidden)]
    pub fn give_weights(&self, bytes: &[u8]) -> bool {
        Weights::decode(bytes).map(|weights| self.minds.give(weights)).is_some()
    }

    /// Starts a search, which does nothing until it is advanced. Dropping it cancels it.
    pub fn search(&self, position: &Position, question: Question) -> Search {
        self.search_within(position, question, Limits::default())
    }

    /// Starts a search that ends at `limits` even if it has no complete answer by then.
    pub fn search_within(&self, position: &Position, question: Question, limits: Limits) -> Search {
        let answer =
            Answer::new(&self.exact, &self.minds, Work::new(limits.bytes).into(), position);
        let task = Box::pin(Rc::clone(&answer).find(question));
        Search { task, answer, limits, elapsed: None }
    }

    /// Starts a task that may put any number of questions to this engine.
    pub(crate) fn inquire<T, F: Future<Output = T> + 'static>(
        &self,
        task: impl FnOnce(Oracle) -> F,
    ) -> Inquiry<T> {
        Inquiry::new(Rc::clone(&self.exact), Rc::clone(&self.minds), task)
    }

    /// Searches with no budget.
    pub fn answer(&self, position: &Position, question: Question) -> Report {
        let mut search = self.search(position, question);
        search.advance(u64::MAX);
        search.report()
    }

    /// Forgets everything that earlier searches proved.
    pub fn clear(&self) {
        self.exact.clear();
        self.minds.clear();
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

/// A question that is being answered.
pub struct Search {
    task: Pin<Box<dyn Future<Output = ()>>>,
    answer: Rc<Answer>,
    limits: Limits,
    /// Measured only under a time limit, and `None` until the first slice has been searched.
    elapsed: Option<Duration>,
}

impl Search {
    /// Searches at most `nodes` more positions, and returns whether the search has ended: its
    /// answer is [complete](Report::finished), or it has reached one of its [`Limits`].
    /// Pausing loses nothing: the total work is the same however it is cut up.
    pub fn advance(&mut self, nodes: u64) -> bool {
        /// A few milliseconds of the slowest kind of search.
        const NODES_BETWEEN_LOOKS: u64 = 5000;
        let end = self.nodes().saturating_add(nodes).min(self.limits.nodes);
        while !self.answer.findings.borrow().report.finished && !self.is_out_of_time() {
            let start = self.limits.time.map(|_| Instant::now());
            let slice = if start.is_some() { NODES_BETWEEN_LOOKS } else { u64::MAX };
            self.answer.work.allow(slice.min(end - self.nodes()));
            let state = self.task.as_mut().poll(&mut Context::from_waker(Waker::noop()));
            self.elapsed = start.map(|start| self.elapsed.unwrap_or_default() + start.elapsed());
            if state.is_pending() && self.nodes() == end {
                return end == self.limits.nodes || self.is_out_of_time();
            }
        }
        true
    }

    fn is_out_of_time(&self) -> bool {
        self.elapsed.zip(self.limits.time).is_some_and(|(elapsed, limit)| elapsed >= limit)
    }

    /// What is known so far.
    pub fn report(&self) -> Report {
        self.answer.findings.borrow().report.clone()
    }

    /// The move to play if the search had to stop now. It secures any win or draw that is proven
    /// so far, and is otherwise a guess. A finished game has none.
    pub fn best_move(&self) -> Option<Cell> {
        self.answer.best_move()
    }

    /// How many positions have been searched.
    pub fn nodes(&self) -> u64 {
        self.answer.work.spent()
    }
}
