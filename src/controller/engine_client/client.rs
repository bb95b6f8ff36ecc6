//! Each worker has at most one request, and an answer with any other id is dropped. Neither a dead
//! worker nor a stalled book leaves one unanswered.

use super::pool::{MOST_WORKERS, Pool};
use crate::{
    controller::{
        Effect, Pack,
        downloads::{Downloads, Progress},
        effect::SearchRequest,
        loading,
    },
    engine::{Question, Report},
    game::Game,
    rules::{Position, Rules},
    teacher::{Explanation, Finding, Query, Review},
};

const WATCHDOG_MS: u32 = 1000;
/// A worker reports several times a second. One that is silent for this many checks is dead.
const MOST_SILENT_CHECKS: u8 = 4;

/// A query about the position that `game` has reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub game: Game,
    pub query: Query,
    /// It can wait, so it gets only the workers that nothing else wants.
    pub is_background: bool,
}

impl Task {
    pub fn new(game: Game, query: Query) -> Self {
        Self { game, query, is_background: false }
    }

    /// As many of a review's questions as can be worked on at once.
    pub fn of_review(review: &Review) -> Vec<Self> {
        let questions = review.questions().take(MOST_WORKERS);
        questions.map(|(game, query)| Self { game, query, is_background: true }).collect()
    }

    /// Gives a review the answer to one of those, once it is whole.
    pub fn record_in(&self, review: &mut Review, report: &Report) {
        if report.finished {
            review.record(self.game.moves().len(), self.query, report);
        }
    }

    /// The board whose book it needs, if it needs one.
    fn book(&self) -> Option<Rules> {
        self.query.needs_book(self.game.position()).then(|| self.game.rules())
    }
}

struct Pending {
    id: u32,
    task: Task,
    is_sent: bool,
    silent_checks: u8,
}

pub struct EngineClient {
    pub pool: Pool,
    pub is_visible: bool,
    /// By worker.
    pending: [Option<Pending>; MOST_WORKERS],
    /// The last one that was found.
    explanation: Option<(Position, Explanation)>,
    /// Which worker has proven each verdict of the analysis in hand.
    verdicts_by: Vec<(usize, Game)>,
    last_id: u32,
    /// When the watchdog is next due.
    next_check: Option<u64>,
}

impl EngineClient {
    pub fn new(cores: usize) -> Self {
        let (pending, explanation, verdicts_by, last_id, next_check) = Default::default();
        Self {
            pool: Pool::new(cores),
            is_visible: true,
            pending,
            explanation,
            verdicts_by,
            last_id,
            next_check,
        }
    }

    pub fn has_work(&self) -> bool {
        self.pending[0].is_some()
    }

    pub fn explanation(&self, position: &Position) -> Option<&Explanation> {
        self.explanation.as_ref().filter(|(explained, _)| explained == position).map(|it| &it.1)
    }

    /// Brings the requests that are out into line with what is wanted, most urgent first. A lone
    /// task, such as a reply, therefore always goes to the first worker and finds its table.
    pub fn ask(
        &mut self,
        mut wanted: Vec<Task>,
        now: u64,
        downloads: &mut Downloads,
        effects: &mut Vec<Effect>,
    ) {
        let has_several = wanted.len() > 1;
        let urgent = wanted.iter().filter(|task| !task.is_background).count();
        wanted.truncate(urgent.max(self.pool.size()));
        self.cancel(&|pending| !wanted.contains(&pending.task), effects);
        if let Some(task) = wanted.first() {
            self.pool.turn_to(task.game.rules(), effects);
        }
        let is_at_work = self.pending[0].as_ref().is_none_or(|pending| pending.is_sent);
        self.pool.note_backlog(is_at_work && has_several, now, effects);

        wanted.retain(|task| self.pending.iter().flatten().all(|pending| pending.task != *task));
        for worker in 0..self.pool.size() {
            if self.pending[worker].is_none() && !wanted.is_empty() {
                let task = wanted.remove(self.best_suited(worker, &wanted));
                self.assign(worker, task);
            }
            self.send(worker, downloads, effects);
        }
        let awaits_worker = self.pending.iter().flatten().any(|pending| pending.is_sent);
        if awaits_worker && !self.pool.is_in_page() && self.next_check.is_none() {
            self.next_check = Some(now + u64::from(WATCHDOG_MS));
            effects.push(Effect::Wait {
                event: loading::Message::CheckWorkers.into(),
                milliseconds: WATCHDOG_MS,
            });
        }
    }

