//! All that an engine is asked on the teacher's behalf, and what comes back.

use std::task::Poll;

use serde::{Deserialize, Serialize};

use super::{
    defence::defence,
    explain::{LEANING, PROVABLE, explain},
    explanation::Explanation,
};
use crate::{
    engine::{Engine, Question, Report, Score, Search, Task},
    rules::{Cell, Position},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Query {
    Engine(Question),
    Explanation,
    /// [`Question::Advice`] for a review, with less work where no proof is likely.
    QuickAdvice,
    /// A defence other than a move that seems to lose. `advice` saves asking [`Question::Advice`] again.
    Defence {
        played: Cell,
        advice: Option<(Cell, Score)>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// Only a finished [`Query::Explanation`] has one.
    pub explanation: Option<Explanation>,
    pub report: Report,
}

/// A query that is being answered. Dropping it cancels it.
pub enum Progress {
    Searching(Search),
    Running(Task<Finding>, Finding),
    Finished(Finding),
}

/// That of [`Query::QuickAdvice`].
fn effort(estimate: i32, _steady: u32) -> u64 {
    match estimate.abs() {
        PROVABLE.. => 100,
        LEANING.. => 25,
        _ => 10,
    }
}

/// Whether [`Query::QuickAdvice`] with this score is all that [`Question::Advice`] would have been.
pub(super) fn had_full_effort(score: Score) -> bool {
    score.estimate().is_some_and(|it| it.abs() >= PROVABLE)
}

impl Query {
    pub fn start(self, engine: &Engine, position: &Position) -> Progress {
        let unstarted = Report::unstarted(position).into();
        let start = position.without_opening();
        let task = match self {
            Self::Engine(question) => {
                return Progress::Searching(engine.search(position, question));
            }
            Self::Explanation => engine.spawn(async move |engine| {
                let explanation = explain(&engine, &start).await;
                let report = Report::of(explanation.score, explanation.line.first().copied());
                Finding { explanation: Some(explanation), report }
            }),
            Self::QuickAdvice => engine.spawn(async move |engine| {
                engine.advise(&start, effort).await.allowing_for_pass(&start).into()
            }),
            Self::Defence { played, advice } => engine.spawn(async move |engine| {
                defence(&engine, &start, played, advice).await.allowing_for_pass(&start).into()
            }),
        };
        Progress::Running(task, unstarted)
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn answer(self, engine: &Engine, position: &Position) -> Finding {
        let mut progress = self.start(engine, position);
        while !progress.advance(u64::MAX) {}
        progress.finding()
    }

    pub fn needs_book(self, position: &Position) -> bool {
        let question = if let Self::Engine(question) = self { question } else { Question::Advice };
        Engine::needs_book(position, question)
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn explanation(engine: &Engine, position: &Position) -> Explanation {
    Query::Explanation.answer(engine, position).explanation.expect("that is what was asked for")
}

impl Progress {
    /// Searches at most `nodes` more positions, and returns whether the answer is complete.
    pub fn advance(&mut self, nodes: u64) -> bool {
        match self {
            Self::Searching(search) => search.advance(nodes),
            Self::Running(task, _) => {
                let Poll::Ready(finding) = task.advance(nodes) else { return false };
                *self = Self::Finished(finding);
                true
            }
            Self::Finished(_) => true,
        }
    }

    /// What is known so far.
    pub fn finding(&self) -> Finding {
        match self {
            Self::Searching(search) => search.report().into(),
            Self::Running(_, finding) | Self::Finished(finding) => finding.clone(),
        }
    }
}

impl From<Report> for Finding {
    fn from(report: Report) -> Self {
        Self { explanation: None, report }
    }
}
