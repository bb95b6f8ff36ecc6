//! Scores and move choice.

mod answer;
mod bounds;
mod exact;
pub(crate) mod four;
mod levels;
mod lines;
mod score;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod wire;
mod work;

use std::{
    pin::Pin,
    rc::Rc,
    task::{Context, Waker},
};

use crate::{Level, Position, Rules};
use answer::Answer;
use bounds::Bounds;
use exact::Exact;
pub use score::{Report, Score, Verdict};

/// What to find out about a position.
///
/// The first four go on until they have a proof, which on a big board may be never. The others
/// are exact where that is quick, and otherwise stop after a fixed amount of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// Win, draw or loss.
    Verdict,
    /// The exact score.
    Score,
    /// Win, draw or loss for every move.
    MoveVerdicts,
    /// The exact score of every move. All verdicts are reported before the distances.
    MoveScores,
    /// [`Question::MoveScores`], or estimates for the likely moves.
    Analysis,
    /// A best move and the position's score.
    Advice,
    /// The move that the computer plays. The same seed gives the same move.
    Move { level: Level, seed: u64 },
}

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
    pub fn with_table(bytes: usize, use_book: bool) -> Self {
        Self {
            exact: Rc::new(Exact::new(bytes, if use_book { four::shipped::book } else { || None })),
        }
    }

    /// Whether [`Level::Max`] plays these rules perfectly from the first move.
    pub fn solves(rules: Rules) -> bool {
        rules == Rules::FOUR || exact::is_small(rules, 0)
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