    /// What `finding` is about, if it answers a request that is out.
    pub fn take_answer(&mut self, id: u32, finding: &Finding) -> Option<Task> {
        let worker =
            self.pending.iter().position(|it| it.as_ref().is_some_and(|it| it.id == id))?;
        let pending = self.pending[worker].as_mut()?;
        let task = pending.task.clone();
        pending.silent_checks = 0;
        if finding.report.finished {
            self.pool.note_success(worker);
            self.pending[worker] = None;
            if task.query == Query::Explanation {
                self.explanation =
                    Some(task.game.position().clone()).zip(finding.explanation.clone());
            }
        }
        Some(task)
    }

    /// Drops what was begun or found without this book, so that it is asked for again.
    pub fn take_late_book(&mut self, rules: Rules, effects: &mut Vec<Effect>) {
        self.cancel(&|pending| pending.is_sent && pending.task.book() == Some(rules), effects);
        self.explanation.take_if(|(position, _)| position.rules() == rules);
    }

    pub fn check_workers(&mut self, now: u64, effects: &mut Vec<Effect>) {
        // A phone suspends a hidden page with its workers, which shows as a check that comes late.
        let is_late = self.next_check.take().is_none_or(|due| now > due + u64::from(WATCHDOG_MS));
        let can_tell = self.is_visible && !is_late && !self.pool.is_in_page();
        for worker in 0..MOST_WORKERS {
            let Some(pending) = &mut self.pending[worker] else { continue };
            pending.silent_checks =
                if can_tell && pending.is_sent { pending.silent_checks + 1 } else { 0 };
            if pending.silent_checks >= MOST_SILENT_CHECKS {
                self.replace_worker(worker, effects);
            }
        }
    }

    pub fn replace_worker(&mut self, worker: usize, effects: &mut Vec<Effect>) {
        self.pool.note_failure(worker, effects);
        self.pending[1..].fill_with(|| None);
        self.pending[worker].iter_mut().for_each(|pending| pending.is_sent = false);
    }

    fn cancel(&mut self, is_unwanted: &dyn Fn(&Pending) -> bool, effects: &mut Vec<Effect>) {
        for (worker, pending) in self.pending.iter_mut().enumerate() {
            if pending.take_if(|pending| is_unwanted(pending)).is_some_and(|it| it.is_sent) {
                effects.push(Effect::Cancel(worker));
            }
        }
    }

    /// The most urgent task or, among its equals, one that this worker's table has a start on.
    fn best_suited(&self, worker: usize, tasks: &[Task]) -> usize {
        let is_begun =
            |task: &Task| self.verdicts_by.iter().any(|it| it.0 == worker && it.1 == task.game);
        tasks
            .iter()
            .position(|task| task.query == tasks[0].query && is_begun(task))
            .unwrap_or_default()
    }

    fn assign(&mut self, worker: usize, task: Task) {
        match task.query {
            Query::Engine(Question::Verdict) => self.verdicts_by.push((worker, task.game.clone())),
            Query::Engine(Question::Score) => {}
            _ => self.verdicts_by.clear(),
        }
        self.last_id += 1;
        self.pending[worker] =
            Some(Pending { id: self.last_id, task, is_sent: false, silent_checks: 0 });
    }

    fn send(&mut self, worker: usize, downloads: &mut Downloads, effects: &mut Vec<Effect>) {
        let Some(pending) = self.pending[worker].as_mut().filter(|pending| !pending.is_sent) else {
            return;
        };
        let Pending { id, task, .. } = pending;
        let engine = downloads.need(Pack::Engine, effects);
        let book = task.book().map(|rules| downloads.need(Pack::knowledge_of(rules), effects));
        if engine != Progress::Ready || book == Some(Progress::Loading) {
            return;
        }
        self.pool.prepare(worker, task.book().filter(|_| book == Some(Progress::Ready)), effects);
        let request = SearchRequest { id: *id, worker, game: task.game.clone(), query: task.query };
        effects.push(Effect::Search(Box::new(request)));
        (pending.is_sent, pending.silent_checks) = (true, 0);
    }
}
