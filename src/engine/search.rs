//! The engine's public face: it starts searches, which their owner advances.

use std::{
    pin::Pin,
    rc::Rc,
    task::{Context, Waker},
};

use super::{
    answer::Answer,
    bounds::Bounds,
    exact::{self, Exact},
    four,
    question::Question,
    score::Report,
};
use crate::{Level, Position, Rules};

/// Answers questions about positions, and remembers what it proves for later ones.
///
/// Memory is taken only when a search needs it.
pub struct Engine {
    exact: Rc<Exact>,
}

impl Engine {
    /// The size that [`Engine::new`] lets its table grow to.
    pub const TABLE_BYTES: usize = 64 << 20;

    /// An engine with the opening book for four in a row. In a wasm build the book isn't part of
    /// the program, so the first eight moves are estimated until the page has supplied it.
    pub fn new() -> Self {
        Self::with_table(Self::TABLE_BYTES, true)
    }

    /// An engine whose table grows to at most `bytes`, with or without the opening book.
    /// The table stops growing sooner if the system refuses it memory.
    pub fn with_table(bytes: usize, use_book: bool) -> Self {
        Self {
            exact: Rc::new(Exact::new(bytes, if use_book { four::shipped::book } else { || None })),
        }
    }

    /// Whether [`Level::Max`](crate::Level::Max) plays these rules perfectly from the first move.
    pub fn solves(rules: Rules) -> bool {
        rules == Rules::FOUR || exact::is_small(rules, 0)
    }

    pub(crate) fn has_book_for(rules: Rules) -> bool {
        rules == Rules::FOUR
    }

    /// The lower levels never use the book, so their players never download it.
    pub(crate) fn needs_book(position: &Position, question: Question) -> bool {
        let is_exact = !matches!(question, Question::Move { level, .. } if level != Level::Max);
        is_exact
            && Self::has_book_for(position.rules())
            && position.played() as i32 <= four::book::Book::DEEPEST
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn give_book(&self, book: four::book::Book) {
        four::shipped::supply(book);
    }

    /// Starts a search, which does nothing until it is advanced. Dropping it cancels it.
    pub fn search(&self, position: &Position, question: Question) -> Search {
        let score = Bounds::widest(position).into();
        let answer = Rc::new(Answer {
            exact: Rc::clone(&self.exact),
            position: position.clone(),
            work: Default::default(),
            report: Report { score, moves: Vec::new(), choice: None, finished: false }.into(),
        });
        Search { task: Box::pin(Rc::clone(&answer).find(question)), answer }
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
}

impl Search {
    /// Searches at most `nodes` more positions, and returns whether the answer is complete.
    /// Stopping loses nothing: the total work is the same however it is cut up.
    pub fn advance(&mut self, nodes: u64) -> bool {
        self.answer.work.allow(nodes);
        let finished = self.answer.report.borrow().finished;
        finished || self.task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready()
    }

    /// What is known so far.
    pub fn report(&self) -> Report {
        self.answer.report.borrow().clone()
    }

    /// How many positions have been searched.
    pub fn nodes(&self) -> u64 {
        self.answer.work.spent()
    }
}
